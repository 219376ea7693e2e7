"""Coloured stretches of plain text, in table cells and in text boxes."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, Qt
from PySide6.QtGui import QFont, QFontInfo, QPainter, QTextCharFormat, QTextCursor, QTextLayout, QTextOption
from PySide6.QtWidgets import QPlainTextEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTextEdit

from gui.theme import Colour, colour
from gui.widgets.offsets import from_qt, to_qt

MARKS_ROLE = Qt.ItemDataRole.UserRole + 1
PADDING = 8
LEAD_IN = 12  # characters kept before a mark that would otherwise lie beyond the cell's edge

type Index = QModelIndex | QPersistentModelIndex


class Mark(NamedTuple):
    """Characters `start` up to `end` of a Python string, and the colour behind them."""

    start: int
    end: int
    colour: Colour = Colour.HIGHLIGHT


def format_ranges(text: str, marks: Iterable[Mark]) -> list[QTextLayout.FormatRange]:
    ranges = []
    for mark in marks:
        stretch = QTextLayout.FormatRange()
        stretch.start = to_qt(text, mark.start)
        stretch.length = to_qt(text, mark.end) - stretch.start
        style = QTextCharFormat()
        style.setBackground(colour(mark.colour))
        stretch.format = style
        ranges.append(stretch)
    return ranges


def show_marks(box: QPlainTextEdit | QTextEdit, marks: Iterable[Mark]) -> None:
    """Leaves the text, the caret, the undo history and an input method's composition alone."""
    selections = []
    for stretch in format_ranges(box.toPlainText(), marks):
        cursor = QTextCursor(box.document())
        cursor.setPosition(stretch.start)
        cursor.setPosition(stretch.start + stretch.length, QTextCursor.MoveMode.KeepAnchor)
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, stretch.format
        selections.append(selection)
    box.setExtraSelections(selections)


def line_pitch(font: QFont) -> int:
    """The height of a line of either language. The font's own measure leaves no room for Chinese."""
    return round(1.4 * QFontInfo(font).pixelSize())


class HighlightDelegate(QStyledItemDelegate):
    """Paints the marks that a model gives under `MARKS_ROLE`, on as many lines as the row has room for."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        marks = [Mark(*mark) for mark in index.data(MARKS_ROLE) or ()]
        pitch = line_pitch(option.font)
        room = max(1, (option.rect.height() - PADDING) // pitch)
        if not marks and room == 1:
            super().paint(painter, option, index)
            return
        cell = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        if cell.displayAlignment & Qt.AlignmentFlag.AlignRight and not marks:
            super().paint(painter, option, index)
            return
        text, cell.text = cell.text.replace("\u2028", " "), ""
        cell.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, cell.widget)

        area = cell.rect.adjusted(PADDING, 0, -PADDING, 0)
        layout, shown = _wrap(text, marks, cell.font, area.width(), room)
        first = min(marks, key=lambda mark: mark.start, default=None)
        if first and first.end > shown and (cut := first.start - LEAD_IN) > 1:
            text = "…" + text[cut:]
            marks = [Mark(start - cut + 1, end - cut + 1, tint) for start, end, tint in marks]
            layout, shown = _wrap(text, marks, cell.font, area.width(), room)
        top = area.top() + (area.height() - layout.lineCount() * pitch) // 2
        painter.setPen(cell.palette.text().color())
        layout.draw(painter, QPointF(area.left(), top))
        if shown < len(text):
            last = layout.lineAt(layout.lineCount() - 1)
            painter.setFont(cell.font)
            painter.drawText(
                QPointF(area.left() + last.naturalTextWidth(), top + last.y() + last.ascent()), "…"
            )


def _wrap(text: str, marks: list[Mark], font: QFont, width: int, room: int) -> tuple[QTextLayout, int]:
    """At most `room` lines on evenly spaced baselines, and how many characters they hold."""
    text = text[: room * width]  # no character is narrower than a pixel
    layout = QTextLayout(text, font)
    layout.setFormats(format_ranges(text, marks))
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(wrapping)
    pitch, end = line_pitch(font), 0
    layout.beginLayout()
    while layout.lineCount() < room and (line := layout.createLine()).isValid():
        line.setLineWidth(width - PADDING)  # leaves room for the ellipsis
        line.setPosition(QPointF(0, round((line.lineNumber() + 0.76) * pitch) - line.ascent()))
        end = line.textStart() + line.textLength()
    layout.endLayout()
    return layout, from_qt(text, end)
