"""A game as something told: the guided game, hints, the reveal and the replay."""
