"""The E step over a run of sentence pairs, with the two directions made to agree (Liang et al. 2006)."""

from typing import NamedTuple

import numpy as np

from core.alignment.hmm import STATES, Jumps, Trellis, backward, forward, model1_posteriors, new_trellis
from core.alignment.lexicon import EMPTY, Lexicon, find_cell, home_cell
from core.alignment.links import grow_diag_final_and, link_by_mean
from core.kernel import kernel, step
from core.scalars import float32, uint64
from core.text.symbols import BOUNDARY, Sentences

ZH, EN = 0, 1  # a direction is numbered by the side that it emits
MODEL1, HMM, LINK_BY_MEAN, LINK_BY_GROWING = range(4)  # what a pass does

UNSEEN_COUNT = 1e-5
TWIN_COUNT = 2.0  # for a word spelled the same in both languages
RARE_WORD_COUNT = 1.0  # added to each word's total, or a rare word would collect its neighbours' links
LEAST_COUNT = 1e-4


class AlignmentModel(NamedTuple):
    """Arrays by stem. The stems of both languages share one range of ids."""

    lexicon: Lexicon
    totals: np.ndarray  # of each stem's counts in the lexicon
    null: np.ndarray  # t(stem | no word)
    twins: np.ndarray  # for a Chinese stem, the English one with its spelling
    contexts: np.ndarray  # each stem's row in `jumps`
    jumps: Jumps  # by direction


class Workspace(NamedTuple):
    """By direction, emitted position and given position. It keeps the last pair's posteriors."""

    emission: np.ndarray
    posterior: np.ndarray
    null: np.ndarray
    contexts: np.ndarray
    cells: np.ndarray  # (Chinese, English)
    displaced: np.ndarray
    linked: np.ndarray  # (Chinese, English)
    taken: np.ndarray
    trellis: Trellis


class Findings(NamedTuple):
    """Lexicon counts are a list, not a sum: added in corpus order, they do not depend on the threads."""

    cells: np.ndarray
    counts: np.ndarray
    unlinked: np.ndarray  # by stem
    jumps: Jumps
    links: np.ndarray
    link_counts: np.ndarray  # by sentence
    agreement: np.ndarray  # by sentence: how much of it the two directions link alike, from 0 to 1


def new_workspace() -> Workspace:
    emission, posterior = np.zeros((2, 2, STATES, STATES), np.float32)
    null, contexts = np.zeros((2, STATES), np.float32), np.zeros((2, STATES), np.int32)
    cells, linked = np.zeros((STATES, STATES), np.int64), np.zeros((STATES, STATES), bool)
    return Workspace(
        emission,
        posterior,
        null,
        contexts,
        cells,
        np.zeros(STATES**2, np.int32),
        linked,
        np.zeros((2, STATES), bool),
        new_trellis(),
    )


def new_findings(stems: int, sentences: int, word_pairs: int, jumps: Jumps) -> Findings:
    cells, counts = np.empty(word_pairs + 1, np.int64), np.empty(word_pairs + 1, np.float32)
    links, link_counts = np.empty((word_pairs, 2), np.uint8), np.zeros(sentences, np.int32)
    unlinked, agreement = np.zeros(stems, np.float32), np.zeros(sentences, np.float32)
    return Findings(cells, counts, unlinked, jumps, links, link_counts, agreement)


@step
def _look_up(model: AlignmentModel, zh: np.ndarray, en: np.ndarray, work: Workspace) -> None:
    # First every pair's home cell, with no branch, so that the loads overlap; then the few that are taken.
    lexicon, taken = model.lexicon, 0
    for i in range(len(zh)):
        first, end = lexicon.rows[zh[i]], lexicon.rows[zh[i] + 1]
        for j in range(len(en)):
            work.cells[i, j] = cell = home_cell(first, end, en[j])
            found = lexicon.cells[uint64(cell)]
            work.emission[ZH, i, j], work.displaced[uint64(taken)] = found.count, i << 8 | j
            taken += (found.word != en[j]) & (found.word != EMPTY)
    for pair in work.displaced[:taken]:
        i, j = pair >> 8, pair & 255
        work.cells[i, j] = cell = find_cell(lexicon, zh[i], en[j])
        work.emission[ZH, i, j] = lexicon.cells[cell].count
    shares = work.null[EN]
    for j in range(len(en)):
        shares[j] = 1 / (model.totals[en[j]] + RARE_WORD_COUNT)
    for i in range(len(zh)):
        twin, share = model.twins[zh[i]], float32(1 / (model.totals[zh[i]] + RARE_WORD_COUNT))
        for j in range(len(en)):
            count = work.emission[ZH, i, j] + float32(TWIN_COUNT if en[j] == twin else UNSEEN_COUNT)
            work.emission[ZH, i, j], work.emission[EN, j, i] = count * shares[j], count * share
    for side in range(2):
        words = en if side == EN else zh
        work.contexts[side, 0] = model.contexts[BOUNDARY]
        for position in range(len(words)):
            work.null[side, position] = model.null[words[position]]
            work.contexts[side, position + 1] = model.contexts[words[position]]


@step
def _infer(
    model: AlignmentModel,
    side: int,
    emitted: np.ndarray,
    given: int,
    task: int,
    work: Workspace,
    found: Findings,
) -> None:
    emission, posterior, null = work.emission[side], work.posterior[side], work.null[side, : len(emitted)]
    if task == MODEL1:
        model1_posteriors(emission, null, given, posterior)
    else:
        leaving, emitting = work.contexts[1 - side, : given + 1], work.contexts[side, 1:]
        jumps = Jumps(model.jumps.leaving[side], model.jumps.emitting[side])
        counts = Jumps(found.jumps.leaving[side], found.jumps.emitting[side])
        forward(emission, null, leaving, emitting, jumps, work.trellis)
        backward(emission, null, leaving, emitting, jumps, work.trellis, posterior, counts)
    for j in range(len(emitted)):
        unlinked = float32(1)
        for i in range(given):
            unlinked -= posterior[j, i]
        found.unlinked[emitted[j]] += max(unlinked, 0)


@kernel
def expect(
    model: AlignmentModel,
    zh: Sentences,
    en: Sentences,
    pairs: np.ndarray,
    task: int,
    threshold: float,
    work: Workspace,
    found: Findings,
) -> int:
    """Process the numbered pairs. Returns how many counts, or links, were written to `found`."""
    written = 0
    of_zh, of_en = work.posterior[ZH], work.posterior[EN]
    for number in range(len(pairs)):
        chinese = zh.words[zh.starts[pairs[number]] : zh.starts[pairs[number] + 1] - 1]
        english = en.words[en.starts[pairs[number]] : en.starts[pairs[number] + 1] - 1]
        _look_up(model, chinese, english, work)
        for side in range(2):
            emitted = english if side == EN else chinese
            _infer(model, side, emitted, len(chinese) + len(english) - len(emitted), task, work, found)
        if task == LINK_BY_MEAN:
            link_by_mean(of_zh, of_en, len(chinese), len(english), threshold, work.linked)
        elif task == LINK_BY_GROWING:
            grow_diag_final_and(of_zh, of_en, len(chinese), len(english), work.linked, work.taken)
        before, agreed = written, 0.0
        for i in range(len(chinese)):
            for j in range(len(english)):
                product = of_zh[i, j] * of_en[j, i]
                agreed += product
                if task <= HMM:
                    found.cells[written], found.counts[written] = work.cells[i, j], product
                    written += product >= LEAST_COUNT
                elif work.linked[i, j]:
                    found.links[written, 0], found.links[written, 1] = i, j
                    written += 1
        found.link_counts[number] = written - before
        found.agreement[number] = 2 * agreed / (len(chinese) + len(english))
    return written
