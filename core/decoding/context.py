"""The context networks' view of one sentence, and their scores for the words of a translation."""

from typing import NamedTuple

import numpy as np

from core.context import network as n
from core.context.network import NO_WORD, Network
from core.hashing import SEED, mix
from core.index.rule import LINK_SHIFT, WORD_MASK
from core.kernel import step
from core.scalars import int64, trailing_zeros, uint64
from core.text.symbols import BOUNDARY

FAR_JUMP = -8.0  # the log probability of one that is out of the network's sight
KNOWN_BITS = 12
KNOWN = np.dtype([("key", np.int64), ("odds", np.float32)])


class Trail(NamedTuple):
    row: int  # of the last source word translated
    previous: int  # the last two target words
    before: int


class Context(NamedTuple):
    """Row i + 1 stands for source word i. The hierarchical engine's network is empty, and is not asked."""

    network: Network
    encoded: np.ndarray  # by the word network
    jumps: np.ndarray  # log probabilities, by the row left and the row landed on
    drops: np.ndarray  # log odds, by row
    hidden: np.ndarray
    known_odds: np.ndarray  # of words, by a hash of all that they depend on: a search repeats its questions


def new_context(network: Network, longest: int) -> Context:
    encoded, jumps = np.zeros((longest + 2, n.UNITS), np.float32), np.zeros((longest + 2,) * 2, np.float32)
    drops, hidden = np.zeros(longest + 2, np.float32), np.zeros(n.UNITS, np.float32)
    return Context(network, encoded, jumps, drops, hidden, np.zeros(1 << KNOWN_BITS, KNOWN))


@step
def read_sentence(context: Context, words: np.ndarray) -> None:
    network = context.network
    for slot in range(len(context.known_odds)):
        context.known_odds[slot].key = 0
    n.encode(network.jumps.source, words, context.encoded)
    for row in range(len(words) + 1):
        jumps = context.jumps[row]
        n.jump_chances(network.jumps.distances, context.encoded, row, len(words), jumps)
        first, end = n.jump_range(row, len(words))
        for landing in range(len(words) + 2):
            jumps[landing] = max(np.log(jumps[landing]), FAR_JUMP) if first <= landing < end else FAR_JUMP
        jumps[row] = 0
    n.encode(network.words.source, words, context.encoded)
    for row in range(len(words) + 1):
        context.drops[row] = n.drop_odds(network.words.target, context.encoded[row])


@step
def trail_after(row: int, words: np.ndarray) -> Trail:
    """After these first words of a sentence."""
    previous, before = int64(BOUNDARY), int64(NO_WORD)
    for word in words:
        previous, before = int64(word), previous
    return Trail(int64(row), previous, before)


@step
def landing_row(start: int, symbol: int) -> int:
    """For a linked target symbol of an option that begins at source word `start`."""
    return int64(start) + 1 + trailing_zeros(int64(symbol) >> LINK_SHIFT)


@step
def follow(context: Context, trail: Trail, start: int, symbol: int) -> tuple[float, float, Trail]:
    """The scores of the jump to a target symbol and of its word, and the trail after it."""
    linked, word, target = symbol >> LINK_SHIFT != 0, int64(symbol & WORD_MASK), context.network.words.target
    row = landing_row(start, symbol) if linked else trail.row
    key = mix(mix(SEED, (word << 8 | row) << 1 | linked), trail.previous << 32 ^ trail.before)
    known = context.known_odds[uint64(key >> 40 & (1 << KNOWN_BITS) - 1)]
    if known.key != key:
        n.activate(target, context.encoded[uint64(row)], linked, trail.previous, trail.before, context.hidden)
        known.key, known.odds = key, n.word_odds(target, context.hidden, word)
    return context.jumps[trail.row, row], known.odds, Trail(row, word, trail.previous)
