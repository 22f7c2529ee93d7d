"""Telling the user what to do next: in a strip, or in place of content."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QPushButton, QStackedWidget, QWidget

from mailglass_gui.base import theme
from mailglass_gui.base.icons import icon
from mailglass_gui.widgets.controls import Picture, button, heading
from mailglass_gui.widgets.layouts import INHERIT, STRETCH, Sheet, column, keep_narrow, row
from mailglass_gui.widgets.plain import PlainLabel

# A banner's ground and its edge, as fields of `theme.Colors`.
_WARNING, _SUCCESS, _OFFER = ("notice", "warning"), ("success", "green"), ("offer", "accent")
_BANNER_MARGINS = 60  # its sign, insets and gaps
_LEAST_LETTERS = 36  # in a line of a banner's text; with less room, the buttons go below it


class Offer(NamedTuple):
    """A button that says what to do next."""

    text: str
    run: Callable[[], object]


class Advice(NamedTuple):
    icon: QIcon
    text: str
    title: str = ""
    offers: Sequence[Offer] = ()


class OfferRow(QWidget):
    """A row of buttons, kept while their texts stay so that no refresh swallows a click."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self._offers: Sequence[Offer] = ()
        self._row = row(spacing=INHERIT)
        self.setLayout(self._row)

    def set_offers(self, offers: Sequence[Offer]) -> None:
        before, self._offers = self._offers, offers
        if [offer.text for offer in before] == [offer.text for offer in offers]:
            return
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = [self._button(at) for at in range(len(offers))]

    def _button(self, at: int) -> QPushButton:
        made = button(self._offers[at].text, lambda: self._offers[at].run())
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._row.addWidget(made)
        made.show()
        return made


class Banner(QWidget):
    """A strip of advice, hidden while there is none. Its colour goes with the advice's sign."""

    def __init__(self) -> None:
        super().__init__()
        self._picture = Picture(18)
        self.tone = _OFFER
        self.text = PlainLabel(wrap=True)
        self.offers = OfferRow()
        self._parts = row((self.text, 1), self.offers, spacing=8)
        self._parts.setAlignment(self.offers, Qt.AlignmentFlag.AlignRight)
        self.setLayout(row(self._picture, self._parts, spacing=10, inset=(14, 7, 10, 7)))
        self.hide()

    def advise(self, advice: Advice | None) -> None:
        if advice:
            self._picture.set_icon(advice.icon)
            self.tone = _tone_of(advice.icon)
            self.text.setText(advice.text)
            self.offers.set_offers(advice.offers)
            self._arrange()
            self.update()
        self.setVisible(advice is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Put the buttons below the text where they would squeeze it."""
        width_of = self.fontMetrics().horizontalAdvance
        least = min(width_of(self.text.text()), width_of("n" * _LEAST_LETTERS))
        room = self.width() - _BANNER_MARGINS - self.offers.sizeHint().width()
        way = QBoxLayout.Direction
        is_cramped = self.offers.buttons and room < least
        self._parts.setDirection(way.TopToBottom if is_cramped else way.LeftToRight)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ground, edge = (getattr(theme.colors(), name) for name in self.tone)
            painter.fillRect(self.rect(), ground)
            painter.fillRect(0, 0, 3, self.height(), edge)


def _tone_of(sign: QIcon) -> tuple[str, str]:
    if sign is icon("warning", "warning"):
        return _WARNING
    return _SUCCESS if sign is icon("check") else _OFFER


class EmptyState(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self._picture = Picture(36)
        self.title = heading()
        self.text = PlainLabel(muted=True, wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.offers = OfferRow()
        parts = self._picture, self.title, self.text, self.offers
        layout = column(STRETCH, *parts, STRETCH, spacing=INHERIT, inset=(60, 8, 60, 8))
        for part in self._picture, self.title, self.offers:
            layout.setAlignment(part, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(layout)

    def advise(self, advice: Advice) -> None:
        self._picture.set_icon(advice.icon)
        self.title.setText(advice.title)
        self.text.setText(advice.text)
        self.offers.set_offers(advice.offers)


class Panel(QStackedWidget):
    """Content, or in its place a notice of why there is none."""

    def __init__(self, name: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.notice, self.content = EmptyState(), Sheet()
        keep_narrow(self.notice.text)
        self.addWidget(self.notice)
        self.addWidget(self.content)

    def show_content(self) -> None:
        """Show the content in place of the notice."""
        self.setCurrentWidget(self.content)
        # Left to the event loop, nested layouts settle a level at a time, and the text jumps.
        for layout in reversed(self.content.findChildren(QLayout)):
            layout.activate()

    def show_notice(self, icon_name: str, title: str, text: str) -> None:
        self.notice.advise(Advice(icon(icon_name, "muted"), text, title))
        self.setCurrentWidget(self.notice)
