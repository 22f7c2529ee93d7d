"""An axis laid along some pixels: where values fall, and which get a tick."""

from math import ceil, floor
from typing import Any, Literal

import numpy as np

from mailglass.util import share
from mailglass_gui.base.figures import number
from mailglass_gui.widgets.charts.plot import Axis, Numbers, Plot

_MIN_ROWS = 5  # so that two bars do not fill the chart


class Scale:
    def __init__(self, plot: Plot, name: Literal["x", "y"], start: float, end: float) -> None:
        """`start` is the pixel of the lowest value."""
        self.axis: Axis = getattr(plot, name)
        self.low, self.high = _span(plot, name)
        self._start, self._length = start, end - start

    def pixels(self, values: Numbers) -> Any:
        """NaN where a value has no place on this axis."""
        shares = (_placed(values, self.axis) - self.low) / (self.high - self.low)
        return self._start + self._length * shares

    def row_height(self) -> float:
        """The pixels from one name to the next, on an axis of names."""
        return abs(self._length / (self.high - self.low))

    def ticks(self, min_gap: int) -> list[tuple[float, str]]:
        """The pixel and the text of each."""
        values = self._tick_values(min_gap)
        return list(zip(self.pixels(values).tolist(), map(self._text, values), strict=True))

    def _tick_values(self, min_gap: int) -> list[float]:
        low, high = self.low, self.high
        if self.axis.names:
            every = ceil((high - low) * min_gap / max(abs(self._length), 1))
            return list(range(0, len(self.axis.names), every))
        if self.axis.log:
            decades = 10.0 ** np.arange(floor(low), ceil(high))
            for digits in ((1,), (1, 3), (1, 2, 5), range(1, 10)):
                ticks = np.outer(decades, digits).ravel()
                if len(ticks := ticks[(ticks >= 10**low) & (ticks <= 10**high)]) >= 3:
                    break
            return list(ticks.tolist())
        rough = max((high - low) / max(abs(self._length) / min_gap, 2), int(self.axis.whole))
        step = next(s for d in (1, 2, 5, 10) if (s := d * 10 ** floor(np.log10(rough))) >= rough)
        return [at * step for at in range(ceil(low / step), floor(high / step) + 1)]

    def _text(self, value: float) -> str:
        if self.axis.names:
            return self.axis.describe(value)
        return f"{100 * value:.5g}%" if self.axis.text is share else number(value)


def _placed(values: Numbers, axis: Axis) -> Any:
    values = np.asarray(values, float)
    return np.log10(np.where(values > 0, values, np.nan)) if axis.log else values


def _span(plot: Plot, name: str) -> tuple[float, float]:
    axis: Axis = getattr(plot, name)
    if axis.names:
        spare = max(_MIN_ROWS - len(axis.names), 0) / 2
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
