"""The expert's training: its targets, its gradient, and the weights that it hands to the bot."""

import numpy as np
import pytest
from msgspec import json

from tests.rules.samples import STARTER
from tornade import new_game
from tornade.bots.expert.network import Appraiser, Weights, trained_weights
from tornade.editions.sheet import builtin_edition
from tornade.lab.training.__main__ import train
from tornade.lab.training.fitting import Model, returns
from tornade.lab.training.selfplay import CUT, GOES_ON, NOBODY, Notes, play_lot
from tornade.rules.possible import lay_out


@pytest.fixture(scope="module")
def notes():
    return play_lot(builtin_edition(), seed=99, lot=0, games=12)


def test_returns_fade_back_from_each_ending_and_stop_at_a_cut():
    sequels = np.array([GOES_ON, CUT, GOES_ON, 1, NOBODY])
    chances = np.array([[0.5, 0.5], [0.3, 0.7], [0.9, 0.1], [0.4, 0.6], [0.5, 0.5]])
    expected = [[0.3, 0.7], [0.3, 0.7], [0.2, 0.8], [0, 1], [0, 0]]
    assert returns(sequels, chances, fading=0.5) == pytest.approx(np.array(expected))


def test_the_gradient_is_the_slope_of_the_loss(notes):
    model = Model(trained_weights())
    model.layers = [layer.astype(float) for layer in model.layers]
    targets, moments = np.roll(model.chances(notes), 9, axis=0), np.arange(len(notes.seats))
    targets *= notes.seats >= 0

    def loss():
        chances = model.chances(notes)
        nobody = (1 - targets.sum(axis=1)) * np.log(1 - chances.sum(axis=1))
        return -((targets * np.log(chances + 1e-300)).sum(axis=1) + nobody).mean()

    gradients = model.gradients(notes, moments, targets)
    for layer, gradient in zip(model.layers, gradients, strict=True):
        nudge, before = np.random.default_rng(0).normal(0, 1e-7, layer.shape), loss()
        layer += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=0.01)


def test_the_bot_computes_what_was_fitted():
    appraiser, layout = Appraiser(STARTER, trained_weights()), lay_out(new_game(4, 3, STARTER))
    portraits = [appraiser.painter.portrait(holding) for holding in layout.holdings.values()]
    around = appraiser.painter.surroundings(layout, [each.key_colours for each in portraits])
    features = [each.features for each in portraits]
    moment = Notes(*map(np.array, (features, [range(4)], [around], [GOES_ON])))
    fitted = Model(trained_weights()).chances(moment)[0]
    assert list(appraiser.chances(layout).values()) == pytest.approx(fitted, abs=0.002)


def test_the_shipped_weights_are_less_surprised_by_new_games_than_standard_is(notes):
    """It fails if the features have drifted from those that the weights were fitted to."""
    shipped = trained_weights()
    untrained = Weights(shipped.hidden, np.zeros_like(shipped.output).tolist())

    def error(weights):
        chances = Model(weights).chances(notes)
        return np.square(chances - returns(notes.sequels, chances, fading=0.7)).mean()

    assert error(shipped) < error(untrained)


def test_the_command_writes_weights_that_the_bot_can_use(tmp_path):
    train(games=2, passes=2, out=tmp_path / "weights.json")
    weights = json.decode((tmp_path / "weights.json").read_bytes(), type=Weights)
    chances = Appraiser(STARTER, weights).chances(lay_out(new_game(3, 1, STARTER)))
    assert sum(chances.values()) == pytest.approx(1, abs=0.05)
