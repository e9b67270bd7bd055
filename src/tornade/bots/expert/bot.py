"""The `expert` bot: `standard`'s move, unless a search finds a better one."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import Final

from tornade.bots.advice import decide
from tornade.bots.expert.guesses import Guesser
from tornade.bots.expert.memory import Memory
from tornade.bots.expert.network import Appraiser, appraiser_of
from tornade.bots.expert.search import race
from tornade.bots.expert.trial import GOING_ON, Plan, Trials, is_duty
from tornade.bots.reasons import Advice
from tornade.rules.actions import Action
from tornade.rules.events import Event
from tornade.rules.possible import DEALABLE
from tornade.rules.view import View

_MOST_PLANS: Final = 24
_DEALS: Final = 20
_DEALS_FOR_A_CARD: Final = 3
"""Which card to keep, take or give depends little on what is hidden."""


class ExpertBot:
    """It serves one seat for one game."""

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        self._news: list[Event] = []
        self._mind: tuple[Appraiser, Memory] | None = None

    def observe(self, event: Event) -> None:
        # Only a view brings the edition, without which a card is just a number.
        self._news.append(event)

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        appraiser, memory = self._catch_up(view)
        painter, question = appraiser.painter, view.question
        advice = decide(view, actions, painter.judge, "shrewd")
        if question is None or question.kind not in DEALABLE or view.seat not in question.waiting:
            return advice.action
        plans = _plans(view, actions, advice, painter.judge.chart.orders)
        if len(plans) == 1:
            return advice.action
        guesser = Guesser(view, memory, painter.sorts)
        about_a_card = all(plan.action.kind not in ("play", "execute", "choose") for plan in plans)
        first = guesser.deal(self._chance)
        count = _DEALS_FOR_A_CARD if about_a_card else _DEALS
        deals = chain([first], (guesser.deal(self._chance) for _ in range(count - 1)))
        return race(plans, deals, Trials(view, appraiser, first)).action

    def _catch_up(self, view: View) -> tuple[Appraiser, Memory]:
        if self._mind is None:
            appraiser = appraiser_of(view.edition)
            self._mind = appraiser, Memory(appraiser.painter.judge.chart.orders)
        for event in self._news:
            self._mind[1].note(event)
        self._news.clear()
        return self._mind


def _plans(
    view: View, actions: Sequence[Action], advice: Advice, orders: frozenset[int]
) -> list[Plan]:
    """Those worth a trial, `standard`'s first."""
    usual, duties = advice.action, [action for action in actions if is_duty(action, orders)]
    alone = sum(seat.status != "out" for seat in view.seats) == 1
    windfall = advice.reason == "gain" and duties == [usual] and usual.kind == "execute"
    if alone or windfall or usual.void or usual.kind == "cash":
        return [Plan(usual)]
    # Cashing can wait until all else is done, and changes nothing in ENTRÉE.
    may_cash = usual.kind in GOING_ON and view.seats[view.turn].status == "exposed"
    moves = [usual, *[each for each in actions if each != usual and each.kind != "cash"]]
    plans = [Plan(action) for action in moves]
    for action in moves:
        others = frozenset([duty.card for duty in duties if duty.card != action.card])
        if others and action.kind in ("play", "execute"):
            plans.append(Plan(action, others))
    if may_cash:
        plans += [Plan(action) for action in actions if action.kind == "cash"]
    return plans[:_MOST_PLANS]
