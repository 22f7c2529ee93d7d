"""Tab visits controls in reading order, and shows where it has arrived.

Qt's order is that of their making, which buttons and pages that come later would upset.
"""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QDialog,
    QPushButton,
    QSplitterHandle,
    QTabBar,
    QWidget,
)

from mailglass_gui.base import theme

_Span = Callable[[QRect], tuple[int, int]]
_ROWS_THEN_COLUMNS: tuple[_Span, _Span] = (
    lambda box: (box.top(), box.bottom()),
    lambda box: (box.left(), box.right()),
)


class Dialog(QDialog):
    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward)


def move_focus(window: QWidget, forward: bool) -> bool:
    widgets = list(_inside(window))[:: 1 if forward else -1]
    focused = window.focusWidget()
    start = widgets.index(focused) + 1 if focused in widgets else 0
    for widget in widgets[start:] + widgets[:start]:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            # Styles draw the focus frame only in a window that has seen the keyboard used.
            window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            reason = Qt.FocusReason
            widget.setFocus(reason.TabFocusReason if forward else reason.BacktabFocusReason)
            if isinstance(widget, QAbstractScrollArea | QTabBar | QPushButton):
                _Ring(widget).show()
            return True
    return False


class _Ring(QWidget):
    """A focus ring for controls that may show none: an empty list, a default button."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(control.size())
        control.installEventFilter(self)

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(control, QWidget):
            self.resize(control.size())
        elif isinstance(event, QFocusEvent) and _is_final(event):
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colors().accent, 2))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 3, 3)


def _is_final(event: QFocusEvent) -> bool:
    """Focus comes back from a menu or another window."""
    passing = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
    return event.lostFocus() and event.reason() not in passing


def _inside(parent: QWidget) -> Iterator[QWidget]:
    children = [
        child
        for child in parent.children()
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
        if not isinstance(child, QSplitterHandle)  # which overlaps both its neighbours
    ]
    for child in _in_reading_order(children):
        if child.isEnabled():
            yield child
            yield from _inside(child)


def _in_reading_order(siblings: list[QWidget]) -> list[QWidget]:
    for span in _ROWS_THEN_COLUMNS:
        if len(bands := _bands(siblings, span)) > 1:
            return [widget for band in bands for widget in _in_reading_order(band)]
    return siblings


def _bands(siblings: list[QWidget], span: _Span) -> list[list[QWidget]]:
    """Groups that a straight cut can part."""
    bands: list[list[QWidget]] = []
    reach = 0
    for widget in sorted(siblings, key=lambda widget: span(widget.geometry())):
        start, end = span(widget.geometry())
        if not bands or start > reach:
            bands.append([])
        bands[-1].append(widget)
        reach = max(reach, end)
    return bands
