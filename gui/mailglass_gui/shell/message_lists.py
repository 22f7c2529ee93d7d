"""The message tables that the labelling commands act on."""

from PySide6.QtCore import QObject, Signal

from mailglass_gui.widgets.messages import MessageTable


class MessageLists(QObject):
    labelled = Signal()  # a label for the current table's selection has been queued

    def __init__(self, first: MessageTable) -> None:
        super().__init__(first)
        self._tables = [first]

    def add(self, table: MessageTable) -> None:
        self._tables.append(table)

    @property
    def current(self) -> MessageTable:
        """The table that is in sight, or else the first."""
        return next((table for table in self._tables if table.isVisible()), self._tables[0])
