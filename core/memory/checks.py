"""What a translation must not get wrong: numbers, placeholders, and text left in the source language."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from core.memory.values import Values, readings, values_in
from core.text.language import Language
from core.text.literals import NUMBER_CLASSES, find_literals
from core.text.normalise import HAN, fold, has_han
from core.text.token import Span

_LINK = re.compile(r"(:[a-z:]+:)?`(?:[^`<]*<([^`>]*)>|([^`]*))`_*")
_CHINESE_RUN = re.compile(f"[{HAN}]+")
_ENGLISH_RUN = re.compile(r"[A-Za-zÀ-ž]+(?:[ ,'’-]+[A-Za-zÀ-ž]+)*")
_COMMON_WORD = re.compile(r"\b(?!(?:and|the|for|von|van|der|del)\b)[a-z]{3,}\b")  # not those within names
_GLOSS = re.compile(r"[(（][^()（）]*[)）]")  # the original term, kept in brackets after its translation


class FlagKind(StrEnum):
    NUMBER = "number"
    PLACEHOLDER = "placeholder"
    NAME = "name"
    UNTRANSLATED = "untranslated"


@dataclass(frozen=True)
class Flag:
    kind: FlagKind
    template: str  # a constant, which the window translates
    values: Mapping[str, str]
    source: Span | None = None
    target: Span | None = None

    def __str__(self) -> str:
        return self.template.format(**self.values)


class Literal(NamedTuple):
    word_class: str
    text: str
    span: Span


class CheckedSide:
    """A source or a target, with its literals found."""

    def __init__(self, text: str, language: Language) -> None:
        self.raw, self.text, self.language = text, fold(text), language
        self.literals = [
            Literal(word_class, self.text[start:end], Span(start, end))
            for word_class, start, end in find_literals(self.text, language, 0, len(text))
        ]

    def quote(self, span: Span) -> dict[str, str]:
        return {"text": self.raw[span.start : span.end]}


def _numbers(side: CheckedSide) -> dict[Span, list[Values]]:
    return {
        span: readings(word_class, text, side.language)
        for word_class, text, span in side.literals
        if word_class in NUMBER_CLASSES
    }


def _unmatched_numbers(side: CheckedSide, other: CheckedSide) -> list[Span]:
    present = values_in(other.text, other.language).union(*(r for n in _numbers(other).values() for r in n))
    return [span for span, ways in _numbers(side).items() if not any(w and w <= present for w in ways)]


def check_numbers(source: CheckedSide, target: CheckedSide) -> Iterator[Flag]:
    for span in _unmatched_numbers(source, target):
        yield Flag(FlagKind.NUMBER, "The number {text} is not in the translation.", source.quote(span), span)
    for span in _unmatched_numbers(target, source):
        yield Flag(FlagKind.NUMBER, "The number {text} is not in the source.", target.quote(span), None, span)


def _placeholders(side: CheckedSide) -> list[tuple[str, Span]]:
    """A link counts by where it leads, since its title is translated. So may an *emphasised* word be."""
    return [
        (_LINK.sub(r"\1\2\3", text) if word_class in ("<role>", "<url>") else text, span)
        for word_class, text, span in side.literals
        if word_class not in NUMBER_CLASSES and word_class != "<name>"
    ]


def _unmatched_placeholders(side: CheckedSide, other: CheckedSide) -> Iterator[Span]:
    available = Counter(key for key, _ in _placeholders(other))
    for key, span in _placeholders(side):
        available[key] -= 1
        if available[key] < 0:
            yield span


def check_placeholders(source: CheckedSide, target: CheckedSide) -> Iterator[Flag]:
    kind = FlagKind.PLACEHOLDER
    for span in _unmatched_placeholders(source, target):
        yield Flag(kind, "{text} is missing from the translation.", source.quote(span), span)
    for span in _unmatched_placeholders(target, source):
        yield Flag(kind, "The translation has an extra {text}.", target.quote(span), None, span)


def check_untranslated(source: CheckedSide, target: CheckedSide, allowed: Iterable[str]) -> Iterator[Flag]:
    """`allowed` are the dictionary's renderings, which may be in either script."""
    text = target.text
    kept = [literal.text for literal in target.literals] + [fold(rendering) for rendering in allowed]
    if target.language is Language.EN or has_han(text):
        kept += _GLOSS.findall(text)
    for part in sorted(set(kept), key=len, reverse=True):
        text = text.replace(part, "\0" * len(part))
    if target.language is Language.EN:
        runs = list(_CHINESE_RUN.finditer(text))
    else:  # names and acronyms rightly stay in Latin letters, so only a common word gives a run away
        common = set(_COMMON_WORD.findall(source.text))
        runs = [run for run in _ENGLISH_RUN.finditer(text) if common & set(_COMMON_WORD.findall(run[0]))]
    for span in (Span(*run.span()) for run in runs):
        yield Flag(FlagKind.UNTRANSLATED, "“{text}” is left untranslated.", target.quote(span), None, span)
