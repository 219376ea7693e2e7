"""Searching on from a prefix of the target: where it has got to in the source, and what may come next."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from core.decoding.beam import Limits, Start
from core.decoding.decoder import Search
from core.decoding.forest import Frame
from core.decoding.next_word import Situation
from core.decoding.option_words import option_words
from core.decoding.prefix import Position, PrefixAligner
from core.index.rule import WORD_MASK
from core.text.literals import LITERAL_CLASSES, render
from core.text.symbols import BOUNDARY, FIRST_WORD, UNKNOWN
from core.text.token import Token
from core.workbench.engine.assembly import Decoded
from core.workbench.engine.engine import Engine
from core.workbench.engine.preparation import Passage
from core.workbench.learning.lesson_offers import word_ids

LIMITS = Limits(pops=60, threshold=8.0, options=20, distortion=10)
LIST_SIZE = 50
MINOR_WORDS = FIRST_WORD + 100  # the commonest source words often go untranslated
FURTHEST_BEHIND = 6  # words further back are taken to be left out on purpose

# Translation probabilities for what the aligner's tables lack.
SAME_LITERAL, SAME_WORD, OFFERED_FOR_UNKNOWN, OFFERED = 5.0, 0.5, 0.3, 0.02


class Word(NamedTuple):
    word: str  # as the models know it
    text: str


class Outlook(NamedTuple):
    passage: Passage  # that the prefix has reached
    situation: Situation
    best: Decoded | None  # the rest of the passage


class PrefixSearch:
    """For one source text, which is not empty."""

    def __init__(self, engine: Engine, text: str, passages: list[Passage]) -> None:
        self._engine, self._text, self._passages = engine, text, passages
        self.aligner = PrefixAligner(engine.model.aligner, engine.model.choice.to)
        self._firsts = [0, *accumulate(len(passage.tokens) for passage in passages)]
        self._source = np.concatenate([passage.problem.words for passage in passages])
        self._written = np.array(
            [self.written(token) for passage in passages for token in passage.tokens], object
        )
        self._offered: dict[int, list[int]] = {}
        for first, passage in zip(self._firsts, passages, strict=False):
            for start, end, target, _ in passage.problem.offers:
                if end == start + 1 and (len(target) == 1 or self._source[first + start] == UNKNOWN):
                    for word in target:
                        self._offered.setdefault(word, []).append(first + start)

    def written(self, token: Token) -> str:
        """A source token as the target would have it, if it were carried over."""
        raw = self._text[token.start : token.end]
        return render(token.word, raw, self._engine.model.choice.to) if token.word in LITERAL_CLASSES else raw

    def _follow(self, ids: np.ndarray, prefix: list[Word]) -> Position:
        known = np.zeros((len(prefix), len(self._source)), np.float32)
        for j, (word, (_, text)) in enumerate(zip(ids.tolist(), prefix, strict=True)):
            for i in self._offered.get(word, ()):
                known[j, i] = OFFERED_FOR_UNKNOWN if self._source[i] == UNKNOWN else OFFERED
            if word < FIRST_WORD or text[:1].isalnum():
                known[j, self._written == text] = SAME_LITERAL if word < FIRST_WORD else SAME_WORD
        return self.aligner.follow(self._source, ids, known)

    def look(self, search: Search, prefix: list[Word]) -> Outlook:
        ids = word_ids(self._engine.model.target, [word.word for word in prefix])
        source, position = self._source, self._follow(ids, prefix)
        here, places = int(np.argmax(position.latest)) + 1 if prefix else 0, np.arange(len(source))
        passed = (places < here) & (source >= FIRST_WORD) & (source < MINOR_WORDS)
        done = (position.covered > 0.5) | passed | (places < here - FURTHEST_BEHIND)
        reached = len(source) if done.all() else max(int(np.argmin(done)), here)
        number = bisect_right(self._firsts, min(reached, len(source) - 1)) - 1
        first, end = self._firsts[number : number + 2]

        passage = self._passages[number]
        problem = passage.problem._replace(frame=Frame(ids, end == len(source)))
        coverage = sum(1 << i for i in np.flatnonzero(done[first:end]).tolist())
        search.collect(problem, self._engine.scoring, LIMITS.options)
        start = Start(coverage, min(max(here - first, 0), end - first), np.empty(0, bool))
        found, nbest = search.run(problem, LIMITS, LIST_SIZE, start), search.nbest
        openings = np.where(
            np.arange(3) < nbest.steps["size"][:found, :1], nbest.symbols[:found, :3] & WORD_MASK, BOUNDARY
        )
        position = Position(*(chances[first:end] for chances in position))
        situation = Situation(
            problem.words,
            ids,
            position,
            option_words(search.model, ids, search.options),
            openings,
            nbest.scores[:found].copy(),
            len(source) - end,
        )
        return Outlook(passage, situation, Decoded(passage, search.derivation(0)) if found else None)
