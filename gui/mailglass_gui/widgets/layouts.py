"""Arranging widgets, and the surfaces and lines between them."""

from operator import ge
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QSizePolicy,
    QSplitter,
    QSplitterHandle,
    QVBoxLayout,
    QWidget,
)

from mailglass_gui.base import theme
from mailglass_gui.widgets.plain import PlainLabel

MARGIN = 14

Part = QWidget | QLayout
Item = Part | tuple[Part | None, int]  # a pair gives the part's stretch factor
Inset = int | tuple[int, int, int, int]  # left and right, or left, top, right and bottom
STRETCH: Item = (None, 0)  # empty room
INHERIT = -1  # the spacing of the enclosing layout, or else the style's


def column(*items: Item, spacing: int = 0, inset: Inset = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, inset)


def row(*items: Item, spacing: int = 0, inset: Inset = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, inset)


def _filled(layout: QBoxLayout, items: tuple[Item, ...], spacing: int, inset: Inset) -> QBoxLayout:
    layout.setContentsMargins(*((inset, 0, inset, 0) if isinstance(inset, int) else inset))
    layout.setSpacing(spacing)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(stretch)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout


def indented(table: QWidget) -> QWidget:
    """Lines a table's first column up with the text above it."""
    page = QWidget()
    page.setLayout(row(table, inset=(MARGIN - 4, 0, 0, 0)))
    return page


def keep_narrow(label: PlainLabel) -> PlainLabel:
    """Keep a long word from mail in `label` from widening its panel."""
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label


class Sheet(QWidget):
    """A panel with the background of content rather than of the window."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colors().base)


class Divider(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colors().border)


class _Hairline(QSplitterHandle):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.contentsRect(), theme.colors().border)


class Pane(NamedTuple):
    widget: QWidget
    size: int  # until the user drags a handle
    stretch: int
    minimum: int


class Splitter(QSplitter):
    def __init__(self, direction: Qt.Orientation, *panes: Pane) -> None:
        super().__init__(direction)
        self.setHandleWidth(1)
        self.setChildrenCollapsible(False)
        is_row = direction == Qt.Orientation.Horizontal
        for at, (widget, _, stretch, minimum) in enumerate(panes):
            (widget.setMinimumWidth if is_row else widget.setMinimumHeight)(minimum)
            self.addWidget(widget)
            self.setStretchFactor(at, stretch)
        self._minimums = [pane.minimum for pane in panes]
        # What is worth remembering. `sizes()` means nothing until the splitter has been laid out.
        self.chosen_sizes = [pane.size for pane in panes]
        self._is_sized = False
        self.splitterMoved.connect(self._note_drag)

    def fits(self, sizes: list[int]) -> bool:
        """Whether `sizes` gives each pane at least its minimum."""
        return len(sizes) == len(self._minimums) and all(map(ge, sizes, self._minimums))

    def resize_panes(self, sizes: list[int]) -> None:
        self.chosen_sizes, self._is_sized = sizes, self.isVisible()
        self.setSizes(sizes)

    def turn(self, direction: Qt.Orientation, minimums: list[int]) -> None:
        """Lay the panes out in a direction, keeping their proportions."""
        is_row = direction == Qt.Orientation.Horizontal
        for at, minimum in enumerate(minimums):
            if pane := self.widget(at):
                pane.setMinimumSize(*((minimum, 0) if is_row else (0, minimum)))
        self.setOrientation(direction)
        self.resize_panes(self.chosen_sizes)

    def _note_drag(self) -> None:
        self.chosen_sizes = self.sizes()

    def showEvent(self, event: QShowEvent) -> None:
        """Apply the sizes, which the panes' minimums would have bent before now."""
        super().showEvent(event)
        if not self._is_sized:
            self.resize_panes(self.chosen_sizes)

    def createHandle(self) -> QSplitterHandle:
        return _Hairline(self.orientation(), self)
