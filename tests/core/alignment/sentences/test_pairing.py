import functools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.alignment.sentences import pairing
from core.alignment.sentences.anchors import longest_rising
from core.alignment.sentences.pairing import COSTS, SHAPES, DocumentSide, are_translations, pair_sentences
from core.alignment.sentences.sketch import sketch
from core.progress import Progress
from core.text.language import Language
from tests.bitext import PAIRS, sides

ZH, EN = sides(PAIRS)


def both(zh, en):
    return [
        DocumentSide(sketch(x, side), np.zeros(len(x), bool))
        for x, side in zip((zh, en), Language, strict=True)
    ]


def plain_evidence(zh, en, ratio):
    def density(x, spread):
        return math.exp(-((x / spread) ** 2) / 2) / spread

    x = math.log((zh.sizes.sum() * ratio + 12) / (en.sizes.sum() + 12))
    offered, wanted = (np.unpackbits(np.bitwise_or.reduce(side.stems).view(np.uint8)) for side in (zh, en))
    chance = 0.06 + 0.94 * offered.mean()
    match = chance + 0.35 * (1 - chance)
    words = np.where(offered, match / chance, (1 - match) / (1 - chance))[wanted > 0]
    return math.log(0.02 + 0.98 * density(x, 0.2) / density(x, 0.8)) + np.log(words).sum()


@given(st.lists(st.sampled_from(ZH[:5]), max_size=5), st.lists(st.sampled_from(EN[:5]), max_size=5))
def test_the_path_covers_all_and_scores_as_the_best_of_a_plain_search(zh_lines, en_lines):
    zh, en = both(zh_lines, en_lines)
    ratio = (en.sketches.sizes.sum() + 12) / (zh.sketches.sizes.sum() + 12)
    costs = dict(zip(map(tuple, SHAPES.tolist()), COSTS, strict=True))

    @functools.cache
    def best(i, j):
        def gain(a, b):
            return a and b and plain_evidence(zh.sketches.part(i - a, i), en.sketches.part(j - b, j), ratio)

        steps = [
            best(i - a, j - b) + gain(a, b) - cost for (a, b), cost in costs.items() if a <= i and b <= j
        ]
        return max(steps, default=0)

    beads = pair_sentences(zh, en, Progress())
    assert [i for bead in beads for i in bead.zh] == list(range(len(zh_lines)))
    assert [j for bead in beads for j in bead.en] == list(range(len(en_lines)))
    total = sum(bead.evidence - costs[len(bead.zh), len(bead.en)] for bead in beads)
    assert total == pytest.approx(best(len(zh_lines), len(en_lines)), abs=1e-6)


@pytest.mark.parametrize("start", [0, 100, 220])
def test_a_missing_chapter_is_passed(start):
    kept = PAIRS[:start] + PAIRS[start + 180 :]
    zh = sides(kept)[0]
    beads = pair_sentences(*both(zh, EN), Progress())
    found = {(zh[b.zh[0]], EN[b.en[0]]) for b in beads if len(b.zh) == len(b.en) == 1}
    assert len(found & set(kept)) > 0.95 * len(kept)


@pytest.mark.parametrize(("en", "expected"), [(EN[:30], True), (EN[:10], True), (EN[30:60], False)])
def test_a_translation_is_told_from_another_text_on_the_subject(en, expected):
    zh, en = both(ZH[:30], en)
    assert are_translations(zh, en, pair_sentences(zh, en, Progress()), Progress()) is expected


@pytest.mark.parametrize(
    ("zh", "en"), [(ZH, EN), (ZH[:200], EN[200:]), (ZH[195:200], EN * 8), (ZH, EN[170:200])]
)
def test_the_narrowest_band_still_joins_the_corners(monkeypatch, zh, en):
    monkeypatch.setattr(pairing, "MOST_CELLS", 0)
    beads = pair_sentences(*both(zh, en), Progress())
    assert [sum(len(bead[side]) for bead in beads) for side in (0, 1)] == [len(zh), len(en)]
    assert min(bead.evidence for bead in beads) > -100


def test_an_anchor_that_is_out_of_order_is_dropped():
    assert longest_rising(list(enumerate([90, 1, 5, 70, 8, 9, 0]))) == [(1, 1), (2, 5), (4, 8), (5, 9)]
