"""Feature templates of the two CRFs, applied to many sentences at once.

A template such as "tag-1 word" joins columns at offsets from the word. Each gives one 32-bit key a word.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.syntax.spelling import Spelling, code, spelling_codes

MARGIN = 3  # blank rows between sentences: the furthest that a template looks
PREPOSITION = re.compile("IN|TO|P|ADP")
NOMINAL = re.compile(
    r"NN.*|JJ.*|DT|PDT|CD|PRP\$?|POS|HYPH|\$|ADD|FW|``|''"  # Penn
    r"|N[RT]|PN|M|OD|LC|DE[CG]|SF.|PFA"  # Chinese
    r"|NOUN|PROPN|ADJ|DET|NUM|PRON"  # universal
)
VERB = re.compile("V.*")
CONTEXT = (
    "tag",
    "opener",
    "governor",
    "host",
    "verb",
    "distance",
    "head",
    "head_tag",
    "next",
    "next_tag",
    "beyond",
)
COLUMNS = (*Spelling._fields, *CONTEXT)

TAG_TEMPLATES = """
    word, cased, shape, prefix1, prefix2, prefix3, suffix1, suffix2, suffix3, suffix4, paradigm,
    paradigm shape, paradigm suffix2, word-1, word+1, word-2, word+2, word-1 word, word word+1,
    suffix2-1, suffix2+1, shape-1 shape, shape shape+1, paradigm-1, paradigm+1, paradigm+2,
    word-1 paradigm, paradigm word+1, word paradigm+1
"""
# The first line is the paper's window of three.
PHRASE_TEMPLATES = """
    word-1, word, word+1, tag-1, tag, tag+1, tag-1 tag, tag tag+1, tag-1 tag tag+1,
    tag-2 tag-1 tag, tag tag+1 tag+2, tag+1 tag+2 tag+3, word-1 word, word word+1, word tag+1, word tag-1,
    tag word-1, tag word+1, word tag+1 tag+2, suffix1 tag, opener tag, opener word, distance tag,
    opener tag-1 tag, tag next, tag next_tag, tag next beyond, tag next_tag beyond, opener next tag,
    tag head next, tag head_tag next, tag verb next, tag governor next, word head, tag host next_tag
"""


class Templates:
    def __init__(self, text: str) -> None:
        templates = [re.findall(r"(\w+)([+-]\d)?", template) for template in text.split(",")]
        parts = [(COLUMNS.index(name), int(offset or 0)) for t in templates for name, offset in t]
        self._columns, self._offsets = np.array(parts).T
        self._firsts = np.cumsum([0, *map(len, templates[:-1])])
        self._factors = np.array(
            [code(f"a{i}") << 32 | code(f"b{i}") | 1 for i in range(len(parts))], np.uint64
        )

    def keys(self, sheet: Sheet) -> np.ndarray:
        """uint32 (word, template)."""
        cells = sheet.rows[:, None] * len(COLUMNS) + (self._offsets * len(COLUMNS) + self._columns)
        mixed = np.add.reduceat(sheet.cells.take(cells) * self._factors, self._firsts, axis=1)
        return np.ascontiguousarray((mixed >> np.uint64(32)).astype(np.uint32))


class Sheet(NamedTuple):
    """Sentences one under another, a row a word."""

    cells: np.ndarray  # uint64 (row, column); never zero, so that each template has keys of its own
    rows: np.ndarray  # of the words
    offsets: np.ndarray  # of the sentences, among the words


def make_sheet(words: Sequence[str], ids: np.ndarray, offsets: np.ndarray) -> Sheet:
    """Sentence i is ids[offsets[i] : offsets[i + 1]], which index `words`."""
    lengths = np.diff(offsets)
    rows = np.arange(len(ids)) + MARGIN * np.repeat(np.arange(1, len(offsets)), lengths)
    cells = np.ones((len(ids) + MARGIN * len(offsets), len(COLUMNS)), np.uint64)
    used, positions = np.unique(ids, return_inverse=True)
    width = len(Spelling._fields)
    codes = np.array([spelling_codes(words[i]) for i in used.tolist()], np.uint64).reshape(-1, width)
    cells[rows, :width] = codes[positions] + np.uint64(2)
    # A first word has its capital in a treebank but not after truecasing, so its case must not count.
    firsts = offsets[:-1][lengths > 0]
    opening = [spelling_codes(words[i][:1].upper() + words[i][1:]) for i in ids[firsts].tolist()]
    cells[rows[firsts], :width] = np.array(opening, np.uint64).reshape(-1, width) + np.uint64(2)
    return Sheet(cells, rows, offsets)


def add_context(sheet: Sheet, tag_names: Sequence[str], tags: np.ndarray) -> None:
    """Fill in the tags, and what lies at the two ends of the run of nominal words that each word is in.

    Whether "in the house" is a smallest phrase depends on what follows "house", however far off that is.
    """
    cells, here = sheet.cells, np.arange(len(sheet.cells))
    tag = np.full(len(cells), len(tag_names))  # one more tag, for the margins
    tag[sheet.rows] = tags
    margin = tag == len(tag_names)

    def tagged(pattern: re.Pattern[str]) -> np.ndarray:
        return np.array([*(bool(pattern.fullmatch(name)) for name in tag_names), False])[tag]

    def latest(wanted: np.ndarray) -> np.ndarray:
        return np.maximum.accumulate(np.where(wanted | margin, here, 0))

    def earliest(wanted: np.ndarray) -> np.ndarray:
        """After each row."""
        found = np.minimum.accumulate(np.where(wanted | margin, here, len(here))[::-1])[::-1]
        return np.append(found[1:], here[-1])

    word, tag_code = cells[:, 0], np.array([*map(code, tag_names), 1], np.uint64)[tag]
    nominal, opener = tagged(NOMINAL), latest(tagged(PREPOSITION))
    verb, following = latest(tagged(VERB)), earliest(~nominal)
    columns = {
        "tag": tag_code,
        "opener": word[opener],  # the latest preposition
        "governor": word[opener - 1],
        "host": tag_code[opener - 1],
        "verb": word[verb],
        "distance": np.where(margin[opener], 1, np.minimum(here - opener, 8) + 2),
        "head": word[following - 1],
        "head_tag": tag_code[following - 1],
        "next": word[following],  # the first word that is not nominal
        "next_tag": tag_code[following],
        "beyond": tag_code[np.minimum(following + 1, here[-1])],
    }
    for name, column in columns.items():
        cells[sheet.rows, COLUMNS.index(name)] = column[sheet.rows]


TAG_FEATURES, PHRASE_FEATURES = Templates(TAG_TEMPLATES), Templates(PHRASE_TEMPLATES)
