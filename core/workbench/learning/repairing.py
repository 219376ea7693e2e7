"""Translations from the memory: an exact match as it is, and a close one with its differences replaced."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from core.decoding.offer import Origin
from core.memory.match import Match
from core.memory.repair import Hole, find_holes
from core.text.detokenizer import detokenize
from core.text.literals import LITERAL_CLASSES
from core.text.normalise import fold
from core.text.token import Span, Token
from core.workbench.documents.evidence import all_pieces, overlap
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.translation import Piece, Translation
from core.workbench.learning.pair_lessons import align_texts
from core.workbench.learning.recall import AlignedMatch
from core.workbench.names.name_finder import NameFinder

LEAST_REPAIRED = 0.75  # in similarity
MOST_DECODED = 0.4  # of the words, once the differences have been widened to whole phrases


class Word(NamedTuple):
    """Of a repaired translation."""

    word: str
    text: str
    sources: list[Span]
    place: Span  # in the text that it was taken from
    piece: Piece | None  # that decoded it; None if it is kept


def _span(token: Token) -> Span:
    return Span(token.start, token.end)


def _cover(spans: Sequence[Span]) -> Span:
    return Span(min(span.start for span in spans), max(span.end for span in spans))


def quote(model: TrainedModel, text: str, match: Match) -> Translation:
    def explain() -> tuple[Piece, ...]:
        source, target, links = align_texts(model, text, match.target)
        spans = Span(0, len(text)), Span(0, len(match.target))
        words = (tuple(token.word for token in side) for side in (source, target))
        linked = tuple((_span(source[i]), _span(target[j])) for i, j in links)
        return (Piece(*spans, Origin.MEMORY, next(words), next(words), linked, {}),)

    return Translation(text, match.target, memory_match=1, explain=explain)


def _keys(text: str, tokens: Sequence[Token]) -> list[str]:
    return [fold(text[start:end]) if word in LITERAL_CLASSES else word for word, start, end in tokens]


def _filling(model: TrainedModel, decoded: Translation, source: Span) -> list[Word] | None:
    """The words that the decoder gave for this part of the source. None if others are mixed in with them."""
    links = [(*link, piece) for piece in all_pieces(decoded) for link in piece.links]
    own = [target for linked, target, _ in links if overlap(linked, source)]
    if not own:
        return None
    stretch = _cover(own)
    words: list[Word] = []
    for token in model.target.tokenizer.tokenize(decoded.text, stretch):
        if overlap(place := _span(token), stretch):
            every = [(linked, piece) for linked, target, piece in links if overlap(target, place)]
            sources = [linked for linked, _ in every if overlap(linked, source)]
            if every and not sources:
                return None
            piece = every[0][1] if every else words[-1].piece if words else None
            words.append(Word(token.word, decoded.text[slice(*place)], sources, place, piece))
    return words


def _splice(
    model: TrainedModel, decoded: Translation, closest: AlignedMatch, tokens: list[Token], holes: list[Hole]
) -> list[Word] | None:
    old, target, links = closest.pair
    kept_old = (i for i in range(len(old)) if not any(i in hole.old for hole in holes))
    kept_new = (_span(token) for i, token in enumerate(tokens) if not any(i in hole.new for hole in holes))
    moved = dict(zip(kept_old, kept_new, strict=True))
    words = [
        Word(
            word,
            closest.match.target[start:end],
            [moved[i] for i, k in links if k == j and i in moved],
            Span(start, end),
            None,
        )
        for j, (word, start, end) in enumerate(target)
    ]
    for hole in sorted(holes, key=lambda hole: -hole.target.start):
        filling = _filling(model, decoded, _cover([_span(tokens[i]) for i in hole.new])) if hole.new else []
        if filling is None:
            return None
        words[hole.target.start : hole.target.stop] = filling
    return words


def _write(model: TrainedModel, decoded: Translation, old: str, words: list[Word]) -> tuple[str, list[Span]]:
    """Words that were neighbours stay as they were written. The detokenizer sees only to the seams."""
    plain = [
        word.text if word.word in LITERAL_CLASSES or word.word[0].isalpha() else word.word for word in words
    ]
    for number, word in enumerate(words):
        opened = word.place.start == 0 and word.text[1:] == word.word[1:]  # its capital was the sentence's
        if opened and word.word.islower() and (word.piece is None or word.piece.origin is not Origin.NAME):
            plain[number] = word.word
    exact = [number for number, word in enumerate(words) if word.word in LITERAL_CLASSES]
    smooth, spans = detokenize(plain, model.choice.to, exact, old, model.target.tokenizer.habits)
    text, places = "", []
    for number, word in enumerate(words):
        own = decoded.text if word.piece else old
        before = words[number - 1]
        between = own[before.place.end : word.place.start]
        if (
            number
            and bool(before.piece) == bool(word.piece)
            and before.place.end <= word.place.start
            and not between.strip()
        ):
            text += between
        elif number:
            text += smooth[spans[number - 1].end : spans[number].start]
        at_seam = word.piece or (number + 1 < len(words) and words[number + 1].piece)
        respelled = (number == 0) != (word.place.start == 0) or (at_seam and word.word in ("a", "an"))
        written = smooth[slice(*spans[number])] if respelled else word.text
        places.append(Span(len(text), len(text := text + written)))
    return text, places


def _pieces(tokens: list[Token], words: list[Word], places: list[Span]) -> Iterator[Piece]:
    end = 0
    for piece, group in groupby(zip(words, places, strict=True), lambda placed: placed[0].piece):
        placed = list(group)
        links = tuple((source, place) for word, place in placed for source in word.sources)
        source = _cover([source for source, _ in links] or [Span(end, end)])
        end, target = source.end, _cover([place for _, place in placed])
        if piece:
            yield replace(piece, source=source, target=target, links=links, label="", children=())
        else:
            sources = tuple(token.word for token in tokens if overlap(_span(token), source))
            yield Piece(
                source, target, Origin.MEMORY, sources, tuple(word.word for word, _ in placed), links, {}
            )


def repair(
    model: TrainedModel, names: NameFinder, decoded: Translation, closest: AlignedMatch
) -> Translation | None:
    """The match's translation, with the words of `decoded` where the sources differ; None if unsafe."""
    (match, pair), text = closest, decoded.source
    if match.similarity < LEAST_REPAIRED:
        return None
    tokens = model.source.tokenizer.tokenize(text)
    # A repair is the machine's work, so a name that the match has otherwise than the dictionary differs too.
    wrong = [Span(name.start, name.end) for name in names.missing(text, match.target)]
    keys = zip(tokens, _keys(text, tokens), strict=True)
    new = ["" if any(overlap(_span(token), name) for name in wrong) else key for token, key in keys]
    holes = find_holes(new, _keys(match.source, pair.source), pair.links)
    if holes is None or sum(len(hole.new) for hole in holes) > MOST_DECODED * len(tokens):
        return None
    words = _splice(model, decoded, closest, tokens, holes)
    if not words:
        return None
    output, places = _write(model, decoded, match.target, words)
    if names.missing(text, output):
        return None
    return Translation(
        text, output, decoded.score, match.similarity, lambda: tuple(_pieces(tokens, words, places))
    )
