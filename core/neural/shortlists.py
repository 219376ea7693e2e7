"""Which word a step writes, of those that its source word is often linked to.

The network only corrects their relative frequencies, so it need not learn the lexicon and is quick to train.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from core.index.rule import LINK_SHIFT, WORD_MASK
from core.kernel import kernel
from core.neural.batch import Minibatch
from core.neural.softmax import MOST_RIVALS, softmax
from core.scalars import float32, int64, uint64
from core.text.symbols import GAP_X, UNKNOWN

UNLINKED_LIST = GAP_X  # no source holds this word
LONGEST_LIST = 24
RAREST_LISTED = 1 / 500
DISCOUNT = 0.7


class Shortlists(NamedTuple):
    """List i is `words[starts[i]:starts[i + 1]]`. Its first entry, UNKNOWN, stands for all that it lacks."""

    starts: np.ndarray
    words: np.ndarray
    priors: np.ndarray  # log probabilities


def lists_of(batch: Minibatch) -> np.ndarray:
    """By step."""
    return np.where(batch.steps["linked"], batch.words[batch.steps["first"]], UNLINKED_LIST)


def make_shortlists(batches: Iterable[Minibatch], source_words: int, listed_words: int) -> Shortlists:
    """Only target words below `listed_words` are listed."""
    keys = [lists_of(batch).astype(np.int64) << LINK_SHIFT | batch.steps["word"] for batch in batches]
    pairs, counts = np.unique(np.concatenate(keys), return_counts=True)
    lists, words = pairs >> LINK_SHIFT, pairs & WORD_MASK
    totals = np.bincount(lists, counts, source_words) + 1 - DISCOUNT
    order = np.lexsort((-counts, lists))
    order = order[((counts > np.maximum(RAREST_LISTED * totals[lists], 1)) & (words < listed_words))[order]]
    ranks = np.arange(len(order)) - np.searchsorted(lists[order], lists[order])
    order = order[ranks < np.where(lists[order] == UNLINKED_LIST, MOST_RIVALS - 1, LONGEST_LIST)]
    lists, words, shares = lists[order], words[order], (counts[order] - DISCOUNT) / totals[lists[order]]
    firsts = np.searchsorted(lists, np.arange(source_words + 1))
    priors = np.log(np.insert(shares, firsts[:-1], 1 - np.bincount(lists, shares, source_words)))
    words = np.insert(words, firsts[:-1], UNKNOWN)
    return Shortlists(firsts + np.arange(source_words + 1), words.astype(np.int32), priors.astype(np.float32))


@kernel
def score_words(
    shortlists: Shortlists,
    lists: np.ndarray,
    hidden: np.ndarray,
    outputs: np.ndarray,
    errors: np.ndarray,
    words: np.ndarray,
    scores: np.ndarray,
) -> None:
    """By step: the log of how much likelier its word is than its prior, and in `errors` the slopes."""
    for number in range(len(lists)):
        first, chosen = shortlists.starts[lists[number]], 0
        count = shortlists.starts[lists[number] + 1] - first
        for k in range(count):
            word, score = uint64(shortlists.words[first + k]), float32(0)
            for unit in range(hidden.shape[1]):
                score += hidden[number, unit] * outputs[word, unit]
            errors[number, k] = score + shortlists.priors[first + k]
            chosen = k if int64(word) == words[number] else chosen
        scores[number] = softmax(errors[number, :count], chosen) - shortlists.priors[first + chosen]


@kernel
def words_back(
    shortlists: Shortlists,
    lists: np.ndarray,
    hidden: np.ndarray,
    outputs: np.ndarray,
    errors: np.ndarray,
    by_hidden: np.ndarray,
    by_output: np.ndarray,
    touched: np.ndarray,
) -> None:
    for number in range(len(lists)):
        first = shortlists.starts[lists[number]]
        for k in range(shortlists.starts[lists[number] + 1] - first):
            error, word = errors[number, k], uint64(shortlists.words[first + k])
            if error:
                touched[word] = True
                for unit in range(hidden.shape[1]):
                    by_hidden[number, unit] += error * outputs[word, unit]
                for unit in range(hidden.shape[1]):
                    by_output[word, unit] += error * hidden[number, unit]
