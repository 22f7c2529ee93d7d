"""The choices for running in the background. Each takes effect when it is clicked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QSystemTrayIcon, QWidget

from mailglass.util import MailglassError
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.features.background.launchers import Program, login_entry, menu_entry
from mailglass_gui.features.background.notifier import NOTIFY, NOTIFY_WITH_TEXT
from mailglass_gui.features.background.watching import KEEP_WATCHING, Background
from mailglass_gui.shell.commands import Command, Commands, Menu
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets import STRETCH, column, heading, keep_narrow
from mailglass_gui.widgets.plain import PlainLabel
from mailglass_gui.widgets.tab_order import Dialog


def add_background(
    controller: SessionController, commands: Commands, parent: QWidget, background: Background
) -> None:
    commands.add(
        Menu.FILE,
        Command(
            "background",
            tr("Background and start at login…"),
            lambda: BackgroundDialog(parent, controller, background).open(),
            enabled=lambda: not controller.session.is_sample,
        ),
    )


class BackgroundDialog(Dialog):
    def __init__(
        self, parent: QWidget, controller: SessionController, background: Background
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Background and start at login"))
        self._profile, self._background = controller.session.profile, background
        program = Program.of(self._profile.directory)
        self._login, self._menu = login_entry(program), menu_entry(program)
        save = self._profile.set_preference
        self.keep = self._box(tr("Keep watching when the window is closed"), self._keep_watching)
        self.login = self._box(tr("Start at login, with the window closed"), self._start_at_login)
        self.menu = self._box(tr("Show Mailglass in the menu of programs"), self._menu.set)
        self.notify = self._box(
            tr("Notify me of new mail that needs a decision"), partial(save, NOTIFY)
        )
        self.with_text = self._box(
            tr("Show its sender and subject"), partial(save, NOTIFY_WITH_TEXT)
        )
        self.problem = keep_narrow(PlainLabel(wrap=True))
        self._lay_out()
        self._show_choices()

    def _lay_out(self) -> None:
        if QSystemTrayIcon.isSystemTrayAvailable():
            watching = tr(
                "From an icon in the tray, Mailglass goes on checking your mail, learning from "
                "your moves and, where automatic moving is on, sending new spam to Junk."
            )
        else:
            watching = tr(
                "This desktop has no tray. Mailglass can keep watching only with its window "
                "minimised, and it cannot notify you."
            )
        sparing = tr(
            "At most once in half an hour, and never of spam. You are always told, once, when a "
            "sign-in fails."
        )
        buttons = QDialogButtonBox()
        buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)
        first = heading(tr("Watching"), 1), _note(watching), self.keep, self.login, self.menu
        second = heading(tr("Notifications"), 1), _note(sparing), self.notify, self.with_text
        parts = column(*first, spacing=8), column(*second, spacing=8), self.problem
        self.setLayout(column(*parts, STRETCH, buttons, spacing=16, inset=(18, 16, 18, 14)))
        self.resize(520, 380)

    def _box(self, text: str, choose: Callable[[bool], object]) -> QCheckBox:
        def clicked(is_on: bool) -> None:
            self.problem.clear()
            try:
                choose(is_on)
            except MailglassError as error:
                self.problem.setText(tr_phrase(error.reason))
            self._background.follow_choice()
            self._show_choices()

        box = QCheckBox(text)
        box.clicked.connect(clicked)
        return box

    def _keep_watching(self, is_on: bool) -> None:
        self._profile.set_preference(KEEP_WATCHING, "yes" if is_on else "no")
        if not is_on:
            self._login.set(False)

    def _start_at_login(self, is_on: bool) -> None:
        self._login.set(is_on)
        if is_on:
            self._keep_watching(True)

    def _show_choices(self) -> None:
        self.keep.setChecked(self._background.is_on())
        self.login.setChecked(self._login.exists())
        self.menu.setChecked(self._menu.exists())
        self.notify.setChecked(self._profile.preference(NOTIFY))
        self.with_text.setChecked(self._profile.preference(NOTIFY_WITH_TEXT))
        self.with_text.setEnabled(self.notify.isChecked())


def _note(text: str) -> PlainLabel:
    return PlainLabel(text, muted=True, wrap=True)
