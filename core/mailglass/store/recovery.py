"""Making a store to replace a damaged one. The caller holds the lock."""

import os
import shutil
import time

from mailglass.store import backups, files, history, preferences, schema
from mailglass.store.connections import DRAFTING, connected, copy
from mailglass.store.integrity import is_intact
from mailglass.store.salvage import salvage
from mailglass.util.files import make_folder, put_in_place, remove_file
from mailglass.util.phrases import Count, Phrase, phrase

_READERS_LEAVE_SECONDS = 10


def restore(directory: str) -> Phrase:
    """Until the last moment the damaged store stays in place, so a kill here loses nothing."""
    path = os.path.join(directory, files.STORE)
    files.remove_drafts(directory)
    backup = next((b.path for b in backups.listed(directory) if is_intact(b.path)), None)
    with files.draft(directory) as draft:
        _start(draft, backup)
        complete = os.path.exists(path) and _salvage_into(draft, path)
        if not is_intact(draft):
            complete = False
            _start(draft, backup)
        aside = _set_aside(directory, path) if os.path.exists(path) else None
        with connected(draft, *DRAFTING, "PRAGMA foreign_keys = ON") as db:
            (labels,) = db.execute("SELECT count(*) FROM labels").fetchone()
            notice = _notice(labels, complete, backup, aside)
            history.clear(db)
            history.mark_changed(db, [*history.KINDS, "forgotten"], count=labels + 1)
            preferences.set_notice(db, notice)
        remove_file(path + files.JOURNAL)
        _replace(draft, path)
    return notice


def _start(draft: str, backup: str | None) -> None:
    os.truncate(draft, 0)
    if backup:
        copy(backup, draft)
    with connected(draft, *DRAFTING) as db:
        schema.upgrade(db)


def _salvage_into(draft: str, path: str) -> bool:
    with files.draft(os.path.dirname(path)) as wreck:
        shutil.copyfile(path, wreck)
        return salvage(wreck, draft)


def _set_aside(directory: str, path: str) -> str:
    folder = os.path.join(directory, files.SET_ASIDE)
    make_folder(folder)
    aside = os.path.join(folder, f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}.sqlite")
    for suffix in ("", files.JOURNAL):
        if os.path.exists(path + suffix):
            with files.draft(directory) as copied:
                shutil.copyfile(path + suffix, copied)
                put_in_place(copied, aside + suffix)
    return aside


def _replace(draft: str, path: str) -> None:
    """Windows replaces no file that another process has open."""
    deadline = time.monotonic() + _READERS_LEAVE_SECONDS
    while True:
        try:
            return put_in_place(draft, path)
        except PermissionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _notice(count: int, complete: bool, backup: str | None, aside: str | None) -> Phrase:
    if complete and aside:
        return phrase(
            "The profile was damaged and has been repaired, with all its labels ({count})."
            " The damaged file is kept as {path}.",
            count=Count(count),
            path=aside,
        )
    if backup:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.path.getmtime(backup)))
        if aside:
            return phrase(
                "The profile was damaged and has been restored from the backup of {time}."
                " Labels restored: {count}. Later changes may be missing."
                " The damaged file is kept as {path}.",
                time=when,
                count=Count(count),
                path=aside,
            )
        return phrase(
            "The profile's store had gone and has been restored from the backup of {time}."
            " Labels restored: {count}. Any later changes are missing.",
            time=when,
            count=Count(count),
        )
    if aside:
        return phrase(
            "The profile was damaged and had no sound backup. Labels rescued: {count}."
            " The damaged file is kept as {path}.",
            count=Count(count),
            path=aside,
        )
    return phrase("The profile's store had gone and had no sound backup, so it starts empty.")
