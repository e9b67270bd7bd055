"""Meeting the square that one has landed on."""

from tornade.editions.effects import FIXED_SQUARES
from tornade.rules import goods, pawns, wordings
from tornade.rules.actions import Action, Question
from tornade.rules.catching import play_defence
from tornade.rules.events import Event
from tornade.rules.rescue import Peril
from tornade.rules.state import Frame, State
from tornade.rules.steps import means_of


def meet(state: State) -> None:
    """Most squares simply become due: the seat is free to execute them or not (C1)."""
    player = state.actor
    if player.position in player.trail:
        player.duty = "done"
        return
    player.trail += (player.position,)
    effect = state.edition.squares[player.position]
    verb = effect.lead.verb
    player.duty = "due"
    if verb == "disqualification":
        state.stack.append(Peril())
    elif verb == "restart" or any(step.verb == "show" for step in effect.steps):
        state.stack.append(Confront())
    elif verb in FIXED_SQUARES:
        player.duty = "done"
        player.white = verb == "white"


def ways_to_execute(state: State) -> list[Action]:
    effect = state.edition.squares[state.actor.position]
    if effect.lead.verb == "restart":
        return [Action("execute")]
    return wordings.ways_to_obey(state, effect, means_of(state, "square"), "execute")


def leave(state: State) -> None:
    """The seat goes on. A square that it cannot carry out cancels itself: no offence (C1, E3)."""
    player = state.actor
    if player.duty == "due" and ways_to_execute(state)[0].void:
        player.duty = "done"
        state.events.append(Event("cancelled", state.turn, square=player.position))
    pawns.leave_square_undone(state)


def execute(state: State, action: Action) -> None:
    player = state.actor
    effect = state.edition.squares[player.position]
    player.duty, state.source = "done", "square"
    state.events.append(Event("execute", state.turn, square=player.position))
    if effect.lead.verb == "restart":
        pawns.move(state, state.turn, 0, "restart")
    else:
        wordings.carry_out(state, effect, action)


class Confront(Frame, frozen=True, tag="confront"):
    """PASSEZ TOUT DROIT or MONTREZ: submit, or cancel the square. Always asked (C1, B2)."""

    def ask(self, state: State) -> Question:
        cancels = goods.privileges_held(state, state.actor, "cancel_square")
        answers = (*ways_to_execute(state), *[Action("play", card) for card in cancels])
        return Question("confront", {state.turn: answers}, state.turn)

    def answer(self, state: State, seat: int, action: Action) -> None:
        if action.card is None:
            execute(state, action)
        else:
            play_defence(state, seat, action.card)


class White(Frame, frozen=True, tag="white"):
    """The white square has cancelled this PASSEZ TOUT DROIT, if the seat so wishes (W2)."""

    def ask(self, state: State) -> Question:
        return Question("white", {state.turn: (Action("stay"), Action("restart"))}, state.turn)

    def answer(self, state: State, seat: int, action: Action) -> None:
        player = state.actor
        player.duty = "done"
        if action.kind == "stay":
            state.events.append(Event("stay", seat, square=player.position))
        else:
            pawns.move(state, seat, 0, "choice")
