"""Writing a foreign name in Chinese characters by its sound: Rosenstein -> 罗森斯坦.

A joint-sequence model: a name is a chain of units, each a few letters and one
character. The units are found by EM in the names of CC-CEDICT, and a bigram model over them is searched.
"""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

from core.text import cedict
from core.text.packaged import cached_table
from core.text.pinyin import romanise

LONGEST_UNIT = 5  # letters
LONGEST_NAME = 20
COMMON_CHARACTER = 8  # names that it must occur in; rarer ones are there for their meaning
ROUNDS = 4
DISCOUNT = 0.8
BEAM = 6
EDGE = " "  # the unit before and after a name. Any other is its letters, then its character.

_RESPELLINGS = (
    *(("ough", "o"), ("(?<=i)gh", ""), ("ph", "f"), ("ck|c(?![ehiy])|q", "k"), ("x", "ks"), ("ee", "i")),
    *(("oo", "u"), ("e?y$|ie$", "i"), (r"([^aeiou])\1", r"\1"), ("(?<=[aeiouy][^aeiouycg])e(?=s?$)", "")),
)
_MEANINGFUL = frozenset("岛人州市河山省语族海湖县城国教港湾角堡区站队节星新大小中东南北地学公王氏式")

type Bigrams = dict[str, dict[str, float]]  # log probabilities; under "" a unit has its back-off weight


def transliterate(name: str) -> str | None:
    """None for what cannot be read as a name."""
    letters = _sounds(name)
    if not letters or len(name) > LONGEST_NAME:
        return None
    units, bigrams = _model()
    reached: list[list[tuple[float, str, str]]] = [[(0.0, EDGE, "")], *([] for _ in letters)]
    for start in range(len(letters)):
        for score, last, written in sorted(reached[start], reverse=True)[:BEAM]:
            for end in range(start + 1, min(start + LONGEST_UNIT, len(letters)) + 1):
                for unit in units.get(letters[start:end], ()):
                    reached[end].append((score + _follows(bigrams, last, unit), unit, written + unit[-1]))
    finished = [(score + _follows(bigrams, last, EDGE), written) for score, last, written in reached[-1]]
    return max(finished)[1] if finished else None


def _sounds(name: str) -> str:
    """The letters without the commonest quirks of spelling, which so few names could not teach."""
    letters = unicodedata.normalize("NFD", name.lower()).encode("ascii", "ignore").decode()
    for spelling, sound in _RESPELLINGS:
        letters = re.sub(spelling, sound, letters)
    return letters


def _follows(bigrams: Bigrams, last: str, unit: str) -> float:
    seen = bigrams[last]
    return seen[unit] if unit in seen else seen[""] + bigrams[""][unit]


@cache
def _model() -> tuple[dict[str, list[str]], Bigrams]:
    return cached_table("transliteration", lambda: train(known_names()), cedict.SOURCE)


def known_names() -> list[tuple[str, str]]:
    """(letters, characters) of the foreign names in CC-CEDICT."""
    found = {
        (_sounds(name), part)
        for word, gloss in cedict.dictionary_pairs()
        if gloss.istitle() and gloss.count(" ") == word.count("·")
        for name, part in zip(gloss.split(), word.split("·"), strict=True)
        if _MEANINGFUL.isdisjoint(part)
        and name.isalpha()
        and 1 < len(part) < len(name)
        and not romanise(part).startswith(name.lower())
    }
    counts = Counter(character for _, part in found for character in set(part))
    return sorted(pair for pair in found if min(counts[c] for c in pair[1]) >= COMMON_CHARACTER)


def train(names: list[tuple[str, str]]) -> tuple[dict[str, list[str]], Bigrams]:
    """The units by their letters, and the bigram model."""
    lattices = [(list(_edges(*name)), (len(name[0]), len(name[1]))) for name in names]
    weights: Mapping[str, float] = defaultdict(lambda: 1.0)
    for _ in range(ROUNDS):
        counts: dict[str, float] = defaultdict(float)
        for edges, end in lattices:
            _count_units(edges, end, weights, counts)
        total = sum(counts.values())
        weights = defaultdict(float, {unit: count / total for unit, count in counts.items()})
    paths = [path for edges, end in lattices if (path := _best_path(edges, end, weights))]
    seen = Counter(unit for path in paths for unit in path)
    # A unit that occurs once mostly comes from a name that is translated, such as 北海道.
    paths = [path for path in paths if sum(seen[unit] == 1 for unit in path) <= len(path) // 3]
    bigrams = _estimate(Counter(pair for path in paths for pair in pairwise([EDGE, *path, EDGE])))
    units: dict[str, list[str]] = defaultdict(list)
    for unit in sorted(bigrams[""], key=bigrams[""].__getitem__, reverse=True):
        if unit != EDGE and len(units[unit[:-1]]) < BEAM:
            units[unit[:-1]].append(unit)
    return dict(units), bigrams


type Node = tuple[int, int]  # letters and characters used
type Edge = tuple[Node, Node, str]


def _edges(letters: str, characters: str) -> Iterator[Edge]:
    """Every unit that the name may hold, in an order fit for dynamic programming."""
    for place, character in enumerate(characters):
        left = len(characters) - place - 1
        for start in range(place, min(place * LONGEST_UNIT, len(letters)) + 1):
            first = max(start + 1, len(letters) - left * LONGEST_UNIT)
            for end in range(first, min(start + LONGEST_UNIT, len(letters) - left) + 1):
                yield (start, place), (end, place + 1), letters[start:end] + character


def _count_units(
    edges: list[Edge], end: Node, weights: Mapping[str, float], counts: dict[str, float]
) -> None:
    forward: dict[Node, float] = defaultdict(float, {(0, 0): 1.0})
    backward: dict[Node, float] = defaultdict(float, {end: 1.0})
    for source, target, unit in edges:
        forward[target] += forward[source] * weights[unit]
    for source, target, unit in reversed(edges) if forward[end] else ():
        backward[source] += (onward := weights[unit] * backward[target])
        counts[unit] += forward[source] * onward / forward[end]


def _best_path(edges: list[Edge], end: Node, weights: Mapping[str, float]) -> list[str]:
    best: dict[Node, tuple[float, list[str]]] = defaultdict(lambda: (0.0, []), {(0, 0): (1.0, [])})
    for source, target, unit in edges:
        if (score := best[source][0] * weights[unit]) > best[target][0]:
            best[target] = score, [*best[source][1], unit]
    return best[end][1]


def _estimate(pairs: Counter[tuple[str, str]]) -> Bigrams:
    """Kneser-Ney."""
    unigrams = {unit: count / len(pairs) for unit, count in Counter(unit for _, unit in pairs).items()}
    following: dict[str, dict[str, int]] = defaultdict(dict)
    for (last, unit), count in pairs.items():
        following[last][unit] = count
    bigrams = {"": {unit: math.log(share) for unit, share in unigrams.items()}}
    for last, counts in following.items():
        total = sum(counts.values())
        rest = DISCOUNT * len(counts) / total
        bigrams[last] = {u: math.log((n - DISCOUNT) / total + rest * unigrams[u]) for u, n in counts.items()}
        bigrams[last][""] = math.log(rest)
    return bigrams
