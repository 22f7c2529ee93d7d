"""The commands that leave this session: for another profile, from the sample, or to quit."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.profiles.dialogs import ProfilesDialog
from mailglass_gui.shell.commands import Command, Commands, Menu
from mailglass_gui.shell.protocols import SessionSwitcher


def add_profiles(commands: Commands, parent: QWidget, switcher: SessionSwitcher) -> None:
    if switcher.in_sample:
        text = tr("Leave the sample")
        leave = Command(
            "leave_sample", text, switcher.leave_sample, icon=icon("close"), button=text
        )
        commands.add_beside("close_folder", leave)
    commands.add(
        Menu.FILE,
        Command(
            "profiles",
            tr("Profiles…"),
            lambda: ProfilesDialog(parent, switcher).open(),
            keys=["Ctrl+Shift+P"],
            icon=icon("person"),
        ),
        Command(
            "quit",
            tr("Quit"),
            lambda: parent.window().close(),
            keys=["Ctrl+Q"],
            role=QAction.MenuRole.QuitRole,
        ),
    )
