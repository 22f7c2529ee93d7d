"""The window's pages. Each is built when it is first shown."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QStackedWidget, QWidget

from mailglass_gui.shell.commands import Command, Commands, Menu


class Page(NamedTuple):
    name: str
    title: str
    icon: QIcon
    key: str
    build: Callable[[], QWidget]
    menu: Menu = Menu.VIEW
    enabled: Callable[[], bool] = lambda: True
    in_toolbar: bool = True


class Pages(QStackedWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.current = ""
        self._commands = commands
        self._pages: dict[str, Page] = {}
        self._built: dict[str, QWidget] = {}

    def add(self, page: Page) -> None:
        """Add a page, with a command beside its menu's other pages."""
        if other := next((each for each in self._pages.values() if each.menu is page.menu), None):
            self._commands.add_beside(f"page:{other.name}", self._command(page))
        else:
            self._commands.add(page.menu, self._command(page))
        self._pages[page.name] = page

    def open(self, name: str) -> QWidget:
        if name not in self._built:
            self._built[name] = self._pages[name].build()
            self.addWidget(self._built[name])
        if name != self.current:
            self.current = name
            self.setCurrentWidget(self._built[name])
            self._built[name].setFocus()
        self._commands.refresh()
        return self._built[name]

    def _command(self, page: Page) -> Command:
        return Command(
            f"page:{page.name}",
            page.title,
            lambda: self.open(page.name),
            keys=[page.key],
            icon=page.icon,
            button=page.title if page.in_toolbar else "",
            enabled=page.enabled,
            checked=lambda: self.current == page.name,
        )
