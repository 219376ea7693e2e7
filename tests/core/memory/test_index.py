from itertools import cycle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from core.memory.index import TILE_WORDS, build_index, find_exact, find_near
from core.memory.units import cut_units
from core.text.normalise import normalise

texts = st.text("甲乙丙丁戊", min_size=1, max_size=12) | st.text("甲乙丙", min_size=60, max_size=140)


def index_of(stored):
    return build_index(cut_units(stored), np.arange(len(stored)))


@given(st.lists(texts, max_size=25), texts, st.sampled_from([0, 0.3, 0.5, 0.75, 1]), st.integers(1, 4))
def test_finds_what_a_full_scan_finds(stored, query, least, count):
    scan = sorted((Levenshtein.normalized_similarity(query, text) for text in set(stored)), reverse=True)
    found = find_near(
        [index_of(stored[::2]), index_of(stored[1::2])], cut_units([query]).hashes, count, least
    )
    assert list(found.values()) == pytest.approx([s for s in scan if s > 0 and s >= least - 1e-9][:count])


def test_finds_what_a_full_scan_finds_across_tiles_of_rare_and_common_units():
    random = np.random.default_rng(0)
    stored = [
        "".join(chr(0x4E00 + rank % 3000) for rank in random.zipf(1.2, random.integers(3, 25)))
        for _ in range(30_000)
    ]
    index, plain = index_of(stored), set(map(normalise, stored))
    assert len(index.postings) and len(index.bitmaps) and len(plain) > 3 * 64 * TILE_WORDS
    for text, other, least in zip(stored[:30], stored[30:], cycle([0.3, 0.5, 0.7])):
        query = normalise(text[1:] + other[:2])
        scan = sorted((Levenshtein.normalized_similarity(query, each) for each in plain), reverse=True)
        found = find_near([index], cut_units([query]).hashes, 3, least)
        assert list(found.values()) == pytest.approx([s for s in scan[:3] if s >= least - 1e-9])


def test_exact_ids_rise():
    key = cut_units(["乙"]).keys[0]
    assert find_exact(index_of(["乙", "甲", "乙"]), key).tolist() == [0, 2]


@pytest.mark.parametrize(
    ("text", "count"),
    [("", 0), ("……！", 0), ("Don’t stop, 3.5 km", 4), ("用os.path打开𠮷", 5), ("a，b", 2), ("\ud800", 0)],
)
def test_unit_counts(text, count):
    assert len(cut_units([text]).hashes) == count


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("經濟發展", "经济发展", True),
        ("ＢＪＵＴ２００８", "BJUT2008", True),
        (" a  b\n", "a b", True),
        ("a b", "ab", False),
        ("Polish", "polish", False),
        ("好。", "好？", False),
    ],
)
def test_keys(first, second, same):
    keys = cut_units([first, second]).keys
    assert (keys[0] == keys[1]) == same
