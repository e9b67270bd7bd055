"""From one decision to the next."""

from tornade.rules import cashing, squares, turn
from tornade.rules.actions import Action, Question
from tornade.rules.endings import Forfeit, put_out
from tornade.rules.state import State


def take(state: State, seat: int, action: Action) -> None:
    """Act on an action that is known to be legal."""
    if action.kind == "cash":
        assert action.card is not None
        cashing.cash(state, seat, action.card)
    elif state.stack:
        state.stack.pop().answer(state, seat, action)
    else:
        turn.answer(state, action)


def advance(state: State) -> Question | None:
    """Go on until somebody must decide; None once the game is over.

    At a decision it changes nothing, so a save need not hold its question.
    """
    stack = state.stack
    while state.ending is None:
        if stack:
            if question := stack[-1].ask(state):
                return question
            stack.pop().run(state)
        elif leaving := [seat for seat, player in enumerate(state.players) if player.resigning]:
            stack += [Forfeit(seat) for seat in leaving]
            put_out(state, leaving, "resigned")
        elif state.turn_over:
            turn.pass_on(state)
        elif state.actor.duty == "landed":
            squares.meet(state)
        else:
            return turn.ask(state)
    return None
