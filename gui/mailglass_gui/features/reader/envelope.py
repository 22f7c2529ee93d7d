"""The top of the message pane: subject, people, date, attachments and warnings."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from mailglass.reading import MailWarning, sender_parts
from mailglass.session import Explanation
from mailglass_gui.base import theme
from mailglass_gui.base.figures import date_text
from mailglass_gui.base.i18n import tr, tr_count, tr_phrase
from mailglass_gui.base.icons import icon
from mailglass_gui.features.reader.listings import attachment_facts
from mailglass_gui.features.reader.summary import Note
from mailglass_gui.features.reader.tinted_text import TintedText
from mailglass_gui.widgets import MARGIN, Picture, column, plain, row
from mailglass_gui.widgets.plain import ElidedLabel, PlainLabel

_SUBJECT_MARGIN = 2  # room for the tint of the first word
_SUBJECT_ROWS = 2
_NAMED_ATTACHMENTS = 8


class _Subject(TintedText):
    """The subject, in up to two rows. The wheel and the arrow keys reach the rest."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Subject"))
        self.setPlaceholderText(tr("(no subject)"))
        self.setFont(theme.scaled_font(self.font(), 1.25, bold=True))
        self.document().setDocumentMargin(_SUBJECT_MARGIN)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.part_changed.connect(self._fit)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        block = self.document().firstBlock()
        self.blockBoundingRect(block)  # lays it out
        last = block.layout().lineAt(min(block.layout().lineCount(), _SUBJECT_ROWS) - 1)
        self.setFixedHeight(round(last.rect().bottom()) + 2 * _SUBJECT_MARGIN + 1)


class _Flag(QToolButton):
    """Something in the text to be wary of. A click shows it."""

    def __init__(self, icon_name: str, advice: str) -> None:
        super().__init__()
        self.setIcon(icon(icon_name, "warning"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setToolTip(plain.tooltip(advice))
        self.setAutoRaise(True)


class _WarningStrip(QWidget):
    """The gravest warning. The others are in its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.note = Note()
        self.setLayout(row(self.note, inset=(MARGIN, 5, MARGIN, 5)))
        self.hide()

    def show_warnings(self, warnings: Sequence[MailWarning]) -> None:
        texts = [tr_phrase(warning.text) for warning in warnings]
        self.note.say(icon("warning", "warning"), "".join(texts[:1]))
        self.setToolTip(plain.tooltip("\n".join(texts)) if len(texts) > 1 else "")
        self.setVisible(bool(texts))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.blend(colors.warning, colors.base, 0.16))


class Envelope(QWidget):
    def __init__(self, tabs: QWidget) -> None:
        super().__init__()
        self.subject = _Subject()
        self._name, self._address = ElidedLabel(), ElidedLabel(muted=True)
        self._name.setFont(theme.scaled_font(self.font(), bold=True))
        self.warning = _WarningStrip()
        self.verified = Picture(14, icon("verified", "muted"))
        self.verified.setAccessibleName(tr("Verified sender"))
        self.first_message = PlainLabel(muted=True)
        self.first_message.setText(tr("First message from this sender"))
        self._date, self._recipients = PlainLabel(muted=True), ElidedLabel(muted=True)
        self._clip, self._attachments = Picture(16, icon("attachment", "muted")), ElidedLabel()
        self.hidden_flag = _Flag("hidden", tr("Show the text that the sender hid"))
        self.hidden_flag.setText(tr("Hidden text"))
        self.hidden_flag.setCheckable(True)
        self.link_flag = _Flag("warning", tr("A link's text names one site but leads to another."))

        for label in self._address, self._recipients, self._attachments:
            label.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        sender = row(
            self._name,
            self.verified,
            self._address,
            self.first_message,
            self._date,
            spacing=8,
            inset=MARGIN,
        )
        extras = row(self._clip, self._attachments, spacing=4, inset=MARGIN)
        last = row(
            self._recipients,
            self.link_flag,
            self.hidden_flag,
            tabs,
            spacing=2,
            inset=(MARGIN, 0, MARGIN - 10, 0),
        )
        subject = row(self.subject, inset=MARGIN - _SUBJECT_MARGIN)
        layout = column(subject, sender, extras, last, self.warning, spacing=1, inset=(0, 8, 0, 0))
        self.setLayout(layout)

    def show_explanation(self, explanation: Explanation) -> None:
        message = explanation.message
        self.subject.show_marked(message.subject, explanation, explanation.subject_marks)
        name, address = sender_parts(plain.shortened(message.sender))
        self._name.setText(name or address or tr("(no sender)"))
        self._address.setText(address if name and name != address else "")
        self.warning.show_warnings(explanation.warnings)
        self.verified.setVisible(explanation.verified)
        proof = tr(
            "Your mail server confirmed that this comes from {domain}.",
            domain=address.rpartition("@")[2],
        )
        self.verified.setToolTip(plain.tooltip(proof))
        self.first_message.setVisible(explanation.first_message)
        self._date.setText("" if message.date is None else date_text(message.date))
        recipients = ", ".join(filter(None, map(message.headers.get, ("to", "cc"))))
        self._recipients.setText(recipients and tr("To {recipients}", recipients=recipients))

        named = map(attachment_facts, message.attachments[:_NAMED_ATTACHMENTS])
        self._attachments.setText("   ".join("{} ({}, {})".format(*facts) for facts in named))
        for widget in self._clip, self._attachments:
            widget.setVisible(bool(message.attachments))

        self.hidden_flag.setVisible(bool(message.hidden))
        misleading = sum(link.misleading for link in explanation.links)
        self.link_flag.setText(
            tr_count("{count} misleading link", "{count} misleading links", misleading)
        )
        self.link_flag.setVisible(misleading > 0)
