"""Tables of any Python objects. A cell is worked out only when it is on screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from gui.tasks import TaskRunner
from gui.theme import Colour, colour
from gui.widgets.highlight import MARKS_ROLE, Index, Mark
from gui.widgets.labels import plain_tooltip

Role = Qt.ItemDataRole

ROOT = QModelIndex()
PAGE_ROWS = 100
PAGES_KEPT = 50


@dataclass(frozen=True)
class Column[Row]:
    title: str
    value: Callable[[Row], Any]
    number: str = ""  # a format such as "," or ".3f"; it also aligns the column to the right
    width: int = 0  # 0 shares out the room that is left
    hint: str = ""  # the tooltip of its title
    marks: Callable[[Row], Sequence[Mark]] | None = None
    colour: Callable[[Row], Colour | None] | None = None
    edit: Callable[[Row, str], object] | None = None  # called with what the user typed

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.number else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter

    def text(self, row: Row) -> str:
        value = self.value(row)
        return "" if value is None else format(value, self.number)


class TableModel[Row](QAbstractTableModel):
    """Rows that are all in memory."""

    def __init__(self, columns: Sequence[Column[Row]]) -> None:
        super().__init__()
        self.columns = columns
        self.rows: Sequence[Row] = ()
        self._order = (-1, Qt.SortOrder.AscendingOrder)

    def set_rows(self, rows: Sequence[Row]) -> None:
        column, order = self._order
        if column >= 0:
            value = self.columns[column].value
            descending = order == Qt.SortOrder.DescendingOrder
            rows = sorted(rows, key=lambda row: ((key := value(row)) is not None, key), reverse=descending)
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def row(self, number: int) -> Row | None:
        return self.rows[number] if 0 <= number < len(self.rows) else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order)
        self.set_rows(self.rows)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        column = self.columns[section]
        if role == Role.DisplayRole:
            return column.title
        if role == Role.ToolTipRole:
            return plain_tooltip(column.hint)
        return column.alignment if role == Role.TextAlignmentRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        answer = ANSWERS.get(role)
        if answer is None or (row := self.row(index.row())) is None:
            return None
        return answer(self.columns[index.column()], row)

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and self.columns[index.column()].edit
        return EDITABLE if editable else READ_ONLY

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        column, row = self.columns[index.column()], self.row(index.row())
        if column.edit is None or row is None or value == column.text(row):
            return False
        column.edit(row, value)
        return True


READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
EDITABLE = READ_ONLY | Qt.ItemFlag.ItemIsEditable
ANSWERS: dict[int, Callable[[Column[Any], Any], object]] = {
    Role.DisplayRole: Column.text,
    Role.EditRole: Column.text,
    Role.ToolTipRole: lambda column, row: None if column.number else plain_tooltip(column.text(row)),
    Role.TextAlignmentRole: lambda column, row: column.alignment,
    Role.ForegroundRole: lambda column, row: column.colour and (tint := column.colour(row)) and colour(tint),
    MARKS_ROLE: lambda column, row: column.marks and column.marks(row),
}


class PagedModel[Row](TableModel[Row]):
    """Any number of rows, fetched off the GUI thread as they scroll into view. `row` is None until then."""

    def __init__(self, columns: Sequence[Column[Row]], tasks: TaskRunner) -> None:
        super().__init__(columns)
        self._tasks = tasks
        self._count = 0
        self._fetch: Callable[[int, int], Sequence[Row]] = lambda start, stop: ()
        self._pages: dict[int, Sequence[Row]] = {}
        self._requested: set[int] = set()

    def set_source(self, count: int, fetch: Callable[[int, int], Sequence[Row]]) -> None:
        """`fetch(start, stop)` gives those rows, on a worker thread."""
        self.beginResetModel()
        self._count, self._fetch, self._pages, self._requested = count, fetch, {}, set()
        self.endResetModel()

    def reload(self) -> None:
        """Fetch the same rows again, keeping the selection and the scroll position."""
        self._requested = set()
        self._announce(0, self._count)

    def row(self, number: int) -> Row | None:
        if not 0 <= number < self._count:
            return None
        page, place = divmod(number, PAGE_ROWS)
        if page not in self._requested:
            self._request(page)
        rows = self._pages.get(page, ())
        return rows[place] if place < len(rows) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def _request(self, page: int) -> None:
        fetch, requested = self._fetch, self._requested
        start, stop = page * PAGE_ROWS, min((page + 1) * PAGE_ROWS, self._count)

        def arrive(rows: Sequence[Row]) -> None:
            if requested is self._requested:
                self._pages[page] = rows
                if len(self._pages) > PAGES_KEPT:
                    farthest = max(self._pages, key=lambda other: abs(other - page))
                    del self._pages[farthest]
                    requested.discard(farthest)
                self._announce(start, stop)

        requested.add(page)
        self._tasks.run(f"page {page} of {id(self)}", lambda progress: fetch(start, stop), arrive)

    def _announce(self, start: int, stop: int) -> None:
        if start < stop:
            self.dataChanged.emit(self.index(start, 0), self.index(stop - 1, len(self.columns) - 1))
