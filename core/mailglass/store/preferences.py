"""What a profile remembers for its front ends. Preferences never touch the model."""

import json
import sqlite3
from typing import Generic, NamedTuple, TypeVar, cast

from mailglass.util.phrases import Phrase

T = TypeVar("T")

_NOTICE = "restored"  # tells of a restoration until the user has seen it


class Preference(NamedTuple, Generic[T]):
    """Declares a preference. Its value is JSON, and of the default's type."""

    name: str
    default: T


def get(db: sqlite3.Connection, preference: Preference[T]) -> T:
    """Return the stored value, or a copy of the default if there is none of the right type."""
    value = json.loads(_text(db, preference.name) or "null")
    if not isinstance(value, type(preference.default)):
        value = json.loads(json.dumps(preference.default))
    return cast(T, value)


def put(db: sqlite3.Connection, preference: Preference[T], value: T) -> None:
    db.execute("REPLACE INTO preferences VALUES (?, ?)", (preference.name, json.dumps(value)))


def notice(db: sqlite3.Connection) -> Phrase | None:
    text = _text(db, _NOTICE)
    return Phrase.from_json(text) if text else None


def set_notice(db: sqlite3.Connection, notice: Phrase | None) -> None:
    db.execute("DELETE FROM preferences WHERE name = ?", (_NOTICE,))
    if notice:
        db.execute("INSERT INTO preferences VALUES (?, ?)", (_NOTICE, notice.to_json()))


def _text(db: sqlite3.Connection, name: str) -> str:
    return str(next(db.execute("SELECT value FROM preferences WHERE name = ?", (name,)), [""])[0])
