"""Moving a pawn."""

from tornade.rules.events import Cause, Event
from tornade.rules.state import State


def move(state: State, seat: int, square: int, cause: Cause) -> None:
    """Put a pawn on a square, no further back than DÉPART nor further on than ENTRÉE (W4, W5)."""
    player = state.players[seat]
    entree = state.edition.entree
    square = max(0, min(square, entree))
    if square == player.position:
        return
    own_turn = seat == state.turn
    if own_turn:
        leave_square_undone(state)
    state.events.append(Event("move", seat, origin=player.position, square=square, cause=cause))
    player.position = square
    player.white = False
    player.status = "entree" if square == entree else "exposed"
    player.duty = "landed" if own_turn and square != entree else "done"
    if cause == "roll" or state.source == "card":
        player.trail = ()
    if own_turn and square == entree:
        state.rolls_owed = 0


def leave_square_undone(state: State) -> None:
    """The acting seat goes on; if its square was still due, it has now ignored it (C1)."""
    player = state.actor
    if player.duty == "due":
        player.duty = "ignored"
        state.events.append(Event("ignore", state.turn, square=player.position))
