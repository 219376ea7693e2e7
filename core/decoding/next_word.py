"""Ranking the words that may follow a prefix.

The best whole translation is a poor guide to the next word alone, since it bets on one derivation. A second
log-linear model therefore adds up the evidence for each word, of which the decoder's choice is one part.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from core.context.network import activate, word_odds
from core.decoding.context import Context, trail_after
from core.decoding.fluency import Fluency, rate, sentence_start
from core.decoding.option_words import OptionWords
from core.decoding.options import Model
from core.decoding.prefix import Position, PrefixAligner
from core.kernel import kernel
from core.text.symbols import BOUNDARY, FIRST_WORD, UNKNOWN

COMMON_WORDS = 60  # are candidates whatever the source

# Each feature's weight, and its value by candidate. The weights maximise a smoothed accuracy on dev sets.
type Evidence = Iterator[tuple[float, np.ndarray]]


class Situation(NamedTuple):
    source: np.ndarray
    prefix: np.ndarray
    position: Position
    offered: OptionWords
    openings: np.ndarray  # (derivation, 3): the first words of the decoder's best continuations
    scores: np.ndarray  # theirs
    later: int  # source words in the passages that follow


class Pull(NamedTuple):
    """Views of which source word comes next, as weights by source word."""

    free: np.ndarray  # not yet translated
    needed: np.ndarray  # and not likely to be dropped
    wanted: np.ndarray  # by the aligner's jumps
    landing: np.ndarray  # by the jump network's
    last: int  # the network's row for the word translated last


@kernel
def _rate_words(fluency: Fluency, prefix: np.ndarray, words: np.ndarray, scores: np.ndarray) -> None:
    state = sentence_start(fluency)
    for word in prefix:
        state = rate(fluency, state, word)[3]
    for number in range(len(words)):
        scores[0, number], scores[1, number], scores[2, number], _ = rate(fluency, state, words[number])


@kernel
def _judge_words(
    context: Context, prefix: np.ndarray, last: int, words: np.ndarray, odds: np.ndarray
) -> None:
    """The word network's log odds of each word: for each source word, and lastly for none."""
    _, previous, before = trail_after(0, prefix)
    for position in range(len(odds)):
        linked = position + 1 < len(odds)
        encoded = context.encoded[position + 1 if linked else last]
        activate(context.network.words.target, encoded, linked, previous, before, context.hidden)
        for number in range(len(words)):
            odds[position, number] = word_odds(context.network.words.target, context.hidden, words[number])


def _earliest(chances: np.ndarray, steepness: float) -> np.ndarray:
    return chances * np.exp(-steepness * (np.cumsum(chances) - chances))


def _pull(context: Context, position: Position) -> Pull:
    free, length = 1 - position.covered, len(position.covered)
    last = np.append(1e-4, position.latest**2)
    jumps = np.exp(context.jumps[: length + 1, 1 : length + 1]) * (1 - np.eye(length + 1, length, -1))
    landing = (last / last.sum()) @ jumps * (free + 0.02)
    needed = free / (1 + np.exp(context.drops[1 : length + 1]))
    wanted = position.expected * free
    return Pull(
        free, needed, wanted / (wanted.sum() + 1e-3), landing / (landing.sum() + 1e-3), int(last.argmax())
    )


def _fluency(fluency: Fluency, prefix: np.ndarray, words: np.ndarray) -> Evidence:
    full, bigram = np.empty((2, 3, len(words)), np.float32)
    _rate_words(fluency, prefix, words, full)
    _rate_words(fluency, np.append(np.int32(UNKNOWN), prefix[-1:]), words, bigram)
    yield from zip((0.3, 0.23, 0.25), full, strict=True)  # words, classes, overlay
    yield -0.19, bigram[1]
    yield 0.86, np.exp(full[0])


def _translation(
    aligner: PrefixAligner, context: Context, now: Situation, pull: Pull, words: np.ndarray
) -> Evidence:
    """The aligner's word translations, corrected for their context by the network."""
    direct, unlinked = aligner.lexical(now.source, words)[0], aligner.unlinked(words)
    # The aligner knows nothing of a name or a new word, so its offers stand in.
    offered = now.offered
    own = (now.source[offered.start] == UNKNOWN) & (offered.end == offered.start + 1) & (offered.place == 0)
    np.maximum.at(
        direct, (np.searchsorted(words, offered.word[own]), offered.start[own]), offered.chance[own]
    )
    odds = np.empty((len(now.source) + 1, len(words)), np.float32)
    _judge_words(context, now.prefix, pull.last, words, odds)
    odds = np.exp(np.minimum(odds, 6))
    judged, alone = direct * odds[:-1].T, unlinked * odds[-1]
    mixture = judged @ (0.5 * pull.landing + 0.15 * pull.wanted + 0.15 * now.position.latest) + 0.2 * alone
    yield 0.21, np.log(mixture + 1e-4)
    yield 0.24, np.log(judged @ _earliest(pull.needed, 0.7) + 1e-4)
    yield 0.07, np.log(alone + 1e-4)
    yield -0.17, np.log(unlinked + 1e-5)
    yield -0.24, np.log(direct @ _earliest(pull.free, 0.5) + 1e-4)
    yield -0.04, np.log(direct.sum(1) + 1e-4)


def _phrases(now: Situation, pull: Pull, words: np.ndarray) -> Evidence:
    """The votes of options that a word opens, continues or is anywhere in."""
    offered, rows = now.offered, np.searchsorted(words, now.offered.word)

    def over_span(chances: np.ndarray) -> np.ndarray:
        sums = np.append(0, np.cumsum(chances))
        return sums[offered.end] - sums[offered.start]

    def vote(weights: np.ndarray, floor: float) -> np.ndarray:
        return np.log(np.bincount(rows, offered.chance * weights, len(words)) + floor)

    opens = (offered.place == 0) * (over_span(pull.free) / (offered.end - offered.start)) ** 2
    continues = (offered.place > 0) & np.isin(np.roll(offered.word, 1), now.prefix[-1:])
    fits = np.bincount(rows, offered.fit * opens * pull.landing[offered.source], len(words))
    yield 0.06, np.log(fits / (fits.sum() + 1e-9) + 1e-3)
    yield (
        0.12,
        vote(opens * over_span(now.position.expected) + 2 * continues * over_span(now.position.latest), 1e-2),
    )
    yield 0.08, vote(opens * _earliest(pull.free, 0.5)[offered.start], 1e-3)
    yield 0.06, vote(continues, 1e-2)
    yield 0.24, vote(pull.landing[offered.source], 1e-3)
    yield -0.07, vote(pull.wanted[offered.source], 1e-3)
    yield -0.03, vote(pull.free[offered.source], 1e-2)


def _decoder(now: Situation, words: np.ndarray) -> Evidence:
    """The share of the best continuations that have the word first, second and third."""
    odds = np.exp(now.scores - now.scores.max(initial=-1e9))
    for place, (weight, floor) in enumerate([(0.11, 0.01), (0.07, 0.1), (0.07, 0.1)]):
        yield weight, np.log((words[:, None] == now.openings[:, place]) @ odds / max(odds.sum(), 1) + floor)


def _kind(now: Situation, pull: Pull, words: np.ndarray) -> Evidence:
    is_end = words == BOUNDARY
    yield 0.22, np.log1p(np.maximum(words - FIRST_WORD, 0))  # rarity
    yield 0.22, np.isin(words, now.prefix)
    yield -0.67, np.isin(words, now.prefix[-2:])
    yield 0.9, (words < FIRST_WORD) & ~is_end
    yield 3.93, is_end
    yield -1.35, is_end * (np.log1p(pull.needed.sum()) + now.later)


def rank_words(
    aligner: PrefixAligner, model: Model, now: Situation, vocabulary_size: int, more: np.ndarray
) -> np.ndarray:
    """The options' words, the commonest words and `more`, likeliest first. BOUNDARY stands for the end."""
    common = np.arange(FIRST_WORD, min(FIRST_WORD + COMMON_WORDS, vocabulary_size))
    words = np.unique(np.concatenate([[BOUNDARY], now.offered.word, common, more])).astype(np.int32)
    pull = _pull(model.context, now.position)
    evidence = (
        *_fluency(model.fluency, now.prefix, words),
        *_translation(aligner, model.context, now, pull, words),
        *_phrases(now, pull, words),
        *_decoder(now, words),
        *_kind(now, pull, words),
    )
    return words[np.argsort(-np.sum([weight * values for weight, values in evidence], 0), kind="stable")]
