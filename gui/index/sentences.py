"""The concordance."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.text.language import Language
from gui.index.query import language_name
from gui.navigation import ShowAlignment, ShowPair, TranslateText
from gui.session import Session
from gui.widgets.cards import row
from gui.widgets.controls import button
from gui.widgets.highlight import Mark
from gui.widgets.labels import Label
from gui.widgets.row_action import row_action
from gui.widgets.table import Table
from gui.widgets.table_model import Column, PagedModel

if TYPE_CHECKING:
    from core.workbench.inspection.concordance import Citation, Concordance
    from core.workbench.inspection.inspection import Inspector

SHOWN_CHARACTERS = 60


class SentenceList(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.heading = Label(self.tr("Sentences"), "heading")
        self.caption = Label(role="muted")
        self.model: PagedModel[Citation] = PagedModel(
            [
                Column(
                    language_name(Language.ZH), lambda c: c.zh, marks=lambda c: [Mark(*s) for s in c.zh_spans]
                ),
                Column(
                    language_name(Language.EN), lambda c: c.en, marks=lambda c: [Mark(*s) for s in c.en_spans]
                ),
            ],
            session.tasks,
        )
        self.table = Table(self.model, lines=2)
        self.table.horizontalHeader().hide()
        self.align_button = button(self.tr("Show alignment"), self._align, "flat", "alignment")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addLayout(row(self.heading, self.caption, None, self.align_button))
        layout.addWidget(self.table)
        row_action(self.table, self.tr("Show alignment"), self._align, "Return", "Enter")
        row_action(self.table, self.tr("Show in the corpus"), self._show_pair)
        row_action(self.table, self.tr("Translate this sentence"), self._translate)
        self.table.doubleClicked.connect(self._align)

    def search(self, inspector: Inspector, phrases: Mapping[Language, Sequence[str]]) -> None:
        sides = " = ".join(" ".join(words)[:SHOWN_CHARACTERS] for words in phrases.values())

        def show(found: Concordance) -> None:
            self.caption.setText(self.tr("{count:,} with {words}").format(count=len(found), words=sides))
            self.table.placeholder = self.tr("No sentence of the training corpus has this.")
            self.align_button.setEnabled(len(found) > 0)
            self.model.set_source(len(found), found.citations)

        self._session.tasks.run("index.sentences", lambda _: inspector.concordance(phrases), show)

    def _current(self) -> Citation | None:
        return self.table.current_row() or self.model.row(0)

    def _align(self) -> None:
        if found := self._current():
            self._session.go(ShowAlignment(found.zh, found.en, found.pair_id))

    def _show_pair(self) -> None:
        if (found := self._current()) and found.pair_id:
            self._session.go(ShowPair(found.pair_id))

    def _translate(self) -> None:
        if found := self._current():
            self._session.go(TranslateText(found.zh if self._session.choice.to is Language.EN else found.en))
