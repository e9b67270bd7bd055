"""Learning the weights of the `expert` bot. It needs NumPy, which is in the `rl` extra."""
