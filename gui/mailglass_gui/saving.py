"""Saving a table of any length as CSV."""

import os
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QWidget

from mailglass.exporting import Cell, save_csv
from mailglass.progress import Progress
from mailglass_gui.i18n import tr
from mailglass_gui.widgets import ask_to_save
from mailglass_gui.workspace import Workspace


def export_csv(
    parent: QWidget,
    workspace: Workspace,
    name: str,
    header: Sequence[str],
    rows: Callable[[Progress], Iterable[Sequence[Cell]]],
) -> None:
    """Ask for a file, then write any number of rows in the background."""

    def start(path: str) -> None:
        workspace.start(
            tr("Exporting"),
            lambda progress: save_csv(path, header, rows(progress)),
            lambda _: workspace.announced.emit(tr("Saved {name}", name=os.path.basename(path))),
        )

    ask_to_save(parent, name, "csv", start)
