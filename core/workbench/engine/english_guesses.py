"""Guessing English: names and unknown characters in pinyin, and the other forms of a dictionary's glosses."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from core.decoding.offer import Offer, Origin
from core.text.literals import LITERAL_CLASSES
from core.text.morphology import inflections
from core.text.normalise import HAN, has_han
from core.text.numbers.english import CARDINALS
from core.text.pinyin import romanise_within
from core.text.proper_names import find_names
from core.text.token import Token
from core.workbench.engine.guesser import Guess, Guesser

RARE = 5  # a word seen no more often has not shown its translations in all their forms
LONGEST_INFLECTED = 3  # words

# Bonuses, in the units of the score, chosen on the dev sets.
NAME, NAME_ODDS, SUREST_NAME = -8.0, 2.0, 6.0  # a base, a share of the log odds, and a cap on those
LATIN = 1.0
OTHER_FORM = -2.5
PINYIN = -8.0
SPELLED_DIGIT = 3.0

_COUNT = re.compile(f"(?<![!-~])(?<![!-~] )[1-9] ?[{HAN}]")  # 3个, but not Python 3 or a list's 3.
_LATIN_RUN = re.compile("(?<![A-Za-z0-9])[A-Za-z][A-Za-z0-9]*+(?:(?:[.&/|+-]| (?=[A-Za-z]))[A-Za-z0-9]++)+")


class EnglishGuesser(Guesser):
    def guess(self, word: str) -> Iterator[Guess]:
        if not has_han(word):
            return
        seen = self.times_seen(word)
        if not seen:
            yield Guess((romanise_within(word),), {"bonus": PINYIN})
        elif seen <= RARE:
            options = self.options(word)
            known = {option.words for option in options}
            for option in options:
                for words in self._other_forms(option.words):
                    if words not in known:
                        known.add(words)
                        yield Guess.like(option, words, OTHER_FORM)

    def context_offers(self, text: str, tokens: Sequence[Token]) -> Iterator[Offer]:
        yield from self._names(tokens)
        yield from _latin_runs(text, tokens)
        for word, start, end in tokens:
            if word.isascii() and word[0].isalpha():  # it is English already
                yield Offer(start, end, (word,), Origin.LITERAL, surface=word, features={"bonus": LATIN})
            elif word == "<number>" and end == start + 1 and _COUNT.match(text, start):
                # English spells small numbers in most places, and the language model knows which.
                spelled, features = CARDINALS[int(text[start])], {"bonus": SPELLED_DIGIT}
                yield Offer(start, end, (word,), Origin.LITERAL, surface=text[start])
                yield Offer(start, end, (spelled,), Origin.LITERAL, features=features)

    def _other_forms(self, words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """A verb phrase inflects its first word, and a noun phrase its last."""
        for place in {0, len(words) - 1} if 0 < len(words) <= LONGEST_INFLECTED else ():
            for form in inflections(words[place]):
                if form in self.model.target.vocabulary and (place == 0 or form.endswith("s")):
                    yield (*words[:place], form, *words[place + 1 :])

    def _names(self, tokens: Sequence[Token]) -> Iterator[Offer]:
        for name in find_names(tokens):
            first, last = name.tokens[0], name.tokens[-1]
            if self.times_seen(*(token.word for token in tokens[first : last + 1])):
                continue
            # English has no mark between the parts of a name, so the dot goes with either part.
            dots = [token for token in tokens[max(first - 1, 0) : last + 2] if token.word == "·"]
            spans = [(min(dot.start, name.start), max(dot.end, name.end)) for dot in dots]
            features = {"bonus": NAME + NAME_ODDS * min(name.odds, SUREST_NAME)}
            for start, end in [(name.start, name.end), *spans]:
                yield Offer(start, end, tuple(name.english.split()), Origin.GUESS, features=features)


def _latin_runs(text: str, tokens: Sequence[Token]) -> Iterator[Offer]:
    """Several tokens that are English already stay as they are: PM2.5, The Age of Empathy."""
    starts = [token.start for token in tokens]
    for run in _LATIN_RUN.finditer(text):
        inside = tokens[bisect_left(starts, run.start()) : bisect_left(starts, run.end())]
        words = tuple(token.word for token in inside)
        whole = len(inside) > 1 and (inside[0].start, inside[-1].end) == run.span()
        if whole and not any(word in LITERAL_CLASSES for word in words):
            yield Offer(run.start(), run.end(), words, Origin.LITERAL, binding=True, surface=run[0])
