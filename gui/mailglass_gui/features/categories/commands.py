"""The commands that open the category dialogs."""

from typing import TYPE_CHECKING

from mailglass.session import parents
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.commands import Command, Menu

if TYPE_CHECKING:
    from mailglass_gui.app.session_view import SessionView


def add_category_commands(session_view: "SessionView") -> None:
    controller, previewing = session_view.controller, session_view.controller.executor()

    def manage() -> None:
        from mailglass_gui.features.categories.dialog import CategoriesDialog

        CategoriesDialog(session_view.pages, controller, session_view.commands).open()

    def learn_subfolders() -> None:
        from mailglass_gui.features.categories.subfolders import SubfoldersDialog

        SubfoldersDialog(
            session_view.pages, controller, previewing, session_view.mail.browser.location.folder
        ).open()

    session_view.commands.add(
        Menu.LABEL,
        Command("categories", tr("Categories…"), manage, keys=["Ctrl+L"], icon=icon("label")),
        Command(
            "learn_subfolders",
            tr("Learn subfolders as labels…"),
            learn_subfolders,
            icon=icon("folder"),
            enabled=lambda: bool(parents(controller.snapshot.folders)),
        ),
    )
