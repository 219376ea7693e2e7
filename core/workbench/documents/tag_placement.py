"""Carrying inline tags and bold or italic runs from a source to its translation, by the word alignment."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.formats.unit import Tag, TaggedText
from core.memory.match import Match
from core.text.token import Span
from core.workbench.documents.evidence import Link, all_pieces, overlap, word_links
from core.workbench.documents.tagged_text import is_point, missing_tags, tidy
from core.workbench.engine.translation import Translation

if TYPE_CHECKING:
    from core.workbench.engine.translator import Translator


def place_tags(source: TaggedText, translation: Translation) -> TaggedText:
    """Every point is placed. A range whose words have no counterpart is left out."""
    tags = []
    for tag in source.tags:
        if is_point(tag):
            position = _place_point(tag.start, translation)
            tags.append(tag._replace(start=position, end=position))
        else:
            tags += [tag._replace(start=start, end=end) for start, end in _place_range(tag, translation)]
    return TaggedText(translation.text, tidy(translation.text, tags))


def place_missing_tags(translator: Translator, source: TaggedText, target: TaggedText) -> TaggedText:
    """For a target that a person has written, which is aligned with its source for the purpose."""
    from core.workbench.learning.repairing import quote

    aligned = quote(translator.engine.model, source.text, Match(source.text, target.text, 1, True))
    found = place_tags(source._replace(tags=tuple(missing_tags(source, target))), aligned).tags
    return target._replace(tags=tidy(target.text, [*target.tags, *found]))


def _place_range(tag: Tag, translation: Translation) -> list[Span]:
    source, text = translation.source, translation.text
    covered = Span(tag.start, tag.end)
    if not (source[: tag.start] + source[tag.end :]).strip():
        return [Span(0, len(text))] if text else []
    words = source[tag.start : tag.end].strip()
    if len(words) > 1 and source.count(words) == text.count(words) == 1:  # kept as it is: a key, a file name
        return [Span(text.index(words), text.index(words) + len(words))]
    links = word_links(translation)
    inside = [link for link in links if overlap(link.source, covered)]
    # A phrase that lies wholly inside brings its unaligned words along: "the", "的".
    spans = [_counterpart(link, covered, translation) for link in inside] + [
        piece.target
        for piece in all_pieces(translation)
        if tag.start <= piece.source.start
        and piece.source.end <= tag.end
        and piece.target.start < piece.target.end
    ]
    return _bridge(sorted(spans), [link for link in links if not overlap(link.source, covered)])


def _counterpart(link: Link, covered: Span, translation: Translation) -> Span:
    """The linked word or, where a tag covers a part of a word that was copied, that part: the 2 of H₂O."""
    start, end = max(link.source.start, covered.start), min(link.source.end, covered.end)
    word, part = translation.source[slice(*link.source)], translation.source[start:end]
    if part != word:
        for copied, skipped in ((word, start - link.source.start), (part, 0)):
            if (found := translation.text.rfind(copied, *link.target)) >= 0:
                return Span(found + skipped, found + skipped + len(part))
    return link.target


def _bridge(spans: Sequence[Span], outside: Sequence[Link]) -> list[Span]:
    """Join the spans, unless a word that belongs to the rest of the source stands between them."""
    runs: list[Span] = []
    for span in spans:
        if runs and not any(overlap(link.target, Span(runs[-1].end, span.start)) for link in outside):
            runs[-1] = Span(runs[-1].start, max(runs[-1].end, span.end))
        else:
            runs.append(span)
    return runs


def _place_point(position: int, translation: Translation) -> int:
    """After the translation of the word that it follows, or before that of the word that it leans on."""
    source, text = translation.source, translation.text
    if position in (0, len(source)):
        return len(text) if position else 0
    links = word_links(translation)
    before = [link for link in links if link.source.start < position]
    after = [link for link in links if link.source.start >= position]
    if after and (not before or (source[position - 1].isspace() and source[position].isalnum())):
        return min((link.source.start, link.target.start) for link in after)[1]
    if before:
        return max((link.source.end, link.target.end) for link in before)[1]
    estimate = len(text) * position // len(source)
    while estimate < len(text) and text[estimate].isascii() and text[estimate].isalnum():
        estimate += 1  # not inside a word
    return estimate
