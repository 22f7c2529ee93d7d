"""The message tables that the labelling commands act on."""

from typing import Protocol

from PySide6.QtCore import QObject, Signal

from mailglass_gui.widgets.messages import MessageTable


class Groups(Protocol):
    """A list whose rows each stand for many messages."""

    def takes_keys(self) -> bool: ...
    def label(self, name: str | None) -> None: ...


class MessageLists(QObject):
    labelled = Signal()  # a label for the current table's selection has been queued

    def __init__(self, first: MessageTable) -> None:
        super().__init__(first)
        self._tables = [first]
        self._groups: list[Groups] = []

    def add(self, table: MessageTable) -> None:
        self._tables.append(table)

    def add_groups(self, groups: Groups) -> None:
        self._groups.append(groups)

    @property
    def groups(self) -> Groups | None:
        """What a label is for just now, if that is not `current`."""
        return next((groups for groups in self._groups if groups.takes_keys()), None)

    @property
    def current(self) -> MessageTable:
        """The table that is in sight, or else the first."""
        return next((table for table in self._tables if table.isVisible()), self._tables[0])
