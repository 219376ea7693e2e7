"""The corpus in the store: what training, tuning and the memory read, and how pairs get there."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntFlag, StrEnum
from itertools import starmap
from typing import NamedTuple

from core.project.project import Project
from core.text.language import Language


class Role(StrEnum):
    TRAIN = "train"
    TUNE = "tune"
    TEST = "test"
    MONOLINGUAL = "monolingual"


class Mark(IntFlag):
    """What sets a pair apart. The values are stored, so they never change."""

    EXCLUDED = 1  # by the user
    REPEAT = 2  # an earlier source holds the same pair
    UNTRANSLATED = 4  # both sides are in one language
    SHIFTED = 8  # in a stretch whose sides seem to be out of step
    SPLIT = 16  # a paragraph that training reads as its sentence pairs
    SENTENCE = 32  # one of those
    REPLACED = 64  # a sentence of a paragraph since edited; a trained model may still cite it
    DOUBTFUL = 128  # paired by this program, on weak evidence


FLAGGED = Mark.UNTRANSLATED | Mark.SHIFTED | Mark.DOUBTFUL
NOT_USED = Mark.EXCLUDED | Mark.REPEAT | Mark.REPLACED
NOT_TRAINED = NOT_USED | Mark.UNTRANSLATED | Mark.SPLIT
NOT_MATCHED = NOT_USED | FLAGGED

OF_ROLE = "source IN (SELECT id FROM sources WHERE role = ? AND NOT deleted) AND NOT marks & ?"


class Pair(NamedTuple):
    id: int  # never reused
    zh: str
    en: str

    def side(self, language: Language) -> str:
        return self.zh if language is Language.ZH else self.en


def pairs(project: Project, role: Role, without: Mark = NOT_TRAINED) -> Iterator[Pair]:
    """The pairs in use, in id order. A long paragraph comes as its sentence pairs."""
    query = f"SELECT id, zh, en FROM pairs NOT INDEXED WHERE {OF_ROLE} ORDER BY id"  # a scan needs no sort
    return starmap(Pair, project.db.execute(query, (role, without)))


def count_pairs(project: Project, role: Role, without: Mark = NOT_TRAINED) -> int:
    return project.db.execute(f"SELECT count(*) FROM pairs WHERE {OF_ROLE}", (role, without)).fetchone()[0]


def memory_pairs(project: Project) -> Iterator[Pair]:
    """The training pairs fit to be memory matches: paragraphs both whole and by sentence, nothing suspect."""
    return pairs(project, Role.TRAIN, NOT_MATCHED)


def get_pairs(project: Project, ids: Iterable[int]) -> list[Pair]:
    """These pairs in the order asked for, in use or not. An id that the store does not hold is left out."""
    query = "SELECT pairs.id, zh, en FROM json_each(?) JOIN pairs ON pairs.id = value ORDER BY key"
    return list(starmap(Pair, project.db.execute(query, (json.dumps([int(id_) for id_ in ids]),))))


def monolingual(project: Project, language: Language) -> Iterator[str]:
    return filter(None, (pair.side(language) for pair in pairs(project, Role.MONOLINGUAL)))


def with_references(project: Project, role: Role, to: Language) -> list[tuple[str, list[str]]]:
    """Each source sentence of the tuning or test set, with all of its translations into `to`."""
    further = defaultdict(list)
    query = "SELECT pair, text FROM pair_references WHERE language = ? ORDER BY rowid"
    for pair_id, text in project.db.execute(query, (to,)):
        further[pair_id].append(text)
    return [(pair.side(to.other), [pair.side(to), *further[pair.id]]) for pair in pairs(project, role)]


def digest(zh: str, en: str) -> int:
    return int.from_bytes(hashlib.blake2b(f"{zh}\0{en}".encode(), digest_size=8).digest(), signed=True)


class NewPair(NamedTuple):
    zh: str
    en: str
    line: int
    marks: int = 0
    sentences: Sequence[NewPair] = ()  # if it is a paragraph to be trained on by sentence
    references: Sequence[tuple[Language, str]] = ()


def add_source(project: Project, name: str, role: Role, pairs: Iterable[tuple[str, str]]) -> int:
    """Store clean (Chinese, English) pairs exactly as they are, and return the new source's id."""
    with project.transaction("corpus") as db:
        query = "INSERT INTO sources (name, role) VALUES (?, ?) RETURNING id"
        (source,) = db.execute(query, (name, role)).fetchone()
        insert_pairs(project, source, [NewPair(zh, en, line) for line, (zh, en) in enumerate(pairs, 1)])
    return source


def insert_pairs(project: Project, source: int, new: Sequence[NewPair]) -> list[int]:
    """Each pair is followed by its sentences. Returns the pairs' ids."""
    with project.transaction() as db:
        query = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'pairs'"
        (first,) = db.execute(query).fetchone()
        ids: list[int] = []
        rows: list[tuple[object, ...]] = []
        for zh, en, line, marks, sentences, _ in new:
            pair_id, key = first + len(rows), digest(zh, en)
            ids.append(pair_id)
            rows.append((source, marks | Mark.SPLIT if sentences else marks, line, key, None, zh, en))
            rows += [(source, s.marks | Mark.SENTENCE, line, key, pair_id, s.zh, s.en) for s in sentences]
        db.executemany("INSERT INTO pairs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", rows)
        db.executemany(
            "INSERT INTO pair_references VALUES (?, ?, ?)",
            [(id_, *reference) for id_, pair in zip(ids, new, strict=True) for reference in pair.references],
        )
    return ids
