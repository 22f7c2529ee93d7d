"""The log of moves, from which any of them can be undone."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from mailglass.moving import KEPT_DAYS, LoggedMove
from mailglass_gui.base.figures import date_text
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.widgets import TableDialog, button

_MAX_LISTED = 2000


class LogDialog(TableDialog):
    def __init__(
        self, parent: QWidget, log: Sequence[LoggedMove], undo: Callable[[list[int]], object]
    ) -> None:
        text = (
            tr(
                "Undoing a move puts its messages back, with the flags that they have now. For "
                "{days} days that works even if Junk has been emptied, as Mailglass keeps a copy.",
                days=KEPT_DAYS,
            )
            if log
            else tr("Nothing has been moved yet. Moves are listed here, so that you can undo them.")
        )
        columns = [tr("What"), tr("Mailbox"), tr("When"), tr("By"), tr("State"), tr("Kept until")]
        super().__init__(parent, tr("Move log"), text, columns)
        self.resize(920, 400)
        self._log = log[:_MAX_LISTED]
        self._undo = undo
        self.undo = button(tr("Undo the selected moves"), self._undo_selected)
        self.buttons.addButton(self.undo, QDialogButtonBox.ButtonRole.ActionRole)
        self.table.itemSelectionChanged.connect(self._enable)
        rows = [self.add_row(*_cells(entry)) for entry in self._log]
        if rows:
            self.table.setCurrentItem(rows[0])
        self._enable()

    def _selected(self) -> list[int]:
        chosen = (
            self._log[index.row()].batch for index in self.table.selectionModel().selectedRows()
        )
        return [batch.id for batch in chosen if batch.undone < batch.moved]

    def _enable(self) -> None:
        self.undo.setEnabled(bool(self._selected()))

    def _undo_selected(self) -> None:
        self._undo(self._selected())
        self.accept()


def _cells(entry: LoggedMove) -> tuple[str, ...]:
    batch = entry.batch
    if batch.undone == batch.moved:
        state = tr("Undone")
    elif batch.undone:
        state = tr("{count} undone", count=f"{batch.undone:,}")
    else:
        state = tr("Moved")
    return (
        tr_count(
            "{count} message to {folder}",
            "{count} messages to {folder}",
            batch.moved,
            folder=batch.folder,
        ),
        entry.mailbox_name or tr("(a removed account)"),
        date_text(int(batch.time)),
        "Mailglass" if batch.automatic else tr("You"),
        state,
        date_text(entry.kept_until) if entry.kept_until else "",
    )
