import numpy as np
import pytest

from core.neural.tape import Tape, Tensor

WIDTH = 6


def plain(x, weights, previous, forwards):
    new, forget, show = np.split(x @ weights, 3, 1)
    kept, shown = (0.5 + 0.5 * gate / np.sqrt(4 + gate**2) for gate in (forget, show))
    following = {before: token for token, before in enumerate(previous)}

    def cell(token, unit):
        before = previous[token] if unit < forwards else following.get(token, -1)
        old = cell(before, unit) if before >= 0 else 0
        return kept[token, unit] * old + (1 - kept[token, unit]) * new[token, unit]

    return x + 2 * shown * np.array([[cell(token, unit) for unit in range(WIDTH)] for token in range(len(x))])


@pytest.mark.parametrize(
    ("previous", "forwards"),
    [([-1, 0, 1, 2, -1, -1, 5], 3), ([-1, 0, 0, 1, 2, 1, -1], WIDTH)],
    ids=["sentences both ways", "a tree of prefixes"],
)
def test_values_and_slopes_are_those_of_the_plain_formula(previous, forwards):
    random, tape = np.random.default_rng(0), Tape()
    x, weights, wanted = (random.normal(size=shape) for shape in ((7, WIDTH), (WIDTH, 3 * WIDTH), (7, WIDTH)))
    inputs, layer = Tensor(x.astype(np.float32)), Tensor(weights.astype(np.float32))
    y = tape.recurrent(inputs, layer, np.array(previous, np.int32), forwards)
    assert np.allclose(y.value, plain(x, weights, previous, forwards), atol=1e-4)

    y.slopes = wanted.astype(np.float32)
    tape.backward()
    for values, found in ((x, inputs.slopes), (weights, layer.slopes)):
        for place in np.ndindex(values.shape):
            before = (plain(x, weights, previous, forwards) * wanted).sum()
            values[place] += 1e-6
            slope = ((plain(x, weights, previous, forwards) * wanted).sum() - before) / 1e-6
            assert found[place] == pytest.approx(slope, abs=2e-3)
