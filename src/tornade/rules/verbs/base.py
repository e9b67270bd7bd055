"""What the engine needs to know of a verb."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tornade.editions.effects import Step
from tornade.rules.basics import BANK, Party, Source
from tornade.rules.state import State

Fit = int
"""How much of a step can be carried out. It depends on public facts alone."""
NO: Final[Fit] = 0
PART: Final[Fit] = 1
FULL: Final[Fit] = 2


class Means(NamedTuple):
    """What the acting seat will have in hand when a step is reached, and what carries the step."""

    cash: int
    cards: int
    source: Source


class Aim(NamedTuple):
    partner: Party | None = None
    colour: str | None = None


class Rule(NamedTuple):
    fit: Callable[[State, Step, Party, Means], Fit]
    """With one partner. A step that names none has the acting seat for its partner."""
    perform: Callable[[State, Step, Party, str | None], None]
    aims: Callable[[State, Step, Party, Means], list[Aim]] | None = None
    """For a verb that asks for more than a partner: a colour, or where a remainder goes."""
    together: Callable[[State, Step, list[Party]], None] | None = None
    """For a verb that acts on everyone at once rather than one after the other."""
    all_or_nothing: bool = False
    """On everyone, the acting seat must be able to give every party its amount (E5)."""


def measure(have: int, wanted: int | None) -> Fit:
    """For what is taken as far as it goes. A wanted amount of None is all there is."""
    if not have:
        return NO
    return FULL if wanted is None or have >= wanted else PART


def enough(have: int, wanted: int | None) -> Fit:
    """For what is done in full or not at all."""
    return FULL if have >= (wanted or 1) else NO


def always(state: State, step: Step, party: Party, means: Means) -> Fit:
    return FULL


def seat_of(party: Party) -> int:
    """For the verbs in which the Bank can take no part (M4)."""
    assert isinstance(party, int)
    return party


def sharers(state: State, step: Step) -> list[Party]:
    """Who gets a part of a share, the acting seat aside (E1)."""
    parties: list[Party] = [*state.others(state.turn)]
    return parties if step.bank_excluded else [*parties, BANK]


def remainder_aims(state: State, remainder: int) -> list[Aim]:
    """A remainder goes to the Bank or to the seat on the left (E2)."""
    if not remainder:
        return [Aim()]
    return [Aim(BANK), *[Aim(seat) for seat in state.others(state.turn)[:1]]]
