"""The view of a `TableModel`."""

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from gui.theme import Colour, colour
from gui.widgets.highlight import HighlightDelegate, line_pitch
from gui.widgets.table_model import TableModel


class Table[Row](QTableView):
    """Rows are `lines` high. Actions added to it are its context menu. `placeholder` shows if it is empty."""

    def __init__(
        self, model: TableModel[Row], *, lines: int = 1, sortable: bool = False, placeholder: str = ""
    ) -> None:
        super().__init__(showGrid=False, wordWrap=lines > 1)
        self.setTabKeyNavigation(False)
        self.source = model
        self.placeholder = placeholder
        self.setModel(model)
        self.setItemDelegate(HighlightDelegate(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(lines * line_pitch(self.font()) + 9)
        header = self.horizontalHeader()
        # With the table's own, the header would ask about every selected row each time that it is painted.
        header.setSelectionModel(QItemSelectionModel(model, self))
        for number, column in enumerate(model.columns):
            if column.width:
                header.resizeSection(number, column.width)
            else:
                header.setSectionResizeMode(number, QHeaderView.ResizeMode.Stretch)
        if sortable:
            header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
            self.setSortingEnabled(True)

    def current_row(self) -> Row | None:
        return self.source.row(self.currentIndex().row())

    def selected_numbers(self) -> list[int]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return sorted({number for span in spans for number in range(span.top(), span.bottom() + 1)})

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.placeholder and not self.source.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour(Colour.MUTED))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(24, 0, -24, 0), flags, self.placeholder)
