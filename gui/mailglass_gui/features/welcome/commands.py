"""The Open page and the commands that open mail."""

from functools import partial

from PySide6.QtGui import QKeySequence

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.welcome.page import OpenPage
from mailglass_gui.shell.commands import Command, Commands, Menu
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.pages import Page, Pages
from mailglass_gui.shell.protocols import SessionSwitcher
from mailglass_gui.widgets import ask_for_files, ask_for_folder


def add_welcome(
    controller: SessionController, commands: Commands, pages: Pages, switcher: SessionSwitcher
) -> None:
    build = partial(OpenPage, controller, commands, switcher.open_paths)
    pages.add(Page("open", tr("Open"), icon("open"), "Ctrl+0", build, Menu.FILE))
    commands.add(
        Menu.FILE,
        Command(
            "open_folder",
            tr("Open a folder…"),
            partial(ask_for_folder, pages, tr("Open a folder"), lambda p: switcher.open_paths([p])),
            keys=[QKeySequence.StandardKey.Open],
            icon=icon("folder"),
        ),
        Command(
            "open_file",
            tr("Open a file…"),
            partial(ask_for_files, pages, tr("Open a file"), switcher.open_paths),
            keys=["Ctrl+Shift+O"],
            icon=icon("file"),
        ),
        Command("sample", tr("Try the sample mail"), switcher.try_sample, icon=icon("sample")),
    )
