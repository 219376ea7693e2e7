"""The links of a corpus, and how one pair's links are read off its posteriors."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from core.kernel import step


class Links(NamedTuple):
    """Sentence i has the (Chinese, English) positions `pairs[starts[i]:starts[i + 1]]`, in order."""

    pairs: np.ndarray  # uint8 (links, 2)
    starts: np.ndarray  # int64

    @classmethod
    def from_counts(cls, pairs: np.ndarray, counts: np.ndarray) -> Links:
        return cls(pairs, np.concatenate([[0], np.cumsum(counts, dtype=np.int64)]))

    @classmethod
    def of(cls, sentences: Sequence[Iterable[tuple[int, int]]]) -> Links:
        ordered = [sorted(links) for links in sentences]
        pairs = np.array([link for links in ordered for link in links], np.uint8).reshape(-1, 2)
        return cls.from_counts(pairs, np.array([len(links) for links in ordered], np.int64))

    def sentence(self, number: int) -> list[tuple[int, int]]:
        return [(i, j) for i, j in self.pairs[self.starts[number] : self.starts[number + 1]].tolist()]

    def reversed(self) -> Links:
        return Links(np.ascontiguousarray(self.pairs[:, ::-1]), self.starts)

    def replaced(self, corrections: Mapping[int, Iterable[tuple[int, int]]]) -> Links:
        """With other links for some sentences."""
        parts, counts, done = [], np.diff(self.starts), 0
        for number in sorted(corrections):
            corrected = Links.of([corrections[number]]).pairs
            parts += [self.pairs[done : self.starts[number]], corrected]
            counts[number], done = len(corrected), self.starts[number + 1]
        return Links.from_counts(np.concatenate([*parts, self.pairs[done:]]), counts)


@step
def link_by_mean(
    of_zh: np.ndarray, of_en: np.ndarray, zh: int, en: int, threshold: float, linked: np.ndarray
) -> None:
    """`of_zh` is (Chinese, English), `of_en` the reverse, and `linked` like the first."""
    for i in range(zh):
        for j in range(en):
            linked[i, j] = of_zh[i, j] + of_en[j, i] > 2 * threshold


@step
def grow_diag_final_and(
    of_zh: np.ndarray, of_en: np.ndarray, zh: int, en: int, linked: np.ndarray, taken: np.ndarray
) -> None:
    """Koehn et al. 2003, over each direction's likely links. `taken` is scratch space for both sides."""
    taken[:] = False
    for i in range(zh):
        for j in range(en):
            linked[i, j] = min(of_zh[i, j], of_en[j, i]) > 0.5
            taken[0, i] |= linked[i, j]
            taken[1, j] |= linked[i, j]
    final = False
    while True:
        grown = False
        for i in range(zh):
            for j in range(en):
                if max(of_zh[i, j], of_en[j, i]) <= 0.5 or (taken[0, i] and taken[1, j]):
                    continue
                fits = final and not (taken[0, i] or taken[1, j])
                if not final:
                    for near_i in range(max(i - 1, 0), min(i + 2, zh)):
                        for near_j in range(max(j - 1, 0), min(j + 2, en)):
                            fits |= linked[near_i, near_j]
                if fits:
                    linked[i, j] = taken[0, i] = taken[1, j] = grown = True
        if final:
            return
        final = not grown
