"""The commands that open the category dialogs."""

from PySide6.QtWidgets import QWidget

from mailglass.session import parents
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.categories.dialog import CategoriesDialog
from mailglass_gui.features.categories.namesakes import NamesakeBanner
from mailglass_gui.features.categories.subfolders import SubfoldersDialog
from mailglass_gui.shell.commands import Command, Commands, Menu
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.protocols import MailList


def add_categories(
    controller: SessionController, commands: Commands, parent: QWidget, mail: MailList
) -> None:
    previewing = controller.executor()
    mail.add_banner(NamesakeBanner(controller, commands))

    def manage() -> None:
        CategoriesDialog(parent, controller, commands).open()

    def learn_subfolders() -> None:
        folder = mail.chosen_folder()
        SubfoldersDialog(parent, controller, previewing, folder.key if folder else None).open()

    commands.add(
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
