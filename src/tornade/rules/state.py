"""Everything that a game is at one moment. Saves hold these names."""

from msgspec import Struct, structs

from tornade.editions.edition import Edition
from tornade.rules import chance
from tornade.rules.actions import Action, Question
from tornade.rules.basics import Cards, Duty, Ending, HouseRule, Party, Source, Status
from tornade.rules.events import Event


class Player(Struct, omit_defaults=True, gc=False):
    """What one seat has. The values are immutable, so a shallow copy is a whole one."""

    cash: int = 0
    hand: Cards = ()
    """Sorted, so that its order tells nothing."""
    locked: Cards = ()
    """The ORDRE cards of the hand that a roll has locked (T6)."""
    kept: Cards = ()
    """The ORDRE cards of the hand that the seat could have played, and did not (H1)."""
    position: int = 0
    status: Status = "exposed"
    duty: Duty = "done"
    trail: tuple[int, ...] = ()
    """The squares already met for the roll or card that moved the pawn last (W4)."""
    white: bool = False
    """Its last move met the white square (W2)."""
    missed: int = 0
    """Turns still to be missed."""
    begun: bool = False
    """Its first turn has begun (C2)."""
    resigning: bool = False


class Position(Struct):
    """The part of the state that is plain data."""

    key: str
    house_rules: tuple[HouseRule, ...]
    players: list[Player]
    owners: dict[str, Party]
    """Who has each colour card."""
    pile: list[int]
    """The draw pile; its top is the end."""
    discard: list[int]
    fresh: int = 0
    """How many cards atop the discard date from this turn (M5)."""
    throws: int = 0
    shuffles: int = 0
    picks: int = 0
    loaded: tuple[int, ...] = ()
    """Dice that come before the key's, for a staged game."""
    first: int = 0
    round: int = 1
    turn: int = 0
    dice: tuple[int, ...] = ()
    """The last roll of this turn."""
    rolls_owed: int = 0
    replays: int = 0
    """REJOUEZ granted this turn (T9)."""
    bought: bool = False
    """A colour was bought this turn (W9)."""
    source: Source = "square"
    """What carries the wording being resolved."""
    turn_over: bool = False
    ending: Ending | None = None
    winner: int | None = None


class Frame(Struct, frozen=True, tag_field="frame", omit_defaults=True, gc=False):
    """A piece of a half-done effect. It leaves the stack before `run` or `answer` is called."""

    def ask(self, state: "State") -> Question | None:
        """What must be decided first, if anything. Changes nothing."""
        return None

    def run(self, state: "State") -> None:
        """Go on, when there is nothing to ask."""

    def answer(self, state: "State", seat: int, action: Action) -> None:
        """Take one of the answers that `ask` listed."""


class State(Position, kw_only=True):
    edition: Edition
    stack: list[Frame]
    events: list[Event]
    """Those of the move being made."""

    @property
    def actor(self) -> Player:
        """The player whose turn it is, who is the one that acts in every effect."""
        return self.players[self.turn]

    def others(self, seat: int) -> list[int]:
        """The other exposed seats, leftward from this one."""
        players = self.players
        around = (*range(seat + 1, len(players)), *range(seat))
        return [other for other in around if players[other].status == "exposed"]

    def colours_of(self, party: Party) -> list[str]:
        return [colour for colour, owner in self.owners.items() if owner == party]

    def throw(self, count: int) -> tuple[int, ...]:
        if self.loaded:
            dice, self.loaded = self.loaded[:count], self.loaded[count:]
            return dice
        self.throws += 1
        return chance.dice(self.key, self.throws - 1)[:count]

    def copy(self) -> "State":
        return structs.replace(
            self,
            players=[structs.replace(player) for player in self.players],
            owners=self.owners.copy(),
            pile=self.pile.copy(),
            discard=self.discard.copy(),
            stack=self.stack.copy(),
            events=[],
        )
