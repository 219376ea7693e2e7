"""Looking inside a trained model's index."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from core.errors import UserError
from core.index.browsing import Browser, Bucket
from core.index.inverted import NO_PHRASE, find_phrase
from core.index.rule import DIRECT
from core.project.choice import EngineKind, ModelChoice
from core.project.project import Project
from core.text.language import Language
from core.text.literals import LITERAL_CLASSES
from core.text.symbols import FIRST_WORD, GAP_X, GAP_Y, LONGEST_PHRASE, UNKNOWN
from core.workbench.engine.model import TrainedModel
from core.workbench.inspection.concordance import Concordance
from core.workbench.inspection.phrase_pairs import PhrasePairs

LONGEST_QUERY = 2000  # characters
_SYMBOL = re.compile(f"\\[([XY]),?[12]?\\]|({'|'.join(LITERAL_CLASSES)})")
_EDGE_GAPS: tuple[list[int], ...] = ([], [GAP_X], [GAP_Y])


class WordEntry(NamedTuple):
    word: str
    id: int | None  # None if training never met it
    phrases: int
    buckets: list[Bucket]


class BucketRow(NamedTuple):
    phrase: int
    position: int
    words: tuple[str, ...]
    pairs: int


class SpanMatch(NamedTuple):
    start: int  # words
    end: int
    text: str
    pairs: int
    best: str
    probability: float


class Inspector:
    """Any thread may use it."""

    def __init__(self, project: Project, choice: ModelChoice) -> None:
        self.project = project
        self.model = TrainedModel(project, choice)
        self.source = choice.to.other
        self._browser = Browser(self.model.index)

    def warm_up(self) -> None:
        """Open and check every file now, so that the first look-up is as quick as the rest."""
        commonest = self.model.source.vocabulary.words[FIRST_WORD : FIRST_WORD + 1]
        self.pairs(commonest, self.source).rows(0, 1)
        self.concordance({self.source: commonest}).citations(0, 1)

    def words(self, text: str, language: Language) -> tuple[str, ...]:
        """Running text, or words as the inspector shows them: [X1], <number> and 's are one symbol each."""
        if len(text) > LONGEST_QUERY:
            raise UserError(
                "This is too long to look up. The limit is {limit:,} characters.", limit=LONGEST_QUERY
            )
        side, parts = self.model.corpus.side(language), _SYMBOL.split(text)
        words: list[str] = []
        for plain, gap, literal in zip(parts[::3], [*parts[1::3], None], [*parts[2::3], None], strict=True):
            spaced = plain.split()
            as_shown = all(word in side.vocabulary for word in spaced)
            words += spaced if as_shown and "'" in plain else [t.word for t in side.tokenizer.tokenize(plain)]
            words += [literal or f"[{gap}]"] if gap or literal else []
        return tuple(words)

    def entry(self, word: str) -> WordEntry:
        """Of a source word."""
        if word not in self.model.source.vocabulary:
            return WordEntry(word, None, 0, [])
        (number,) = self.model.source.vocabulary.known_ids([word]).tolist()
        phrases = int(self.model.index.dictionary[number]["phrases"])
        return WordEntry(word, number, phrases, self._browser.buckets(number))

    def bucket_rows(self, word: int, position: int, start: int, stop: int) -> list[BucketRow]:
        offsets, spell = self.model.index.offsets, self.model.source.vocabulary.spell
        return [
            BucketRow(
                phrase,
                position,
                spell(self._browser.source(phrase)),
                int(offsets[phrase + 1] - offsets[phrase]),
            )
            for phrase in self._browser.bucket(word, position)[start:stop].tolist()
        ]

    def pairs(self, words: Sequence[str], language: Language, exactly: bool = True) -> PhrasePairs:
        """The rules whose side in this language is these words, or holds them.

        A source side that only adds a gap at either end counts as exact. Its rules follow the others.
        """
        ids, browser = self.model.corpus.side(language).vocabulary.known_ids(words), self._browser
        if not words or UNKNOWN in ids:
            return self._pairs(np.zeros(0, np.int64))
        if language is not self.source:
            rules = browser.rules_with_target(ids) if exactly else browser.rules_holding_target(ids)
            return self._pairs(rules).sorted(("seen", 0), descending=True)
        if not exactly:
            rules = browser.rules_of(browser.phrases_holding(ids))
            return self._pairs(rules).sorted(("seen", 0), descending=True)
        edges = _EDGE_GAPS if self.model.choice.engine is EngineKind.HIERO else _EDGE_GAPS[:1]
        sides = (np.array([*before, *ids, *after], np.int32) for before, after in product(edges, edges))
        phrases = np.array([find_phrase(self.model.index, side) for side in sides])
        return self._likeliest_first(phrases[phrases != NO_PHRASE])

    def spans(self, words: Sequence[str]) -> list[SpanMatch]:
        """Every run of these source words that is a source side, with its likeliest translation."""
        ids, found = self.model.source.vocabulary.known_ids(words), []
        for start in range(len(words)):
            for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1):
                if (phrase := find_phrase(self.model.index, ids[start:end])) != NO_PHRASE:
                    pairs = self._likeliest_first(np.array([phrase]))
                    for best in pairs.rows(0, 1):
                        found.append(
                            SpanMatch(start, end, best.source, len(pairs), best.target, best.scores[DIRECT])
                        )
        return found

    def concordance(self, phrases: Mapping[Language, Sequence[str]]) -> Concordance:
        return Concordance(self.project, self.model, phrases)

    def files(self) -> list[tuple[str, int, int]]:
        """Each array of the index: its name, its items and its bytes on disk."""
        sizes = self.model.parts["index"].sizes()
        return [
            (name, len(array), sizes[f"index.{name}.npy"])
            for name, array in self.model.index._asdict().items()
        ]

    def _pairs(self, rules: np.ndarray) -> PhrasePairs:
        return PhrasePairs(self.model, self._browser, rules)

    def _likeliest_first(self, phrases: np.ndarray) -> PhrasePairs:
        rules = self._browser.rules_of(phrases)
        sizes = self.model.index.offsets[phrases + 1] - self.model.index.offsets[phrases]
        costs = self.model.index.rules["costs"][rules, DIRECT]
        return self._pairs(rules[np.lexsort((costs, np.repeat(np.arange(len(phrases)), sizes)))])
