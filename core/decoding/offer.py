"""Translation options that come from outside the index: names, guesses, learned phrases, the memory."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from core.text.token import Token


class Origin(StrEnum):
    CORPUS = "corpus"
    DICTIONARY = "dictionary"  # CC-CEDICT
    LEARNED = "learned"
    MEMORY = "memory"
    NAME = "name"  # the user's name dictionary
    LITERAL = "literal"  # a number, date, URL or placeholder, carried over by rule
    GUESS = "guess"  # pinyin, or a form of a related word
    UNKNOWN = "unknown"  # copied for want of anything better


class Offer(NamedTuple):
    """One way to translate characters `start` up to `end` of the source text.

    A binding offer shuts out every option that touches its span, except other binding offers for the
    same span. Binding spans do not overlap, and may cut through tokens; other spans lie on token edges.
    """

    start: int
    end: int
    words: tuple[str, ...]  # the target words that the language model scores
    origin: Origin
    binding: bool = False
    surface: str | None = None  # if set, written exactly so in place of `words`
    features: Mapping[str, float] = MappingProxyType({})  # by the names in `features.py`
    links: tuple[tuple[int, int], ...] = ()  # (source word, target word) within the offer; none means all


type Provider = Callable[[str, Sequence[Token]], Iterable[Offer]]
