"""The labelled messages that the shown one resembles, to open or to relabel."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QMenu, QWidget

from mailglass.session import Explanation, Resemblance, SimilarMessage
from mailglass_gui.base.figures import percent
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import label_icon
from mailglass_gui.features.reader.listings import Listing
from mailglass_gui.widgets import (
    MARGIN,
    STRETCH,
    ContextMenu,
    Divider,
    OutlinedMenu,
    Panel,
    PlainTable,
    aligned,
    button,
    column,
    indented,
    plain,
    row,
)


class _Messages(Listing):
    def cells(self, message: SimilarMessage) -> Sequence[str]:
        return tr_label(message.label), message.subject or tr("(no subject)")

    def describe(self, message: SimilarMessage) -> str:
        likeness = tr("{share} alike in its words", share=percent(message.similarity))
        return "\n".join(filter(None, [message.subject, message.sender, likeness]))

    def shape(self, message: SimilarMessage) -> QIcon:
        return label_icon(message.label)


class SimilarList(Panel):
    opened = Signal(object)  # content keys
    relabelled = Signal(object, str)  # a content key, which is too large for Qt's int

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(tr("Similar messages"), parent)
        self.labels: Sequence[str] = ()  # that a message can be given
        self._similar = Resemblance()
        self._messages = _Messages(tr("Your label"), tr("Subject"))
        self._messages.setParent(self)
        self.table = PlainTable(tr("Similar messages"))
        self.table.setModel(self._messages)
        self.table.setAlternatingRowColors(False)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(aligned(right=False))
        self.open_all = button(tr("List them all"), lambda: self.opened.emit(self._similar.keys))
        self.relabel = button(tr("Relabel"), lambda: None)
        self.relabel.setMenu(OutlinedMenu(self.relabel))
        actions = row(self.relabel, self.open_all, STRETCH, spacing=6, inset=(MARGIN, 6, MARGIN, 6))
        self.content.setLayout(column((indented(self.table), 1), Divider(), actions))
        self.table.row_opened.connect(self._open)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)

    def show_explanation(self, explanation: Explanation) -> None:
        chosen, self._similar = self._chosen(), explanation.similar
        self._messages.replace(self._similar.nearest)
        for at, message in enumerate(self._similar.nearest):
            if chosen and message.key == chosen.key:
                self.table.selectRow(at)
        self._follow_selection()
        if self._similar.nearest:
            self.show_content()
        else:
            self.show_notice(
                "mail", "", tr("You have labelled nothing that resembles this message.")
            )

    def _chosen(self) -> SimilarMessage | None:
        rows = self.table.selectionModel().selectedRows()
        return self._similar.nearest[rows[0].row()] if rows else None

    def _follow_selection(self) -> None:
        self.relabel.setEnabled(self._chosen() is not None)
        if menu := self.relabel.menu():
            menu.clear()
            self._add_labels(menu)

    def _open(self, at: int) -> None:
        self.opened.emit((self._similar.nearest[at].key,))

    def _add_labels(self, menu: QMenu) -> None:
        if message := self._chosen():
            for label in self.labels:
                if label != message.label:
                    title = plain.menu_text(tr("Label it {label}", label=tr_label(label)))
                    relabel = partial(self.relabelled.emit, message.key, label)
                    menu.addAction(label_icon(label), title, relabel)

    def _show_menu(self, point: QPoint) -> None:
        if self._chosen():
            menu = ContextMenu(self)
            menu.addAction(tr("Open"), partial(self._open, self.table.currentIndex().row()))
            self._add_labels(menu)
            menu.popup(self.table.viewport().mapToGlobal(point))
