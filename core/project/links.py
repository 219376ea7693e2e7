"""The word links that the user has corrected, kept by raw text and spans, which outlast any tokens."""

import json
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from core.project.corpus import NOT_TRAINED, OF_ROLE, Role
from core.project.project import Project
from core.text.token import Span

type SpanLink = tuple[Span, Span]  # Chinese, English


class Correction(NamedTuple):
    zh: str
    en: str
    links: list[SpanLink]


def _parse(stored: str) -> list[SpanLink]:
    return [(Span(*zh), Span(*en)) for zh, en in json.loads(stored)]


def corrected_links(project: Project) -> Iterator[Correction]:
    """In the order in which the pairs were first corrected."""
    rows = project.db.execute("SELECT zh, en, links FROM corrected_links ORDER BY rowid")
    return (Correction(zh, en, _parse(links)) for zh, en, links in rows)


def links_of(project: Project, zh: str, en: str) -> list[SpanLink] | None:
    row = project.db.execute("SELECT links FROM corrected_links WHERE zh = ? AND en = ?", (zh, en)).fetchone()
    return _parse(row[0]) if row else None


def set_links(project: Project, zh: str, en: str, links: Iterable[SpanLink] | None) -> None:
    """None gives the pair back to the aligner."""
    with project.transaction("corpus", "links") as db:
        if links is None:
            db.execute("DELETE FROM corrected_links WHERE zh = ? AND en = ?", (zh, en))
        else:
            db.execute(
                "INSERT INTO corrected_links VALUES (?, ?, ?)"
                " ON CONFLICT DO UPDATE SET links = excluded.links",
                (zh, en, json.dumps(sorted(links))),
            )


def is_trained_on(project: Project, zh: str, en: str) -> bool:
    """Whether training reads this very pair, and so would use its links."""
    query = f"""SELECT 1 FROM confirmed WHERE zh = ? AND en = ?
        UNION ALL SELECT 1 FROM pairs NOT INDEXED WHERE zh = ? AND en = ? AND {OF_ROLE} LIMIT 1"""
    return project.db.execute(query, (zh, en, zh, en, Role.TRAIN, NOT_TRAINED)).fetchone() is not None


def pairs_revision(project: Project) -> int:
    """Rises when the corpus changes in anything but its links."""
    revisions = project.revisions()
    return revisions.get("corpus", 0) - revisions.get("links", 0)


def training_ids(project: Project) -> Sequence[int]:
    """The corpus pairs that training aligns, in order."""
    rows = project.db.execute(f"SELECT id FROM pairs WHERE {OF_ROLE} ORDER BY id", (Role.TRAIN, NOT_TRAINED))
    return array("q", chain.from_iterable(rows))
