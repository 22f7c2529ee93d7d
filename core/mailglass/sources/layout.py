"""Which directories and files of a tree hold mail, and the folder names that they stand for.

A directory's `contents` are the names in it, those of subdirectories ending in "/".
"""

import os
import re
from collections.abc import Callable, Collection
from enum import Enum, auto
from typing import NamedTuple

from mailglass.sources.names import below, is_maildir_name, shown_name


class Kind(Enum):
    PLAIN = auto()
    MAILDIR = auto()
    MAILDIR_MESSAGES = auto()
    THUNDERBIRD_PROFILE = auto()
    APPLE_MAILBOX = auto()


class Directory(NamedTuple):
    folder: str  # where its own messages are shown
    kind: Kind
    branch: str  # what its subfolders hang from: in Maildir++ they stand beside the Inbox
    skipped: frozenset[str] = frozenset()  # subdirectories that are the program's own business


_NEVER_MAIL = frozenset({"__MACOSX", "$RECYCLE.BIN", "System Volume Information", "lost+found"})
_THUNDERBIRD_STORES = frozenset({"Mail", "ImapMail", "News"})
_TOOL_DIRECTORIES = frozenset({".notmuch/", ".git/", ".stfolder/"})
_UUID = re.compile(r"[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}")
_BOOKKEEPING = frozenset(
    {"table_of_contents", "Icon\r", "LICENSE", "COPYING", "README", "README.txt"}
)
_BOOKKEEPING_ENDINGS = (".msf", ".lock", ".emlxpart", ".cmeta", ".ev-summary", ".ibex.index", "~")
# Hidden, deleted by MH, a lock of Microsoft Office, or Thunderbird's copy while it compacts.
_CLUTTER = re.compile(r"\.|[,#]\d+\Z|~\$|nstmp(?:-\d+)?\Z")
MAILDIR_BOOKKEEPING = ("dovecot", "courier", "maildirfolder", "maildirsize", "subscriptions")


def is_clutter(name: str) -> bool:
    """Files that their name alone rules out. The rest are judged by content."""
    return (
        name.endswith(_BOOKKEEPING_ENDINGS)
        or name in _BOOKKEEPING
        or (name[:1] in ".,#~n" and _CLUTTER.match(name) is not None)
    )


def clutter_test(directory: Directory) -> Callable[[str], bool]:
    """Tells by its name whether a file of this directory is passed over."""
    if directory.kind is Kind.THUNDERBIRD_PROFILE:
        return lambda name: True
    if directory.kind is Kind.MAILDIR:
        return lambda name: name.startswith(MAILDIR_BOOKKEEPING) or is_clutter(name)
    return is_clutter


def listed_name(entry: os.DirEntry[str]) -> str:
    """As it stands in `contents`. The slash also makes names sort as whole paths do."""
    try:
        return entry.name + "/" if entry.is_dir() else entry.name
    except OSError:  # a broken link
        return entry.name


def is_entered(parent: Directory, name: str) -> bool:
    if parent.kind is Kind.THUNDERBIRD_PROFILE:
        return name in _THUNDERBIRD_STORES
    search_index = name.endswith((".mozmsgs", ".wdseml"))
    return not (search_index or name in _NEVER_MAIL or name in parent.skipped)


def top_directory(name: str, contents: Collection[str]) -> Directory:
    return _described("", name, contents, Kind.PLAIN)


def subdirectory(parent: Directory, name: str, contents: Collection[str]) -> Directory | None:
    """None for a hidden directory that is no mail folder, and for unfinished deliveries."""
    if name == "tmp" and contents and all(map(is_maildir_name, contents)):
        return None
    if _holds_maildir_messages(parent, name, contents):
        return Directory(parent.folder, Kind.MAILDIR_MESSAGES, parent.folder)
    if _is_plumbing(parent, name, contents):
        kind = Kind.APPLE_MAILBOX if parent.kind is Kind.APPLE_MAILBOX else Kind.PLAIN
        return _described(parent.branch, name, contents, kind)
    if not name.startswith("."):
        shown = shown_name(name.removesuffix(".sbd").removesuffix(".mbox"))
    elif name.endswith(".directory"):  # KMail's subfolders
        shown = shown_name(name[1:].removesuffix(".directory"))
    elif "cur/" in contents or "new/" in contents:  # archives may leave out the empty one
        levels = (level.replace("_2E", ".").replace("_5F", "_") for level in name.split("."))
        shown = "/".join(shown_name(level) for level in levels if level)
    else:
        return None
    return _described(below(parent.branch, shown), name, contents, Kind.PLAIN)


def _holds_maildir_messages(parent: Directory, name: str, contents: Collection[str]) -> bool:
    if parent.kind is Kind.MAILDIR_MESSAGES:
        return True  # Evolution spreads a folder over numbered directories
    if parent.kind is Kind.MAILDIR:
        return name in ("cur", "new")
    return name == "new" and any(map(is_maildir_name, contents))


def _is_plumbing(parent: Directory, name: str, contents: Collection[str]) -> bool:
    """A level that the mail program keeps on disk but does not show."""
    if parent.kind is Kind.THUNDERBIRD_PROFILE or _UUID.fullmatch(name):
        return True
    if parent.kind is Kind.APPLE_MAILBOX:
        return name in ("Data", "Messages") or name.isdigit()
    if name == "Messages":
        return any(file.endswith(".emlx") for file in contents)
    if name == "subfolders":
        return parent.kind is Kind.MAILDIR
    return name[:1] == "V" and name[1:].isdigit() and "MailData/" in contents


def _described(folder: str, name: str, contents: Collection[str], kind: Kind) -> Directory:
    if "prefs.js" in contents and any(f"{store}/" in contents for store in _THUNDERBIRD_STORES):
        return Directory(folder, Kind.THUNDERBIRD_PROFILE, folder)
    if "cur/" in contents:
        has_subfolders = any(map(_is_maildir_subfolder, contents))
        own = below(folder, "Inbox") if has_subfolders else folder
        return Directory(own, Kind.MAILDIR, folder, frozenset({"tmp", "courierimapkeywords"}))
    if name.endswith(".mbox") or kind is Kind.APPLE_MAILBOX:
        return Directory(folder, Kind.APPLE_MAILBOX, folder, frozenset({"Attachments"}))
    skipped = {"MailData", "Attachments"} if "Messages/" in contents else {"MailData"}
    return Directory(folder, kind, folder, frozenset(skipped))


def _is_maildir_subfolder(name: str) -> bool:
    return name.startswith(".") and name.endswith("/") and name not in _TOOL_DIRECTORIES
