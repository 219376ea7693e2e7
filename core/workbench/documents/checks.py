"""Checking a segment's translation against its source and the name dictionary."""

from core.memory.checks import (
    CheckedSide,
    Flag,
    FlagKind,
    check_numbers,
    check_placeholders,
    check_untranslated,
)
from core.project.project import Project
from core.text.language import Language
from core.text.token import Span
from core.workbench.names.name_finder import NameFinder


class Checker:
    """Needs no model. It sees new names by itself, and any thread may use it."""

    def __init__(self, project: Project, to: Language) -> None:
        self._names = NameFinder(project, to)
        self._to = to

    def check(self, source: str, target: str) -> list[Flag]:
        """A segment that has no translation yet has no faults."""
        if not target.strip():
            return []
        sides = CheckedSide(source, self._to.other), CheckedSide(target, self._to)
        names = [
            Flag(
                FlagKind.NAME,
                "The dictionary translates {name} as “{rendering}”.",
                {"name": source[match.start : match.end], "rendering": match.renderings[0]},
                Span(match.start, match.end),
            )
            for match in self._names.missing(source, target)
        ]
        renderings = [rendering for match in self._names.find(source) for rendering in match.renderings]
        untranslated = check_untranslated(*sides, renderings)
        return [*names, *check_numbers(*sides), *check_placeholders(*sides), *untranslated]
