"""The commands that move and export mail."""

from functools import cached_property, partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mailglass.imap import Accounts
from mailglass.session import AUTOMATIC_MOVING
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.moving.actions import MoveActions
from mailglass_gui.shell.commands import Command, Commands, Menu
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.open_folders import OpenFolders
from mailglass_gui.shell.protocols import MailList


class MoveControls(QObject):
    def __init__(
        self,
        controller: SessionController,
        commands: Commands,
        folders: OpenFolders,
        parent: QWidget,
        mail: MailList,
        accounts: Accounts,
    ) -> None:
        super().__init__(parent)
        self._mail = mail
        self._make_actions = partial(MoveActions, controller, folders, parent, mail, accounts)

        def sorts_spam() -> bool:
            return any(name == "spam" for name, _, _ in controller.snapshot.categories)

        commands.add(
            Menu.MOVE,
            Command(
                "move_spam",
                tr("Move spam to Junk…"),
                lambda: self.actions.spam_to_junk(),
                keys=["Ctrl+J"],
                icon=icon("move"),
                button=tr("Move spam"),
                enabled=controller.has_mail,
                offered=sorts_spam,
            ),
            Command(
                "rescue",
                tr("Rescue good mail from Junk…"),
                lambda: self.actions.rescue(),
                keys=["Ctrl+Shift+J"],
                icon=icon("inbox"),
                enabled=controller.has_mail,
                offered=sorts_spam,
            ),
            Command(
                "move_label",
                tr("Move a label to a folder…"),
                lambda: self.actions.label_to_folder(),
                icon=icon("folder"),
                enabled=controller.has_mail,
            ),
        )
        commands.add(
            Menu.MOVE,
            Command(
                "move_log",
                tr("Move log and undo…"),
                lambda: self.actions.show_log(),
                icon=icon("undo"),
            ),
            Command(
                "move_automatically",
                tr("Automatic moving…"),
                lambda: self.actions.choose_automatic(),
                offered=sorts_spam,
            ),
        )
        commands.add(
            Menu.MOVE,
            self._export("export_mbox", tr("Export as mbox…"), as_mbox=True),
            self._export("export_files", tr("Export as .eml files…"), as_mbox=False),
        )
        if controller.preference(AUTOMATIC_MOVING):
            folders.loaded.connect(lambda: self.actions)

    @cached_property
    def actions(self) -> MoveActions:
        """Start on first use, since they then look for new spam after every change."""
        return self._make_actions()

    def _export(self, name: str, text: str, as_mbox: bool) -> Command:
        return Command(
            name,
            text,
            lambda: self.actions.export_selected(as_mbox),
            icon=icon("export"),
            in_context_menu=True,
            enabled=self._mail.has_selection,
        )
