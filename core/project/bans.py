"""The phrase pairs that the user has banned."""

from collections.abc import Sequence
from typing import NamedTuple

from core.project.project import Project
from core.text.language import Language


class Ban(NamedTuple):
    zh: str
    en: str

    @classmethod
    def of(cls, source_words: Sequence[str], target_words: Sequence[str], to: Language) -> Ban:
        source, target = " ".join(source_words), " ".join(target_words)
        return cls(source, target) if to is Language.EN else cls(target, source)

    def side(self, language: Language) -> str:
        return self.zh if language is Language.ZH else self.en

    @property
    def key(self) -> tuple[str, str]:
        """The same however a later training segments or cases the words."""
        return self.zh.replace(" ", "").casefold(), self.en.casefold()


def bans(project: Project) -> list[Ban]:
    return list(map(Ban._make, project.db.execute("SELECT zh, en FROM bans ORDER BY rowid")))


def add_ban(project: Project, ban: Ban) -> None:
    with project.transaction("bans") as db:
        db.execute("INSERT OR IGNORE INTO bans VALUES (?, ?)", ban)


def remove_ban(project: Project, ban: Ban) -> None:
    with project.transaction("bans") as db:
        db.executemany(
            "DELETE FROM bans WHERE zh = ? AND en = ?", [b for b in bans(project) if b.key == ban.key]
        )
