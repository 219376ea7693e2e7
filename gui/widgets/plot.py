"""Small plots in the theme's colours. They are painted directly, so showing one loads no library."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.theme import Colour, colour

Align = Qt.AlignmentFlag
type Placer = Callable[[float, float], QPointF]

TICK_WIDTH = 90  # the room for one number on the horizontal axis


@dataclass(frozen=True)
class Series:
    x: Sequence[float]
    y: Sequence[float]
    colour: Colour = Colour.ACCENT
    name: str = ""  # for the legend
    bar_width: float = 0  # in units of x; 0 draws a line through the points


def round_ticks(low: float, high: float, count: int, smallest: float = 0) -> list[float]:
    """About `count` round numbers, from at most `low` to at least `high`."""
    if high <= low:
        high = low + 1
    rough = (high - low) / max(count, 1)
    power = 10 ** math.floor(math.log10(rough))
    step = max(smallest, next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough))
    return [round(step * n, 10) for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


class Plot(QWidget):
    """Lines and bars. It has no background of its own: put it in a `Card`."""

    def __init__(self, x_title: str = "", y_title: str = "", placeholder: str = "") -> None:
        super().__init__()
        self.x_title, self.y_title, self.placeholder = x_title, y_title, placeholder
        self.series: list[Series] = []
        self._categories: Sequence[str] = ()
        self.setMinimumSize(200, 130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_series(self, series: Sequence[Series], categories: Sequence[str] = ()) -> None:
        """`categories` name the places 0, 1, 2... of the horizontal axis."""
        self.series = [each for each in series if len(each.x)]
        self._categories = categories
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(colour(Colour.MUTED))
            if not self.series:
                painter.drawText(self.rect(), Align.AlignCenter | Qt.TextFlag.TextWordWrap, self.placeholder)
                return
            place = self._paint_axes(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_legend(painter)
            for series in self.series:
                self._paint_series(painter, series, place)

    def _paint_axes(self, painter: QPainter) -> Placer:
        line = self.fontMetrics().height()
        xs = [x + side * s.bar_width for s in self.series for x in s.x for side in (-0.5, 0.5)]
        ys = [y for s in self.series for y in s.y] + [0 for s in self.series if s.bar_width]
        y_ticks = round_ticks(min(ys), max(ys), self.height() // (3 * line), all(y % 1 == 0 for y in ys))
        y_labels = [f"{tick:,.10g}" for tick in y_ticks]
        margin = max(map(self.fontMetrics().horizontalAdvance, y_labels)) + 8
        area = QRectF(self.rect()).adjusted(margin, 1.8 * line, -12, -line * (2.3 if self.x_title else 1.3))
        left, right = (-0.5, len(self._categories) - 0.5) if self._categories else (min(xs), max(xs))

        def place(x: float, y: float) -> QPointF:
            across = (x - left) / (right - left or 1)
            up = (y - y_ticks[0]) / (y_ticks[-1] - y_ticks[0])
            return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

        painter.drawText(self.rect(), Align.AlignTop | Align.AlignLeft, self.y_title)
        painter.drawText(self.rect(), Align.AlignBottom | Align.AlignHCenter, self.x_title)
        for tick, label in zip(y_ticks, y_labels, strict=True):
            level = place(left, tick).y()
            painter.fillRect(QRectF(area.left(), level, area.width(), 1), colour(Colour.GRID))
            painter.drawText(QRectF(0, level - line / 2, margin - 8, line), Align.AlignRight, label)
        whole = all(x % 1 == 0 for s in self.series for x in s.x)
        numbers = round_ticks(left, right, int(area.width()) // TICK_WIDTH, whole)
        numbered = [(tick, f"{tick:,.10g}") for tick in numbers]
        for tick, label in enumerate(self._categories) if self._categories else numbered:
            if left <= tick <= right:
                box = QRectF(place(tick, 0).x() - TICK_WIDTH / 2, area.bottom() + 4, TICK_WIDTH, line)
                painter.drawText(box, Align.AlignHCenter, label)
        return place

    def _paint_legend(self, painter: QPainter) -> None:
        right, line = self.width(), self.fontMetrics().height()
        for series in reversed(self.series):
            if series.name:
                right -= self.fontMetrics().horizontalAdvance(series.name) + 26
                painter.fillRect(QRectF(right, line / 2 - 4, 9, 9), colour(series.colour))
                painter.drawText(QRectF(right + 14, 0, self.width(), line), Align.AlignLeft, series.name)

    def _paint_series(self, painter: QPainter, series: Series, place: Placer) -> None:
        tint, half = colour(series.colour), 0.46 * series.bar_width
        pairs = list(zip(series.x, series.y, strict=True))
        if series.bar_width:
            for x, y in pairs:
                painter.fillRect(QRectF(place(x - half, y), place(x + half, 0)), tint)
            return
        points = [place(x, y) for x, y in pairs]
        painter.setPen(QPen(tint, 2))
        painter.setBrush(colour(Colour.SURFACE))
        painter.drawPolyline(points)
        for point in points:
            painter.drawEllipse(point, 3, 3)
