"""Boards and cards: typed effects, the sheets they are read from, and their wording."""
