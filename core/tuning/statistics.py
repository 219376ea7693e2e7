"""BLEU's counts for n-best lists, on word ids: through text, they would take longer than the decoding."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.hashing import SEED, mix
from core.index.rule import WORD_MASK
from core.kernel import kernel, step
from core.text.language import Language
from core.text.normalise import has_han
from core.text.symbols import Sentences

ORDER = 4
STATISTICS = 2 + 2 * ORDER  # output length, reference length, matches, totals
NGRAM = np.dtype([("key", np.int64), ("allowed", np.int32), ("used", np.int32), ("user", np.int32)])


JOINS_LEFT, JOINS_RIGHT = 1, 2


class BleuUnits(NamedTuple):
    """What BLEU counts in each word: Chinese characters, or the word in lower case."""

    of_words: Sentences
    joins: np.ndarray  # by word: English clitics and hyphens make one unit with their neighbours

    @classmethod
    def of(cls, words: Sequence[str], language: Language) -> BleuUnits:
        numbers: dict[str, int] = {}
        split = [word if language is Language.ZH and has_han(word) else [word.lower()] for word in words]
        units = np.array(
            [numbers.setdefault(unit, len(numbers)) for parts in split for unit in parts], np.int32
        )
        joins = np.array([word[0] == "'" or word in ("n't", "-") for word in words]) * JOINS_LEFT
        joins += np.array([word == "-" for word in words]) * JOINS_RIGHT
        return cls(Sentences.from_lengths(units, np.array([len(parts) for parts in split])), joins)


@step
def _expand(units: BleuUnits, symbols: np.ndarray, out: np.ndarray) -> int:
    length, spelled, open_ended = 0, units.of_words, False
    for symbol in symbols:
        word = symbol & WORD_MASK
        for unit in spelled.words[spelled.starts[word] : spelled.starts[word + 1] - 1]:
            if length and (open_ended or units.joins[word] & JOINS_LEFT):
                out[length - 1] = mix(mix(SEED, out[length - 1]), unit) >> 33
            elif length < len(out):
                out[length] = unit
                length += 1
        open_ended = units.joins[word] & JOINS_RIGHT > 0
    return length


@kernel
def _count(
    units: BleuUnits,
    references: Sentences,
    outputs: np.ndarray,
    sizes: np.ndarray,
    table: np.ndarray,
    text: np.ndarray,
    rows: np.ndarray,
) -> None:
    """The references come first, as users of negative number, and set how often each n-gram may match."""
    count = len(references.starts) - 1
    lengths = text[:count]
    for user in range(-count, len(sizes)):
        if user < 0:
            symbols = references.words[
                references.starts[user + count] : references.starts[user + count + 1] - 1
            ]
        else:
            symbols = outputs[user, : sizes[user]]
        length = _expand(units, symbols, text[count:])
        for start in range(length):
            key = SEED
            for n in range(min(ORDER, length - start)):
                key = mix(key, text[count + start + n])
                slot = key & (len(table) - 1)
                while table[slot].allowed and table[slot].key != key:
                    slot = (slot + 1) & (len(table) - 1)
                ngram = table[slot]
                if user >= 0 and not ngram.allowed:
                    break
                ngram.key, ngram.used, ngram.user = key, ngram.used + 1 if ngram.user == user else 1, user
                if user < 0:
                    ngram.allowed = max(ngram.allowed, ngram.used)
                else:
                    rows[user, 2 + n] += ngram.used <= ngram.allowed
        if user < 0:
            lengths[user + count] = length
            continue
        closest = lengths[0]
        for other in lengths:
            closest = other if (abs(other - length), other) < (abs(closest - length), closest) else closest
        rows[user, 0], rows[user, 1] = length, closest
        for n in range(ORDER):
            rows[user, 2 + ORDER + n] = max(length - n, 0)


def bleu_statistics(
    units: BleuUnits, references: Sentences, outputs: np.ndarray, sizes: np.ndarray
) -> np.ndarray:
    """A row for each output, which is the first `sizes[i]` symbols of `outputs[i]`."""
    spelled = units.of_words.starts
    in_references = int((spelled[references.words + 1] - spelled[references.words]).sum())
    table = np.zeros(2 << (ORDER * in_references).bit_length(), NGRAM)
    text = np.empty(in_references + 8 * outputs.shape[1], np.int32)
    rows = np.zeros((len(sizes), STATISTICS), np.float32)
    _count(units, references, outputs, np.ascontiguousarray(sizes), table, text, rows)
    return rows


@step
def log_bleu(totals: np.ndarray) -> float:
    """A trace of smoothing keeps a tiny set with no 4-gram match in order."""
    score = min(1 - totals[1] / max(totals[0], 1), 0)
    for n in range(ORDER):
        score += np.log((totals[2 + n] + 0.01) / (totals[2 + ORDER + n] + 0.01)) / ORDER
    return score


@kernel
def bleu(totals: np.ndarray) -> float:
    return 100 * np.exp(log_bleu(totals))
