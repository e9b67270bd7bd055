"""Following the gradient of one layer."""

from typing import Final

import numpy as np

from tornade.bots.expert.network import Array

_DECAY: Final = 5e-6
"""It keeps rare features from taking on chance weights, which a search would seek out."""
_AXES_EVERY: Final = 60
_FIRST_STEPS: Final = 10


class Descent:
    """Adam along the main axes of a layer's gradients, known as SOAP. It changes it in place.

    The features are much alike, and plain Adam is slow to learn from how they differ.
    """

    def __init__(self, layer: Array) -> None:
        self._layer, self._steps = layer, 0
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._products = [np.zeros((size, size)) for size in layer.shape]
        self._axes: list[Array] = []

    def step(self, gradient: Array, rate: float) -> None:
        gradient = gradient + _DECAY * self._layer
        precise = gradient.astype(float)
        for product, side in zip(self._products, (precise, precise.T), strict=True):
            product += 0.01 * (side @ side.T - product)
        if self._steps < _FIRST_STEPS or self._steps % _AXES_EVERY == 0:
            self._axes = [_flushed(np.linalg.eigh(each)[1]) for each in self._products]
        rows, columns = self._axes
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * ((rows.T @ gradient @ columns) ** 2 + 1e-16 - self._square)
        spread = np.sqrt(self._square / (1 - 0.99**self._steps))
        move = (rows.T @ self._mean @ columns / spread).clip(-1, 1)
        self._layer[:] = _flushed(self._layer - rate * (rows @ move @ columns.T))


def _flushed(values: Array) -> Array:
    """Numbers that fade into subnormal ones would slow every product down."""
    return np.where(abs(values) < 1e-9, 0, values).astype(np.float32)
