"""The learned evaluation: each seat's chance of winning, with every card face up.

A small network reads one seat at a time, so a search pays only for the seats that a move changes.
"""

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from operator import mul
from typing import Final, NamedTuple

from msgspec import Struct, json

from tornade.bots.expert.features import painter_of
from tornade.editions.edition import Edition
from tornade.rules.possible import Holding, Layout

SURROUNDINGS: Final = 4
PRESSURES: Final = 4
"""The ways in which seats weigh on one another. Training decides what they stand for."""
OUTPUTS: Final = SURROUNDINGS + 2 * PRESSURES
NOBODY_SCORE: Final = -7.0
"""Of the outcome in which every seat is thrown out."""
WEIGHTS_FILE: Final = "weights.json"

_ONE: Final = 1 << 14
_LANE: Final = 64
_MEMORY: Final = 8192


class Weights(Struct, frozen=True):
    """Each layer has a row for each input, then a row of biases."""

    hidden: list[list[float]]
    output: list[list[float]]


class Layer:
    """A matrix product in fixed point, with each row packed into one long integer.

    One multiplication then serves a whole row, several times quicker than a loop over floats.
    """

    def __init__(self, rows: list[list[float]]) -> None:
        *self._rows, biases = [
            sum(round(weight * _ONE) << _LANE * lane for lane, weight in enumerate(row))
            for row in rows
        ]
        lanes = len(rows[0])
        # Raised by half its range, a negative lane does not borrow from the next.
        self._signs = sum(1 << _LANE * (lane + 1) - 1 for lane in range(lanes))
        self._start = biases * _ONE + self._signs
        self._lanes = struct.Struct(f"<{lanes}q")

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        packed = self._start
        for value, row in zip(inputs, self._rows, strict=True):
            if value:
                packed += int(value * _ONE) * row
        lanes = self._lanes.unpack((packed ^ self._signs).to_bytes(self._lanes.size, "little"))
        return [lane * _ONE**-2 for lane in lanes]


class _Reading(NamedTuple):
    terms: list[float]
    """What each of its surroundings, then each pressure from its rivals, adds to its score."""
    pressures: list[float]
    key_colours: tuple[str, ...]


class Appraiser:
    """The network, applied to one edition."""

    def __init__(self, edition: Edition, weights: Weights) -> None:
        self.painter = painter_of(edition)
        self._hidden, self._output = Layer(weights.hidden), Layer(weights.output)
        self._reading = lru_cache(_MEMORY)(self._read)

    def chances(self, layout: Layout) -> dict[int, float]:
        """For each seat still in the game."""
        readings = [self._reading(holding) for holding in layout.holdings.values()]
        scores = map(_score, readings, self._settings(layout, readings))
        odds = [exp(max(-30, min(score, 30))) for score in scores]
        total = sum(odds, exp(NOBODY_SCORE))
        return {seat: each / total for seat, each in zip(layout.holdings, odds, strict=True)}

    def setting(self, layout: Layout, seat: int) -> list[float]:
        """All that a seat's score owes to the rest of the table."""
        readings = [self._reading(holding) for holding in layout.holdings.values()]
        return self._settings(layout, readings)[list(layout.holdings).index(seat)]

    def score(self, holding: Holding, setting: list[float]) -> float:
        """The logarithm of a seat's odds, up to a constant."""
        return _score(self._reading(holding), setting)

    def _settings(self, layout: Layout, readings: list[_Reading]) -> list[list[float]]:
        around = self.painter.surroundings(layout, [each.key_colours for each in readings])
        totals = [sum(kind) for kind in zip(*[each.pressures for each in readings], strict=True)]
        return [
            [*surroundings, *map(float.__sub__, totals, reading.pressures)]
            for surroundings, reading in zip(around, readings, strict=True)
        ]

    def _read(self, holding: Holding) -> _Reading:
        features, key_colours = self.painter.portrait(holding)
        outputs = self._output([value if value > 0 else 0 for value in self._hidden(features)])
        # The network only corrects what `standard` thinks.
        outputs[0] += features[0]
        return _Reading(outputs[:-PRESSURES], outputs[-PRESSURES:], key_colours)


def _score(reading: _Reading, setting: list[float]) -> float:
    score: float = sum(map(mul, reading.terms, setting))
    return score


@cache
def trained_weights() -> Weights:
    return json.decode(files(__package__).joinpath(WEIGHTS_FILE).read_bytes(), type=Weights)


@lru_cache(maxsize=4)
def appraiser_of(edition: Edition) -> Appraiser:
    return Appraiser(edition, trained_weights())
