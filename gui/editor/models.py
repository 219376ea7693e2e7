"""Which trained model serves a text, whose direction may not be the one chosen in the sidebar."""

import functools
from dataclasses import astuple, replace
from typing import TYPE_CHECKING

from core.project.choice import ModelChoice
from core.text.language import Language
from gui.session import Session

if TYPE_CHECKING:
    from core.workbench.documents.checks import Checker
    from core.workbench.learning.memory import Memory

ENGINE_TOPICS = frozenset(
    {"models", "names", "bans", "confirmed", "corpus", "settings"}
)  # they change its output


def model_into(to: Language, session: Session) -> ModelChoice | None:
    """The chosen engine if it is trained in this direction, or else another that is."""
    chosen = replace(session.choice, to=to)
    if chosen in session.trained:
        return chosen
    return max((choice for choice in session.trained if choice.to is to), key=astuple, default=None)


class Advisers:
    """The memory and the checks of each direction. Making one is slow, so ask inside a task."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.memory = functools.cache(self._memory)
        self.checker = functools.cache(self._checker)

    def _memory(self, to: Language) -> Memory:
        from core.workbench.learning.memory import Memory

        return Memory(self.session.project, to)

    def _checker(self, to: Language) -> Checker:
        from core.workbench.documents.checks import Checker

        return Checker(self.session.project, to)
