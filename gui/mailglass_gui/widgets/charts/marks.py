"""Draws one series as lines, dots or bars."""

from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mailglass_gui.widgets.charts.plot import Series
from mailglass_gui.widgets.charts.scale import Scale

_MANY_POINTS = 200
_BAR_SHARE, _HISTOGRAM_SHARE = 0.68, 0.9  # of the room between two


def draw_series(painter: QPainter, series: Series, across: Scale, up: Scale) -> None:
    x, y = across.pixels(series.x), up.pixels(series.y)
    drawable = np.isfinite(x) & np.isfinite(y)
    x, y, color = x[drawable], y[drawable], series.ink()
    points = list(map(QPointF, x.tolist(), y.tolist()))
    match series.style:
        case "bars":
            half = _BAR_SHARE * up.row_height() / 2
            _fill(painter, color, _zero_of(across), y - half, x, y + half)
        case "histogram" if points:
            half = _HISTOGRAM_SHARE * np.ptp(x) / max(len(x) - 1, 1) / 2
            _fill(painter, _faded(color, 0.65), x - half, y, x + half, _zero_of(up))
        case "points":
            size, opacity = (5, 0.5) if len(points) > _MANY_POINTS else (8, 0.85)
            _dots(painter, points, size, QPen(Qt.PenStyle.NoPen), _faded(color, opacity))
        case "ring":
            _dots(painter, points, 16, QPen(color, 2), _faded(color, 0))
        case "band":
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color)
            painter.drawPolygon(points)
        case "guide":
            painter.setPen(QPen(color, 1, Qt.PenStyle.DashLine))
            painter.drawPolyline(points)
        case "line" | "marked line":
            # Qt takes far longer over one wide line of many corners than over its pieces.
            painter.setPen(QPen(color, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawLines(list(map(QLineF, points, points[1:])))
            if series.style == "marked line":
                _dots(painter, points, 7, QPen(Qt.PenStyle.NoPen), color)


def _zero_of(scale: Scale) -> float:
    return float(scale.pixels(10**scale.low if scale.axis.log else 0))


def _fill(painter: QPainter, color: QColor, *edges: Any) -> None:
    for left, top, right, bottom in np.column_stack(np.broadcast_arrays(*edges)).tolist():
        painter.fillRect(QRectF(QPointF(left, top), QPointF(right, bottom)).normalized(), color)


def _dots(painter: QPainter, points: list[QPointF], size: int, pen: QPen, fill: QColor) -> None:
    painter.setPen(pen)
    painter.setBrush(fill)
    for point in points:
        painter.drawEllipse(point, size / 2, size / 2)


def _faded(color: QColor, opacity: float) -> QColor:
    faded = QColor(color)
    faded.setAlphaF(opacity)
    return faded
