"""The commands that teach: label, clear, sender rules, and learning sorted folders."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from mailglass.teacher import Category
from mailglass_gui import theme
from mailglass_gui.commands import Command, Commands, Menu
from mailglass_gui.i18n import tr, tr_label
from mailglass_gui.icons import icon, label_icon
from mailglass_gui.plain import shortened
from mailglass_gui.triage.rules import RulesDialog, set_rules
from mailglass_gui.workspace import Workspace

if TYPE_CHECKING:
    from mailglass_gui.triage.page import MailPage

_USUAL_KEYS = {"spam": "S", "ham": "G"}
FREE_KEYS = "1234567890ABCDEFHILMNOPQTVWXY"  # the other letters are commands


def keys_of(categories: Sequence[Category]) -> dict[str, str]:
    """Each label's key: the user's choice where that is free, else the usual or the next one."""
    keys: dict[str, str] = {}
    allowed = {*FREE_KEYS, *_USUAL_KEYS.values()}
    wishes = [
        *((category.name, category.key.upper()) for category in categories),
        *((category.name, _USUAL_KEYS.get(category.name, "")) for category in categories),
        *((category.name, key) for category in categories for key in FREE_KEYS),
    ]
    for name, key in wishes:
        if name not in keys and key in allowed:
            keys[name] = key
            allowed.remove(key)
    return keys


class Labelling(QObject):
    def __init__(self, workspace: Workspace, commands: Commands, page: "MailPage") -> None:
        super().__init__(page)
        self._workspace = workspace
        self._commands = commands
        self._page = page
        self._categories: Sequence[Category] = ()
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
        commands.add(
            Menu.LABEL,
            *(self._rule(label, whole) for whole in (False, True) for label in ("ham", "spam")),
        )
        commands.add(
            Menu.FILTER,
            Command(
                "learn_folders",
                tr("Learn from sorted folders"),
                self.learn_folders,
                icon=icon("folder"),
                enabled=lambda: bool(workspace.snapshot.sorted_folders),
            ),
            Command(
                "rules",
                tr("Sender rules…"),
                lambda: RulesDialog(page, workspace).open(),
                icon=icon("rule"),
            ),
        )
        workspace.changed.connect(self._follow_categories)
        self._follow_categories()

    def learn_folders(self) -> None:
        session, folders = self._workspace.session, dict(self._workspace.snapshot.sorted_folders)
        self._workspace.change(tr("Learning folders"), partial(session.learn_folders, folders))

    def _follow_categories(self) -> None:
        categories = self._workspace.snapshot.categories
        if categories == self._categories:
            return
        self._categories = categories
        theme.choose_hues({category.name: category.colour for category in categories})
        keys = keys_of(categories)
        self._commands.replace(
            self._labels,
            [
                Command(
                    f"label:{name}",
                    tr("Label as {label}", label=tr_label(name)),
                    partial(self._label, name),
                    keys=[keys[name]] if name in keys else [],
                    icon=label_icon(name),
                    button=tr_label(name) if name in _USUAL_KEYS else "",
                    in_context_menu=True,
                    enabled=self._can_label,
                )
                for name, _, _ in categories
            ],
        )

    def _can_label(self) -> bool:
        row = self._page.table.only_row()
        return self._page.has_selection() and not (row and row.problem)

    def _label(self, name: str | None) -> None:
        """The selection is read and moved at once, so the next key finds the next message."""
        table, session = self._page.table, self._workspace.session
        listing, ranges = table.messages.listing, table.ranges()
        assert listing is not None
        self._workspace.change(
            tr("Labelling"), lambda progress: session.label(listing.ids_in(ranges), name, progress)
        )
        self._page.browser.release()
        if name:
            table.go_to(ranges[-1][1] + 1)

    def _rule(self, label: str, whole_domain: bool) -> Command:
        def pattern() -> str:
            row = self._page.table.only_row()
            if not row or "@" not in row.address:
                return ""
            return row.address.rpartition("@")[2] if whole_domain else row.address

        def text() -> str:
            unknown = tr("this domain") if whole_domain else tr("this sender")
            sender = shortened(pattern(), 48) or unknown
            return tr("Always {label} from {sender}", label=tr_label(label), sender=sender)

        def enabled() -> bool:
            known = any(category.name == label for category in self._categories)
            return known and self._page.has_selection() and bool(pattern())

        return Command(
            f"rule:{label}:{'domain' if whole_domain else 'sender'}",
            text,
            lambda: set_rules(self._workspace, [pattern()], label),
            in_context_menu=True,
            enabled=enabled,
        )
