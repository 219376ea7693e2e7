"""Every span of a sentence that the index has."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QSplitter, QVBoxLayout, QWidget

from gui.index.query import Query, language_name
from gui.index.span_chart import SpanChart
from gui.navigation import LookUp
from gui.session import Session
from gui.widgets.labels import Label
from gui.widgets.row_action import row_action
from gui.widgets.table import Table
from gui.widgets.table_model import Column, TableModel

if TYPE_CHECKING:
    from core.workbench.inspection.inspection import SpanMatch


class SpanView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.chart = SpanChart()
        self.model: TableModel[SpanMatch] = TableModel(
            [
                Column(self.tr("First word"), lambda span: span.start, ",", 90, self.tr("Counted from 0")),
                Column(self.tr("Words"), lambda span: span.end - span.start, ",", 72),
                Column(self.tr("Source"), lambda span: span.text),
                Column(self.tr("Likeliest translation"), lambda span: span.best),
                Column("p(t|s)", lambda span: span.probability, ".4f", 80),
                Column(self.tr("Pairs"), lambda span: span.pairs, ",", 72),
            ]
        )
        self.table = Table(self.model, sortable=True)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setWidget(self.chart)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self._scroll)
        splitter.addWidget(self.table)
        splitter.setSizes([260, 300])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 12, 0, 0)
        advice = self.tr(
            "Each bar is a matching span with its likeliest translation. Double-click to look it up."
        )
        layout.addWidget(Label(advice, "muted"))
        layout.addWidget(splitter, 1)
        self.chart.clicked.connect(lambda span: self.table.selectRow(self.model.rows.index(span)))
        self.chart.activated.connect(self._look_up)
        self.table.doubleClicked.connect(self._look_up)
        self.table.selectionModel().currentChanged.connect(self._select)
        row_action(self.table, self.tr("Look up this phrase"), self._look_up, "Return", "Enter")

    def show_query(self, query: Query) -> None:
        source = query.inspector.source
        words = query.words if query.language is source else ()
        self.table.placeholder = (
            self.tr("No span of this text is in the index.")
            if words
            else self.tr("Type a sentence in {language}, which this model translates from.").format(
                language=language_name(source)
            )
        )
        self._session.tasks.run(
            "index.spans", lambda _: query.inspector.spans(words), partial(self._show, words)
        )

    def _show(self, words: tuple[str, ...], spans: list[SpanMatch]) -> None:
        self.model.set_rows(spans)
        self.chart.set_spans(words, spans)

    def _select(self) -> None:
        self.chart.select(current := self.table.current_row())
        for area, span in self.chart.bars:
            if span == current:
                self._scroll.ensureVisible(area.center().x(), area.center().y(), 0, 0)

    def _look_up(self) -> None:
        if span := self.table.current_row():
            self._session.go(LookUp(span.text, self._session.choice.to.other))
