from collections import defaultdict
from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from core.index.browsing import Browser
from core.index.inverted import NO_PHRASE, build_index, find_phrase
from core.index.rule import RULE
from core.text.symbols import LONGEST_PHRASE

WORDS = range(1, 5)  # the last is in no phrase
PHRASES = st.lists(st.sampled_from(WORDS[:-1]), min_size=1, max_size=LONGEST_PHRASE).map(tuple)
ROWS = st.lists(st.tuples(PHRASES, st.integers(1, 3)), min_size=1, max_size=60)


def both_ways(rows):
    """The index and a plain dictionary. A rule is known by its `target`."""
    plain, sources, count = defaultdict(list), np.zeros((len(rows), LONGEST_PHRASE), np.int32), 0
    for row, (phrase, size) in enumerate(rows):
        sources[row, : len(phrase)] = phrase
        plain[phrase] += range(count, count + size)
        count += size
    rules, sizes = np.zeros(count, RULE), np.array([size for _, size in rows])
    rules["target"] = np.arange(count)
    return build_index(sources, sizes, rules, np.empty(0, np.int32), WORDS.stop), dict(plain)


@given(ROWS)
def test_a_look_up_finds_what_a_dictionary_does(rows):
    index, plain = both_ways(rows)
    near = [other for phrase in plain for other in (phrase, phrase[1:], phrase[:-1], (*phrase, 1))]
    for words in [*near, *(words for n in range(4) for words in product(WORDS, repeat=n))]:
        phrase = find_phrase(index, np.array(words, np.int32))
        rules = index.rules["target"][index.offsets[phrase] : index.offsets[phrase + 1]].tolist()
        assert (None if phrase == NO_PHRASE else rules) == plain.get(words)


@given(ROWS)
def test_a_bucket_lists_the_phrases_with_its_word_at_its_position(rows):
    index, plain = both_ways(rows)
    browser, phrases = Browser(index), sorted(plain)
    assert [tuple(browser.source(number)) for number in range(len(index.lengths))] == phrases
    for word in WORDS:
        assert index.dictionary[word]["phrases"] == sum(word in phrase for phrase in phrases)
        for position in range(LONGEST_PHRASE):
            expected = [n for n, phrase in enumerate(phrases) if phrase[position : position + 1] == (word,)]
            assert browser.bucket(word, position).tolist() == expected
