"""The bot that plays to win."""

from collections.abc import Sequence

from tornade.rules.actions import Action
from tornade.rules.view import View


class StandardBot:
    def __init__(self, seed: int) -> None:
        pass

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        # The engine lists obedience, accusations and defences first.
        return actions[0]
