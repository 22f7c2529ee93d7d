"""The list of the people whom the user knows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialogButtonBox,
    QHeaderView,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from mailglass.model import typed_address
from mailglass.session import Correspondents
from mailglass.util import MailglassError
from mailglass_gui.base.i18n import tr, tr_count, tr_phrase
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import INHERIT, FlatModel, Index, PlainTable, button, row
from mailglass_gui.widgets.plain import PlainLabel, tooltip
from mailglass_gui.widgets.tab_order import Dialog


class _People(FlatModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.titles = [tr("Address"), tr("Name"), tr("Known because")]
        self.addresses: list[str] = []

    def show(self, known: Correspondents, sought: str) -> None:
        with self.resetting():
            self._known, self.addresses = known, known.matching(sought)
            self.count = len(self.addresses)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        address, name, written, good, added = self._known.entry(self.addresses[index.row()])
        if added:
            why = tr("You added them")
        elif written:
            why = tr_count("You wrote {count} message", "You wrote {count} messages", written)
        else:
            why = tr_count("{count} Good label", "{count} Good labels", good)
        text = (address, name, why)[index.column()]
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)


class CorrespondentsDialog(Dialog):
    def __init__(self, parent: QWidget, controller: SessionController) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("People you know"))
        self.resize(720, 480)
        self._controller = controller
        self._shown: tuple[Correspondents, str] | None = None
        purpose = tr(
            "Mail from these people is never called Spam by its words alone, unless it is forged. "
            "They come from your Sent folders and your Good labels. A Spam label takes one off."
        )
        self.address = QLineEdit(placeholderText=tr("Search, or type an address to add"))
        self.address.setAccessibleName(tr("Address"))
        self.add, self.remove = button(tr("Add"), self._add), button(tr("Remove"), self._remove)
        self.add.setDefault(True)
        self.notice = PlainLabel(wrap=True)
        self.people, self.table = _People(self), PlainTable(tr("People you know"))
        self.table.setModel(self.people)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        header = self.table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setDefaultSectionSize(self.fontMetrics().averageCharWidth() * 28)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        buttons = QDialogButtonBox()
        buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.addButton(self.remove, QDialogButtonBox.ButtonRole.ResetRole)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addWidget(PlainLabel(purpose, wrap=True))
        layout.addLayout(row(self.address, self.add, spacing=INHERIT))
        for part in self.notice, self.table, buttons:
            layout.addWidget(part)
        self.address.setFocus()
        self.address.textChanged.connect(self._list)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        controller.changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        wanted = self._controller.snapshot.correspondents, self.address.text().strip()
        if wanted != self._shown:
            self._shown = known, _ = wanted
            self.people.show(*wanted)
            empty = tr("Nobody yet. Open a Sent folder, label some mail Good, or add an address.")
            self._say("" if known.addresses else empty)
            self._enable()

    def _say(self, text: str) -> None:
        self.notice.setText(text)
        self.notice.setVisible(bool(text))

    def _enable(self) -> None:
        self.add.setEnabled("@" in self.address.text())
        self.remove.setEnabled(self.table.selectionModel().hasSelection())

    def _add(self) -> None:
        try:
            address = typed_address(self.address.text())
        except MailglassError as error:
            self._say(tr_phrase(error.reason))
            return
        if address in self._controller.snapshot.correspondents.own:
            self._say(tr("That is your own address, which spam often forges."))
            return
        self.address.setText(address)  # so that the new row is in view
        self._edit([address], known=True)

    def _remove(self) -> None:
        rows = self.table.selectionModel().selectedRows()
        self._edit([self.people.addresses[index.row()] for index in rows], known=False)

    def _edit(self, addresses: list[str], known: bool) -> None:
        session = self._controller.session
        self._controller.change(
            tr("Saving"), lambda _: session.edit_correspondents(addresses, known)
        )
