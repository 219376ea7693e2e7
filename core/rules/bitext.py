"""The aligned corpus laid out for extraction: each token with its links and its lexical weight."""

from typing import NamedTuple

import numpy as np

from core.alignment.lexicon import Lexicon, empty_lexicon, find_cell
from core.alignment.links import Links
from core.kernel import kernel, step
from core.scalars import Record, int64
from core.text.symbols import BOUNDARY, FIRST_CLASS, FIRST_WORD, Sentences

TOKEN = np.dtype(
    [
        ("word", np.int32),
        ("first", np.uint8),  # the range of positions that it is linked to
        ("last", np.uint8),
        ("links", np.uint8),  # bit k stands for position `first + k`
        ("cost", np.uint8),  # of the word given its links: its factor in a lexical weight
    ],
)
UNLINKED = 255  # as `first`
LEXICAL_STEPS = 8  # to a nat
UNUSABLE = 255  # as `cost`: a literal with no partner, which a rule would drop or invent


class LinkedText(NamedTuple):
    tokens: np.ndarray
    starts: np.ndarray


class Bitext(NamedTuple):
    source: LinkedText
    target: LinkedText
    first_entry: int  # sentences from this one on are dictionary entries


@step
def is_literal(word: int) -> bool:
    return FIRST_CLASS <= word < FIRST_WORD


@step
def link_token(token: Record, position: int) -> None:
    """Link it to a position of the other side. Positions must come in rising order."""
    token.first = min(token.first, position)
    token.last = position
    token.links |= 1 << min(int64(position - token.first), 8)


@kernel
def _link_tokens(
    source: LinkedText, target: LinkedText, links: Links, used: np.ndarray, lexicon: Lexicon, kept: np.ndarray
) -> None:
    """Record and count the links. A literal keeps only one, to a literal of its class."""
    for sentence in used:
        for link in range(links.starts[sentence], links.starts[sentence + 1]):
            i, j = links.pairs[link, 0], links.pairs[link, 1]
            one = source.tokens[source.starts[sentence] + i]
            other = target.tokens[target.starts[sentence] + j]
            free = one.first == UNLINKED and other.first == UNLINKED
            if not (is_literal(one.word) or is_literal(other.word)) or (one.word == other.word and free):
                kept[link] = True
                link_token(one, j)
                link_token(other, i)
                cell = lexicon.cells[find_cell(lexicon, one.word, other.word)]
                cell.word = other.word
                cell.count += 1


@kernel
def _count_words(side: LinkedText, used: np.ndarray, occurrences: np.ndarray, unlinked: np.ndarray) -> None:
    for sentence in used:
        for token in side.tokens[side.starts[sentence] : side.starts[sentence + 1] - 1]:
            occurrences[token.word] += 1
            unlinked[token.word] += token.first == UNLINKED


@kernel
def _weigh(
    side: LinkedText,
    other: LinkedText,
    column: int,
    links: Links,
    kept: np.ndarray,
    lexicon: Lexicon,
    occurrences: np.ndarray,
    given_null: np.ndarray,
    sums: np.ndarray,
) -> None:
    """The mean of w(word | linked word), as in Koehn et al. 2003. `occurrences` are the other side's."""
    for sentence in range(len(side.starts) - 1):
        tokens = side.tokens[side.starts[sentence] : side.starts[sentence + 1] - 1]
        sums[: len(tokens)] = 0
        for link in range(links.starts[sentence], links.starts[sentence + 1]):
            if kept[link]:
                position = links.pairs[link, column]
                word = tokens[position].word
                given = other.tokens[other.starts[sentence] + links.pairs[link, 1 - column]].word
                cell = find_cell(lexicon, given, word) if column else find_cell(lexicon, word, given)
                sums[position, 0] += lexicon.cells[cell].count / occurrences[given]
                sums[position, 1] += 1
        for position in range(len(tokens)):
            token = tokens[position]
            linked = token.first != UNLINKED
            weight = min(sums[position, 0] / sums[position, 1], 1) if linked else given_null[token.word]
            token.cost = min(int(0.5 - LEXICAL_STEPS * np.log(weight)), UNUSABLE - 1)
            if is_literal(token.word) and not linked:
                token.cost = UNUSABLE


def unlinked_text(sentences: Sentences) -> LinkedText:
    tokens = np.zeros(len(sentences.words), TOKEN)
    tokens["word"], tokens["first"] = sentences.words, UNLINKED
    tokens["cost"][sentences.words == BOUNDARY] = UNUSABLE
    return LinkedText(tokens, sentences.starts)


def lay_out(source: Sentences, target: Sentences, links: Links, used: np.ndarray, first_entry: int) -> Bitext:
    """`links` are (source, target). Only the sentences flagged in `used` get theirs, and so give rules."""
    sides = unlinked_text(source), unlinked_text(target)
    sizes = source.words.max() + 1, target.words.max() + 1
    numbers = np.flatnonzero(used & (np.diff(links.starts) > 0))
    # A row needs a cell for each partner: no more than the word has links, or than there are words.
    linked_words = source.words[np.repeat(source.starts[:-1], np.diff(links.starts)) + links.pairs[:, 0]]
    lexicon = empty_lexicon(np.minimum(np.bincount(linked_words, minlength=sizes[0]), sizes[1]))
    kept = np.zeros(len(links.pairs), bool)
    _link_tokens(*sides, links, numbers, lexicon, kept)
    counts = [np.zeros((2, size)) for size in sizes]
    for side, (occurrences, unlinked) in zip(sides, counts, strict=True):
        _count_words(side, numbers, occurrences, unlinked)
    sums = np.empty((max(source.lengths.max(), target.lengths.max()), 2))
    for column in range(2):
        unlinked = counts[column][1] + 1e-3
        weights = counts[1 - column][0], unlinked / (unlinked.sum() + 1)
        _weigh(sides[column], sides[1 - column], column, links, kept, lexicon, *weights, sums)
    return Bitext(*sides, first_entry)
