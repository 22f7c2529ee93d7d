"""Everything that the user has taught, as of one moment."""

import json
import sqlite3
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.model import Override, Settings
from mailglass.store import history
from mailglass.store.failures import Damaged
from mailglass.util.phrases import Phrase

_CONFIRMED = "SELECT name FROM confirmed CROSS JOIN labels USING (name, value) ORDER BY name"


class Category(NamedTuple):
    """A label and how the window offers it. An empty key or colour leaves the choice to it."""

    name: str
    key: str = ""
    colour: str = ""
    folder: str = ""  # that mail is moved to when it is given this label


class TrainingState(NamedTuple):
    revision: str
    model_revision: str
    keys: NDArray[np.int64]  # of the labelled mail, sorted
    codes: NDArray[np.intp]  # each one's place in `labels`
    labels: tuple[str, ...]  # those that have mail, sorted
    categories: tuple[Category, ...]
    overrides: dict[str, Override]
    rules: dict[str, str]
    settings: Settings
    undo_text: Phrase | None
    redo_text: Phrase | None
    confirmed: NDArray[np.int64]  # sorted keys of the labels that the user has marked as right

    def label_of(self, key: int) -> str | None:
        at = self.keys.searchsorted(key)
        return self.labels[self.codes[at]] if at < len(self.keys) and self.keys[at] == key else None


def usual_order(label: str) -> tuple[bool, bool, str]:
    return label != "spam", label != "ham", label.casefold()


def values(db: sqlite3.Connection, table: str) -> dict[str, str]:
    found = dict(db.execute(f"SELECT name, value FROM {table} ORDER BY rowid"))
    if None in found:
        raise Damaged
    return found


def json_values(db: sqlite3.Connection, table: str) -> dict[str, Any]:
    return {name: json.loads(value) for name, value in values(db, table).items()}


def chosen_settings(db: sqlite3.Connection) -> dict[str, Any]:
    """Without those that only another version of Mailglass has."""
    stored = sorted(json_values(db, "settings").items())
    return {name: value for name, value in stored if name in Settings._fields}


def read_training_state(db: sqlite3.Connection) -> TrainingState:
    # One row a label keeps Python out of the loop over messages.
    grouped = db.execute("SELECT value, group_concat(name) FROM labels GROUP BY value").fetchall()
    key_lists = [np.fromstring(keys, np.int64, sep=",") for _, keys in grouped]
    keys = np.concatenate([np.zeros(0, np.int64), *key_lists])
    codes = np.arange(len(grouped)).repeat([len(key_list) for key_list in key_lists])
    order = keys.argsort()
    categories = [Category(name, **look) for name, look in json_values(db, "categories").items()]
    keys, unknown = keys[order], dict(grouped).keys() - {category.name for category in categories}
    if unknown or (keys[1:] == keys[:-1]).any():
        raise Damaged
    categories.sort(key=lambda category: usual_order(category.name))
    return TrainingState(
        *history.revisions(db),
        keys=keys,
        codes=codes[order],
        labels=tuple(label for label, _ in grouped),
        categories=tuple(categories),
        overrides={word: Override(*o) for word, o in sorted(json_values(db, "overrides").items())},
        rules=values(db, "rules"),
        settings=Settings.from_dict(chosen_settings(db)),
        undo_text=history.next_step(db, undone=False)[1],
        redo_text=history.next_step(db, undone=True)[1],
        confirmed=np.array([key for (key,) in db.execute(_CONFIRMED)], np.int64),
    )


def uses_of(db: sqlite3.Connection, table: str, label: str) -> list[Any]:
    """List the content keys in "labels" or "confirmed", or senders in "rules", with this label."""
    return [name for (name,) in db.execute(f"SELECT name FROM {table} WHERE value = ?", (label,))]
