"""A game against bots, played in a terminal or through a pipe."""
