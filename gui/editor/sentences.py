"""Other translations of the whole sentence, with the words in which each differs from the best."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QShowEvent

from core.workbench.documents.evidence import Revision
from core.workbench.engine.translation import Translation
from gui.editor.choice_table import ChoiceTable
from gui.editor.pair import SentencePair
from gui.theme import Colour
from gui.widgets.highlight import Mark
from gui.widgets.table_model import Column

if TYPE_CHECKING:
    from core.workbench.engine.translator import Translator

COUNT = 12


class Alternative(NamedTuple):
    translation: Translation
    marks: list[Mark]


class SentenceTable(ChoiceTable[Alternative]):
    def __init__(self, pair: SentencePair) -> None:
        columns: list[Column[Alternative]] = [
            Column(
                self.tr("Translation"), lambda other: other.translation.text, marks=lambda other: other.marks
            ),
            Column(
                self.tr("Score"),
                lambda other: other.translation.score,
                number=".2f",
                width=80,
                colour=lambda other: Colour.MUTED,
            ),
        ]
        super().__init__(columns, lambda other: pair.put_translation(other.translation), lines=4)
        self._pair = pair
        pair.loaded.connect(self._ask)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._ask()

    def _ask(self) -> None:
        text = self._pair.source.content.text

        def work(translator: Translator) -> list[Alternative]:
            found = translator.alternatives(text, COUNT)
            for other in found:
                _ = other.pieces  # put together here, and not on the GUI thread
            return [
                Alternative(other, [Mark(*span) for span in Revision(found[0].text, other.text).added()])
                for other in found
            ]

        self.show_rows([])
        if self.isVisible():
            self._pair.ask("sentences", work, self.show_rows)
