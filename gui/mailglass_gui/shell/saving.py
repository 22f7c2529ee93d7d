"""Saving a table of any length as CSV."""

import os
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QWidget

from mailglass.util import Cell, Progress, save_csv
from mailglass_gui.base.i18n import tr
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import ask_to_save


def export_csv(
    parent: QWidget,
    controller: SessionController,
    name: str,
    header: Sequence[str],
    rows: Callable[[Progress], Iterable[Sequence[Cell]]],
) -> None:
    """Ask for a file, then write any number of rows in the background."""

    def start(path: str) -> None:
        controller.start(
            tr("Exporting"),
            lambda progress: save_csv(path, header, rows(progress)),
            lambda _: controller.announced.emit(tr("Saved {name}", name=os.path.basename(path))),
        )

    ask_to_save(parent, name, "csv", start)
