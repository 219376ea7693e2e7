"""Guessing Chinese: an unknown word takes the translation of a relative, and a name is written by sound."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.decoding.offer import Offer, Origin
from core.text.habits import TRANSLITERATED
from core.text.morphology import is_common_word
from core.text.normalise import has_han
from core.text.pinyin import is_pinyin
from core.text.relatives import paraphrases, relatives
from core.text.token import Token
from core.text.transliteration import transliterate
from core.workbench.engine.engine import Choice
from core.workbench.engine.guesser import Guess, Guesser

SHORTEST_NAME = 3  # letters

# Bonuses, in the units of the score.
RELATED_WORD = -1.0
BY_SOUND = -4.0
WHOLE = 0.0

_TITLES = frozenset(["Mr", "Mrs", "Ms", "Miss", "Dr", "Sir", "Lord", "St"])
# An ordinary word that only begins a sentence, though no word list has it.
_DERIVED = re.compile(
    r".{4,}(?:(?<!qu|qv)ists?|isms?|ations?|ments?|ness|ities|ology|ically|i[sz](?:ed|ing))"
)


class ChineseGuesser(Guesser):
    def guess(self, word: str) -> Iterator[Guess]:
        if not word.isalpha() or self.times_seen(word):
            return
        if word.islower() or _is_ordinary(word):
            yield from self._from_relatives(word.lower())
        elif self._is_foreign_name(word) and (name := transliterate(word)):
            words = tuple(token.word for token in self.model.target.tokenizer.tokenize(name))
            yield Guess(words, {"bonus": BY_SOUND})

    def context_offers(self, text: str, tokens: Sequence[Token]) -> Iterator[Offer]:
        """The parts of a name are all in characters, with a dot between them, or all left in Latin."""
        for first, last in pairwise(tokens):
            if not (_is_name(first.word) and _is_name(last.word)) or self.times_seen(first.word, last.word):
                continue
            given, family = self._best(first.word), self._best(last.word)
            if not has_han("".join(given)) or not has_han("".join(family)):
                raw = text[first.start : last.end]
                yield Offer(
                    first.start,
                    last.end,
                    (first.word, last.word),
                    Origin.GUESS,
                    surface=raw,
                    features={"bonus": WHOLE},
                )
            elif self.guesses(first.word) or self.guesses(last.word):
                words = (*given, "·", *family)
                yield Offer(first.start, last.end, words, Origin.GUESS, features={"bonus": WHOLE})

    def _is_foreign_name(self, word: str) -> bool:
        """Pinyin is left alone: the characters of a Chinese name cannot be told from their sound."""
        wanted = TRANSLITERATED in self.model.target.tokenizer.habits
        return wanted and _is_name(word) and len(word) >= SHORTEST_NAME and not is_pinyin(word)

    def _best(self, word: str) -> tuple[str, ...]:
        found = self.guesses(word) or self.options(word)
        return found[0].words if found else ()

    def _from_relatives(self, word: str) -> Iterator[Guess]:
        if options := self._related_options(word):
            yield from (Guess.like(option, option.words, RELATED_WORD) for option in options)
            return
        for parts in paraphrases(word):
            first, second = map(self._related_options, parts)
            if first and second:
                yield Guess.like(second[0], first[0].words + second[0].words, 2 * RELATED_WORD)
                return

    def _related_options(self, word: str) -> list[Choice]:
        known = next(filter(self.times_seen, relatives(word)), None)
        return self.options(known) if known else []


def _is_ordinary(word: str) -> bool:
    return is_common_word(word.lower()) or bool(_DERIVED.fullmatch(word))


def _is_name(word: str) -> bool:
    return word.istitle() and word.isalpha() and word not in _TITLES and not _is_ordinary(word)
