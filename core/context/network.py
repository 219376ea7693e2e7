"""The context networks' forward pass. They are joint models (Devlin et al. 2014).

Every input, a word or a word class at an offset, owns a row that is added straight into the hidden layer.
Each network reads the source window around each position, and the bag of all the source words.

- The word network says how much likelier a target word is here than it is for its source word on average,
  and whether a source word goes untranslated.
- The jump network says which source word is translated next.

They share no weights, so they can learn side by side.
"""

from typing import NamedTuple

import numpy as np

from core.kernel import step
from core.lm.word_classes import WORD_CLASSES
from core.prefetch import prefetch_row
from core.scalars import float32, int64, uint64
from core.text.symbols import BOUNDARY, UNKNOWN

REACH = 3  # source words on each side
WINDOW = 2 * REACH + 1
TOPIC = WINDOW  # the slot of a word wherever it stands in the sentence
UNITS = 128
JUMP_UNITS = LANDING = UNITS // 2  # one half of a word's units is for leaving it, and one for landing on it
FARTHEST = 9  # longer jumps are scored as this one
JUMPS = 2 * FARTHEST + 1

# The slots of the target side. The two rows before them mark an unlinked word, and are the drop head.
PREDICTED, PREVIOUS, BEFORE_PREVIOUS = range(3)
UNLINKED_ROW, DROP_ROW = range(2)
NO_WORD = -1


class Embeddings(NamedTuple):
    """Slot s has the rows from `slots[s]`: one for each class, then one for each of the commonest words."""

    rows: np.ndarray
    slots: np.ndarray
    class_of: np.ndarray


class WordNetwork(NamedTuple):
    source: Embeddings
    target: Embeddings


class JumpNetwork(NamedTuple):
    source: Embeddings
    distances: np.ndarray  # a row for each; the last is the head


class Network(NamedTuple):
    words: WordNetwork
    jumps: JumpNetwork


def no_network() -> Network:
    rows = np.empty((0, 0), np.float32)
    embeddings = Embeddings(rows, np.empty(0, np.int64), np.empty(0, np.int32))
    return Network(WordNetwork(embeddings, embeddings), JumpNetwork(embeddings, rows))


@step
def rows_of(embeddings: Embeddings, slot: int, word: int) -> tuple[int, int]:
    """The class's row and the word's. The rarer words share the slot's last row."""
    first = embeddings.slots[slot]
    word_class = embeddings.class_of[word if word < len(embeddings.class_of) else UNKNOWN]
    return uint64(first + word_class), uint64(
        min(first + WORD_CLASSES + word, embeddings.slots[slot + 1] - 1)
    )


@step
def expect_row(embeddings: Embeddings, slot: int, word: int) -> None:
    """Begin to fetch the word's row. The classes' rows are few, and stay near."""
    prefetch_row(embeddings.rows, rows_of(embeddings, slot, word)[1])


@step
def word_at(words: np.ndarray, position: int) -> int:
    return words[position] if 0 <= position < len(words) else BOUNDARY


@step
def topic_share(words: np.ndarray) -> float:
    return float32(1 / np.sqrt(len(words) + 1))


@step
def encode(source: Embeddings, words: np.ndarray, encoded: np.ndarray) -> None:
    """Row i + 1 of `encoded` is word i in its context. The rows on either side are the sentence's edges."""
    encoded[0] = 0
    share = topic_share(words)
    for word in words:
        expect_row(source, TOPIC, word)
    for word in words:
        by_class, by_word = rows_of(source, TOPIC, word)
        for unit in range(UNITS):
            encoded[0, unit] += share * (source.rows[by_class, unit] + source.rows[by_word, unit])
    for position in range(len(words) + 1, -1, -1):  # row 0 holds the bag until last
        for unit in range(UNITS):
            encoded[position, unit] = encoded[0, unit]
        for slot in range(WINDOW):
            expect_row(source, slot, word_at(words, position - 2 + slot - REACH))
            by_class, by_word = rows_of(source, slot, word_at(words, position - 1 + slot - REACH))
            for unit in range(UNITS):
                encoded[position, unit] += source.rows[by_class, unit] + source.rows[by_word, unit]


@step
def activate(
    target: Embeddings, encoded: np.ndarray, linked: bool, previous: int, before: int, hidden: np.ndarray
) -> None:
    """The word head's hidden layer. `encoded` is the word's own source, or else the last one translated."""
    for unit in range(UNITS):
        hidden[unit] = encoded[unit] + (float32(0) if linked else target.rows[UNLINKED_ROW, unit])
    for slot in range(PREVIOUS, BEFORE_PREVIOUS + 1):
        word = previous if slot == PREVIOUS else before
        if word != NO_WORD:
            by_class, by_word = rows_of(target, slot, word)
            for unit in range(UNITS):
                hidden[unit] += target.rows[by_class, unit] + target.rows[by_word, unit]
    for unit in range(UNITS):
        hidden[unit] = max(hidden[unit], float32(0))


@step
def word_odds(target: Embeddings, hidden: np.ndarray, word: int) -> float:
    by_class, by_word = rows_of(target, PREDICTED, word)
    odds = float32(0)
    for unit in range(UNITS):
        odds += hidden[unit] * (target.rows[by_class, unit] + target.rows[by_word, unit])
    return odds


@step
def drop_odds(target: Embeddings, encoded: np.ndarray) -> float:
    odds = float32(0)
    for unit in range(UNITS):
        odds += max(encoded[unit], float32(0)) * target.rows[DROP_ROW, unit]
    return odds


@step
def jump_range(leaving: int, length: int) -> tuple[int, int]:
    """The rows of `encoded` that a jump may land on, the sentence's end included."""
    return max(leaving - FARTHEST, 1), min(leaving + FARTHEST, length + 1) + 1


@step
def jump_chances(
    distances: np.ndarray, encoded: np.ndarray, leaving: int, length: int, chances: np.ndarray
) -> None:
    """By row of `encoded`, within `jump_range`."""
    first, end = jump_range(leaving, length)
    total = float32(0)
    for landing in range(uint64(first), uint64(end)):
        distance, score = distances[int64(landing) - leaving + FARTHEST], float32(0)
        left, right, head = encoded[leaving], encoded[landing], distances[JUMPS]
        for unit in range(JUMP_UNITS):
            score += max(left[unit] + right[LANDING + unit] + distance[unit], float32(0)) * head[unit]
        chances[landing] = np.exp(min(max(score, float32(-30)), float32(30))) * (int64(landing) != leaving)
        total += chances[landing]
    for position in range(first, end):
        chances[position] /= total
