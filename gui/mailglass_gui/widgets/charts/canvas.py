"""Draws a plot with its axes, and tells which point the mouse is on."""

import numpy as np
from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from mailglass_gui.base import theme
from mailglass_gui.widgets import draw_elided
from mailglass_gui.widgets.charts.marks import draw_series
from mailglass_gui.widgets.charts.plot import FOR_THE_EYE, Axis, Plot
from mailglass_gui.widgets.charts.scale import Scale
from mailglass_gui.widgets.plain import in_reading_order, tooltip

_REACH = 14  # pixels from a point within which the pointer means it
_MAX_NAME_WIDTH = 150
_GAP = 6  # between an axis and its text
_TOP, _RIGHT = 8, 16  # room for the half of a tick's text that sticks out
_TICK_GAP_ACROSS, _TICK_GAP_UP = 64, 24


class Canvas(QWidget):
    picked = Signal(int, int)  # the series and the point

    def __init__(self, clickable: bool) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self._clickable = clickable
        self.shown = Plot(Axis(""), Axis(""), ())

    def draw(self, plot: Plot) -> None:
        self.shown = plot
        self.update()

    def position_of(self, series: int, point: int) -> QPoint:
        _, across, up = self.geometry_of_plot()
        shown = self.shown.series[series]
        x = shown.x[point] / 2 if shown.style == "bars" else shown.x[point]
        return QPointF(float(across.pixels(x)), float(up.pixels(shown.y[point]))).toPoint()

    def geometry_of_plot(self) -> tuple[QRectF, Scale, Scale]:
        """The room within the axes, and the two scales."""
        plot, metrics = self.shown, self.fontMetrics()
        line = metrics.height()
        bottom = self.height() - _GAP - line - (line + _GAP) * _is_titled(plot.x)
        up = Scale(plot, "y", *((_TOP, bottom) if plot.y.names else (bottom, _TOP)))
        texts = ["99.95%", *(text for _, text in self._ticks_up(up))]  # so that charts line up
        widest = min(max(map(metrics.horizontalAdvance, texts)) + 2, _MAX_NAME_WIDTH)
        left = widest + 2 * _GAP + line * _is_titled(plot.y)
        room = QRectF(QPointF(left, _TOP), QPointF(self.width() - _RIGHT, bottom))
        return room, Scale(plot, "x", room.left(), room.right()), up

    def paintEvent(self, event: QPaintEvent) -> None:
        room, across, up = self.geometry_of_plot()
        with QPainter(self) as painter:
            self._draw_ticks(painter, room, across, up)
            self._draw_titles(painter, room)
            painter.setPen(theme.colors().border)
            painter.drawPolyline([room.topLeft(), room.bottomLeft(), room.bottomRight()])
            painter.setClipRect(room)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for series in self.shown.series:
                draw_series(painter, series, across, up)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found = self._point_at(event.position())
        pointing = found and self._clickable
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if pointing else Qt.CursorShape.ArrowCursor
        )
        text = tooltip(self._describe(*found)) if found else ""
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        found = self._point_at(event.position())
        if found and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(*found)

    def _ticks_up(self, up: Scale) -> list[tuple[float, str]]:
        return up.ticks(self.fontMetrics().ascent() if up.axis.names else _TICK_GAP_UP)

    def _draw_ticks(self, painter: QPainter, room: QRectF, across: Scale, up: Scale) -> None:
        colors, line = theme.colors(), self.fontMetrics().height()
        grid = theme.blend(colors.border, colors.base, 0.5)

        def tick(
            axis: Axis, rule: QLineF, place: QRectF, side: Qt.AlignmentFlag, text: str
        ) -> None:
            if not axis.names:
                painter.setPen(grid)
                painter.drawLine(rule)
            painter.setPen(colors.text if axis.names else colors.muted)
            draw_elided(painter, place, side, in_reading_order(text))

        ticks = across.ticks(_TICK_GAP_ACROSS)
        width = max(room.width() / max(len(ticks), 1), _TICK_GAP_ACROSS)
        for x, text in ticks:
            place = QRectF(x - width / 2, room.bottom() + _GAP - 2, width, line)
            rule = QLineF(x, room.top(), x, room.bottom())
            tick(across.axis, rule, place, Qt.AlignmentFlag.AlignHCenter, text)
        for y, text in self._ticks_up(up):
            place = QRectF(0, y - line / 2, room.left() - _GAP, line)
            rule = QLineF(room.left(), y, room.right(), y)
            tick(up.axis, rule, place, Qt.AlignmentFlag.AlignRight, text)

    def _draw_titles(self, painter: QPainter, room: QRectF) -> None:
        plot, line, middle = self.shown, self.fontMetrics().height(), Qt.AlignmentFlag.AlignHCenter
        painter.save()
        painter.setPen(theme.colors().muted)
        if _is_titled(plot.x):
            place = QRectF(room.left(), self.height() - line - 2, room.width(), line)
            draw_elided(painter, place, middle, plot.x.title)
        if _is_titled(plot.y):
            length = max(
                room.height() + 2 * _TOP, self.fontMetrics().horizontalAdvance(plot.y.title) + 2
            )
            length = min(length, self.height())
            painter.rotate(-90)
            draw_elided(painter, QRectF(-length, 0, length, line), middle, plot.y.title)
        painter.restore()

    def _point_at(self, position: QPointF) -> tuple[int, int] | None:
        _, across, up = self.geometry_of_plot()
        nearest, found = float("inf"), None
        for which, series in enumerate(self.shown.series):
            if series.style in FOR_THE_EYE or not len(series.x):
                continue
            distances = abs(up.pixels(series.y) - position.y())
            if series.style == "bars":  # anywhere in its row, with its name
                reach = up.row_height() / 2
            else:
                reach = _REACH
                distances = np.hypot(across.pixels(series.x) - position.x(), distances)
            point = int(np.nan_to_num(distances, nan=np.inf).argmin())
            if distances[point] < min(nearest, reach):
                nearest, found = distances[point], (which, point)
        return found

    def _describe(self, which: int, point: int) -> str:
        plot, series = self.shown, self.shown.series[which]
        lines = [series.name]
        if len(series.notes):
            lines.append(f"{plot.notes_title}: {series.notes[point]}")
        for axis, values in ((plot.x, series.x), (plot.y, series.y)):
            lines.append(f"{axis.title}: {axis.describe(values[point])}")
        return in_reading_order("\n".join(filter(None, lines)))


def _is_titled(axis: Axis) -> bool:
    return bool(axis.title) and not axis.names
