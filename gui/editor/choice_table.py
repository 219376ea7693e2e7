"""A table of things that can be put into the translation, by Enter or a double click."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from gui.widgets.highlight import line_pitch
from gui.widgets.table import Table
from gui.widgets.table_model import Column, TableModel

FILLED = 0.85  # of a wrapped line, less its padding


class ChoiceTable[Row](Table[Row]):
    def __init__(self, columns: Sequence[Column[Row]], take: Callable[[Row], object], lines: int = 1) -> None:
        """Each row is as high as its text needs, up to `lines`."""
        super().__init__(TableModel(columns), lines=lines)
        self._lines = lines
        self._take = take
        self.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.doubleClicked.connect(self._take_current)

    def show_rows(self, rows: Sequence[Row], placeholder: str = "") -> None:
        self.placeholder = placeholder
        self.source.set_rows(rows)
        self.setCurrentIndex(self.source.index(0, 0))
        self._fit_rows()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take_current()
        else:
            super().keyPressEvent(event)

    def _fit_rows(self) -> None:
        metrics, tallest = self.fontMetrics(), self.verticalHeader().defaultSectionSize()
        for number, row in enumerate(self.source.rows if self._lines > 1 else ()):
            needed = max(
                metrics.horizontalAdvance(column.text(row)) / (FILLED * self.columnWidth(place))
                for place, column in enumerate(self.source.columns)
                if not column.width
            )
            spare = self._lines - min(max(math.ceil(needed), 1), self._lines)
            self.setRowHeight(number, tallest - spare * line_pitch(self.font()))

    def _take_current(self) -> None:
        if (row := self.current_row()) is not None:
            self._take(row)
