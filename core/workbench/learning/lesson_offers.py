"""Offering the phrases of a list of lessons to the decoder."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.decoding.offer import Offer, Origin
from core.memory.lesson import Lesson, Link
from core.memory.phrase_cache import add_lesson, find_phrases, new_cache
from core.memory.support import PhraseFacts, learned_support, memory_support, new_pair_score, rarity
from core.text.token import Token
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.tokenised import CorpusSide

CACHED_PHRASES = 50_000
USUAL_SIZES = np.array([1, 30, 30, 200])  # of a lesson: itself, source words, target words, phrases


class LessonPhrase(NamedTuple):
    words: tuple[str, ...]
    links: tuple[Link, ...]
    corrected: list[int]
    facts: PhraseFacts


def word_ids(side: CorpusSide, words: Sequence[str]) -> np.ndarray:
    """New words get new ids."""
    return np.fromiter(map(side.vocabulary.add, words), np.int32, len(words))


class LessonOffers:
    """One thread may add lessons while others ask for offers."""

    def __init__(
        self, model: TrainedModel, origin: Origin, lessons: Sequence[Lesson], spare: int = 0
    ) -> None:
        """There is room for about `spare` more lessons."""
        self._model, self._origin = model, origin
        self.lessons: list[Lesson] = []
        sizes = [(1, len(lesson.source), len(lesson.target), len(lesson.phrases)) for lesson in lessons]
        self._cache = new_cache(*(np.array(sizes, int).reshape(-1, 4).sum(0) + spare * USUAL_SIZES).tolist())
        self._phrase = lru_cache(CACHED_PHRASES)(self._describe)
        for lesson in lessons:
            self.add(lesson)

    def add(self, lesson: Lesson) -> bool:
        """False if there is no room."""
        words = word_ids(self._model.source, lesson.source), word_ids(self._model.target, lesson.target)
        added = add_lesson(self._cache, *words, lesson.phrases)
        if added:
            self.lessons.append(lesson)
        return added

    def _describe(self, number: int, phrase: int) -> LessonPhrase:
        lesson, (start, end, first, last) = self.lessons[number], self._cache.phrases[phrase].tolist()
        inside = ((i, j) for i, j in lesson.links.tolist() if start <= i < end and first <= j < last)
        links = tuple((i - start, j - first) for i, j in inside)
        source, target = lesson.source[start:end], lesson.target[first:last]
        facts = PhraseFacts(
            len(source),
            len(target),
            sum(rarity(self._model.source.vocabulary.add(word)) for word in source),
            sum(rarity(self._model.target.vocabulary.add(word)) for word in target),
            len(source) - len({i for i, _ in links}),
            len(target) - len({j for _, j in links}),
        )
        return LessonPhrase(
            tuple(target), links, [i - start for i in lesson.corrected if start <= i < end], facts
        )

    def offers(self, tokens: Sequence[Token], weights: np.ndarray) -> Iterator[Offer]:
        """`weights` are by lesson."""
        words = word_ids(self._model.source, [token.word for token in tokens])
        found = find_phrases(self._cache, weights, words).tolist()
        # A correction holds until a newer lesson has its say on the word.
        newest = [0] * len(tokens)
        for start, end, lesson, number, *_ in found:
            for i in [0] if end == start + 1 else self._phrase(lesson, number).corrected:
                newest[start + i] = max(newest[start + i], lesson)
        for start, end, lesson, number, count, total, weight, total_weight in found:
            target, links, corrected, facts = self._phrase(lesson, number)
            if self._origin is Origin.LEARNED:
                corrections = sum(newest[start + i] == lesson for i in corrected)
                support = learned_support(facts, count, total, weight, total_weight, corrections)
            else:
                support = memory_support(facts, weight, total_weight)
            features = {self._origin.value: support, "new pair": new_pair_score(facts)}
            yield Offer(
                tokens[start].start, tokens[end - 1].end, target, self._origin, False, None, features, links
            )
