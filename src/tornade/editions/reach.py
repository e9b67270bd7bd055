"""What a seat can hope to reach and gather in an edition.

Each answer assumes the best of luck and willing partners, so what it rules out cannot happen.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import Final

from tornade.editions.edition import GREEN, HAND_SIZE, Colour, Edition
from tornade.editions.effects import NOTE, Effect, Step, Verb

_ROLLS: Final = range(2, 13)
_MOVES: Final[tuple[Verb, ...]] = ("forward", "back", "go_to")
_FROM_THE_PILE: Final[tuple[Verb, ...]] = ("draw", "draw_keep", "take_cards", "buy", "swap_hands")
_PASS_CARDS: Final[tuple[Verb, ...]] = (*_FROM_THE_PILE, "give_cards", "share_cards", "sell")
_PASS_CASH: Final[tuple[Verb, ...]] = ("take_cash", "pay", "share_cash", "swap_cash", "buy", "sell")


class Reach:
    def __init__(self, edition: Edition, *, with_cards: bool = True) -> None:
        self._edition = edition
        self._cards = edition.cards if with_cards else ()
        self._card_steps = {
            step for card in self._cards if card.effect for step in card.effect.steps
        }
        self._card_verbs = {step.verb for step in self._card_steps}

    @cached_property
    def squares(self) -> frozenset[int]:
        """Where a pawn can land."""
        landed = {0}
        standing: set[int] = set()
        waiting = [0]
        while waiting and len(landed) <= self._edition.entree:
            square = waiting.pop()
            if square in standing:
                continue
            standing.add(square)
            for target, is_protected in self._moves_from(square):
                landed.add(target)
                if is_protected or self._can_stay_on(target):
                    waiting.append(target)
        return frozenset(landed)

    @cached_property
    def most_money(self) -> float:
        """The most that one seat can hold in cash and ARGENT cards."""
        repeatable = self._steps if self._draws else self._square_steps
        has_money_cards = any(card.value for card in self._cards)
        if any(map(_bank_pays, repeatable)) or (self._draws and has_money_cards):
            return inf
        # With no way to draw, each card that was dealt serves once.
        seats = self._edition.max_seats if self._passes(_PASS_CASH + _PASS_CARDS) else 1
        gains = [
            card.value + sum(map(_bank_pays, card.effect.steps if card.effect else ()))
            for card in self._cards
            for _ in range(card.copies)
        ]
        return NOTE * seats + sum(sorted(gains, reverse=True)[: HAND_SIZE * seats])

    def can_complete(self, colour: Colour) -> bool:
        """Whether a seat can hold this colour card and all of its elements."""
        copies = Counter({card.element: card.copies for card in self._cards})
        return (
            Counter(colour.elements) <= Counter({name: copies[name] for name in colour.elements})
            and len(colour.elements) <= self._largest_hand
            and any(self._gives(step, colour) for step in self._colour_steps)
        )

    def _moves_from(self, square: int) -> Iterator[tuple[int, bool]]:
        """Each square that one move leads to, and whether the pawn is safe from it."""
        edition = self._edition
        if square == edition.entree:
            if "leave_entree" in self._card_verbs:
                yield from ((green, False) for green in edition.squares_of("take_colour", GREEN))
            return
        cancelled = None
        if edition.squares[square].lead.verb == "white":
            cancelled = next((at for at in edition.squares_of("restart") if at > square), None)
        for roll in _ROLLS:
            yield min(square + roll, edition.entree), square + roll == cancelled
        for effect in (edition.squares[square], *self._moves_from_anywhere):
            yield from self._moves_by(effect, square)

    @cached_property
    def _moves_from_anywhere(self) -> tuple[Effect, ...]:
        """The cards that move a pawn, and the squares' clauses that move another's."""
        cards = [card.effect for card in self._cards if card.effect]
        steps = {step for effect in self._edition.squares for step in effect.steps if step.partner}
        effects = {*cards, *map(Effect.of, steps)}
        return tuple(each for each in effects if any(step.verb in _MOVES for step in each.steps))

    def _moves_by(self, effect: Effect, square: int) -> Iterator[tuple[int, bool]]:
        for tier in effect.tiers:
            for branch in tier:
                moves = [step for step in branch if step.verb in _MOVES]
                for step in moves:
                    # A pawn meets nothing out of its turn, or between two moves (W4).
                    is_protected = step.partner is not None or len(moves) > 1
                    yield from ((target, is_protected) for target in self._targets(step, square))

    def _targets(self, step: Step, square: int) -> tuple[int, ...]:
        if step.square:
            return self._edition.squares_of(step.square, step.colour)
        distance = (step.amount or 0) * (1 if step.verb == "forward" else -1)
        return (max(0, min(square + distance, self._edition.entree)),)

    def _can_stay_on(self, square: int) -> bool:
        """Any other square can be ignored (C1)."""
        verb = self._edition.squares[square].lead.verb
        if verb == "restart":
            return "cancel_square" in self._card_verbs
        if verb == "disqualification":
            return not self._card_verbs.isdisjoint({"cancel_square", "shield"})
        return True

    @cached_property
    def _square_steps(self) -> frozenset[Step]:
        return frozenset(step for at in self.squares for step in self._edition.squares[at].steps)

    @cached_property
    def _steps(self) -> frozenset[Step]:
        return self._square_steps | self._card_steps

    @cached_property
    def _colour_steps(self) -> tuple[Step, ...]:
        return tuple(step for step in self._steps if step.verb in ("take_colour", "buy_colour"))

    @cached_property
    def _draws(self) -> bool:
        return any(step.verb in _FROM_THE_PILE and not step.bank_excluded for step in self._steps)

    @cached_property
    def _largest_hand(self) -> float:
        if self._draws:
            return inf
        return HAND_SIZE * (self._edition.max_seats if self._passes(_PASS_CARDS) else 1)

    def _passes(self, verbs: tuple[Verb, ...]) -> bool:
        """Whether one of these verbs, or a gift of goods, can pass between two seats."""
        passing = (*verbs, "give_goods")
        return any(step.verb in passing and step.partner != "bank" for step in self._steps)

    def _gives(self, step: Step, colour: Colour) -> bool:
        """Whether this step can take the colour off display."""
        if step.verb == "buy_colour":
            return self.most_money >= step.price + self._edition.winning_sum
        return step.colour in (None, colour.name) and not step.bank_excluded


def _bank_pays(step: Step) -> int:
    if step.bank_excluded:
        return 0
    if step.verb == "take_cash":
        return step.amount or 0
    return step.price if step.verb == "sell" else 0
