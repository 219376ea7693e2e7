"""Text as the kernels see it: word ids in flat arrays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

BOUNDARY = 0  # between sentences: <s> as a context, </s> as a prediction
UNKNOWN = 1
GAP_X = 2
GAP_Y = 3
FIRST_CLASS = 4  # literal classes, such as numbers
FIRST_WORD = 32  # ordinary words follow, the most frequent first
LONGEST_PHRASE = 7  # in symbols, on the source side


class Sentences(NamedTuple):
    """Sentence i is `words[starts[i]:starts[i + 1] - 1]`, with a BOUNDARY on either side."""

    words: np.ndarray  # int32
    starts: np.ndarray  # int64

    @classmethod
    def from_lengths(cls, words: np.ndarray, lengths: np.ndarray) -> Sentences:
        starts = np.ones(len(lengths) + 1, np.int64)
        starts[1:] += np.cumsum(lengths + 1, dtype=np.int64)
        is_word = np.ones(starts[-1], bool)
        is_word[starts - 1] = False
        bounded = np.full(starts[-1], BOUNDARY, np.int32)
        bounded[is_word] = words
        return cls(bounded, starts)

    @classmethod
    def of(cls, sentences: Iterable[Sequence[int] | np.ndarray]) -> Sentences:
        arrays = [np.asarray(sentence, np.int32) for sentence in sentences]
        words = np.concatenate([np.empty(0, np.int32), *arrays])
        return cls.from_lengths(words, np.array([len(array) for array in arrays], np.int64))

    @property
    def lengths(self) -> np.ndarray:
        return np.diff(self.starts) - 1

    @property
    def size(self) -> int:
        return len(self.starts) - 1

    def sentence(self, number: int) -> np.ndarray:
        return self.words[self.starts[number] : self.starts[number + 1] - 1]

    def select(self, keep: np.ndarray) -> Sentences:
        """The sentences whose flag in `keep` is set."""
        words = self.words[1:][np.repeat(keep, self.lengths + 1)]
        return self.from_lengths(words[words != BOUNDARY], self.lengths[keep])

    def renamed(self, new_ids: np.ndarray) -> Sentences:
        return Sentences(new_ids[self.words], self.starts)
