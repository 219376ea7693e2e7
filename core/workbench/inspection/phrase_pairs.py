"""Rules of the phrase file, spelled out with their scores."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.index.browsing import Browser
from core.index.rule import (
    IN_CORPUS,
    IN_DICTIONARY,
    LABEL_Y,
    LINK_SHIFT,
    ORIENTATION_STEPS,
    SCORE_STEPS,
    WORD_MASK,
)
from core.project.bans import Ban
from core.project.choice import EngineKind
from core.text.vocabulary import GAP_NAMES
from core.workbench.engine.model import TrainedModel

MOST_SPELLED = 5000  # more rows than this are sorted by word ids, which is by frequency, not by spelling

type SortKey = tuple[str, int]  # a field of `PhrasePair`, and which of its values


class PhrasePair(NamedTuple):
    source: str  # with its gaps numbered: 的 [X1]
    target: str
    source_words: tuple[str, ...]  # as the index holds them
    target_words: tuple[str, ...]
    label: str  # the left-hand side, if it is a hierarchical rule
    seen: int  # how many times it was extracted
    scores: list[float]  # probabilities: direct, inverse, lexical direct, lexical inverse
    orientations: list[float]  # monotone, swap, discontinuous; to the phrase before, then to the one after
    links: list[tuple[int, int]]
    in_corpus: bool
    in_dictionary: bool
    ban: Ban


class PhrasePairs:
    """Any number of rules. Only the rows that are asked for are spelled."""

    def __init__(self, model: TrainedModel, browser: Browser, numbers: np.ndarray) -> None:
        self._model, self._browser, self._numbers = model, browser, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def rows(self, start: int, stop: int) -> list[PhrasePair]:
        numbers = self._numbers[start:stop]
        rules = self._browser.index.rules[numbers]
        columns = (
            numbers,
            self._browser.phrase_of(numbers),
            rules["count"],
            rules["flags"],
            np.exp(rules["costs"] / -float(SCORE_STEPS)),
            np.exp(rules["orientations"] / -float(ORIENTATION_STEPS)),
        )
        return list(map(self._spell, *(column.tolist() for column in columns), strict=True))

    def sorted(self, key: SortKey, descending: bool) -> PhrasePairs:
        values = self._values(*key).astype(np.int32)
        order = (-values if descending else values).argsort(kind="stable")
        return PhrasePairs(self._model, self._browser, self._numbers[order])

    def _values(self, field: str, which: int) -> np.ndarray:
        index, numbers = self._browser.index, self._numbers
        if field in ("source", "target") and len(self) <= MOST_SPELLED:
            texts = [getattr(row, field).casefold() for row in self.rows(0, len(self))]
            return np.unique(texts, return_inverse=True)[1]
        if field in ("scores", "orientations"):
            costs = index.rules["costs" if field == "scores" else field]
            return -costs[numbers, which].astype(np.int32)
        if field == "target":
            return index.targets.take(index.rules["target"][numbers], mode="clip") & WORD_MASK
        if field == "source":
            return numbers
        if field == "seen":
            return index.rules["count"][numbers]
        return index.rules["flags"][numbers] & (LABEL_Y if field == "label" else IN_CORPUS | IN_DICTIONARY)

    def _spell(
        self, number: int, phrase: int, seen: int, flags: int, scores: list[float], orientations: list[float]
    ) -> PhrasePair:
        model, symbols = self._model, self._browser.target(number)
        source = model.source.vocabulary.spell(self._browser.source(phrase))
        target = model.target.vocabulary.spell(symbols & WORD_MASK)
        bits = (symbols >> LINK_SHIFT).tolist()
        links = [(i, j) for i in range(len(source)) for j in range(len(target)) if bits[j] >> i & 1]
        gaps = {i: n for n, i in enumerate((i for i, word in enumerate(source) if word in GAP_NAMES), 1)}
        return PhrasePair(
            _numbered(source, gaps),
            _numbered(target, {j: gaps[i] for i, j in links if i in gaps}),
            source,
            target,
            "" if model.choice.engine is EngineKind.PHRASE else "Y" if flags & LABEL_Y else "X",
            seen,
            scores,
            orientations,
            links,
            bool(flags & IN_CORPUS),
            bool(flags & IN_DICTIONARY),
            Ban.of(source, target, model.choice.to),
        )


def _numbered(words: Sequence[str], gaps: dict[int, int]) -> str:
    return " ".join(f"{word[:-1]}{gaps[i]}]" if i in gaps else word for i, word in enumerate(words))
