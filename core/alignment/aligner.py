"""Training the word aligner, and aligning with it."""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.alignment import expectation
from core.alignment.expectation import EN, HMM, MODEL1, ZH, AlignmentModel, Findings
from core.alignment.hmm import JUMP_CONTEXTS, LONGEST_SENTENCE, Jumps
from core.alignment.jumps import estimate_jumps, no_jumps
from core.alignment.lexicon import Lexicon, add_counts, add_totals, cooccurrences, recount
from core.alignment.links import Links
from core.parallel import ordered_map
from core.progress import Progress
from core.text.symbols import BOUNDARY, UNKNOWN, Sentences

ROUNDS = (MODEL1, MODEL1, HMM, HMM)  # after Model 1's first round, which `cooccurrences` does
# For a link, on the mean of the two directions' posteriors. Denser links make a smaller and better table;
# the stricter threshold makes fewer mistakes.
THRESHOLD, STRICT_THRESHOLD = 0.35, 0.475
STEM_LETTERS = 5
CHUNK_WORD_PAIRS = 2_000_000  # about a twentieth of a second
LEAST_KEPT_COUNT = 1e-3


class Aligner(NamedTuple):
    zh_stems: np.ndarray  # by word id
    en_stems: np.ndarray
    model: AlignmentModel


class Alignment(NamedTuple):
    links: Links
    agreement: np.ndarray  # by pair, from 0 to 1; 0 for a pair that is empty or too long to align


class PairAlignment(NamedTuple):
    """Both matrices are (Chinese, English)."""

    of_zh: np.ndarray  # the chance that each Chinese word comes from each English word
    of_en: np.ndarray  # the chance that each English word comes from each Chinese word
    links: list[tuple[int, int]]


def _number_stems(words: Sequence[str], stems: dict[str, int], first: int) -> np.ndarray:
    """Inflected forms pool their counts, by losing their case and their last letters."""
    cut = (word.lower()[:STEM_LETTERS] if word.isalpha() else word for word in words)
    numbers = np.array([stems.setdefault(stem, first + len(stems)) for stem in cut], np.int32)
    numbers[BOUNDARY] = BOUNDARY
    return numbers


def _alignable(zh: Sentences, en: Sentences) -> np.ndarray:
    lengths = np.stack([zh.lengths, en.lengths])
    return np.flatnonzero((lengths.min(0) > 0) & (lengths.max(0) <= LONGEST_SENTENCE))


def _pass(
    model: AlignmentModel,
    zh: Sentences,
    en: Sentences,
    task: int,
    executor: Executor,
    threshold: float = THRESHOLD,
) -> Iterator[tuple[float, np.ndarray, Findings, int]]:
    """For each chunk: the share of the pass that is done, its pairs, its findings and their length."""
    pairs = _alignable(zh, en)
    sizes = zh.lengths * en.lengths
    cuts = np.flatnonzero(np.diff(np.cumsum(sizes[pairs]) // CHUNK_WORD_PAIRS)) + 1

    def work(chunk: np.ndarray) -> tuple[float, np.ndarray, Findings, int]:
        found = expectation.new_findings(len(model.totals), len(chunk), sizes[chunk].sum(), no_jumps())
        written = expectation.expect(
            model, zh, en, chunk, task, threshold, expectation.new_workspace(), found
        )
        return (chunk[-1] + 1) / zh.size, chunk, found, written

    return ordered_map(executor, work, np.split(pairs, cuts) if len(pairs) else [])


def _maximise(model: AlignmentModel, lexicon: Lexicon, unlinked: np.ndarray, first_en: int) -> AlignmentModel:
    totals = np.zeros(len(unlinked))
    add_totals(lexicon, totals)
    null = (unlinked + 0.1).astype(np.float32)
    for side in np.split(null, [first_en]):
        side /= side.sum()
    return model._replace(lexicon=lexicon, totals=totals.astype(np.float32), null=null)


def train_aligner(
    zh: Sentences,
    en: Sentences,
    zh_words: Sequence[str],
    en_words: Sequence[str],
    executor: Executor,
    progress: Progress,
) -> Aligner:
    """Takes the progress up to the share that leaves one more pass, for `align_corpus`."""
    zh_ids: dict[str, int] = {}
    en_ids: dict[str, int] = {}
    zh_stems = _number_stems(zh_words, zh_ids, 0)
    en_stems = _number_stems(en_words, en_ids, len(zh_ids))
    zh, en, stems = zh.renamed(zh_stems), en.renamed(en_stems), len(zh_ids) + len(en_ids)
    twins = np.array([en_ids.get(stem, BOUNDARY) for stem in zh_ids], np.int32)
    twins[zh_stems[UNKNOWN]] = BOUNDARY
    ranks = np.concatenate([np.arange(len(zh_ids)), np.arange(len(en_ids))])
    contexts = np.minimum(ranks, JUMP_CONTEXTS - 1).astype(np.int32)

    lexicon = cooccurrences(zh, en, _alignable(zh, en), stems)
    frequencies = np.bincount(zh.words, minlength=stems) + np.bincount(en.words, minlength=stems)
    frequencies[BOUNDARY] = 0
    model = AlignmentModel(lexicon, frequencies, frequencies, twins, contexts, estimate_jumps(no_jumps()))
    model = _maximise(model, lexicon, frequencies, len(zh_ids))
    for number, task in enumerate(ROUNDS):
        counts, unlinked, jumps = np.zeros(len(model.lexicon.cells), np.float32), np.zeros(stems), no_jumps()
        for done, _, found, written in _pass(model, zh, en, task, executor):
            add_counts(counts, found.cells[:written], found.counts[:written])
            unlinked += found.unlinked
            jumps = Jumps(jumps.leaving + found.jumps.leaving, jumps.emitting + found.jumps.emitting)
            progress.reach((number + done) / (len(ROUNDS) + 1))
        model = _maximise(model, recount(model.lexicon, counts, LEAST_KEPT_COUNT), unlinked, len(zh_ids))
        model = model._replace(jumps=estimate_jumps(jumps))
    return Aligner(zh_stems, en_stems, model)


def _linking(grow: bool) -> int:
    return expectation.LINK_BY_GROWING if grow else expectation.LINK_BY_MEAN


def align_corpus(
    aligner: Aligner,
    zh: Sentences,
    en: Sentences,
    grow: bool,
    executor: Executor,
    progress: Progress,
    threshold: float = THRESHOLD,
) -> Alignment:
    """Links from the mean posterior or, with `grow`, by grow-diag-final-and."""
    zh, en = zh.renamed(aligner.zh_stems), en.renamed(aligner.en_stems)
    links, counts = [np.empty((0, 2), np.uint8)], np.zeros(zh.size, np.int64)
    agreement = np.zeros(zh.size, np.float32)
    for done, pairs, found, written in _pass(aligner.model, zh, en, _linking(grow), executor, threshold):
        links.append(found.links[:written].copy())
        counts[pairs], agreement[pairs] = found.link_counts, found.agreement
        progress.reach((len(ROUNDS) + done) / (len(ROUNDS) + 1))
    return Alignment(Links.from_counts(np.concatenate(links), counts), agreement)


class _Scratch(threading.local):
    """Clearing these megabytes would take longer than aligning a pair."""

    @cached_property
    def arrays(self) -> tuple[expectation.Workspace, Jumps]:
        return expectation.new_workspace(), no_jumps()


_scratch = _Scratch()


def align_pair(aligner: Aligner, zh: np.ndarray, en: np.ndarray, grow: bool = False) -> PairAlignment:
    """Align word ids that the aligner was trained on. An empty or over-long pair gets no links."""
    sides = Sentences.of([aligner.zh_stems[zh]]), Sentences.of([aligner.en_stems[en]])
    pairs = _alignable(*sides)
    if not len(pairs):
        nothing = np.zeros((len(zh), len(en)), np.float32)
        return PairAlignment(nothing, nothing, [])
    work, unread_jumps = _scratch.arrays
    found = expectation.new_findings(len(aligner.model.totals), 1, len(zh) * len(en), unread_jumps)
    written = expectation.expect(aligner.model, *sides, pairs, _linking(grow), THRESHOLD, work, found)
    of_zh, of_en = work.posterior[ZH, : len(zh), : len(en)], work.posterior[EN, : len(en), : len(zh)]
    return PairAlignment(of_zh.copy(), of_en.T.copy(), [(i, j) for i, j in found.links[:written].tolist()])
