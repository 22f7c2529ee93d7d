"""The commands that do not belong to labelling."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from mailglass_gui import language, theme
from mailglass_gui.commands import Command, Menu
from mailglass_gui.help import show_about, show_shortcuts
from mailglass_gui.i18n import tr
from mailglass_gui.icons import icon
from mailglass_gui.model_settings.commands import settings_command
from mailglass_gui.open_folders import short_name
from mailglass_gui.plain import shortened
from mailglass_gui.profiles.dialogs import ProfilesDialog
from mailglass_gui.safekeeping import SafekeepingActions
from mailglass_gui.triage.exporting import export_command
from mailglass_gui.triage.list_model import Column
from mailglass_gui.triage.views import Location
from mailglass_gui.widgets import ask_for_files, ask_for_folder

if TYPE_CHECKING:
    from mailglass_gui.desk import Desk

_Key = QKeySequence.StandardKey


def add_commands(desk: "Desk") -> None:
    for add in (_file, _edit, _view, _languages, _filter, _help):
        add(desk)


def _file(desk: "Desk") -> None:
    window, in_sample = desk.window, desk.window.in_sample

    def close_text() -> str:
        root = desk.mail.chosen_root()
        return (
            tr("Close {name}", name=shortened(short_name(root), 40)) if root else tr("Close folder")
        )

    def close_folder() -> None:
        if root := desk.mail.chosen_root():
            desk.folders.close(root)

    desk.commands.add(
        Menu.FILE,
        Command(
            "open_folder",
            tr("Open a folder…"),
            partial(ask_for_folder, window, tr("Open a folder"), lambda p: window.open_paths([p])),
            keys=[_Key.Open],
            icon=icon("folder"),
        ),
        Command(
            "open_file",
            tr("Open a file…"),
            partial(ask_for_files, window, tr("Open a file"), window.open_paths),
            keys=["Ctrl+Shift+O"],
            icon=icon("file"),
        ),
        Command("sample", tr("Try the sample mail"), window.try_sample, icon=icon("sample")),
    )
    desk.commands.add(Menu.FILE, *desk.accounts.commands())
    leaving = Command(
        "leave_sample",
        tr("Leave the sample"),
        window.leave_sample,
        icon=icon("close"),
        button=tr("Leave the sample"),
    )
    closing = Command(
        "close_folder",
        close_text,
        close_folder,
        icon=icon("close"),
        enabled=lambda: desk.mail.chosen_root() is not None,
    )
    desk.commands.add(
        Menu.FILE,
        Command(
            "rescan",
            tr("Check for new mail"),
            lambda: desk.folders.scan(desk.workspace.snapshot.roots),
            keys=["F5"],
            enabled=desk.has_mail,
        ),
        export_command(desk),
        leaving if in_sample else closing,
    )
    SafekeepingActions(desk)
    desk.commands.add(
        Menu.FILE,
        Command(
            "profiles",
            tr("Profiles…"),
            lambda: ProfilesDialog(window).open(),
            keys=["Ctrl+Shift+P"],
            icon=icon("person"),
        ),
        Command("quit", tr("Quit"), window.close, keys=["Ctrl+Q"], role=QAction.MenuRole.QuitRole),
    )


def _edit(desk: "Desk") -> None:
    workspace, mail = desk.workspace, desk.mail

    def select_all() -> None:
        focused = QApplication.focusWidget()
        (focused if isinstance(focused, QPlainTextEdit) else mail.table).selectAll()

    def history(
        name: str,
        verb: str,
        run: Callable[[], None],
        keys: list[str | QKeySequence.StandardKey],
        next_step: Callable[[], str],
    ) -> Command:
        def text() -> str:
            step = next_step()
            return tr("{verb}: {step}", verb=verb, step=shortened(step, 60)) if step else verb

        def enabled() -> bool:
            return bool(next_step()) or workspace.changing  # a queued change may become the step

        return Command(name, text, run, keys, icon(name), button=verb, enabled=enabled)

    desk.commands.add(
        Menu.EDIT,
        history(
            "undo",
            tr("Undo"),
            workspace.undo,
            [_Key.Undo, "Z"],
            workspace.next_undo,
        ),
        history(
            "redo",
            tr("Redo"),
            workspace.redo,
            [_Key.Redo, "Shift+Z"],
            workspace.next_redo,
        ),
    )
    desk.commands.add(
        Menu.EDIT,
        Command(
            "select_all",
            tr("Select all"),
            select_all,
            keys=[_Key.SelectAll],
            enabled=mail.is_showing,
        ),
        Command(
            "search",
            tr("Search"),
            mail.search.begin,
            keys=[_Key.Find, "/"],
            icon=icon("search"),
            enabled=desk.has_mail,
        ),
    )


def _view(desk: "Desk") -> None:
    mail = desk.mail

    def is_sorted_by(column: Column) -> bool:
        return mail.browser.order is not None and mail.browser.order[0] == column

    desk.commands.add(
        Menu.VIEW,
        *(
            Command(
                f"view:{view}",
                text,
                partial(desk.visit, Location(view)),
                keys=[key],
                icon=icon(picture),
                enabled=desk.has_mail,
            )
            for view, text, key, picture in (
                ("review", tr("Needs review"), "Shift+R", "review"),
                ("all", tr("All mail"), "Shift+A", "inbox"),
                ("changed", tr("Just changed"), "Shift+C", "changed"),
            )
        ),
    )
    desk.commands.add(
        Menu.VIEW,
        *(
            Command(
                name,
                text,
                partial(mail.table.step, by),
                keys=[key],
                enabled=mail.is_showing,
                repeats=True,
            )
            for name, text, key, by in (
                ("next", tr("Next message"), "J", 1),
                ("previous", tr("Previous message"), "K", -1),
            )
        ),
    )
    desk.commands.add(
        Menu.VIEW,
        *(
            Command(
                f"sort:{column.name.lower()}",
                tr("Sort by {column}", column=column.title()),
                partial(mail.browser.sort_by, column),
                enabled=mail.is_showing,
                checked=partial(is_sorted_by, column),
            )
            for column in Column
        ),
    )
    modes: dict[theme.Mode, str] = {
        "system": tr("System colours"),
        "light": tr("Light colours"),
        "dark": tr("Dark colours"),
    }

    def colours(mode: theme.Mode, text: str) -> Command:
        return Command(
            f"theme:{mode}",
            text,
            partial(theme.set_mode, mode),
            checked=lambda: theme.notifier().mode == mode,
        )

    desk.commands.add(Menu.VIEW, *(colours(mode, text) for mode, text in modes.items()))


def _languages(desk: "Desk") -> None:
    def speak(choice: str, text: str) -> Command:
        return Command(
            f"language:{choice}",
            text,
            partial(desk.window.switch_language, choice),
            checked=lambda: desk.window.language == choice,
        )

    desk.commands.add(
        Menu.VIEW,
        speak(language.SYSTEM, tr("System language")),
        *(speak(choice, language.own_name(choice)) for choice in language.available()),
    )


def _filter(desk: "Desk") -> None:
    workspace = desk.workspace
    desk.commands.add(
        Menu.FILTER,
        Command(
            "retrain",
            tr("Retrain now"),
            workspace.retrain,
            keys=["R"],
            icon=icon("retrain"),
            button=tr("Retrain"),
            enabled=lambda: workspace.snapshot.stale or bool(workspace.snapshot.model.labels),
        ),
        Command(
            "retrain_automatically",
            tr("Retrain after each change"),
            lambda: workspace.set_retrains_automatically(not workspace.retrains_automatically),
            checked=lambda: workspace.retrains_automatically,
        ),
        settings_command(desk),
    )


def _help(desk: "Desk") -> None:
    desk.commands.add(
        Menu.HELP,
        Command(
            "shortcuts",
            tr("Keyboard shortcuts"),
            partial(show_shortcuts, desk.window, desk.commands),
            keys=["?", "F1"],
            icon=icon("keyboard"),
        ),
        Command(
            "about",
            tr("About Mailglass"),
            partial(show_about, desk.window, desk.window.profile.directory),
            icon=icon("info"),
            role=QAction.MenuRole.AboutRole,
        ),
    )
