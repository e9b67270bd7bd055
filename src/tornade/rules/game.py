"""A game in progress: the engine's public face."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from tornade.editions.edition import Edition
from tornade.editions.sheet import builtin_edition
from tornade.rules import cashing, flow, saves, setup
from tornade.rules.actions import Action, IllegalAction, Question
from tornade.rules.events import Event
from tornade.rules.refusals import why_not
from tornade.rules.state import State
from tornade.rules.view import View, view


class Game:
    """Made by `new_game` or `Game.from_json`. It holds every secret: give players views."""

    __slots__ = ("_question", "_state", "opening")

    def __init__(self, state: State) -> None:
        self._state = state
        self._question: Question | None = None
        self.opening = tuple(self._advance())
        """The events of the deal. A game read from a save has none."""

    @property
    def edition(self) -> Edition:
        return self._state.edition

    @property
    def is_over(self) -> bool:
        return self._question is None

    @property
    def winner(self) -> int | None:
        return self._state.winner

    def waiting_for(self) -> list[int]:
        """The seats with an open question; several when they answer together."""
        return list(self._question.answers) if self._question else []

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """The seat's answers, if it is asked, then the ARGENT cards that it can cash."""
        question = self._question
        if question is None or seat not in question.answers:
            self._check_seat(seat, ValueError)
        if question is None:
            return ()
        return question.answers.get(seat, ()) + cashing.options(self._state, question, seat)

    def apply(self, seat: int, action: Action | Mapping[str, Any]) -> list[Event]:
        """Make a move, given as an action or its `to_dict()`. The events hold secrets."""
        question = self._open_question(seat)
        if not isinstance(action, Action):
            action = _read_action(action)
        state = self._state
        if action.kind == "cash":
            legal = cashing.options(state, question, seat)
        else:
            legal = question.answers.get(seat, ())
        if action not in legal:
            raise IllegalAction(why_not(state, question, seat, action))
        # The listed action, since a look-alike could hold 1.0 or True for 1.
        flow.take(state, seat, legal[legal.index(action)])
        return self._advance()

    def resign(self, seat: int) -> list[Event]:
        """The seat is out when the current effect ends; until then it still answers."""
        self._open_question(seat)
        player = self._state.players[seat]
        if player.status == "out" or player.resigning:
            raise IllegalAction(f"seat {seat} has already left the game")
        player.resigning = True
        self._state.events.append(Event("resign", seat))
        return self._advance()

    def view(self, seat: int | None) -> View:
        """What a seat may know; None is a spectator."""
        if seat is not None:
            self._check_seat(seat, ValueError)
        return view(self._state, self._question, seat)

    def copy(self) -> "Game":
        """An independent game that goes on identically."""
        twin = Game.__new__(Game)
        twin._state, twin._question, twin.opening = self._state.copy(), self._question, self.opening
        return twin

    __copy__ = copy

    def to_json(self) -> str:
        """A save: opaque, versioned, and full of secrets."""
        return saves.dump(self._state, with_edition=True)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Game":
        """Raises ValueError for a damaged save, or one from a newer release."""
        return cls(saves.load(text))

    def _advance(self) -> list[Event]:
        state = self._state
        self._question = flow.advance(state)
        events, state.events = state.events, []
        return events

    def _open_question(self, seat: int) -> Question:
        self._check_seat(seat, IllegalAction)
        if self._question is None:
            raise IllegalAction("the game is over")
        return self._question

    def _check_seat(self, seat: int, error: type[ValueError]) -> None:
        seats = len(self._state.players)
        if type(seat) is not int or not 0 <= seat < seats:
            raise error(f"there is no seat {seat!r}: this game has seats 0 to {seats - 1}")


def new_game(
    players: int = 4,
    seed: int | str | None = None,
    edition: Edition | None = None,
    house_rules: str | Iterable[str] | None = (),
) -> Game:
    """Deal a game for 1 to 6 seats. Without a seed, its dice cannot be guessed."""
    key = secrets.token_hex(16) if seed is None else str(seed)
    if edition is not None and not isinstance(edition, Edition):
        raise TypeError(f"edition must be what load_edition returns, not {edition!r}")
    rules = setup.read_house_rules(house_rules)
    return Game(setup.deal(edition or builtin_edition(), players, key, rules))


def _read_action(data: object) -> Action:
    try:
        return msgspec.convert(data, Action)
    except msgspec.ValidationError as error:
        raise IllegalAction(f"{data!r} is not an action: {error}") from error
