"""A sentence with a bar under each span that the index has, as textbooks draw translation options."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.theme import Colour, colour

if TYPE_CHECKING:
    from core.workbench.inspection.inspection import SpanMatch

MARGIN, PADDING, WIDEST_TRANSLATION = 10, 26, 110


class SpanChart(QWidget):
    clicked = Signal(object)  # a SpanMatch
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Chart of the matching spans"))
        self._words: list[tuple[QRect, str, bool]] = []  # and whether any span covers it
        self._selected: SpanMatch | None = None
        self.bars: list[tuple[QRect, SpanMatch]] = []

    def set_spans(self, words: Sequence[str], spans: Sequence[SpanMatch]) -> None:
        measure, height = self.fontMetrics().horizontalAdvance, self.fontMetrics().lineSpacing() + 14
        alone = {
            span.start: min(measure(span.best), WIDEST_TRANSLATION)
            for span in spans
            if span.end == span.start + 1
        }
        widths = (max(measure(word), alone.get(number, 0)) + PADDING for number, word in enumerate(words))
        edges = list(accumulate(widths, initial=MARGIN))

        def place(start: int, end: int, lane: int) -> QRect:
            return QRect(edges[start], MARGIN + lane * height, edges[end] - edges[start] - 3, height - 4)

        depths = [0] * len(words)
        taken: set[tuple[int, int]] = set()
        self.bars = []
        for span in sorted(spans, key=lambda span: span.end - span.start):
            covered, lane = range(span.start, span.end), 1 if span.end == span.start + 1 else 2
            while any((word, lane) in taken for word in covered):
                lane += 1
            for word in covered:
                taken.add((word, lane))
                depths[word] = max(depths[word], lane)
            self.bars.append((place(span.start, span.end, lane), span))
        self._words = [(place(n, n + 1, 0), word, depths[n] > 0) for n, word in enumerate(words)]
        self.setMinimumSize(edges[-1] + MARGIN, 2 * MARGIN + (max(depths, default=0) + 1) * height)
        self.select(None)

    def select(self, span: SpanMatch | None) -> None:
        self._selected = span
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        centred = Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(event.rect(), colour(Colour.SURFACE))
            for area, word, covered in self._words:
                painter.setPen(colour(Colour.TEXT if covered else Colour.BAD))
                painter.drawText(area, centred, word)
            for area, span in self.bars:
                if area.intersects(event.rect()):
                    chosen = span == self._selected
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(colour(Colour.ACCENT if chosen else Colour.ACCENT_SOFT))
                    painter.drawRoundedRect(area, 5, 5)
                    painter.setPen(colour(Colour.ON_ACCENT if chosen else Colour.TEXT))
                    text = self.fontMetrics().elidedText(
                        span.best, Qt.TextElideMode.ElideRight, area.width() - 6
                    )
                    painter.drawText(area, centred, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for area, span in self.bars:
            if area.contains(event.position().toPoint()):
                self.clicked.emit(span)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if any(area.contains(event.position().toPoint()) for area, _ in self.bars):
            self.activated.emit()
