"""The commands that move and export mail. What they need is imported when one first runs."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from mailglass.session import AUTOMATIC_MOVING
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.commands import Command, Menu

if TYPE_CHECKING:
    from mailglass_gui.app.session_view import SessionView
    from mailglass_gui.features.moving.actions import MoveActions


class MoveControls(QObject):
    def __init__(self, session_view: "SessionView") -> None:
        super().__init__(session_view)
        self._session_view = session_view

        def sorts_spam() -> bool:
            return any(name == "spam" for name, _, _ in session_view.controller.snapshot.categories)

        session_view.commands.add(
            Menu.MOVE,
            Command(
                "move_spam",
                tr("Move spam to Junk…"),
                lambda: self.actions.spam_to_junk(),
                keys=["Ctrl+J"],
                icon=icon("move"),
                button=tr("Move spam"),
                enabled=session_view.has_mail,
                offered=sorts_spam,
            ),
            Command(
                "rescue",
                tr("Rescue good mail from Junk…"),
                lambda: self.actions.rescue(),
                keys=["Ctrl+Shift+J"],
                icon=icon("inbox"),
                enabled=session_view.has_mail,
                offered=sorts_spam,
            ),
            Command(
                "move_label",
                tr("Move a label to a folder…"),
                lambda: self.actions.label_to_folder(),
                icon=icon("folder"),
                enabled=session_view.has_mail,
            ),
        )
        session_view.commands.add(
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
        session_view.commands.add(
            Menu.MOVE,
            self._export("export_mbox", tr("Export as mbox…"), as_mbox=True),
            self._export("export_files", tr("Export as .eml files…"), as_mbox=False),
        )
        if session_view.controller.preference(AUTOMATIC_MOVING):
            session_view.folders.loaded.connect(lambda: self.actions)

    @cached_property
    def actions(self) -> "MoveActions":
        from mailglass_gui.features.moving.actions import MoveActions

        return MoveActions(self._session_view)

    def _export(self, name: str, text: str, as_mbox: bool) -> Command:
        return Command(
            name,
            text,
            lambda: self.actions.export_selected(as_mbox),
            icon=icon("export"),
            in_context_menu=True,
            enabled=self._session_view.mail.has_selection,
        )
