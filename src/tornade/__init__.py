"""Tornade, a Québec board game of dice, cards and bluff.

The names below, as docs/python-api.md describes them, are the public Python interface.
"""

from tornade.editions.edition import Edition
from tornade.editions.faults import EditionError
from tornade.editions.sheet import load_edition
from tornade.rules.actions import Action, IllegalAction
from tornade.rules.events import Event
from tornade.rules.game import Game, new_game
from tornade.rules.view import View

__all__ = [
    "Action",
    "Edition",
    "EditionError",
    "Event",
    "Game",
    "IllegalAction",
    "View",
    "load_edition",
    "new_game",
]
