"""The inverted index and its rules."""

import numpy as np

from core.index.browsing import Browser
from core.index.inverted import ENTRY, RUN, Index
from core.index.rule import LINK_SHIFT, RULE, WORD_MASK
from core.project.soundness.arrays import ANY, BLOCK, are_ids, are_offsets, shaped, within
from core.rules.tally import MOST_SYMBOLS
from core.text.symbols import GAP_X, GAP_Y, LONGEST_PHRASE

# By a rule's target length and source length, as 8 * target + source: the link bits that each of its symbols
# must lack. One byte a symbol, so that eight symbols are tested at once.
_NO_LINKS = np.array(
    [
        [0xFF << source & 0xFF if symbol < target else 0 for symbol in range(MOST_SYMBOLS)]
        for target in range(MOST_SYMBOLS + 1)
        for source in range(8)
    ],
    np.uint8,
).view(np.uint64)


def sound_index(index: Index, source_words: int, target_words: int, hierarchical: bool) -> bool:
    phrases = index.lengths.size
    return (
        shaped(index.dictionary, ENTRY, source_words)
        and shaped(index.buckets, RUN, ANY)
        and shaped(index.lengths, np.uint8, ANY)
        and shaped(index.rules, RULE, ANY)
        and shaped(index.targets, np.int32, ANY)
        and are_offsets(index.dictionary["buckets"].flatten(), np.int32, ANY, 0, len(index.buckets))
        and are_offsets(index.offsets, np.int32, phrases, 0, len(index.rules))
        and within(index.buckets.view(np.int32), 0, phrases)
        and bool((index.buckets["first"] < index.buckets["end"]).all())
        and within(index.lengths, 1, LONGEST_PHRASE)
        and are_ids(index.sources, int(index.lengths.sum(dtype=np.uint32)), source_words)
        and _sound_rules(index, target_words, hierarchical)
        and (not hierarchical or _sound_gaps(index))
    )


def _are_gaps(symbols: np.ndarray) -> np.ndarray:
    return symbols & (WORD_MASK ^ GAP_X ^ GAP_Y) == GAP_X


def _sound_rules(index: Index, target_words: int, hierarchical: bool) -> bool:
    """Each lies within the phrase file, has known words, and links them only to its own source symbols."""
    links = np.zeros(len(index.targets) + MOST_SYMBOLS, np.uint8)
    for first in range(0, len(index.targets), 4 * BLOCK):
        symbols = index.targets[first : first + 4 * BLOCK]
        links[first : first + len(symbols)] = symbols >> LINK_SHIFT
        if (symbols & WORD_MASK).max() >= target_words or (not hierarchical and _are_gaps(symbols).any()):
            return False
    eights = np.ndarray(len(links) - 7, np.uint64, links, strides=1)
    for first in range(0, len(index.lengths), BLOCK // 2):
        offsets = index.offsets[first : first + BLOCK // 2 + 1]
        rules = index.rules[offsets[0] : offsets[-1]]
        starts, lengths = rules["target"].astype(np.intp), rules["length"].copy()
        if not (
            within(lengths, 0, MOST_SYMBOLS)
            and within(starts, 0, len(index.targets))
            and within(starts + lengths, 0, len(index.targets))
            and rules["count"].all()  # features divide by these
            and rules["source_count"].all()
        ):
            return False
        kinds = 8 * lengths + np.repeat(index.lengths[first : first + BLOCK // 2], np.diff(offsets))
        long = np.flatnonzero(lengths > 8)
        if (eights[starts] & _NO_LINKS[:, 0].take(kinds)).any() or (
            eights[starts[long] + 8] & _NO_LINKS[kinds[long], 1]
        ).any():
            return False
    return True


def _sound_gaps(index: Index) -> bool:
    """The search finds a source side's gaps in the buckets. Each of its rules must fill each of them once."""
    browser, gaps = Browser(index), np.zeros(len(index.lengths), np.uint8)  # a bit for each position
    sizes = np.diff(index.dictionary["buckets"], append=index.dictionary["buckets"][:, -1:])
    positions = np.repeat(np.tile(np.arange(LONGEST_PHRASE + 1, dtype=np.uint8), len(sizes)), sizes.ravel())
    if len(positions) != len(index.buckets):
        return False
    for position in range(LONGEST_PHRASE):
        runs = index.buckets[positions == position]
        if (np.sort(runs["first"])[1:] < np.sort(runs["end"])[:-1]).any():  # two symbols in one place
            return False
        for gap in (GAP_X, GAP_Y):
            gaps[browser.bucket(gap, position)] |= 1 << position
    # A rule's gaps are added up, with their number above their links. The running sum may wrap around.
    links = (index.targets >> LINK_SHIFT).astype(np.uint8)
    filled = _are_gaps(index.targets)
    sums = np.cumsum(np.append(np.uint16(0), (links + np.uint16(256)) * filled), dtype=np.uint16)
    starts, wanted = index.rules["target"], gaps + np.uint16(256) * np.bitwise_count(gaps)
    return bool(
        (np.bitwise_count(gaps) < index.lengths).all()  # or the rule could be its own child
        and (np.bitwise_count(links[filled]) == 1).all()
        and np.array_equal(
            sums[starts + index.rules["length"]] - sums[starts], np.repeat(wanted, np.diff(index.offsets))
        )
    )
