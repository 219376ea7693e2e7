"""A back-off n-gram model as a trie in one array. Scoring is (state, word) → (log probability, state).

Node w is the unigram w. Longer n-grams follow by order, each node's children together and sorted by word.
A state is the node of the longest context that some n-gram continues, or ROOT. The last node only marks
where the others' children end.
"""

import numpy as np

from core.hashing import SEED, mix
from core.kernel import kernel, step
from core.prefetch import prefetch
from core.scalars import float32, int64, uint64
from core.text.symbols import BOUNDARY, UNKNOWN

ROOT = -1
COST_STEPS = 1024  # to a nat: stored probabilities are right to 0.05%
NODE = np.dtype(
    [
        ("word", np.int32),
        ("children", np.int32),
        ("suffix", np.int32),  # the longest proper suffix that is a state
        ("cost", np.uint16),
        ("backoff", np.uint16),
    ],
)
CACHE_BITS = 15
CACHED = np.dtype([("key", np.int64), ("cost", np.int32), ("state", np.int32)])


def new_cache() -> np.ndarray:
    """A search asks the same questions again and again. One cache serves one model on one thread."""
    return np.full(1 << CACHE_BITS, -1, CACHED)


@step
def find_child(nodes: np.ndarray, parent: int, word: int) -> int:
    """The node of the parent's n-gram followed by `word`, or ROOT."""
    if parent == ROOT:
        return word if word < nodes[0].children else UNKNOWN
    first = nodes[parent].children
    size = nodes[parent + 1].children - first
    while size > 1:
        half = size >> 1
        prefetch(nodes, first + (half >> 1))
        prefetch(nodes, first + half + (half >> 1))
        first += half * (nodes[uint64(first + half)].word <= word)
        size -= half
    return first if size and nodes[first].word == word else ROOT


@step
def state_of(nodes: np.ndarray, node: int) -> int:
    return node if nodes[node + 1].children > nodes[node].children else nodes[node].suffix


@step
def _slot(key: int) -> int:
    return (mix(SEED, key) >> 40) & ((1 << CACHE_BITS) - 1)


@step
def _question(state: int, word: int) -> int:
    return (int64(state) + 1) << 32 | word


@step
def expect(nodes: np.ndarray, cache: np.ndarray, state: int, word: int) -> None:
    """Begin to fetch what `advance` will read first."""
    prefetch(cache, _slot(_question(state, word)))
    prefetch(nodes, state)


@step
def advance(nodes: np.ndarray, cache: np.ndarray, state: int, word: int) -> tuple[float, int]:
    asked = key = _question(state, word)
    backoffs = 0
    while True:
        known = cache[_slot(key)]
        if known.key == key:
            break
        if state != ROOT:
            expect(nodes, cache, nodes[state].suffix, word)
        node = find_child(nodes, state, word)
        if node != ROOT:
            known.key, known.cost, known.state = key, nodes[node].cost, state_of(nodes, node)
            break
        backoffs += int64(nodes[state].backoff)
        state = nodes[state].suffix
        key = _question(state, word)
    cost, after = known.cost + backoffs, known.state
    if key != asked:
        known = cache[_slot(asked)]
        known.key, known.cost, known.state = asked, cost, after
    return float32(cost) * float32(-1 / COST_STEPS), after


@kernel
def _score_words(nodes: np.ndarray, cache: np.ndarray, words: np.ndarray, scores: np.ndarray) -> None:
    state = state_of(nodes, BOUNDARY)
    for i in range(len(words)):
        scores[i], state = advance(nodes, cache, state, words[i])


def score_sentence(nodes: np.ndarray, words: np.ndarray) -> np.ndarray:
    """The natural log probability of each word, and then of the sentence's end."""
    scores = np.empty(len(words) + 1, np.float32)
    _score_words(nodes, new_cache(), np.append(words, BOUNDARY).astype(np.int32), scores)
    return scores
