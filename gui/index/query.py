"""What the inspector's views share: the words in hand, and the model that they were looked up in."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from core.text.language import Language

if TYPE_CHECKING:
    from core.workbench.inspection.inspection import Inspector, WordEntry


@dataclass(frozen=True)
class Query:
    inspector: Inspector
    words: tuple[str, ...]
    language: Language
    entries: list[WordEntry]  # none for the target language


def language_name(language: Language) -> str:
    if language is Language.ZH:
        return QCoreApplication.translate("Index", "Chinese")
    return QCoreApplication.translate("Index", "English")
