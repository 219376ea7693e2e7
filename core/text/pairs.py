"""Marks that come in pairs. A decoder moves them one at a time, so they need putting right."""

import re
from collections.abc import Container, Sequence

_QUOTES = ("“”", "‘’")
_BRACKETS = ("()", "（）", "《》", "[]")
_MARKS = frozenset("".join(_QUOTES + _BRACKETS))
_EMPTY_QUOTES = re.compile("[\"'“‘「《] ?[\"'”’」》]")
_SOURCE_PAIRS = (("(（", ")）"), ("[【", "]】"), ("“「", "”」"), ("《", "》"))


def repair_pairs(words: list[str], verbatim: Container[int], source: str) -> None:
    """Make marks open and close in turn, and blank those without a partner if the source has none such."""
    if _MARKS.isdisjoint(words):
        return
    # A quotation or a bracket may span sentences, and a list may be numbered "1)".
    closed = bool(source) and source.count('"') % 2 == 0
    for opening, closing in _SOURCE_PAIRS:
        closed = closed and sum(map(source.count, opening)) == sum(map(source.count, closing))
    for pair in _QUOTES + _BRACKETS:
        places = [i for i, word in enumerate(words) if word in (pair[0], pair[1]) and i not in verbatim]
        if pair in _QUOTES and source and not _EMPTY_QUOTES.search(source):
            for place in places[:-1]:
                if (
                    words[place : place + 2] == [*pair] and place + 1 in places
                ):  # all that it held has moved out
                    words[place] = words[place + 1] = ""
            places = [place for place in places if words[place]]
        orphans = _orphans(words, places, pair[0])
        if orphans and len(places) % 2 == 0 and pair in _QUOTES:
            for number, place in enumerate(places):
                words[place] = pair[number % 2]
        elif closed and pair != "‘’":  # the latter may be an apostrophe
            for place in orphans:
                words[place] = ""


def _orphans(words: Sequence[str], places: list[int], opening: str) -> list[int]:
    waiting: list[int] = []
    unopened = []
    for place in places:
        if words[place] == opening:
            waiting.append(place)
        elif waiting:
            waiting.pop()
        else:
            unopened.append(place)
    return unopened + waiting


def emphasis_marks(words: Sequence[str]) -> tuple[set[int], set[int]]:
    """Where the asterisks of *this* and **this** open, and where they close."""
    opening: set[int] = set()
    closing: set[int] = set()
    for mark in {"*", "**"}.intersection(words):
        places = [i for i, word in enumerate(words) if word == mark]
        if len(places) % 2 == 0:
            opening.update(places[::2])
            closing.update(places[1::2])
    return opening, closing
