"""Draws a plot. Only this module imports pyqtgraph, which takes a while to load."""

import html
from collections.abc import Sequence
from math import ceil, floor
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QToolTip

from mailglass.figures import share
from mailglass_gui import theme
from mailglass_gui.charts.plot import Axis, Numbers, Plot, Series
from mailglass_gui.figures import number
from mailglass_gui.plain import in_reading_order, tooltip

_REACH = 14  # pixels from a point within which the pointer means it
_WIDEST_NAME = 150
_MANY_POINTS = 200
_OVERHANG = 16
_FEWEST_ROWS = 5  # so that two bars do not fill the chart


class _Scale(pg.AxisItem):  # type: ignore[misc]
    axis = Axis("")

    def boundingRect(self) -> QRectF:
        """pyqtgraph drops a tick's text that would stick out, as those at the ends do."""
        rect: QRectF = super().boundingRect()
        return rect.adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        if self.axis.names:
            return [(1.0, list(range(len(self.axis.names))))]
        low, high = sorted((low, high))
        if self.axis.log:
            for digits in ((1,), (1, 3), (1, 2, 5), range(1, 10)):
                decades = 10.0 ** np.arange(floor(low), ceil(high))
                ticks = np.log10(np.outer(decades, digits).ravel())
                if len(ticks := ticks[(ticks >= low) & (ticks <= high)]) >= 3:
                    break
            return [(1.0, ticks.tolist())]
        rough = (high - low) / max(size / (24 if self.orientation == "left" else 64), 2) or 1
        rough = max(rough, int(self.axis.whole))
        step = next(s for d in (1, 2, 5, 10) if (s := d * 10 ** floor(np.log10(rough))) >= rough)
        return [(step, [at * step for at in range(ceil(low / step), floor(high / step) + 1)])]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        if self.axis.names:
            fit = self.getViewWidget().fontMetrics().elidedText
            names = (in_reading_order(self.axis.describe(value)) for value in values)
            return [fit(name, Qt.TextElideMode.ElideRight, _WIDEST_NAME) for name in names]
        values = [10**value for value in values] if self.axis.log else values
        return [f"{100 * v:.5g}%" if self.axis.text is share else number(v) for v in values]


class Canvas(pg.PlotWidget):  # type: ignore[misc]
    picked = Signal(int, int)  # the series and the point

    def __init__(self) -> None:
        scales = {side: _Scale(side) for side in ("bottom", "left")}
        super().__init__(axisItems=scales, enableMenu=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard works the table instead
        self.setAntialiasing(True)
        self.plotItem.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(0, 8, 14, 2)
        self.clickable = False
        self.shown = Plot(Axis(""), Axis(""), ())

    def draw(self, plot: Plot) -> None:
        self.shown = plot
        self.setBackground(theme.colors().base)
        self.plotItem.clear()
        for series in plot.series:
            for item in _items(series, _placed(series.x, plot.x), _placed(series.y, plot.y)):
                self.plotItem.addItem(item)
        self._dress("bottom", plot.x)
        self._dress("left", plot.y)
        view = self.plotItem.vb
        view.invertY(bool(plot.y.names))
        view.setRange(xRange=_span(plot, "x"), yRange=_span(plot, "y"), padding=0)

    def position_of(self, series: int, point: int) -> QPoint:
        plot, shown = self.shown, self.shown.series[series]
        x, y = _placed(shown.x, plot.x)[point], _placed(shown.y, plot.y)[point]
        middle = QPointF(x / 2 if shown.style == "bars" else x, y)
        position: QPoint = self.mapFromScene(self.plotItem.vb.mapViewToScene(middle))
        return position

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found = self._point_at(event.position())
        pointing = found and self.clickable
        self.viewport().setCursor(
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

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # so that the page scrolls

    def _dress(self, side: str, axis: Axis) -> None:
        colors, scale = theme.colors(), self.plotItem.getAxis(side)
        scale.axis = axis
        scale.enableAutoSIPrefix(False)
        scale.setPen(colors.border)
        scale.setTickPen(colors.border)
        scale.setTextPen(colors.text if axis.names else colors.muted)
        scale.setStyle(tickLength=0, tickTextOffset=6)
        scale.setGrid(False if axis.names else 130)
        scale.setZValue(-1000)
        scale.setLabel(html.escape(axis.title), color=colors.muted.name())
        scale.showLabel(bool(axis.title) and not axis.names)
        if side == "left":
            metrics = self.fontMetrics()
            texts = scale.tickStrings(range(len(axis.names)), 1, 1) or ["99.95%"]
            title = metrics.height() if scale.label.isVisible() else 0
            scale.setWidth(max(map(metrics.horizontalAdvance, texts)) + title + 14)

    def _point_at(self, position: QPointF) -> tuple[int, int] | None:
        plot, view = self.shown, self.plotItem.vb
        here = view.mapSceneToView(self.mapToScene(position.toPoint()))
        pixel_x, pixel_y = view.viewPixelSize()
        nearest, found = float(_REACH), None
        for which, series in enumerate(plot.series):
            if series.style in ("guide", "ring") or not len(series.x):
                continue
            across = (_placed(series.x, plot.x) - here.x()) / pixel_x
            down = _placed(series.y, plot.y) - here.y()
            if series.style == "bars":  # anywhere in its row, with its name
                distances = np.where(abs(down) < 0.5, abs(down), np.inf)
            else:
                distances = np.nan_to_num(np.hypot(across, down / pixel_y), nan=np.inf)
            point = int(distances.argmin())
            if distances[point] < nearest:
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


def _placed(values: Numbers, axis: Axis) -> Any:
    values = np.asarray(values, float)
    return np.log10(np.where(values > 0, values, np.nan)) if axis.log else values


def _span(plot: Plot, name: str) -> tuple[float, float]:
    axis: Axis = getattr(plot, name)
    if axis.names:
        spare = max(_FEWEST_ROWS - len(axis.names), 0) / 2
        return -0.6 - spare, len(axis.names) - 0.4 + spare
    parts = [_placed(axis.span or (), axis)]
    for series in () if axis.span else plot.series:
        values = _placed(getattr(series, name), axis)
        parts.append(values)
        if (series.style, name) in (("bars", "x"), ("histogram", "y")):
            parts.append(np.zeros(1))
    values = np.concatenate(parts)
    values = values[np.isfinite(values)]
    low, high = (values.min(), values.max()) if len(values) else (0, 1)
    margin = (high - low) * 0.04 or 0.05
    return low - margin, high + margin


def _faded(color: QColor, opacity: float) -> QColor:
    faded = QColor(color)
    faded.setAlphaF(opacity)
    return faded


def _items(series: Series, x: Any, y: Any) -> list[Any]:
    color = series.ink()
    drawable = np.isfinite(x) & np.isfinite(y)
    x, y = x[drawable], y[drawable]
    if not len(x):
        return []
    match series.style:
        case "bars":
            return [pg.BarGraphItem(x0=0, x1=x, y=y, height=0.68, brush=color, pen=pg.mkPen(None))]
        case "points":
            size, opacity = (5, 0.5) if len(x) > _MANY_POINTS else (8, 0.85)
            return [pg.ScatterPlotItem(x, y, size=size, pen=None, brush=_faded(color, opacity))]
        case "ring":
            pen = pg.mkPen(color, width=2)
            return [pg.ScatterPlotItem(x, y, size=16, pen=pen, brush=None, antialias=True)]
        case "guide":
            pen = pg.mkPen(color, style=Qt.PenStyle.DashLine)
            return [pg.PlotCurveItem(x, y, pen=pen, antialias=True)]
        case "histogram":
            width, fill = 0.9 * np.ptp(x) / max(len(x) - 1, 1), _faded(color, 0.65)
            return [pg.BarGraphItem(x=x, height=y, width=width, brush=fill, pen=pg.mkPen(None))]
    items = [pg.PlotCurveItem(x, y, pen=pg.mkPen(color, width=2), antialias=True)]
    if series.style == "marked line":
        items.append(pg.ScatterPlotItem(x, y, size=7, pen=None, brush=color, antialias=True))
    return items
