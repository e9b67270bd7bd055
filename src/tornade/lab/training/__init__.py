"""Learning the weights of the `expert` bot."""
