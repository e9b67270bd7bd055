"""From one decision to the next."""

from typing import Final

from tornade.rules import cashing, squares, turn
from tornade.rules.actions import Action, Question
from tornade.rules.endings import let_resign
from tornade.rules.state import State

OVER: Final = Question("turn", {})
"""It waits for nobody."""


def take(state: State, seat: int, action: Action, listed: tuple[Action, ...]) -> Question:
    """Act on one of the legal actions listed, and go on to the next decision."""
    kind = action.kind
    if kind == "roll":
        turn.roll(state, listed)
    elif kind == "ok":
        turn.say_ok(state, listed)
    elif kind == "cash":
        assert action.card is not None
        cashing.cash(state, int(seat), action.card)
    elif state.stack:
        state.stack.pop().answer(state, int(seat), action)
    else:
        turn.answer(state, action)
    return advance(state)


def advance(state: State) -> Question:
    """Go on until somebody must decide; OVER once the game is over.

    At a decision it changes nothing, so a save need not hold its question.
    """
    while state.ending is None:
        if state.stack:
            if question := state.stack[-1].ask(state):
                for seat in question.answers:
                    question.answers[seat] += cashing.options(state, question, seat)
                return question
            state.stack.pop().run(state)
        elif state.resignations:
            let_resign(state)
        elif state.turn_over:
            turn.pass_on(state)
        elif state.actor.duty == "landed":
            squares.meet(state)
        else:
            return turn.ask(state)
    return OVER
