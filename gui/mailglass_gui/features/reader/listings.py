"""A message's links and attachments as tables."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView

from mailglass.reading import Attachment, ShownLink, risk_of_file
from mailglass.session import Explanation
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.reader import links
from mailglass_gui.widgets import FlatModel, Index, PlainTable, aligned, plain

_MAX_CELL_LENGTH = 300


class Listing(FlatModel):
    """Rows that are put into words only when they come into sight."""

    def __init__(self, *titles: str) -> None:
        super().__init__()
        self.titles = titles
        self.items: Sequence[Any] = ()

    def replace(self, items: Sequence[Any]) -> None:
        with self.resetting():
            self.items, self.count = items, len(items)

    def cells(self, item: Any) -> Sequence[str]:
        raise NotImplementedError

    def describe(self, item: Any) -> str:
        return "\n".join(self.cells(item))

    def shape(self, item: Any) -> QIcon | None:
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        item = self.items[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            cell = plain.shortened(self.cells(item)[index.column()], _MAX_CELL_LENGTH)
            return plain.in_reading_order(" ".join(cell.split()))
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain.tooltip(self.describe(item))
        if role == Qt.ItemDataRole.DecorationRole and index.column() == 0:
            return self.shape(item)
        return None


class _Links(Listing):
    text = ""

    def cells(self, link: ShownLink) -> Sequence[str]:
        host = tr("{host} (misleading)", host=link.host) if link.misleading else link.host
        return self.text[link.start : link.end] or tr("(no text)"), host, link.target

    def describe(self, link: ShownLink) -> str:
        return links.describe(link)

    def shape(self, link: ShownLink) -> QIcon:
        return icon("warning", "warning") if link.misleading else icon("link", "muted")


class _Attachments(Listing):
    def cells(self, attachment: Attachment) -> Sequence[str]:
        return attachment_facts(attachment)

    def shape(self, attachment: Attachment) -> QIcon:
        is_risky = risk_of_file(attachment.name)
        return icon("warning", "warning") if is_risky else icon("attachment", "muted")


def attachment_facts(attachment: Attachment) -> tuple[str, str, str]:
    size = QLocale().formattedDataSize(attachment.size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
    return plain.in_reading_order(attachment.name) or tr("(no name)"), attachment.content_type, size


class _EvenTable(PlainTable):
    def __init__(self, name: str, listing: Listing) -> None:
        super().__init__(name)
        listing.setParent(self)
        self.setModel(listing)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(aligned(right=False))


class LinkTable(_EvenTable):
    def __init__(self) -> None:
        self._links = _Links(tr("Link text"), tr("Leads to"), tr("Address"))
        super().__init__(tr("Links"), self._links)
        self.row_opened.connect(self._ask_to_open)

    def show_links(self, explanation: Explanation) -> None:
        self._links.text = explanation.message.text
        self._links.replace(explanation.links)

    def _ask_to_open(self, row: int) -> None:
        links.ask_to_open(self, self._links.items[row])


class AttachmentTable(_EvenTable):
    """Enter and a double click ask to save. Nothing ever opens a file."""

    def __init__(self) -> None:
        self._attachments = _Attachments(tr("Name"), tr("Type"), tr("Size"))
        super().__init__(tr("Attachments"), self._attachments)

    def show_attachments(self, attachments: Sequence[Attachment]) -> None:
        self._attachments.replace(attachments)
        self.setCurrentIndex(self._attachments.index(0, 0))
