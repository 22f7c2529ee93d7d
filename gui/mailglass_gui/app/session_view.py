"""All that the window holds for one session. New pages and commands are added here."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenuBar, QMessageBox, QWidget

from mailglass.session import Session, StandardView
from mailglass_gui.app import menus
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.accounts.controls import AccountControls
from mailglass_gui.features.categories.commands import add_category_commands
from mailglass_gui.features.evaluate.commands import evaluate_page
from mailglass_gui.features.mail.labelling import Labelling
from mailglass_gui.features.mail.page import MailPage
from mailglass_gui.features.mail.views import Location
from mailglass_gui.features.maintenance import ProfileNotices
from mailglass_gui.features.moving.controls import MoveControls
from mailglass_gui.shell.commands import Commands, Menu
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.open_folders import OpenFolders, Problems
from mailglass_gui.shell.pages import Page, Pages
from mailglass_gui.shell.status import StatusBar, show_problems
from mailglass_gui.shell.toolbar import Toolbar
from mailglass_gui.widgets.plain import show_error

if TYPE_CHECKING:
    from mailglass_gui.app.window import MainWindow
    from mailglass_gui.features.words.page import WordsPage


class SessionView(QObject):
    def __init__(self, window: "MainWindow", session: Session, paths: list[str]) -> None:
        super().__init__(window)
        self.window = window
        self.controller = SessionController(session, self)
        self.folders = OpenFolders(self.controller)
        self.menu_bar = QMenuBar()
        self.commands = Commands(self.menu_bar)
        self.pages = Pages(self.commands)
        self.notices = ProfileNotices(self.controller, self.pages)
        self.mail = MailPage(self.controller, self.commands, self.folders)
        self.status = StatusBar(
            self.controller, self.folders, partial(self.visit, Location(StandardView.CHANGED))
        )
        self.accounts = AccountControls(self)
        self._paths = paths
        self._add_pages()
        menus.add_commands(self)
        self.labelling = Labelling(self.controller, self.commands, self.mail)
        add_category_commands(self)
        self.moving = MoveControls(self)
        self.toolbar = Toolbar(self.commands, self.mail.search)
        self._connect()

    def _add_pages(self) -> None:
        self.pages.add(Page("open", tr("Open"), icon("open"), "Ctrl+0", self._open_page, Menu.FILE))
        self.pages.add(
            Page(
                "mail", tr("Mail"), icon("mail"), "Ctrl+1", lambda: self.mail, enabled=self.has_mail
            ),
            Page("words", tr("Words"), icon("words"), "Ctrl+2", self._words_page),
            evaluate_page(self),
        )

    def _open_page(self) -> QWidget:
        from mailglass_gui.features.welcome.page import OpenPage

        return OpenPage(self.controller, self.commands, self.window.open_paths)

    def _words_page(self) -> QWidget:
        from mailglass_gui.features.words.page import WordsPage

        page = WordsPage(self.controller, self.commands)
        self.labelling.serve(page.panel.messages)
        return page

    def _connect(self) -> None:
        self.controller.changed.connect(self._follow_snapshot)
        self.controller.failed.connect(self._show_failure)
        for ended in (self.controller.failed, self.controller.announced):  # maybe with no snapshot
            ended.connect(self.commands.refresh)
        self.controller.skipped.connect(self._show_skipped)
        self.controller.messages_requested.connect(self._show_messages)
        self.controller.word_requested.connect(self._show_word)
        self.folders.loaded.connect(self._begin)
        self.commands.action("rescan").triggered.connect(self.accounts.hub.check_now)
        self.folders.opened.connect(self.show_mail)
        self.mail.search.textEdited.connect(self.show_mail)

    def has_mail(self) -> bool:
        return bool(self.controller.snapshot.roots)

    def show_mail(self) -> None:
        self.pages.open("mail")

    def visit(self, location: Location) -> None:
        self.show_mail()
        self.mail.search.clear()
        self.mail.visit(location)

    def close(self) -> list[str]:
        """Say why, for each change that could not be saved."""
        self.mail.remember()
        self.accounts.hub.stop()
        self.folders.stop()
        return self.controller.close()

    def _begin(self) -> None:
        for path in self._paths:
            self.folders.open(path)
        self._follow_snapshot()
        if self.window.in_sample:
            self.controller.announced.emit(
                tr("Press S or G to label a message. The sample never teaches your own filter.")
            )

    def _follow_snapshot(self) -> None:
        self.mail.search.setEnabled(self.has_mail())
        # Labelled mail can be listed from the profile, with no folder open.
        can_list = self.has_mail() or self.mail.browser.location.keys
        if self.folders.ready and not can_list and self.pages.current == "mail":
            self.pages.open("open")
        self.commands.refresh()

    def _show_messages(self, keys: tuple[int, ...], title: str) -> None:
        self.visit(Location(keys=keys, title=title))

    def _show_word(self, word: str) -> None:
        cast("WordsPage", self.pages.open("words")).open_word(word)

    def _show_failure(self, text: str) -> None:
        """Queued changes tend to fail alike, and one dialog is enough."""
        self.window.show()  # it may still be waiting for its first rows
        boxes = self.window.findChildren(QMessageBox)
        if not any(box.isVisible() and box.text() == text for box in boxes):
            show_error(self.window, "Mailglass", text)

    def _show_skipped(self, skipped: Problems) -> None:
        show_problems(self.window, tr("These could not be read, so they were left out."), skipped)
