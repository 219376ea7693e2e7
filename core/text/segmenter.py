"""Chinese word segmentation: jieba's unigram model, without its HMM.

The search is written here because jieba's own takes a second to load its dictionary, is half as fast, and
cannot be held to a lexicon. The dictionary is a trie in three flat sequences, which load at once.
"""

import math
from array import array
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from core.text import cedict
from core.text.packaged import cached_table, package_file

SOURCE = package_file("jieba", "dict.txt")
LONGEST_FREE_WORD = 3  # longer words hide phrases, unless CC-CEDICT translates them whole
UNLISTED_COUNT = 3  # for words of CC-CEDICT that jieba lacks
UNKNOWN_CHARACTER = -18.0  # the log probability of a word seen once
PREFIX = -1e9  # the score of a string that only begins a word
UNLISTED = 0  # the node of every character that begins no word


class Trie(NamedTuple):
    """Nodes by depth. Node n's children are those from `children[n]` to `children[n + 1]`."""

    roots: dict[str, int]
    characters: str  # the one that leads to each node
    children: Sequence[int]
    scores: Sequence[float]  # log probabilities


def segment(run: str, lexicon: Container[str] | None = None) -> list[str]:
    """The likeliest words of a run of Chinese characters; only characters and `lexicon`, if that is given."""
    (roots, labels, children, scores), size = _trie(), len(run)
    characters, find = [*run, "\n"], labels.find
    best = [0.0] * (size + 1)  # the score of the rest of the run
    ends = [0] * size
    for start in range(size - 1, -1, -1):
        node = roots.get(characters[start], UNLISTED)
        best_end = end = start + 1
        best_score = scores[node] + best[end]
        while (node := find(characters[end], children[node], children[node + 1])) >= 0:
            end += 1
            score = scores[node] + best[end]
            if score >= best_score and (lexicon is None or run[start:end] in lexicon):
                best_score, best_end = score, end
        best[start] = best_score
        ends[start] = best_end
    found, start = [], 0
    while start < size:
        found.append(run[start : (start := ends[start])])
    return found


def log_probability(word: str) -> float | None:
    """How common a word is in general Chinese. None if it is not a word."""
    roots, labels, children, scores = _trie()
    node = roots.get(word[0], UNLISTED)
    for character in word[1:]:
        if (node := labels.find(character, children[node], children[node + 1])) < 0:
            return None
    return None if scores[node] == PREFIX else scores[node]


def entries() -> Iterator[tuple[str, int, str]]:
    """jieba's whole dictionary: word, count and part of speech. Reading it takes a third of a second."""
    with SOURCE.open(encoding="utf-8") as file:
        for word, count, tag in map(str.split, file):
            yield word, int(count), tag


def prepare() -> None:
    """Build the cached dictionary now, so that worker processes do not each build it."""
    _trie()


@cache
def _trie() -> Trie:
    labels, children, scores = cached_table("segmenter", _build, SOURCE, cedict.SOURCE)
    edges = array("i", children)
    return Trie(dict(zip(labels, range(edges[0]), strict=False)), labels, edges, array("d", scores))


def _build() -> tuple[str, bytes, bytes]:
    counts = dict.fromkeys(cedict.headwords(), UNLISTED_COUNT)
    total = 0
    for word, count, _ in entries():
        total += count
        if len(word) <= LONGEST_FREE_WORD or word in counts:
            counts[word] = count
    prefixes = {word[:size] for word in counts for size in range(1, len(word) + 1)}
    nodes = [" ", *sorted(sorted(prefixes), key=len)]
    sizes = Counter(node[:-1] for node in nodes)
    children = accumulate((sizes[node] for node in nodes), initial=sizes[""])
    scores = (
        math.log(counts[node] / total) if node in counts else UNKNOWN_CHARACTER if len(node) == 1 else PREFIX
        for node in nodes
    )
    return "".join(node[-1] for node in nodes), array("i", children).tobytes(), array("d", scores).tobytes()
