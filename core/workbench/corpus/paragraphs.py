"""Cuts long paragraph pairs into sentence pairs, which training can align and learn from."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from core.alignment.sentences.pairing import Bead, DocumentSide, pair_sentences
from core.alignment.sentences.sketch import sketch
from core.progress import Progress
from core.project.corpus import Mark, NewPair
from core.text.language import Language
from core.text.sentences import split_sentences

# Some fifty words. A longer pair is cut if it holds several sentences.
LONG = {Language.ZH: 110, Language.EN: 300}
# Past this, training would leave a sentence out, so its clauses are paired instead.
TOO_LONG = {Language.ZH: 180, Language.EN: 520}
MOST_PARTS = 2000  # of one pair; past that, several sentences make a part
CLAUSE_END = re.compile(r"[，；：。？！]|[,;:.?!](?=\s)")


def is_long(zh: str, en: str, limits: dict[Language, int] = LONG) -> bool:
    return len(en) > limits[Language.EN] or len(zh) > limits[Language.ZH]


def pairing_mark(evidence: float) -> int:
    return Mark.DOUBTFUL if evidence < 0 else 0


def with_sentences(pairs: Sequence[NewPair]) -> list[NewPair]:
    """The same pairs, the long ones with their sentence pairs, which hold all of their text."""
    result = list(pairs)
    long = [
        n for n, pair in enumerate(pairs) if is_long(pair.zh, pair.en) and not pair.marks & Mark.UNTRANSLATED
    ]
    for n, sentences in zip(long, _cut([pairs[n] for n in long], by_clause=False), strict=True):
        parts = [
            part
            for sentence in sentences
            for part in (
                _cut([sentence], by_clause=True)[0]
                if is_long(sentence.zh, sentence.en, TOO_LONG)
                else [sentence]
            )
        ]
        if len(parts) > 1:
            result[n] = pairs[n]._replace(sentences=parts)
    return result


def _cut(pairs: Sequence[NewPair], by_clause: bool) -> list[list[NewPair]]:
    if not pairs:
        return []
    zh_parts = [_parts(pair.zh, Language.ZH, by_clause) for pair in pairs]
    en_parts = [_parts(pair.en, Language.EN, by_clause) for pair in pairs]
    zh_sides, en_sides = _sides(zh_parts, Language.ZH), _sides(en_parts, Language.EN)
    result = []
    for pair, zh, en, zh_side, en_side in zip(pairs, zh_parts, en_parts, zh_sides, en_sides, strict=True):
        beads = _two_sided(pair_sentences(zh_side, en_side, Progress())) if len(zh) > 1 < len(en) else []
        # A clause is no answer to a sentence of the user's, so it is kept out of the memory.
        cut = [
            NewPair(
                _text(zh, b.zh),
                _text(en, b.en),
                pair.line,
                Mark.DOUBTFUL if by_clause else pairing_mark(b.evidence),
            )
            for b in beads
        ]
        result.append(cut if len(cut) > 1 else [pair])
    return result


def _parts(text: str, language: Language, by_clause: bool) -> list[str]:
    """The text in pieces that add up to it."""
    if by_clause:
        ends = [match.end() for match in CLAUSE_END.finditer(text) if match.end() < len(text)]
    else:
        ends = [span.end for span in split_sentences(text, language)[:-1]]
    ends = ends[:: len(ends) // MOST_PARTS + 1]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)])]


def _sides(texts: list[list[str]], language: Language) -> list[DocumentSide]:
    sketches = sketch([part for parts in texts for part in parts], language)
    ends = pairwise([0, *accumulate(map(len, texts))])
    return [DocumentSide(sketches.part(start, end), np.zeros(end - start, np.bool_)) for start, end in ends]


def _two_sided(beads: list[Bead]) -> list[Bead]:
    """A sentence with no counterpart stays with its neighbour."""
    paired = [bead for bead in beads if bead.zh and bead.en]
    if not paired:
        return []
    starts = [(0, 0), *((bead.zh.start, bead.en.start) for bead in paired[1:])]
    ends = [*starts[1:], (beads[-1].zh.stop, beads[-1].en.stop)]
    grown = [
        (range(i, next_i), range(j, next_j)) for (i, j), (next_i, next_j) in zip(starts, ends, strict=True)
    ]
    return [
        bead if (zh, en) == (bead.zh, bead.en) else Bead(zh, en, -np.inf)
        for (zh, en), bead in zip(grown, paired, strict=True)
    ]


def _text(parts: list[str], which: range) -> str:
    return "".join(parts[which.start : which.stop]).strip()
