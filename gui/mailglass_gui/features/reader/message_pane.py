"""One message: its tinted text, and a tab each for links, attachments, headers and source."""

from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedWidget, QToolButton, QWidget

from mailglass.reading import all_headers, count_pictures, source_text
from mailglass.session import Explanation
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.reader import pulls
from mailglass_gui.features.reader.composition import Content
from mailglass_gui.features.reader.envelope import Envelope
from mailglass_gui.features.reader.figures import Figures
from mailglass_gui.features.reader.listings import AttachmentTable, LinkTable
from mailglass_gui.features.reader.mail_view import MailView
from mailglass_gui.features.reader.text_view import TextView
from mailglass_gui.features.reader.tinted_text import TintedText
from mailglass_gui.shell.preferences import Tinting
from mailglass_gui.widgets import (
    MARGIN,
    STRETCH,
    Divider,
    FlatTabs,
    OutlinedMenu,
    Panel,
    button,
    column,
    indented,
    plain,
    row,
)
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

    def __init__(self, view: TextView | MailView) -> None:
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


def _with_part_bar(view: TextView | MailView) -> QWidget:
    page = QWidget()
    page.setLayout(column(view, _PartBar(view)))
    return page


class _TintSwitch(QToolButton):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(autoRaise=True)
        self.setAccessibleName(tr("Which words to tint"))
        self.setToolTip(plain.tooltip(self.accessibleName()))
        self.setIcon(icon("tint", "muted"))
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setStyleSheet("QToolButton::menu-indicator { image: none }")
        self.setMenu(menu := OutlinedMenu(self))
        self.choices = {
            "telling": menu.addAction(tr("Tint the words that matter")),
            "all": menu.addAction(tr("Tint every word that counts")),
            "none": menu.addAction(tr("Tint no words")),
        }
        group = QActionGroup(self)
        for tinting, action in self.choices.items():
            group.addAction(action).setCheckable(True)
            action.setData(tinting)
        group.triggered.connect(lambda action: self.chosen.emit(action.data()))


class MessagePane(Panel):
    clue_chosen = Signal(int)  # an index into the explanation's clues, or -1
    word_opened = Signal(str)
    source_requested = Signal()
    pictures_requested = Signal()  # answer with `show_figures`
    saving_requested = Signal(int)  # an index into the message's attachments

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(tr("Message"), parent)
        self._explanation: Explanation | None = None
        self._has_original = False
        self._figures = Figures()
        self.tabs = FlatTabs(
            tr("Part of the message"), tr("Text"), "", "", tr("Headers"), tr("Source")
        )
        self.tint_switch = _TintSwitch()
        self.envelope = Envelope(self.tabs, self.tint_switch)
        self.text = TintedText(tr("Message text"))
        self.text.setFont(theme.scaled_font(self.font(), 1.1))
        self.links, self.attachments = LinkTable(), AttachmentTable()
        self.save_button = button(tr("Save…"), self._ask_to_save, icon("import"))
        self.headers, self.source = TextView(tr("Headers")), TextView(tr("Source"))
        self._lay_out()
        self._connect()
        self.set_tinting("telling")

    def _lay_out(self) -> None:
        files = QWidget()
        actions = row(self.save_button, STRETCH, inset=(MARGIN, 6, MARGIN, 6))
        files.setLayout(column(indented(self.attachments), Divider(), actions))
        headers, source = map(_with_part_bar, (self.headers, self.source))
        self._pages = QStackedWidget()
        for page in _with_part_bar(self.text), indented(self.links), files, headers, source:
            self._pages.addWidget(page)
        self._pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.content.setLayout(column(self.envelope, Divider(), (self._pages, 1)))

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self._show_tab)
        self.tint_switch.chosen.connect(self.set_tinting)
        self.attachments.row_opened.connect(self.saving_requested)
        self.envelope.files_flag.clicked.connect(lambda: self.tabs.setCurrentIndex(Tab.ATTACHMENTS))
        self.envelope.pictures_flag.clicked.connect(self._show_pictures)
        self.envelope.hidden_flag.clicked.connect(self._show_hidden_text)
        self.envelope.link_flag.clicked.connect(self._show_misleading_link)
        for view in self.text, self.envelope.subject:
            view.clue_chosen.connect(self.clue_chosen)
            view.word_opened.connect(self.word_opened)

    def show_explanation(self, explanation: Explanation, same_message: bool = False) -> None:
        self._explanation, message = explanation, explanation.message
        self._mark()
        if same_message and self.text.content.message == message:
            self.envelope.show_explanation(explanation)
            self.envelope.describe_pictures(self._figures.left_out)
            return
        self._figures, self._has_original = Figures(), False
        for flag in self.envelope.hidden_flag, self.envelope.pictures_flag:
            flag.setChecked(False)
        self.text.show_content(Content(""))  # or a change of size would lay the old text out
        self.envelope.show_explanation(explanation)
        self.show_content()
        self._show_text(keep_place=False)
        self.links.show_links(explanation)
        self.attachments.show_attachments(message.attachments)
        for view in self.headers, self.source:
            view.show_text("")
        self._offer(Tab.LINKS, tr("Links"), len(explanation.links))
        self._offer(Tab.ATTACHMENTS, tr("Files"), len(message.attachments))
        self._show_tab(self.tabs.currentIndex())

    def show_original(self, original: Original) -> None:
        self._has_original = True
        self.headers.show_text(original.headers or tr("This message has no headers."))
        self.source.show_text(original.source)

    def show_figures(self, figures: Figures) -> None:
        if self.envelope.pictures_flag.isChecked():
            self._figures = figures
            self._show_text(keep_place=True)
            self.envelope.describe_pictures(self._figures.left_out)
            for figure in figures.shown[:1]:
                self.text.reveal_figure(figure)

    def set_tinting(self, tinting: Tinting) -> None:
        self._tinting: Tinting = tinting if tinting in self.tint_switch.choices else "telling"
        self.tint_switch.choices[self._tinting].setChecked(True)
        self._mark()

    def choose(self, clue: int) -> None:
        self.text.choose(clue)
        self.envelope.subject.choose(clue)

    def reveal_clue(self, clue: int) -> None:
        self.tabs.setCurrentIndex(Tab.TEXT)
        self.text.reveal_clue(clue)
        self.envelope.subject.reveal_clue(clue)

    def _mark(self) -> None:
        if explanation := self._explanation:
            tints = pulls.tint_depths(explanation, self._tinting)
            self.text.mark(explanation, explanation.body_marks, tints)
            self.envelope.subject.mark(explanation, explanation.subject_marks, tints)

    def _offer(self, tab: Tab, title: str, count: int) -> None:
        if not count and self.tabs.currentIndex() == tab:
            self.tabs.setCurrentIndex(Tab.TEXT)
        self.tabs.setTabVisible(tab, count > 0)
        self.tabs.setTabText(tab, f"{title} {count:,}")

    def _show_tab(self, tab: int) -> None:
        self._pages.setCurrentIndex(tab)
        if tab in (Tab.HEADERS, Tab.SOURCE) and not self._has_original:
            self.source_requested.emit()

    def _show_text(self, keep_place: bool) -> None:
        """Hidden text, when it is asked for, follows the message."""
        assert self._explanation
        message = self._explanation.message
        content = Content(message.text, message, self._explanation.links, self._figures.shown)
        if self.envelope.hidden_flag.isChecked():
            hidden = "\n".join(filter(None, (passage.text for passage in message.hidden)))
            text = f"{message.text}\n\n{hidden}"
            content = content._replace(text=text, hidden_from=len(text) - len(hidden))
        self.text.setPlaceholderText(
            tr("This message has no text, only pictures.")
            if message.pictures or count_pictures(message)
            else tr("This message has no text.")
        )
        self.text.show_content(content, keep_place)

    def _show_pictures(self, is_wanted: bool) -> None:
        self.tabs.setCurrentIndex(Tab.TEXT)
        if is_wanted:
            self.pictures_requested.emit()
        else:
            self._figures = Figures()
            self._show_text(keep_place=True)
            self.envelope.describe_pictures(left_out=0)

    def _show_hidden_text(self) -> None:
        self.tabs.setCurrentIndex(Tab.TEXT)
        self._show_text(keep_place=True)
        self.text.reveal(self.text.content.hidden_from or 0)

    def _show_misleading_link(self) -> None:
        assert self._explanation
        self.tabs.setCurrentIndex(Tab.LINKS)
        self.links.selectRow([link.misleading for link in self._explanation.links].index(True))

    def _ask_to_save(self) -> None:
        self.saving_requested.emit(max(0, self.attachments.currentIndex().row()))
