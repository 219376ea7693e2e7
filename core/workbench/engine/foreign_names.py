"""People's names in English text, which Chinese writes by their sound or leaves in Latin letters."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile

from rapidfuzz.distance import Indel

from core.decoding.offer import Offer, Origin
from core.text.habits import TRANSLITERATED
from core.text.morphology import is_common_word
from core.text.normalise import has_han
from core.text.pinyin import is_pinyin, romanise_within
from core.text.token import Token
from core.text.transliteration import transliterate
from core.workbench.engine.guesser import CACHED_WORDS, Guesser

SHORTEST_NAME = 3  # letters
MOST_PARTS = 3
LIKENESS = 0.5  # of two spellings of one name, in pinyin

# Bonuses, in the units of the score.
WHOLE, TITLED, TITLE_ALONE, LONE = 3.0, 12.0, 2.0, 0.0

TITLES = {"mr": "先生", "mrs": "夫人", "ms": "女士", "dr": "博士", "prof": "教授"}
TITLES |= {"sen": "参议员", "gov": "州长"}
_NOT_NAMES = frozenset([*map(str.title, TITLES), "Miss", "Sir", "Lord", "St"])
_BEFORE_NOUNS = frozenset(["a", "an", "the", "of", "its", "his", "her", "their", "our", "my", "your", "this"])
# An ordinary word that only begins a sentence, though no word list has it.
_DERIVED = re.compile(
    r".{4,}(?:(?<!qu|qv)ists?|isms?|ations?|ments?|ness|ities|ology|ically|i[sz](?:ed|ing))"
)


def is_ordinary(word: str) -> bool:
    return is_common_word(word.lower()) or bool(_DERIVED.fullmatch(word))


def is_name(word: str) -> bool:
    return _is_capitalised(word) and not is_ordinary(word)


def _is_capitalised(word: str) -> bool:
    return len(word) > 1 and word.istitle() and word.isalpha() and word not in _NOT_NAMES


class ForeignNames:
    def __init__(self, guesser: Guesser) -> None:
        self._guesser, self._tokenizer = guesser, guesser.model.target.tokenizer
        self.by_sound = lru_cache(CACHED_WORDS)(self._by_sound)

    def _by_sound(self, word: str) -> tuple[str, ...]:
        """Pinyin is left alone: the characters of a Chinese name cannot be told from their sound."""
        wanted = TRANSLITERATED in self._tokenizer.habits and len(word) >= SHORTEST_NAME
        name = transliterate(word) if wanted and not is_pinyin(word) else None
        return tuple(token.word for token in self._tokenizer.tokenize(name or ""))

    def offers(self, text: str, tokens: Sequence[Token]) -> Iterator[Offer]:
        raw = [text[start:end] for _, start, end in tokens]
        for first, last in pairwise(tokens):
            if is_name(first.word) and is_name(last.word):
                yield from self._full_name(text, first, last)
        for place, word in enumerate(raw):
            if word.istitle() and word.lower().removesuffix(".") in TITLES:
                following = slice(place, place + 1 + MOST_PARTS)
                yield from self._titled(tokens[following], raw[following])
            elif place and _is_capitalised(word) and is_ordinary(word):
                yield from self._lone(tokens, raw, place)

    def _full_name(self, text: str, first: Token, last: Token) -> Iterator[Offer]:
        """The parts of a name are all in characters, with a dot between them, or all left in Latin."""
        if self._guesser.times_seen(first.word, last.word):
            return
        known = self._known_in_characters(first.word), self._known_in_characters(last.word)
        given, family = known[0] or self.by_sound(first.word), known[1] or self.by_sound(last.word)
        offer = Offer(first.start, last.end, (first.word, last.word), Origin.GUESS, features={"bonus": WHOLE})
        if not given or not family:
            yield offer._replace(surface=text[first.start : last.end])
        elif not all(known):
            yield offer._replace(words=(*given, "·", *family))

    def _titled(self, tokens: Sequence[Token], raw: Sequence[str]) -> Iterator[Offer]:
        """Chinese puts the title last. After one, even Stone and Young are names."""
        title, names = TITLES[raw[0].lower().removesuffix(".")], list(takewhile(_is_capitalised, raw[1:]))
        if not names:
            return
        yield Offer(tokens[0].start, tokens[0].end, (title,), Origin.GUESS, features={"bonus": TITLE_ALONE})
        if self._guesser.times_seen(tokens[0].word, tokens[1].word):
            return
        if sum(map(is_ordinary, names[1:])) > 1:  # a heading: Dr Smith Wins Prize
            names = names[:1]
        start, end = tokens[0].start, tokens[len(names)].end
        parts = list(map(self._best, names))
        dot = () if all(map(is_pinyin, names)) else ("·",)
        words = [word for part in parts for word in (*dot, *part)][len(dot) :] if all(parts) else names
        yield Offer(start, end, (*words, title), Origin.GUESS, features={"bonus": TITLED})

    def _lone(self, tokens: Sequence[Token], raw: Sequence[str], place: int) -> Iterator[Offer]:
        """A capital that neither a heading nor a longer name explains: I spoke with Woods."""
        before, (word, start, end) = raw[place - 1], tokens[place]
        around = [*raw[max(place - 2, 1) : place], *raw[place + 1 : place + 3]]
        inside = before == "," or (before.islower() and before not in _BEFORE_NOUNS)
        if not inside or any(map(_is_capitalised, around)):
            return
        # It may as well be a brand, so it is copied unless the corpus has its sound.
        if words := (raw[place],) if word.islower() else self._known_sound(word):
            yield Offer(start, end, words, Origin.GUESS, features={"bonus": LONE})

    def _known_in_characters(self, word: str) -> tuple[str, ...]:
        best = next((option.words for option in self._guesser.options(word)), ())
        return best if has_han("".join(best)) else ()

    def _best(self, word: str) -> tuple[str, ...]:
        known = self._known_sound(word) if is_ordinary(word) else self._known_in_characters(word)
        return known or self.by_sound(word)

    def _known_sound(self, word: str) -> tuple[str, ...]:
        """The translation in the corpus that gives the word's sound and not its meaning."""
        sound = romanise_within("".join(self.by_sound(word)))
        for option in self._guesser.options(word) if sound else ():
            written = "".join(option.words)
            alike = Indel.normalized_similarity(romanise_within(written), sound) >= LIKENESS
            if alike and len(written) > 1 and written.isalpha() and has_han(written):
                return option.words
        return ()
