"""The shortcut sheet and the About box."""

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from mailglass import __version__
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import app_icon
from mailglass_gui.shell.commands import Commands, Menu, MenuItem
from mailglass_gui.widgets import TableDialog
from mailglass_gui.widgets.plain import message_box


def show_shortcuts(parent: QWidget, commands: Commands) -> None:
    sheet = TableDialog(
        parent,
        tr("Keyboard shortcuts"),
        tr("Every command is also in the menus."),
        [tr("Command"), tr("Keys")],
    )
    for menu in sorted(Menu, key=lambda menu: menu != Menu.LABEL):
        if entries := [entry for entry in commands.entries(menu) if entry.key_names()]:
            _add_group(sheet, menu.heading(), [(_name(e), e.key_names()) for e in entries])
    native = QKeySequence.SequenceFormat.NativeText
    rows = [
        (text, [QKeySequence(key).toString(native) for key in keys])
        for text, *keys in _getting_around()
    ]
    _add_group(sheet, tr("Getting around"), rows)
    sheet.resize(560, 600)
    sheet.open()


def _name(entry: MenuItem) -> str:
    """Name a command by its button where its text changes, as Undo's does."""
    return (callable(entry.command.text) and entry.command.button) or entry.text()


def _getting_around() -> list[tuple[str, ...]]:
    return [
        (tr("Next or previous control"), "Tab", "Shift+Tab"),
        (tr("Switch between tabs"), "Left", "Right"),
        (tr("First or last message"), "Home", "End"),
        (tr("Select several messages"), "Shift+Up", "Shift+Down"),
        (tr("Open the chosen word, link or row"), "Return"),
        (tr("Tick or untick"), "Space"),
        (tr("Context menu"), "Menu"),
        (tr("Clear the search, or close a dialog"), "Esc"),
    ]


def _add_group(sheet: TableDialog, title: str, rows: list[tuple[str, list[str]]]) -> None:
    sheet.add_row(title).setFont(0, theme.scaled_font(sheet.font(), bold=True))
    for text, keys in rows:
        sheet.add_row("    " + text, ",  ".join(keys))


def show_about(parent: QWidget, profile: str) -> None:
    paragraphs = (
        tr("Mailglass {version}", version=__version__),
        tr("Mail triage that learns from your labels and shows the words behind each verdict."),
        tr("Your labels and settings are in {path}", path=profile),
        tr("Built with Qt {version}, used under the LGPL.", version=qVersion()),
    )
    box = message_box(parent, tr("About Mailglass"), "\n\n".join(paragraphs))
    box.setIconPixmap(app_icon().pixmap(QSize(64, 64), parent.devicePixelRatioF()))
    box.open()
