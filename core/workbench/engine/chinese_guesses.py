"""Guessing Chinese: an unknown word takes the translation of a relative, and a name is written by sound."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from core.decoding.offer import Offer
from core.text.relatives import paraphrases, relatives
from core.text.token import Token
from core.workbench.engine.engine import Choice
from core.workbench.engine.foreign_names import ForeignNames, is_name, is_ordinary
from core.workbench.engine.guesser import Guess, Guesser

# Bonuses, in the units of the score.
RELATED_WORD = -1.0
BY_SOUND = -4.0


class ChineseGuesser(Guesser):
    @cached_property
    def _names(self) -> ForeignNames:
        return ForeignNames(self)

    def guess(self, word: str) -> Iterator[Guess]:
        if not word.isalpha() or self.times_seen(word):
            return
        if word.islower() or is_ordinary(word):
            yield from self._from_relatives(word.lower())
        elif is_name(word) and (words := self._names.by_sound(word)):
            yield Guess(words, {"bonus": BY_SOUND})

    def context_offers(self, text: str, tokens: Sequence[Token]) -> Iterator[Offer]:
        return self._names.offers(text, tokens)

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
