"""The first step of tokenising, which both languages share: literals, and the stretches between them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from core.text.language import Language
from core.text.literals import find_literals
from core.text.normalise import HAN
from core.text.token import Token

# Pieces are tokens before anything learned is applied. Ordinary words come many to a run, with the run's
# start and end, because training needs no spans and working out each word's would double its time.
type Run = tuple[Sequence[str], int, int]

LETTER = f"[^\\W_{HAN}]"  # or digit, of any script but Chinese
WORD = f"(?:[A-Z]+-(?=[0-9])|[Cc]ovid-(?=[0-9]))?{LETTER}+(?:[\u0300-\u036f\xad]+{LETTER}*)*"
# Any other visible character is a token. Controls and zero-width marks count as white space.
SYMBOL = "[^\\s\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]"


def stretches(text: str, language: Language, cuts: Sequence[int]) -> Iterator[tuple[str | None, int, int]]:
    """Cover folded text with (class, start, end). Ordinary text has no class. Nothing crosses a cut."""
    edges = sorted({0, len(text), *(cut for cut in cuts if 0 < cut < len(text))}) if cuts else (0, len(text))
    for position, limit in pairwise(edges):
        for literal in find_literals(text, language, position, limit):
            if position < literal[1]:
                yield None, position, literal[1]
            yield literal
            position = literal[2]
        if position < limit:
            yield None, position, limit


def place(runs: Iterable[Run], refine: Callable[[str], Sequence[str]], gap: int) -> list[Token]:
    """The tokens of scanned text. Within a run, pieces lie `gap` characters apart."""
    tokens = []
    for pieces, start, end in runs:
        *words, last = [word for piece in pieces for word in refine(piece)]
        for word in words:
            tokens.append(Token(word, start, start + len(word)))
            start += len(word) + gap
        tokens.append(Token(last, start, end))
    return tokens
