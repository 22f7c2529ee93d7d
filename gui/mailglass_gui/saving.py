"""Asking where to save a file."""

import os
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from mailglass.errors import MailglassError
from mailglass.exporting import Cell, save_csv
from mailglass.progress import Progress
from mailglass_gui.i18n import tr, tr_phrase
from mailglass_gui.plain import show_error
from mailglass_gui.workspace import Workspace

_LONGEST_NAME = 60


def ask_to_save(parent: QWidget, name: str, suffix: str, save: Callable[[str], object]) -> None:
    """`name` is any text to suggest a file name from, and `suffix` is csv, png or jsonl."""

    def chosen(path: str) -> None:
        try:
            save(path)
        except MailglassError as error:
            show_error(parent, tr("Save"), tr_phrase(error.reason))

    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    kind = {
        "csv": tr("Spreadsheet (*.csv)"),
        "png": tr("Picture (*.png)"),
        "jsonl": tr("Mailglass export (*.jsonl)"),
    }[suffix]
    stem = " ".join("".join(c if c.isalnum() else " " for c in name[:_LONGEST_NAME]).split())
    dialog = QFileDialog(parent.window(), tr("Save"), filter=kind)
    dialog.setDirectory(folder if os.path.isdir(folder) else os.path.expanduser("~"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(f"{stem or 'Mailglass'}.{suffix}")
    dialog.fileSelected.connect(chosen)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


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
