"""Games of `standard` against itself, noted each time that a seat rolls or says O.K."""

from random import Random
from typing import Any, Final, NamedTuple

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from tornade.bots.expert.features import Portrait, painter_of
from tornade.bots.standard import StandardBot
from tornade.editions.edition import Edition
from tornade.editions.effects import FIXED_SQUARES
from tornade.rules.game import new_game
from tornade.rules.possible import Holding, lay_out

Array = NDArray[Any]

_WHIMS: Final = 0.03
"""The share of moves made at random, to see what `standard` would never try."""
_LAST_ROUND: Final = 60
_SEATS: Final = (4, 4, 4, 2, 4, 4, 6, 4, 4, 3, 4)
_RESHUFFLED_EVERY: Final = 5
NOBODY: Final = -1
GOES_ON: Final = -2
CUT: Final = -3
"""What follows says nothing about this moment: a random move came next, or the game was left."""


class Notes(NamedTuple):
    """The moments of some games with the same number of seats, in order."""

    portraits: Array
    """One row of features for each distinct seat met."""
    seats: Array
    """By moment and seat: its row, or -1 once it is out."""
    surroundings: Array
    """By moment and seat."""
    sequels: Array
    """By moment: GOES_ON, CUT, or for a game's last one the winner or NOBODY."""


def play_lot(edition: Edition, seed: int, lot: int, games: int) -> Notes:
    """Lots differ in seats, and some in the order of the squares, so as to learn no one board."""
    chance = Random(f"training:{seed}:{lot}")
    if lot % _RESHUFFLED_EVERY == _RESHUFFLED_EVERY - 1:
        edition = _reshuffled(edition, chance)
    count = min(_SEATS[lot % len(_SEATS)], edition.max_seats)
    painter, bot = painter_of(edition), StandardBot(0)
    rows: dict[Holding, int] = {}
    portraits: list[Portrait] = []
    sequels: list[int] = []
    seats, surroundings = [], []
    for number in range(games):
        game = new_game(count, f"training:{seed}:{lot}:{number}", edition)
        while not game.is_over:
            seat = game.waiting_for()[0]
            actions = game.legal_actions(seat)
            action = actions[0]
            if len(actions) > 1 and chance.random() < _WHIMS:
                action = chance.choice(actions)
                if sequels and sequels[-1] == GOES_ON:
                    sequels[-1] = CUT
            elif len(actions) > 1:
                view = game.view(seat)
                if view.round > _LAST_ROUND:
                    break
                action = bot.choose(view, actions)
            if action.kind in ("roll", "ok"):
                layout, places = lay_out(game), [-1] * count
                for each, holding in layout.holdings.items():
                    places[each] = rows.setdefault(holding, len(rows))
                    if len(rows) > len(portraits):
                        portraits.append(painter.portrait(holding))
                colours = [portraits[place].key_colours for place in places if place >= 0]
                around = painter.surroundings(layout, colours)
                by_seat = dict(zip(layout.holdings, around, strict=True))
                seats.append(places)
                surroundings.append([by_seat.get(each, around[0]) for each in range(count)])
                sequels.append(GOES_ON)
            game.apply(seat, action)
        if sequels and sequels[-1] == GOES_ON:
            winner = NOBODY if game.winner is None else game.winner
            sequels[-1] = winner if game.is_over else CUT
    return Notes(
        np.array([portrait.features for portrait in portraits], np.float16),
        np.array(seats, np.int32),
        np.array(surroundings, np.float16),
        np.array(sequels, np.int8),
    )


def _reshuffled(edition: Edition, chance: Random) -> Edition:
    squares = list(edition.squares)
    places = [n for n, effect in enumerate(squares) if effect.lead.verb not in FIXED_SQUARES]
    for _ in range(len(places) // 3):
        first, second = chance.sample(places, 2)
        squares[first], squares[second] = squares[second], squares[first]
    return structs.replace(edition, squares=tuple(squares))
