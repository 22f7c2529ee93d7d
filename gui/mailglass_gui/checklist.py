"""A dialog in which to tick some of a list of names."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from mailglass_gui.i18n import tr
from mailglass_gui.widgets import TableDialog


class Checklist(TableDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        choices: Sequence[tuple[str, bool]],
        save: Callable[[list[bool]], object],
    ) -> None:
        super().__init__(parent, title, text, [title])
        self.resize(520, 380)
        self.table.setHeaderHidden(True)
        self.rows = [self.add_row(name) for name, _ in choices]
        for row, (_, ticked) in zip(self.rows, choices, strict=True):
            row.setCheckState(0, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.buttons.buttons()[0].setText(tr("Cancel"))
        self.save = self.buttons.addButton(tr("Save"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.accepted.connect(self.accept)
        self.accepted.connect(
            lambda: save([row.checkState(0) == Qt.CheckState.Checked for row in self.rows])
        )
