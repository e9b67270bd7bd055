"""A turn: playing cards, rolling, executing one's square, and saying O.K."""

from typing import Final

from tornade.editions.effects import FIXED_PRIVILEGES
from tornade.rules import goods, pawns, privileges, squares, wordings
from tornade.rules.actions import Action, Question
from tornade.rules.basics import without
from tornade.rules.endings import finish, goal
from tornade.rules.events import Cause, Event
from tornade.rules.state import State
from tornade.rules.steps import means_of

LAST_ROUND: Final = 500

_ROLL, _OK, _RESTART = Action("roll"), Action("ok"), Action("restart")


def begin(state: State, seat: int) -> None:
    player = state.players[seat]
    player.begun, player.locked = True, ()
    state.turn, state.turn_over = seat, False
    state.rolls_owed = 0 if state.round == 1 else 1
    state.dice, state.replays, state.bought, state.fresh = (), 0, False, 0
    state.events.append(Event("turn", seat, amount=state.round))


def pass_on(state: State) -> None:
    """To the next seat on the left that is in the game and misses no turn."""
    seat = state.turn
    while True:
        seat = (seat + 1) % len(state.players)
        if seat == state.first:
            if state.round == LAST_ROUND:
                finish(state, "round_limit")
                return
            state.round += 1
        player = state.players[seat]
        if player.status == "out":
            continue
        if not player.missed:
            begin(state, seat)
            return
        player.missed -= 1
        state.events.append(Event("skip", seat))


def ask(state: State) -> Question:
    """Obedience comes first in the list, but nothing ever blocks the roll or the O.K. (B1)."""
    player, cards = state.actor, state.edition.cards
    inside = player.status == "entree"
    orders = squares.ways_to_execute(state) if player.duty != "done" else []
    options: list[Action] = []
    means = means_of(state, "card")
    for card in dict.fromkeys(player.hand):
        effect = cards[card].effect
        if effect is None:
            continue
        if effect.lead.verb in FIXED_PRIVILEGES:
            options += privileges.ways(state, effect.lead, card)
        elif inside:
            continue
        elif cards[card].kind == "privilege":
            options += wordings.ways(state, effect, means, "play", card)
        elif player.hand.count(card) > player.locked.count(card):
            orders += wordings.ways_to_obey(state, effect, means, "play", card)
    if inside and state.rolls_owed and "H3" in state.house_rules:
        options.append(_RESTART)
    return Question("turn", {state.turn: (*orders, _ROLL if state.rolls_owed else _OK, *options)})


def answer(state: State, action: Action) -> None:
    if action.kind == "roll":
        _roll(state)
    elif action.kind == "ok":
        _go_on(state)
        state.events.append(Event("ok", state.turn))
        state.turn_over = True
    elif action.kind == "execute":
        squares.execute(state, action)
    elif action.kind == "restart":
        _back_to_start(state, "choice")
    else:
        assert action.card is not None
        _play(state, action.card, action)


def _play(state: State, card: int, action: Action) -> None:
    effect = state.edition.cards[card].effect
    assert effect is not None
    state.source = "card"
    goods.play(state, state.turn, card)
    if effect.lead.verb in FIXED_PRIVILEGES:
        privileges.carry_out(state, effect.lead, action)
    else:
        wordings.carry_out(state, effect, action)


def _go_on(state: State, lock: bool = False) -> None:
    """By rolling or saying O.K., a seat disobeys whatever it has left undone."""
    player, cards = state.actor, state.edition.cards
    squares.leave(state)
    orders = tuple([card for card in player.hand if cards[card].kind == "ordre"])
    if orders and player.status == "exposed":
        never_playable = without(player.locked, player.kept)
        player.kept = without(orders, never_playable)
    if lock:
        player.locked = orders


def _roll(state: State) -> None:
    player, seat = state.actor, state.turn
    _go_on(state, lock=True)
    state.rolls_owed -= 1
    state.dice = dice = state.throw(1 if player.status == "entree" else 2)
    state.events.append(Event("roll", seat, dice=dice))
    if len(dice) == 1:
        if dice[0] == 1:
            _reach_the_eye(state)
        return
    origin, from_white = player.position, player.white
    pawns.move(state, seat, origin + dice[0] + dice[1], "roll")
    if dice[0] == dice[1]:
        state.rolls_owed += 1
    if from_white:
        ahead = [square for square in state.edition.squares_of("restart") if square > origin]
        if ahead and player.position == ahead[0]:
            player.duty = "due"
            state.stack.append(squares.White())


def _reach_the_eye(state: State) -> None:
    """GAGNER asks nothing, and a failure does not say what was missing (W6)."""
    player, seat = state.actor, state.turn
    eye = player.position + 1
    state.events.append(Event("move", seat, origin=player.position, square=eye, cause="roll"))
    player.position = eye
    if goal(state, seat).ready:
        finish(state, "won", seat)
    else:
        state.events.append(Event("fall_short", seat))
        _back_to_start(state, "win")


def _back_to_start(state: State, cause: Cause) -> None:
    pawns.move(state, state.turn, 0, cause)
    state.actor.duty, state.turn_over = "done", True
