"""The Help menu."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.help.dialogs import show_about, show_shortcuts
from mailglass_gui.shell.commands import Command, Commands, Menu


def add_help(commands: Commands, parent: QWidget, profile_directory: str) -> None:
    commands.add(
        Menu.HELP,
        Command(
            "shortcuts",
            tr("Keyboard shortcuts"),
            partial(show_shortcuts, parent, commands),
            keys=["?", "F1"],
            icon=icon("keyboard"),
        ),
        Command(
            "about",
            tr("About Mailglass"),
            partial(show_about, parent, profile_directory),
            icon=icon("info"),
            role=QAction.MenuRole.AboutRole,
        ),
    )
