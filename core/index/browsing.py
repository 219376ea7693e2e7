"""Reading the index for a person: buckets spelled out, phrases that hold some words, and target sides."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.index.inverted import Index
from core.index.rule import WORD_MASK
from core.text.symbols import LONGEST_PHRASE

SCAN_SYMBOLS = 1 << 20  # at a time, to bound the memory


class Bucket(NamedTuple):
    position: int
    offset: int  # of its first run in the bucket file
    runs: int
    phrases: int


def expand(firsts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Every number of each range, range after range."""
    sizes = ends.astype(np.int64) - firsts
    return np.repeat(firsts - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())


def occurrences(text: np.ndarray, words: np.ndarray) -> np.ndarray:
    """Where `words` begin in a flat array of symbols. The rarest has the highest id, and goes first."""
    anchor = int(words.argmax())
    stretch = text[anchor : max(len(text) - len(words) + 1, 0) + anchor]
    hits = (
        start + np.flatnonzero(stretch[start : start + SCAN_SYMBOLS] & WORD_MASK == words[anchor])
        for start in range(0, len(stretch) + 1, SCAN_SYMBOLS)
    )
    found = np.concatenate(list(hits))
    for offset, word in enumerate(words):
        found = found[text[found + offset] & WORD_MASK == word]
    return found


class Browser:
    def __init__(self, index: Index) -> None:
        self.index = index

    def buckets(self, word: int) -> list[Bucket]:
        """Those that are not empty."""
        offsets = self.index.dictionary[word]["buckets"].tolist()
        every = ((position, self._runs(word, position)) for position in range(LONGEST_PHRASE))
        return [
            Bucket(position, offsets[position], len(runs), int((runs["end"] - runs["first"]).sum()))
            for position, runs in every
            if len(runs)
        ]

    def bucket(self, word: int, position: int) -> np.ndarray:
        """Its phrase numbers."""
        runs = self._runs(word, position)
        return expand(runs["first"], runs["end"])

    def source(self, phrase: int) -> np.ndarray:
        end = self._source_ends[phrase]
        return self.index.sources[end - self.index.lengths[phrase] : end]

    def target(self, rule: int) -> np.ndarray:
        """Symbols, with their links."""
        start = int(self.index.rules[rule]["target"])
        return self.index.targets[start : start + int(self.index.rules[rule]["length"])]

    def phrase_of(self, rules: np.ndarray) -> np.ndarray:
        return self.index.offsets.searchsorted(rules.astype(self.index.offsets.dtype), "right") - 1

    def rules_of(self, phrases: np.ndarray) -> np.ndarray:
        return expand(self.index.offsets[phrases], self.index.offsets[phrases + 1])

    def phrases_holding(self, words: np.ndarray) -> np.ndarray:
        """From the buckets of the rarest word."""
        anchor, found = int(words.argmax()), np.zeros(len(self.index.lengths), bool)
        for start in range(LONGEST_PHRASE - len(words) + 1):
            phrases = self.bucket(words[anchor], start + anchor)
            for offset in (offset for offset in range(len(words)) if offset != anchor):
                left = self.index.lengths[phrases].astype(np.int64) - start - offset
                phrases, left = phrases[left > 0], left[left > 0]
                phrases = phrases[self.index.sources[self._source_ends[phrases] - left] == words[offset]]
            found[phrases] = True
        return np.flatnonzero(found)

    def rules_with_target(self, words: np.ndarray) -> np.ndarray:
        rules = np.flatnonzero(self._target_lengths == len(words))
        starts = self.index.rules["target"][rules]
        for offset, word in enumerate(words):
            same = self.index.targets[starts + offset] & WORD_MASK == word
            rules, starts = rules[same], starts[same]
        return rules

    def rules_holding_target(self, words: np.ndarray) -> np.ndarray:
        order, starts = self._by_target
        found = occurrences(self.index.targets, words)
        places = starts.searchsorted(found.astype(starts.dtype), "right") - 1
        fits = found - starts[places] + len(words) <= self._target_lengths[order[places]]
        holds = np.zeros(len(self.index.rules), bool)
        holds[order[places[fits]]] = True
        return np.flatnonzero(holds)

    def _runs(self, word: int, position: int) -> np.ndarray:
        first, end = self.index.dictionary[word]["buckets"][position : position + 2]
        return self.index.buckets[first:end]

    @cached_property
    def _source_ends(self) -> np.ndarray:
        return np.cumsum(self.index.lengths, dtype=np.int32)

    @cached_property
    def _target_lengths(self) -> np.ndarray:
        return np.ascontiguousarray(self.index.rules["length"])

    @cached_property
    def _by_target(self) -> tuple[np.ndarray, np.ndarray]:
        """The rules in the order of their targets in the phrase file, and where those begin."""
        rules = np.flatnonzero(self._target_lengths).astype(np.int32)
        starts = self.index.rules["target"][rules]
        order = starts.argsort()
        return rules[order], starts[order]
