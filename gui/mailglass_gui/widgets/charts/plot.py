"""What a chart shows, apart from how it is drawn."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from PySide6.QtGui import QColor

from mailglass_gui.base import theme
from mailglass_gui.base.figures import number

Ink = Callable[[], QColor]  # asked again when the theme changes
Numbers = Any  # a sequence or an array


def ink(name: str) -> Ink:
    """One of the theme's `Colors`."""
    return lambda: getattr(theme.colors(), name)


def ink_of_label(label: str | None) -> Ink:
    def fill() -> QColor:
        color, colors = theme.label_color(label), theme.colors()
        if color == colors.orange:
            return colors.orange_fill
        return colors.blue_fill if color == colors.blue else color

    return fill


class Axis(NamedTuple):
    title: str
    text: Callable[[float], str] = number  # with `share`, the ticks are percentages too
    span: tuple[float, float] | None = None  # else it fits the data
    log: bool = False
    names: Sequence[str] = ()  # for the positions 0, 1, 2 and so on; down the side, 0 is on top
    whole: bool = False  # no ticks between whole numbers

    def describe(self, value: float) -> str:
        return self.names[int(value)] if self.names else self.text(value)


Style = Literal["line", "marked line", "points", "histogram", "bars", "ring", "guide", "band"]
FOR_THE_EYE = ("ring", "guide", "band")  # these have no tooltip, and are not in the table


class Series(NamedTuple):
    """Bars lie on their side, from 0 to `x`. The points of a band are its outline."""

    name: str
    x: Numbers
    y: Numbers
    ink: Ink
    style: Style = "line"
    notes: Sequence[str] = ()  # one for each point, such as its word


class Plot(NamedTuple):
    x: Axis
    y: Axis
    series: Sequence[Series]
    notes_title: str = ""
