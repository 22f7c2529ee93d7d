"""Gives each category a key and a colour."""

from collections import Counter
from collections.abc import Sequence

from mailglass.session import Category
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr
from mailglass_gui.shell.commands import Commands, LabelCommand
from mailglass_gui.widgets.labels import BUILT_IN_KEYS

_KEYS = "1234567890ABCDEFHIJKLMNOPQRTUVWXYZSG"  # in the order in which they are given out


def free_keys(commands: Commands) -> list[str]:
    """The single keys that no other command has."""
    taken = {
        key.toString()
        for command, action in commands.entries()
        if not isinstance(command.name, LabelCommand)
        for key in action.shortcuts()
    }
    return [key for key in _KEYS if key not in taken]


def how_to_label(commands: Commands) -> str:
    keys = [
        tr("{key} for {label}", key=entry.key_names()[0], label=entry.command.button)
        for entry in commands.entries()
        if isinstance(entry.command.name, LabelCommand)
        and entry.command.button
        and entry.key_names()
    ]
    return tr(
        "Press {keys}, or J to skip.", keys=tr(", ").join(keys) or tr("a key from the Label menu")
    )


def with_keys_and_colours(categories: Sequence[Category], keys: Sequence[str]) -> list[Category]:
    """Give each category the user's key and colour if they can be had, else the next ones."""
    given: dict[str, str] = {}
    free = list(keys)
    for name, key in (
        *((name, key.upper()) for name, key, *_ in categories),
        *((name, BUILT_IN_KEYS.get(name, "")) for name, *_ in categories),
    ):
        if name not in given and key in free:
            given[name] = key
            free.remove(key)
    uses = Counter(category.colour for category in categories)
    result = []
    for name, _, colour, folder in categories:
        if colour not in theme.HUES and name not in BUILT_IN_KEYS:
            colour = min(theme.HUES, key=uses.__getitem__)
            uses[colour] += 1
        key = given.get(name) or (free.pop(0) if free else "")
        result.append(Category(name, key, colour, folder))
    return result
