"""Fitting the network to noted games, by TD(λ).

Who won says little about one moment of a game of dice. So each moment is fitted mostly to what
the network makes of the next few, which carries far less luck.
"""

from collections.abc import Callable, Iterable, Sequence
from math import cos, pi
from typing import Final

import numpy as np

from tornade.bots.expert.network import NOBODY_SCORE, OUTPUTS, PRESSURES, Weights
from tornade.lab.training.selfplay import CUT, GOES_ON, Array, Notes

_HIDDEN: Final = 48
_BATCH: Final = 1024
_RATE: Final = 0.003
_DECAY: Final = 5e-6
"""It keeps rare features from taking on chance weights, which a search would seek out."""
_FIRST_LAMBDA: Final = 0.96
_LAST_LAMBDA: Final = 0.75
_SHARE: Final = 0.25
"""Of the moments, those used in each pass. Neighbours are too alike to be worth more."""


class Model:
    """The network of `bots.expert.network`, over many moments at once, with its gradient."""

    def __init__(self, weights: Weights) -> None:
        self.layers = [np.array(rows, np.float32) for rows in (weights.hidden, weights.output)]

    def weights(self) -> Weights:
        return Weights(*[layer.astype(float).round(4).tolist() for layer in self.layers])

    def chances(self, notes: Notes) -> Array:
        """By moment and seat."""
        parts = np.array_split(notes.portraits, len(notes.portraits) // (4 * _BATCH) + 1)
        outputs = np.concatenate([self._read(part)[1] for part in parts])
        return _compete(outputs.take(notes.seats, axis=0), notes.surroundings, notes.seats >= 0)[0]

    def gradients(self, notes: Notes, moments: Array, targets: Array) -> list[Array]:
        """Of the cross-entropy between the chances and the targets."""
        seats = notes.seats[moments]
        features, present = notes.portraits.take(seats.ravel(), axis=0), seats >= 0
        hidden, outputs = self._read(features)
        outputs = outputs.reshape(*seats.shape, OUTPUTS)
        chances, settings = _compete(outputs, notes.surroundings[moments], present)
        errors = ((chances - targets) * present / len(moments))[..., None]
        felt = errors * outputs[..., -2 * PRESSURES : -PRESSURES]
        by_output = np.concatenate([errors * settings, _from_rivals(felt, present)], axis=2)
        by_output = (by_output * present[..., None]).reshape(-1, OUTPUTS)
        by_hidden = by_output @ self.layers[1][:-1].T * (hidden > 0)
        return [
            np.vstack([inputs.T @ slopes, slopes.sum(axis=0)])
            for inputs, slopes in ((features, by_hidden), (hidden, by_output))
        ]

    def _read(self, features: Array) -> tuple[Array, Array]:
        first, second = self.layers
        hidden = np.maximum(features @ first[:-1] + first[-1], 0)
        outputs = hidden @ second[:-1] + second[-1]
        outputs[:, 0] += features[:, 0]
        return hidden, outputs


def _from_rivals(values: Array, present: Array) -> Array:
    values = values * present[..., None]
    rivals: Array = np.einsum("msk->mk", values)[:, None] - values
    return rivals


def _compete(outputs: Array, surroundings: Array, present: Array) -> tuple[Array, Array]:
    pressures = _from_rivals(outputs[..., -PRESSURES:], present)
    settings = np.concatenate([surroundings, pressures], axis=2)
    scores = np.einsum("msk,msk->ms", outputs[..., :-PRESSURES], settings)
    odds = np.exp(scores.clip(-30, 30)) * present
    return odds / (odds.sum(axis=1, keepdims=True) + np.float32(np.exp(NOBODY_SCORE))), settings


def returns(sequels: Array, chances: Array, fading: float) -> Array:
    """The λ-returns: for each moment, a fading average of the later chances and the outcome."""
    targets = chances.copy()
    ends = np.flatnonzero(sequels != GOES_ON)
    over = ends[sequels[ends] != CUT]
    targets[over] = sequels[over, None] == np.arange(chances.shape[1])
    later = ends
    while len(later := later[(later > 0) & (sequels[later - 1] == GOES_ON)]):
        targets[later - 1] = (1 - fading) * chances[later] + fading * targets[later]
        later = later - 1
    return targets


def fit(lots: Iterable[Notes], passes: int, seed: int, report: Callable[[str], None]) -> Weights:
    chance, groups = np.random.default_rng(seed), _by_seats(list(lots))
    features = groups[0].portraits.shape[1]
    model = Model(
        Weights(
            chance.normal(0, features**-0.5, (features + 1, _HIDDEN)).tolist(),
            chance.normal(0, 0.02, (_HIDDEN + 1, OUTPUTS)).tolist(),
        )
    )
    optimiser = _Adam(model.layers)
    for done in range(passes):
        progress = done / passes
        fading = _FIRST_LAMBDA + (_LAST_LAMBDA - _FIRST_LAMBDA) * min(1, 2 * progress)
        batches, losses = [], []
        for notes in groups:
            chances = model.chances(notes)
            targets = returns(notes.sequels, chances, fading)
            moments = chance.permutation(np.flatnonzero(notes.sequels != CUT))
            losses.append(np.square(chances - targets).sum(axis=1)[moments])
            moments = moments[: round(len(moments) * _SHARE)]
            parts = np.array_split(moments, len(moments) // _BATCH + 1)
            batches += [(notes, part, targets[part]) for part in parts]
        report(f"pass {done + 1} of {passes}: squared error {np.concatenate(losses).mean():.5f}")
        for place in chance.permutation(len(batches)):
            optimiser.step(model.gradients(*batches[place]), _RATE * (1 + cos(pi * progress)) / 2)
    return model.weights()


def _by_seats(lots: Sequence[Notes]) -> list[Notes]:
    groups = []
    for count in sorted({lot.seats.shape[1] for lot in lots}):
        alike, rows = [], 0
        for lot in lots:
            if lot.seats.shape[1] == count:
                alike.append(lot._replace(seats=np.where(lot.seats < 0, -1, lot.seats + rows)))
                rows += len(lot.portraits)
        group = Notes(*map(np.concatenate, zip(*alike, strict=True)))
        groups.append(group._replace(portraits=group.portraits.astype(np.float32)))
    return groups


class _Adam:
    """With weight decay. It changes the layers in place."""

    def __init__(self, layers: list[Array]) -> None:
        self._moments = [(layer, np.zeros_like(layer), np.zeros_like(layer)) for layer in layers]
        self._steps = 0

    def step(self, gradients: list[Array], rate: float) -> None:
        self._steps += 1
        for (layer, mean, square), gradient in zip(self._moments, gradients, strict=True):
            gradient += _DECAY * layer
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            spread = np.sqrt(square / (1 - 0.99**self._steps)) + 1e-8
            layer -= rate * mean / (1 - 0.9**self._steps) / spread
