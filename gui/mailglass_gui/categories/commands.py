"""The commands that open the category dialogs."""

from typing import TYPE_CHECKING

from mailglass.triage.subfolders import parents
from mailglass_gui.commands import Command, Menu
from mailglass_gui.i18n import tr
from mailglass_gui.icons import icon

if TYPE_CHECKING:
    from mailglass_gui.desk import Desk


def add_category_commands(desk: "Desk") -> None:
    workspace, previewing = desk.workspace, desk.workspace.lane()

    def manage() -> None:
        from mailglass_gui.categories.dialog import CategoriesDialog

        CategoriesDialog(desk.pages, workspace, desk.commands).open()

    def learn_subfolders() -> None:
        from mailglass_gui.categories.subfolders import SubfoldersDialog

        SubfoldersDialog(
            desk.pages, workspace, previewing, desk.mail.browser.location.folder
        ).open()

    desk.commands.add(
        Menu.LABEL,
        Command("categories", tr("Categories…"), manage, keys=["Ctrl+L"], icon=icon("label")),
        Command(
            "learn_subfolders",
            tr("Learn subfolders as labels…"),
            learn_subfolders,
            icon=icon("folder"),
            enabled=lambda: bool(parents(workspace.snapshot.folders)),
        ),
    )
