"""One message: its tinted text, and a tab each for links, attachments, headers and source."""

from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from mailglass.reading import all_headers, source_text
from mailglass.session import Explanation
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.reader.envelope import Envelope
from mailglass_gui.features.reader.listings import AttachmentTable, LinkTable
from mailglass_gui.features.reader.text_view import TextView
from mailglass_gui.features.reader.tinted_text import TintedText
from mailglass_gui.widgets import MARGIN, Divider, FlatTabs, Panel, column, indented, row
from mailglass_gui.widgets.plain import ElidedLabel


class Original(NamedTuple):
    headers: str
    source: str


def read_original(raw: bytes) -> Original:
    """Decode a raw message's headers and source. It is slow, so call it on a worker."""
    headers = "\n".join(f"{name}: {value}" for name, value in all_headers(raw))
    return Original(headers, source_text(raw))


class Tab(IntEnum):
    TEXT = 0
    LINKS = 1
    ATTACHMENTS = 2
    HEADERS = 3
    SOURCE = 4


class _PartBar(QWidget):
    """The bar that pages through a text too long to show at once."""

    def __init__(self, view: TextView) -> None:
        super().__init__()
        self._view = view
        self._place = ElidedLabel(muted=True)
        self._back, self._on = QPushButton(tr("Previous part")), QPushButton(tr("Next part"))
        self._back.clicked.connect(lambda: view.show_part(view.part - 1))
        self._on.clicked.connect(lambda: view.show_part(view.part + 1))
        controls = row(
            (self._place, 1), self._back, self._on, spacing=6, inset=(MARGIN, 4, MARGIN, 4)
        )
        self.setLayout(column(Divider(), controls))
        self.hide()
        view.part_changed.connect(self._follow)

    def _follow(self) -> None:
        start, end = self._view.parts.span(self._view.part)
        length = len(self._view.parts.text)
        self._place.setText(
            tr("Characters {first:,} to {last:,} of {all:,}", first=start + 1, last=end, all=length)
        )
        self._back.setEnabled(start > 0)
        self._on.setEnabled(end < length)
        self.setVisible(end - start < length)


def _with_part_bar(view: TextView) -> QWidget:
    page = QWidget()
    page.setLayout(column(view, _PartBar(view)))
    return page


def _original_view(name: str) -> TextView:
    view = TextView()
    view.setAccessibleName(name)
    view.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    view.document().setDocumentMargin(MARGIN)
    return view


class MessagePane(Panel):
    word_chosen = Signal(int)  # an index into the explanation's words, or -1
    word_opened = Signal(str)
    source_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(tr("Message"), parent)
        self._explanation: Explanation | None = None
        self._has_original = False
        self.tabs = FlatTabs(
            tr("Part of the message"), tr("Text"), "", "", tr("Headers"), tr("Source")
        )
        self.envelope = Envelope(self.tabs)
        self.text = TintedText()
        self.text.setAccessibleName(tr("Message text"))
        self.text.setPlaceholderText(tr("This message has no text."))
        self.text.setFont(theme.scaled_font(self.font(), 1.1))
        self.links, self.attachments = LinkTable(), AttachmentTable()
        self.headers, self.source = _original_view(tr("Headers")), _original_view(tr("Source"))
        self._pages = QStackedWidget()
        for page in self.text, self.links, self.attachments, self.headers, self.source:
            self._pages.addWidget(
                _with_part_bar(page) if isinstance(page, TextView) else indented(page)
            )
        layout = column(self.envelope, Divider(), self._pages)
        layout.setStretchFactor(self._pages, 1)
        self.content.setLayout(layout)

        self.tabs.currentChanged.connect(self._show_tab)
        self.envelope.hidden_flag.clicked.connect(self._show_hidden_text)
        self.envelope.link_flag.clicked.connect(self._show_misleading_link)
        for view in self.text, self.envelope.subject:
            view.word_chosen.connect(self.word_chosen)
            view.word_opened.connect(self.word_opened)

    def show_explanation(self, explanation: Explanation, same_message: bool = False) -> None:
        self._explanation, message = explanation, explanation.message
        self.envelope.show_explanation(explanation)
        self.show_content()
        if not same_message:
            self.envelope.hidden_flag.setChecked(False)
        self._show_text()
        if same_message:
            return
        self.text.reveal(0)
        self.links.show_links(explanation)
        self.attachments.show_attachments(message.attachments)
        self._has_original = False
        for view in self.headers, self.source:
            view.show_text("")
        self._offer(Tab.LINKS, tr("Links"), len(explanation.links))
        self._offer(Tab.ATTACHMENTS, tr("Files"), len(message.attachments))
        self._show_tab(self.tabs.currentIndex())

    def show_original(self, original: Original) -> None:
        self._has_original = True
        self.headers.show_text(original.headers or tr("This message has no headers."))
        self.source.show_text(original.source)

    def choose(self, word: int) -> None:
        self.text.choose(word)
        self.envelope.subject.choose(word)

    def reveal_word(self, word: int) -> None:
        self.tabs.setCurrentIndex(Tab.TEXT)
        self.text.reveal_word(word)
        self.envelope.subject.reveal_word(word)

    def _offer(self, tab: Tab, title: str, count: int) -> None:
        if not count and self.tabs.currentIndex() == tab:
            self.tabs.setCurrentIndex(Tab.TEXT)
        self.tabs.setTabVisible(tab, count > 0)
        self.tabs.setTabText(tab, f"{title} {count:,}")

    def _show_tab(self, tab: int) -> None:
        self._pages.setCurrentIndex(tab)
        if tab in (Tab.HEADERS, Tab.SOURCE) and not self._has_original:
            self.source_requested.emit()

    def _show_text(self) -> None:
        """Hidden text, when it is asked for, follows the message and is hatched."""
        assert self._explanation
        explanation, message = self._explanation, self._explanation.message
        text, hatched = message.text, []
        if self.envelope.hidden_flag.isChecked():
            hidden = "\n".join(passage.text for passage in message.hidden)
            text = f"{text}\n\n{hidden}" if text else hidden
            hatched = [(len(text) - len(hidden), len(text))]
        self.text.show_marked(text, explanation, explanation.body_marks, explanation.links, hatched)

    def _show_hidden_text(self, is_wanted: bool) -> None:
        assert self._explanation
        self._show_text()
        self.tabs.setCurrentIndex(Tab.TEXT)
        end = len(self._explanation.message.text)
        self.text.reveal(end + 2 if is_wanted and end else 0)

    def _show_misleading_link(self) -> None:
        assert self._explanation
        self.tabs.setCurrentIndex(Tab.LINKS)
        self.links.selectRow([link.misleading for link in self._explanation.links].index(True))
