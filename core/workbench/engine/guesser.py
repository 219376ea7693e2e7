"""What the guessers of both directions share: asking the model about words, and remembering the answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from core.decoding.offer import Offer, Origin
from core.index.inverted import NO_PHRASE, find_phrase, word_counts
from core.text.token import Token
from core.workbench.engine.engine import Choice, Engine

CACHED_WORDS = 50_000
BORROWED = 4  # options taken from a related word


class Guess(NamedTuple):
    words: tuple[str, ...]
    features: Mapping[str, float]

    @classmethod
    def like(cls, option: Choice, words: tuple[str, ...], bonus: float) -> Guess:
        """A guess that is scored as an option of the index is, plus a bonus."""
        return cls(words, {**option.features, "bonus": bonus})


class Guesser(ABC):
    def __init__(self, engine: Engine) -> None:
        self.engine, self.model = engine, engine.model
        self.guesses = lru_cache(CACHED_WORDS)(lambda word: list(self.guess(word)))

    @abstractmethod
    def guess(self, word: str) -> Iterator[Guess]:
        """Translations of one source word, whatever its context."""

    @abstractmethod
    def context_offers(self, text: str, tokens: Sequence[Token]) -> Iterator[Offer]:
        """Offers that depend on more than one word."""

    def word_offers(self, tokens: Sequence[Token]) -> Iterator[Offer]:
        for word, start, end in tokens:
            for guess in self.guesses(word):
                yield Offer(start, end, guess.words, Origin.GUESS, features=guess.features)

    def options(self, word: str) -> list[Choice]:
        return self.engine.options([word], BORROWED)

    @cached_property
    def _word_counts(self) -> np.ndarray:
        return word_counts(self.model.index)

    def times_seen(self, *words: str) -> int:
        """How often training saw exactly this source phrase, the dictionary included."""
        if len(words) == 1:
            return int(self._word_counts[self.model.source.vocabulary.known_id(words[0])])
        index = self.model.index
        phrase = find_phrase(index, self.model.source.vocabulary.known_ids(words))
        return 0 if phrase == NO_PHRASE else int(index.rules[index.offsets[phrase]]["source_count"])
