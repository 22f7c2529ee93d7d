"""The commands that teach: label, clear, sender rules, and learning sorted folders."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from mailglass.session import Category
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import icon, label_icon
from mailglass_gui.features.categories.looks import BUILT_IN_KEYS, dressed, free_keys
from mailglass_gui.features.mail.rules import RulesDialog, set_rules
from mailglass_gui.features.mail.table import MessageTable
from mailglass_gui.shell.commands import Command, Commands, Menu
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets.plain import shortened

if TYPE_CHECKING:
    from mailglass_gui.features.mail.page import MailPage

_MAX_BUTTONS = 3
_BUTTON_LETTERS = 12


class Labelling(QObject):
    def __init__(self, controller: SessionController, commands: Commands, page: "MailPage") -> None:
        super().__init__(page)
        self._controller = controller
        self._commands = commands
        self._page = page
        self._categories: Sequence[Category] = ()
        self._tables = [page.table]
        self._labels = commands.add(Menu.LABEL)
        commands.add(
            Menu.LABEL,
            Command(
                "clear_label",
                tr("Clear label"),
                lambda: self._label(None),
                keys=["U"],
                icon=icon("clear"),
                in_context_menu=True,
                enabled=self._can_label,
            ),
        )
        self._rules = commands.add(Menu.LABEL)
        commands.add(
            Menu.FILTER,
            Command(
                "learn_folders",
                tr("Learn from sorted folders"),
                self.learn_folders,
                icon=icon("folder"),
                enabled=lambda: bool(controller.snapshot.sorted_folders),
            ),
            Command(
                "rules",
                tr("Sender rules…"),
                lambda: RulesDialog(page, controller).open(),
                icon=icon("rule"),
            ),
        )
        controller.changed.connect(self._follow_categories)
        self._follow_categories()

    def serve(self, table: MessageTable) -> None:
        """While another page's table is in sight, the commands act on its selection."""
        self._tables.append(table)

    def learn_folders(self) -> None:
        session, folders = self._controller.session, dict(self._controller.snapshot.sorted_folders)
        self._controller.change(tr("Learning folders"), partial(session.learn_folders, folders))

    def _follow_categories(self) -> None:
        categories: Sequence[Category] = self._controller.snapshot.categories
        if categories == self._categories:
            return
        self._categories = categories
        categories = dressed(categories, free_keys(self._commands))
        theme.choose_hues({category.name: category.colour for category in categories})
        few = len(categories) <= _MAX_BUTTONS
        foremost = [name for name, _, _ in categories if few or name in BUILT_IN_KEYS]
        self._commands.replace(
            self._rules,
            [self._rule(label, whole) for whole in (False, True) for label in reversed(foremost)],
        )
        self._commands.replace(
            self._labels,
            [
                Command(
                    f"label:{name}",
                    tr("Label as {label}", label=tr_label(name)),
                    partial(self._label, name),
                    keys=[key] if key else [],
                    icon=label_icon(name),
                    button=shortened(tr_label(name), _BUTTON_LETTERS) if name in foremost else "",
                    in_context_menu=True,
                    enabled=self._can_label,
                )
                for name, key, _ in categories
            ],
        )

    @property
    def _table(self) -> MessageTable:
        return next((table for table in self._tables if table.isVisible()), self._page.table)

    def _can_label(self) -> bool:
        table, row = self._table, self._table.only_row()
        return table.isVisible() and bool(table.ranges()) and not (row and row.problem)

    def _label(self, name: str | None) -> None:
        """The selection is read and moved at once, so the next key finds the next message."""
        table, session = self._table, self._controller.session
        listing, ranges = table.messages.listing, table.ranges()
        assert listing is not None
        self._controller.change(
            tr("Labelling"), lambda progress: session.label(listing.ids_in(ranges), name, progress)
        )
        self._page.browser.release()
        if name:
            table.go_to(ranges[-1][1] + 1)

    def _rule(self, label: str, whole_domain: bool) -> Command:
        def pattern() -> str:
            row = self._table.only_row()
            if not row or "@" not in row.address:
                return ""
            return row.address.rpartition("@")[2] if whole_domain else row.address

        def text() -> str:
            unknown = tr("this domain") if whole_domain else tr("this sender")
            sender = shortened(pattern(), 48) or unknown
            return tr("Always {label} from {sender}", label=tr_label(label), sender=sender)

        return Command(
            f"rule:{label}:{'domain' if whole_domain else 'sender'}",
            text,
            lambda: set_rules(self._controller, [pattern()], label),
            in_context_menu=True,
            enabled=lambda: self._can_label() and bool(pattern()),
        )
