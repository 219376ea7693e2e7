"""Pairs the sentences of a text with those of its translation, by dynamic programming in a band."""

from typing import NamedTuple

import numpy as np

from core.alignment.sentences.anchors import RUN, find_anchors
from core.alignment.sentences.evidence import length_evidence, size_ratio, word_evidence
from core.alignment.sentences.sketch import LANES, Sketches
from core.kernel import kernel, step
from core.parallel import chunks
from core.progress import Progress

# How many sentences of each side a bead may hold, and what that costs.
SHAPES = np.array([(1, 1), (1, 0), (0, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3), (4, 1), (1, 4)])
COSTS = np.array([0.0, 2.5, 2.5, 2.0, 2.0, 4.0, 4.0, 4.0, 6.0, 6.0])
PARAGRAPH_WEIGHT = 1.5  # gained where paragraphs end together, and lost where a bead runs over an end
SMALL = 10_000  # cells; a search of that size needs no anchors
MARGIN = 16  # sentences that the path may stray from an anchor
MOST_CELLS = 5_000_000  # past this, a stretch with no anchors is searched only near its diagonal
ROWS_A_CHUNK = 200
IMPOSSIBLE = -1e30
FEWEST_TO_JUDGE = 8  # sentences
BEYOND_DOUBT = 5.0  # evidence a sentence
LEAST_LEAD = 1.2  # a sentence: translations lead by 3 to 12, and texts on one subject by about 0


class DocumentSide(NamedTuple):
    sketches: Sketches
    ends_paragraph: np.ndarray  # (sentences,) bool


class Bead(NamedTuple):
    """Sentences that say the same. One side may have none."""

    zh: range
    en: range
    evidence: float  # log odds against a chance meeting


class Band(NamedTuple):
    """The cells searched. Cell (i, j) stands for the first i Chinese and the first j English sentences."""

    first: np.ndarray  # j, of each row i
    last: np.ndarray
    origin: np.ndarray  # cell (i, j) is at `origin[i] + j` in the arrays below
    totals: np.ndarray
    shapes: np.ndarray


def pair_sentences(zh: DocumentSide, en: DocumentSide, progress: Progress) -> list[Bead]:
    """The best path, in which each sentence is in one bead."""
    zh_sizes, en_sizes = zh.sketches.sizes, en.sketches.sizes
    ratio, anchors = size_ratio(zh_sizes, en_sizes), []
    if len(zh_sizes) * len(en_sizes) > SMALL:
        # A missing chapter would skew the ratio of the totals.
        ratio = size_ratio(zh_sizes / len(zh_sizes) * len(en_sizes), en_sizes)
        if anchors := find_anchors(zh.sketches, en.sketches, ratio, progress):
            runs = np.add.outer(np.transpose(anchors), np.arange(RUN))
            ratio = size_ratio(zh_sizes[runs[0]], en_sizes[runs[1]])
    band = _band(len(zh_sizes), len(en_sizes), anchors)
    joined = np.empty((2, LANES), np.uint64)
    for rows in chunks(len(band.first), ROWS_A_CHUNK):
        _fill_rows(zh, en, ratio, band, rows.start, rows.stop, joined)
        progress.reach(rows.stop / len(band.first))
    return _trace(band)


def are_translations(zh: DocumentSide, en: DocumentSide, beads: list[Bead], progress: Progress) -> bool:
    """Any two texts have a best path. That of a translation beats the one with the English in reverse."""
    count = min(len(zh.ends_paragraph), len(en.ends_paragraph))
    total = sum(bead.evidence for bead in beads)
    if count < FEWEST_TO_JUDGE or total > BEYOND_DOUBT * count:
        return True
    stems, sizes = (array[::-1].copy() for array in en.sketches)
    control = pair_sentences(zh, DocumentSide(Sketches(stems, sizes), en.ends_paragraph), progress)
    return total - sum(bead.evidence for bead in control) > LEAST_LEAD * count


def _band(zh_count: int, en_count: int, anchors: list[tuple[int, int]]) -> Band:
    """The boxes from each anchor to the next."""
    rows = np.arange(zh_count + 1)
    anchor_rows, anchor_columns = np.array([(-1, 0), *anchors, (zh_count + 1, en_count)]).T
    before, after = (np.interp(rows + side, anchor_rows, anchor_columns).astype(np.int64) for side in (-1, 1))
    reach = MOST_CELLS // (2 * len(rows)) + MARGIN
    box = np.searchsorted(anchor_rows, rows)
    first = np.maximum(anchor_columns[box - 1] - MARGIN, before - reach).clip(0)
    last = np.minimum(anchor_columns[box] + MARGIN, after + reach).clip(max=en_count)
    ends = np.cumsum(last - first + 1)
    return Band(first, last, ends - last - 1, np.empty(ends[-1]), np.empty(ends[-1], np.int8))


def _trace(band: Band) -> list[Bead]:
    beads = []
    i, j = len(band.last) - 1, int(band.last[-1])
    while i or j:
        cell = band.origin[i] + j
        zh_step, en_step = SHAPES[band.shapes[cell]].tolist()
        gain = (
            band.totals[cell] - band.totals[band.origin[i - zh_step] + j - en_step] + COSTS[band.shapes[cell]]
        )
        beads.append(
            Bead(range(i - zh_step, i), range(j - en_step, j), float(gain) if zh_step * en_step else 0)
        )
        i, j = i - zh_step, j - en_step
    return beads[::-1]


@step
def _join(side: DocumentSide, start: int, end: int, stems: np.ndarray) -> tuple[float, int]:
    """Gather the stems of these sentences; give their size, and how many paragraph ends they run over."""
    size, crossed = 0.0, 0
    for lane in range(LANES):
        stems[lane] = 0
    for sentence in range(start, end):
        size += side.sketches.sizes[sentence]
        crossed += side.ends_paragraph[sentence] and sentence < end - 1
        for lane in range(LANES):
            stems[lane] |= side.sketches.stems[sentence, lane]
    return size, crossed


@kernel
def _fill_rows(
    zh: DocumentSide, en: DocumentSide, ratio: float, band: Band, start: int, end: int, joined: np.ndarray
) -> None:
    for i in range(start, end):
        for j in range(band.first[i], band.last[i] + 1):
            best, best_shape = (IMPOSSIBLE if i or j else 0.0), 0
            for shape in range(len(SHAPES)):
                from_i, from_j = i - SHAPES[shape, 0], j - SHAPES[shape, 1]
                if from_i < 0 or not band.first[from_i] <= from_j <= band.last[from_i]:
                    continue
                total = band.totals[band.origin[from_i] + from_j] - COSTS[shape]
                if from_i < i and from_j < j:
                    zh_size, zh_crossed = _join(zh, from_i, i, joined[0])
                    en_size, en_crossed = _join(en, from_j, j, joined[1])
                    together = zh.ends_paragraph[i - 1] and en.ends_paragraph[j - 1]
                    total += length_evidence(zh_size * ratio, en_size) + word_evidence(joined[0], joined[1])
                    total += PARAGRAPH_WEIGHT * (together - zh_crossed - en_crossed)
                if total > best:
                    best, best_shape = total, shape
            band.totals[band.origin[i] + j] = best
            band.shapes[band.origin[i] + j] = best_shape
