"""Trying a move in a possible game, up to the next roll or O.K."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from tornade.bots.advice import decide
from tornade.bots.expert.network import Appraiser
from tornade.rules.actions import Action, Question
from tornade.rules.basics import Cards, without
from tornade.rules.game import Game
from tornade.rules.possible import lay_out, open_question
from tornade.rules.view import View

GOING_ON: Final = ("roll", "ok")
_LONGEST: Final = 60
"""The effort after which a trial is judged as it stands."""


class Plan(NamedTuple):
    action: Action
    defied: frozenset[int | None] = frozenset()
    """The ORDRE cards that it will then leave unplayed; None stands for the square."""


class Trials:
    """Those of one decision."""

    def __init__(self, view: View, appraiser: Appraiser, sample: Game) -> None:
        assert view.seat is not None
        self._me, self._appraiser, self._judge = view.seat, appraiser, appraiser.painter.judge
        layout = lay_out(sample)
        self._setting = appraiser.setting(layout, self._me)
        mine = layout.holdings[self._me]
        if view.question and view.question.kind == "keep":
            mine = mine._replace(hand=without(mine.hand, view.question.cards))
        self._mine = mine
        self._worths: dict[tuple[int, int], float] = {}
        self.effort = 0
        """How many answers have been weighed so far."""

    def outcome(self, deal: Game, plan: Plan) -> float:
        """The seat's chance of winning, once the plan is carried out in a copy of this deal."""
        game, me = deal, self._me
        self.effort += 1
        if plan.action.kind not in GOING_ON:
            game, limit = deal.copy(), self.effort + _LONGEST
            game.apply(me, plan.action)
            while self.effort < limit and not game.is_over:
                seat = game.waiting_for()[0]
                action = self._answer(game, seat, plan)
                if action is None or action.kind in GOING_ON:
                    break
                game.apply(seat, action)
        if game.is_over:
            return float(game.winner == me)
        return self._appraiser.chances(lay_out(game)).get(me, 0)

    def _answer(self, game: Game, seat: int, plan: Plan) -> Action | None:
        """As `standard` would, but for quick ways with the commonest questions."""
        question, actions = open_question(game), game.legal_actions(seat)
        self.effort += 1
        if question.kind == "turn":
            if seat != self._me:
                return None
            actions = self._still_open(game, actions, plan)
            if not any(is_duty(action, self._judge.chart.orders) for action in actions):
                return None
        elif len(actions) == 1 or question.kind in ("verdict", "defence"):
            return actions[0]
        elif seat == self._me and question.kind in ("keep", "take", "deal"):
            return self._pick(question, actions, lay_out(game).holdings[seat].hand)
        self.effort += len(actions)
        return decide(game.view(seat), actions, self._judge, "shrewd").action

    def _still_open(self, game: Game, actions: Sequence[Action], plan: Plan) -> tuple[Action, ...]:
        defied = plan.defied
        if None in defied and lay_out(game).holdings[self._me].position != self._mine.position:
            defied -= {None}
        return tuple([each for each in actions if each.kind in GOING_ON or each.card not in defied])

    def _pick(self, question: Question, actions: Sequence[Action], hand: Cards) -> Action:
        """By the worth of each card alone, which is worked out once for all trials."""
        hand, giving = without(hand, question.cards), question.kind == "deal"
        worths = {}
        for action in actions:
            card = action.card
            assert card is not None
            if action.kind != "cash":
                worths[action] = self._worth(card, hand.count(card) - giving)
            elif question.kind == "keep" and card in question.cards:
                return action
        return (min if giving else max)(worths, key=worths.__getitem__)

    def _worth(self, card: int, copies: int) -> float:
        """Of one more of a card, for a hand that has so many."""
        if (card, copies) not in self._worths:
            self.effort += 1
            others = [held for held in self._mine.hand if held != card]
            fewer, more = [
                self._appraiser.score(
                    self._mine._replace(hand=tuple(sorted(others + [card] * count))), self._setting
                )
                for count in (copies, copies + 1)
            ]
            self._worths[card, copies] = more - fewer
        return self._worths[card, copies]


def is_duty(action: Action, orders: frozenset[int]) -> bool:
    return action.kind == "execute" or (action.kind == "play" and action.card in orders)
