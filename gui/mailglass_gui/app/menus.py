"""The commands that do not belong to labelling."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from mailglass.session import StandardView
from mailglass_gui.base import language, theme
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.help.dialogs import show_about, show_shortcuts
from mailglass_gui.features.mail.exporting import export_command
from mailglass_gui.features.mail.list_model import Column
from mailglass_gui.features.mail.views import Location
from mailglass_gui.features.maintenance import SafekeepingActions
from mailglass_gui.features.model_settings.commands import settings_command
from mailglass_gui.features.profiles.dialogs import ProfilesDialog
from mailglass_gui.shell.commands import Command, Menu
from mailglass_gui.shell.open_folders import short_name
from mailglass_gui.widgets import ask_for_files, ask_for_folder
from mailglass_gui.widgets.plain import shortened

if TYPE_CHECKING:
    from mailglass_gui.app.session_view import SessionView

_Key = QKeySequence.StandardKey


def add_commands(session_view: "SessionView") -> None:
    for add in (_file, _edit, _view, _languages, _filter, _help):
        add(session_view)


def _file(session_view: "SessionView") -> None:
    window, in_sample = session_view.window, session_view.window.in_sample

    def close_text() -> str:
        root = session_view.mail.chosen_root()
        return (
            tr("Close {name}", name=shortened(short_name(root), 40)) if root else tr("Close folder")
        )

    def close_folder() -> None:
        if root := session_view.mail.chosen_root():
            session_view.folders.close(root)

    session_view.commands.add(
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
    session_view.commands.add(Menu.FILE, *session_view.accounts.commands())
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
        enabled=lambda: session_view.mail.chosen_root() is not None,
    )
    session_view.commands.add(
        Menu.FILE,
        Command(
            "rescan",
            tr("Check for new mail"),
            lambda: session_view.folders.scan(session_view.controller.snapshot.roots),
            keys=["F5"],
            enabled=session_view.has_mail,
        ),
        export_command(session_view),
        leaving if in_sample else closing,
    )
    SafekeepingActions(session_view)
    session_view.commands.add(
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


def _edit(session_view: "SessionView") -> None:
    controller, mail = session_view.controller, session_view.mail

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
            return bool(next_step()) or controller.changing  # a queued change may become the step

        return Command(name, text, run, keys, icon(name), button=verb, enabled=enabled)

    session_view.commands.add(
        Menu.EDIT,
        history(
            "undo",
            tr("Undo"),
            controller.undo,
            [_Key.Undo, "Z"],
            controller.next_undo,
        ),
        history(
            "redo",
            tr("Redo"),
            controller.redo,
            [_Key.Redo, "Shift+Z"],
            controller.next_redo,
        ),
    )
    session_view.commands.add(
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
            enabled=session_view.has_mail,
        ),
    )


def _view(session_view: "SessionView") -> None:
    mail = session_view.mail

    def is_sorted_by(column: Column) -> bool:
        return mail.browser.order is not None and mail.browser.order[0] == column

    session_view.commands.add(
        Menu.VIEW,
        *(
            Command(
                f"view:{view}",
                text,
                partial(session_view.visit, Location(view)),
                keys=[key],
                icon=icon(picture),
                enabled=session_view.has_mail,
            )
            for view, text, key, picture in (
                (StandardView.REVIEW, tr("Needs review"), "Shift+R", "review"),
                (StandardView.ALL, tr("All mail"), "Shift+A", "inbox"),
                (StandardView.CHANGED, tr("Just changed"), "Shift+C", "changed"),
            )
        ),
    )
    session_view.commands.add(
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
    session_view.commands.add(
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

    session_view.commands.add(Menu.VIEW, *(colours(mode, text) for mode, text in modes.items()))


def _languages(session_view: "SessionView") -> None:
    def speak(choice: str, text: str) -> Command:
        return Command(
            f"language:{choice}",
            text,
            partial(session_view.window.switch_language, choice),
            checked=lambda: session_view.window.language == choice,
        )

    session_view.commands.add(
        Menu.VIEW,
        speak(language.SYSTEM, tr("System language")),
        *(speak(choice, language.own_name(choice)) for choice in language.available()),
    )


def _filter(session_view: "SessionView") -> None:
    controller = session_view.controller
    session_view.commands.add(
        Menu.FILTER,
        Command(
            "retrain",
            tr("Retrain now"),
            controller.retrain,
            keys=["R"],
            icon=icon("retrain"),
            button=tr("Retrain"),
            enabled=lambda: controller.snapshot.stale or bool(controller.snapshot.model.labels),
        ),
        Command(
            "retrain_automatically",
            tr("Retrain after each change"),
            lambda: controller.set_retrains_automatically(not controller.retrains_automatically),
            checked=lambda: controller.retrains_automatically,
        ),
        settings_command(session_view),
    )


def _help(session_view: "SessionView") -> None:
    session_view.commands.add(
        Menu.HELP,
        Command(
            "shortcuts",
            tr("Keyboard shortcuts"),
            partial(show_shortcuts, session_view.window, session_view.commands),
            keys=["?", "F1"],
            icon=icon("keyboard"),
        ),
        Command(
            "about",
            tr("About Mailglass"),
            partial(show_about, session_view.window, session_view.window.profile.directory),
            icon=icon("info"),
            role=QAction.MenuRole.AboutRole,
        ),
    )
