"""Writing the index as Moses's phrase table, rule table or lexicalised reordering table."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import BinaryIO

import numpy as np

from core.formats.assembling import ROWS_AT_ONCE, Pieces, rows_of
from core.formats.moses import escaped
from core.index import rule as r
from core.index.inverted import Index
from core.parallel import chunks
from core.progress import Progress
from core.text.symbols import GAP_X, GAP_Y, LONGEST_PHRASE

SCORE_ORDER = [r.INVERSE, r.LEXICAL_INVERSE, r.DIRECT, r.LEXICAL_DIRECT]
LINK_SETS = 1 << LONGEST_PHRASE


class Table(Enum):
    PHRASES = auto()
    RULES = auto()
    REORDERING = auto()


def write_table(
    index: Index,
    words: tuple[Sequence[str], Sequence[str]],
    table: Table,
    banned: np.ndarray,
    stream: BinaryIO,
    progress: Progress,
) -> int:
    """`words` are the source's and the target's. Returns the number of lines."""
    pieces = Pieces()
    source_word, target_word = (pieces.add(_symbols(side)) for side in words)
    label, bar, newline = pieces.add(["[X] ", "[Y] "]), pieces.add(["||| "]), pieces.add("\n")
    score = pieces.add(f"{np.exp(-cost / r.SCORE_STEPS):.5g} " for cost in range(1 << 16))
    orientation = pieces.add(f" {np.exp(-cost / r.ORIENTATION_STEPS):.4g}" for cost in range(1 << 8))
    last_bar = pieces.add(["|||"])
    link_set = pieces.add(
        "".join(f" {i}-{j}" for i in range(LONGEST_PHRASE) if linked >> i & 1)
        for j in range(int(index.rules["length"].max(initial=0)) + 1)
        for linked in range(LINK_SETS)
    )

    source_starts = np.cumsum(index.lengths, dtype=np.int64) - index.lengths
    parts = chunks(len(index.rules), ROWS_AT_ONCE)
    for part in progress.track(parts, len(parts)):
        numbers = np.setdiff1d(np.arange(part.start, part.stop, dtype=index.offsets.dtype), banned, True)
        if not len(numbers):
            continue
        rules, phrases = index.rules[numbers], index.offsets.searchsorted(numbers, "right") - 1
        sources, in_source = rows_of(index.sources, source_starts[phrases], index.lengths[phrases])
        targets, in_target = rows_of(index.targets, rules["target"], rules["length"])
        labels = (label + (rules["flags"] & r.LABEL_Y > 0)) * (table is Table.RULES)
        line = [(source_word + sources) * in_source, labels, bar]
        line += [(target_word + (targets & r.WORD_MASK)) * in_target, labels]
        if table is Table.REORDERING:
            line += [last_bar, orientation + rules["orientations"]]
        else:
            links = link_set + LINK_SETS * np.arange(targets.shape[1]) + (targets >> r.LINK_SHIFT)
            line += [bar, score + rules["costs"][:, SCORE_ORDER], last_bar, links * in_target]
        stream.write(pieces.join(*line, newline))
    return len(index.rules) - len(banned)


def _symbols(words: Sequence[str]) -> Iterator[str]:
    names = escaped(words)
    names[GAP_X], names[GAP_Y] = "[X][X]", "[Y][Y]"
    return (f"{name} " for name in names)
