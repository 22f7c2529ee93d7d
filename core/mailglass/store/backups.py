"""Rotating copies of the store. The caller of anything that writes holds the profile's lock."""

import os
import re
import shutil
import sqlite3
import time
from typing import NamedTuple

from mailglass.store import files, history
from mailglass.store.connections import copy
from mailglass.store.failures import Damaged
from mailglass.store.integrity import is_intact
from mailglass.util.files import make_folder, names_in, put_in_place, remove_file

KEPT = 3
_SHARE_OF_LABELS = 0.05  # so the cost of copying, spread over the labels, never grows
_HOUR, _DAY = 3600, 24 * 3600
_NAME = re.compile(r"(\d+)-changes-(\d+)\.sqlite")


class Backup(NamedTuple):
    """Numbered, since a clock can be set back."""

    number: int
    changes: int  # how many the store had seen
    path: str


def listed(directory: str) -> list[Backup]:
    """Newest first."""
    folder = os.path.join(directory, files.BACKUPS)
    names = filter(None, map(_NAME.fullmatch, names_in(folder)))
    return sorted(
        (Backup(int(name[1]), int(name[2]), os.path.join(folder, name[0])) for name in names),
        reverse=True,
    )


def is_due(db: sqlite3.Connection, directory: str, leaving: bool) -> bool:
    """By how much has changed and for how long, or on `leaving` for any change at all."""
    changes = history.changes_made(db)
    newest = next(iter(listed(directory)), None)
    if newest is None:
        return changes > 0
    try:
        made = os.path.getmtime(newest.path)
    except FileNotFoundError:  # another process has just made a newer one
        return False
    age = abs(time.time() - made)
    if changes == newest.changes:  # accounts, moves and preferences are not counted
        return age > _DAY and os.path.getmtime(os.path.join(directory, files.STORE)) > made
    (labels,) = db.execute("SELECT count(*) FROM labels").fetchone()
    return leaving or age > _HOUR or abs(changes - newest.changes) >= _SHARE_OF_LABELS * labels


def has_room(directory: str) -> bool:
    """A backup must not take the space that the next label needs."""
    return shutil.disk_usage(directory).free > 2 * os.path.getsize(
        os.path.join(directory, files.STORE)
    )


def make(directory: str, changes: int, kept: int = KEPT) -> None:
    """It is the copy that is checked, and only a sound one displaces an older backup."""
    folder = os.path.join(directory, files.BACKUPS)
    make_folder(folder)
    files.remove_drafts(directory)
    older = listed(directory)
    with files.draft(directory) as draft:
        copy(os.path.join(directory, files.STORE), draft)
        if not is_intact(draft):
            raise Damaged
        number = older[0].number + 1 if older else 1
        put_in_place(draft, os.path.join(folder, f"{number:06}-changes-{changes}.sqlite"))
    for backup in older[kept - 1 :]:
        remove_file(backup.path)
