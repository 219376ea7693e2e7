"""Phrase pairs that are consistent with the alignment (Koehn et al. 2003), with their orientations."""

import numpy as np

from core.alignment.links import Links
from core.index.rule import DISCONTINUOUS, IN_CORPUS, IN_DICTIONARY, MONOTONE, ORIENTATIONS, SWAP, TIGHT
from core.kernel import kernel, step, view
from core.rules.bitext import UNLINKED, Bitext, LinkedText, lay_out
from core.rules.tally import FILLED, Tally, count_rule, new_tally
from core.scalars import Record, int64
from core.text.symbols import FIRST_WORD, LONGEST_PHRASE, Sentences

LONGEST_TARGET = 7
MOST_UNLINKED = 2  # words that a pair may take in at its four edges together


@view
def tokens_of(side: LinkedText, sentence: int) -> np.ndarray:
    return side.tokens[side.starts[sentence] : side.starts[sentence + 1] - 1]


@step
def is_closed(tokens: np.ndarray, start: int, end: int, other_start: int, other_end: int) -> bool:
    """Whether all the links of a span stay within a span of the other side."""
    for token in tokens[start:end]:
        if token.first != UNLINKED and (token.first < other_start or token.last >= other_end):
            return False
    return True


@step
def widen(token: Record, start: int, end: int) -> tuple[int, int]:
    """The span on the other side, with this token's links taken in. Begin with (UNLINKED, 0)."""
    if token.first == UNLINKED:
        return start, end
    return min(start, int64(token.first)), max(end, int64(token.last) + 1)


@step
def _orientation(source: np.ndarray, target: np.ndarray, start: int, end: int, edge: int, way: int) -> int:
    """How a phrase stands to the blocks of any size beside it on the target side (Galley and Manning 2008).

    The blocks grow from target position `edge` in the direction `way`. Unlinked words belong to any block.
    """
    while start and source[start - 1].first == UNLINKED:
        start -= 1
    while end < len(source) and source[end].first == UNLINKED:
        end += 1
    low, high, position = int64(UNLINKED), int64(0), edge
    while 0 <= position < len(target):
        low, high = widen(target[position], low, high)
        if low < start and high > end:
            return DISCONTINUOUS
        touches = high and (high == start or low == end)
        if touches and is_closed(source, low, high, min(edge, position), max(edge, position) + 1):
            return MONOTONE if (high == start) == (way < 0) else SWAP
        position += way
    at_edge = start == 0 if way < 0 else end == len(source)
    return MONOTONE if high == 0 and at_edge else DISCONTINUOUS


@kernel
def extract_phrases(bitext: Bitext, sentences: np.ndarray, starts: np.ndarray, tally: Tally) -> None:
    """Count the pairs whose source side begins at each of the given places."""
    shape = tally.shape[0]
    for place in range(len(starts)):
        sentence, start = sentences[place], starts[place]
        source, target = tokens_of(bitext.source, sentence), tokens_of(bitext.target, sentence)
        shape.sentence, origin = sentence, IN_CORPUS if sentence < bitext.first_entry else IN_DICTIONARY
        low, high, leading, trailing = int64(UNLINKED), int64(0), 0, 0
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(source)) + 1):
            low, high = widen(source[end - 1], low, high)
            leading += high == 0
            trailing = trailing + 1 if high and source[end - 1].first == UNLINKED else 0
            spare = MOST_UNLINKED - leading - trailing
            if high - low > LONGEST_TARGET:
                break
            if high == 0 or spare < 0 or not is_closed(target, low, high, start, end):
                continue
            before = _orientation(source, target, start, end, low - 1, -1)
            after = _orientation(source, target, start, end, high, 1)
            shape.source[0, 0], shape.source[0, 1] = start, end
            for first in range(low, max(high - LONGEST_TARGET, low - spare, 0) - 1, -1):
                if first < low and target[first].first != UNLINKED:
                    break
                for last in range(
                    high, min(first + LONGEST_TARGET, first + high - low + spare, len(target)) + 1
                ):
                    if last > high and target[last - 1].first != UNLINKED:
                        break
                    shape.target[0, 0], shape.target[0, 1] = first, last
                    shape.flags = origin | TIGHT * (spare == MOST_UNLINKED and last - first == high - low)
                    number = count_rule(source, target, place, tally)
                    if number >= 0 and origin == IN_CORPUS and tally.rules[number].count < 0xFFFF:
                        tally.rules[number].orientations[before] += 1
                        tally.rules[number].orientations[ORIENTATIONS + after] += 1


def phrase_spans(source_length: int, target_length: int, links: list[tuple[int, int]]) -> list[list[int]]:
    """Every phrase pair of one sentence pair: source start and end, target start and end."""
    if not links:
        return []
    source, target = (
        Sentences.of([FIRST_WORD + np.arange(length)]) for length in (source_length, target_length)
    )
    bitext = lay_out(source, target, Links.of([links]), np.ones(1, bool), 1)
    tally = new_tally(source_length * LONGEST_PHRASE * (MOST_UNLINKED + 1) ** 2)
    extract_phrases(bitext, np.zeros(source_length, np.int64), np.arange(source_length), tally)
    shapes = tally.examples[: tally.status[FILLED]]
    return np.hstack([shapes["source"][:, 0], shapes["target"][:, 0]]).tolist()
