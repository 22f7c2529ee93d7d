"""The commands that move and export mail. What they need is imported when one first runs."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from mailglass.moving import AUTOMATIC_PREFERENCE
from mailglass_gui.commands import Command, Menu
from mailglass_gui.i18n import tr
from mailglass_gui.icons import icon

if TYPE_CHECKING:
    from mailglass_gui.desk import Desk
    from mailglass_gui.moving.actions import MoveActions


class MoveControls(QObject):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self._desk = desk

        def sorts_spam() -> bool:
            return any(name == "spam" for name, _, _ in desk.workspace.snapshot.categories)

        desk.commands.add(
            Menu.MOVE,
            Command(
                "move_spam",
                tr("Move spam to Junk…"),
                lambda: self.actions.spam_to_junk(),
                keys=["Ctrl+J"],
                icon=icon("move"),
                button=tr("Move spam"),
                enabled=desk.has_mail,
                offered=sorts_spam,
            ),
            Command(
                "rescue",
                tr("Rescue good mail from Junk…"),
                lambda: self.actions.rescue(),
                keys=["Ctrl+Shift+J"],
                icon=icon("inbox"),
                enabled=desk.has_mail,
                offered=sorts_spam,
            ),
            Command(
                "move_label",
                tr("Move a label to a folder…"),
                lambda: self.actions.label_to_folder(),
                icon=icon("folder"),
                enabled=desk.has_mail,
            ),
        )
        desk.commands.add(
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
        desk.commands.add(
            Menu.MOVE,
            self._export("export_mbox", tr("Export as mbox…"), as_mbox=True),
            self._export("export_files", tr("Export as .eml files…"), as_mbox=False),
        )
        if desk.workspace.preference(AUTOMATIC_PREFERENCE, {}):
            desk.folders.loaded.connect(lambda: self.actions)

    @cached_property
    def actions(self) -> "MoveActions":
        from mailglass_gui.moving.actions import MoveActions

        return MoveActions(self._desk)

    def _export(self, name: str, text: str, as_mbox: bool) -> Command:
        return Command(
            name,
            text,
            lambda: self.actions.export_selected(as_mbox),
            icon=icon("export"),
            in_context_menu=True,
            enabled=self._desk.mail.has_selection,
        )
