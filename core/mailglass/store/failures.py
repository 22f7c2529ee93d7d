"""What can go wrong with a store, in the user's terms."""

import errno
import os
import sqlite3
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase, cause_of, phrase

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_REFUSED = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM}
_NOT_THE_CONTENT = _REFUSED | {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOMEM,
}


class Damaged(Exception):
    """The store is not as it was written."""


class Restored(MailglassError):
    """The store was damaged and has been restored. The interrupted step may be repeated."""


def retry_if_restored(step: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(step)
    def repeating(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        try:
            return step(*arguments, **named)
        except Restored:
            return step(*arguments, **named)

    return repeating


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0))


def is_circumstance(error: Exception) -> bool:
    """Whether the error lies in the disk or a lock, and so says nothing about a file's content."""
    if isinstance(error, FileNotFoundError):
        return False
    return isinstance(error, OSError | MemoryError) or _code(error) & 0xFF in _NOT_THE_CONTENT


def is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, Damaged | FileNotFoundError) or _code(error) & 0xFF in damage


def is_read_only(directory: str, path: str) -> bool:
    return any(os.path.exists(p) and not os.access(p, os.W_OK) for p in (directory, path))


def read_only(directory: str) -> Phrase:
    return phrase(
        "The profile in {path} is read-only, so changes cannot be saved. Nothing in it was lost.",
        path=directory,
    )


def damaged_and_read_only(directory: str) -> Phrase:
    return phrase(
        "The profile in {path} is damaged, and cannot be restored while it is read-only.",
        path=directory,
    )


def interrupted() -> Phrase:
    return phrase("The profile was damaged and had to be restored. Please repeat your last step.")


def too_new(directory: str) -> Phrase:
    return phrase(
        "The profile in {path} comes from a newer Mailglass. Upgrade to open it."
        " It has not been changed.",
        path=directory,
    )


def foreign(path: str) -> Phrase:
    return phrase(
        "{path} is another program's database, so Mailglass has left it alone."
        " Choose another folder for the profile.",
        path=path,
    )


def reason_for(error: Exception, directory: str, path: str) -> Phrase:
    code, number = _code(error), getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return phrase(
            "The disk that holds {path} is full, so this step was not saved."
            " Free some space and try again. Nothing saved earlier was lost.",
            path=directory,
        )
    if code in (sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC):  # as under a quota
        return phrase(
            "The disk that holds {path} is full or failing, so this step was not saved."
            " Nothing saved earlier was lost.",
            path=directory,
        )
    if code & 0xFF == sqlite3.SQLITE_BUSY:
        return phrase(
            "Another program has kept the profile in {path} busy for too long. Try again later.",
            path=directory,
        )
    if os.access(path, os.R_OK) and (code & 0xFF in _REFUSED or is_read_only(directory, path)):
        return read_only(directory)
    reason = cause_of(error)
    return phrase("The profile in {path} cannot be used: {reason}", path=directory, reason=reason)
