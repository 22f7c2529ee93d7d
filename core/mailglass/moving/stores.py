"""Where a mail program's tree of folders begins, whichever part of it was opened."""

import os
from contextlib import suppress
from itertools import islice

from mailglass.moving import mh
from mailglass.moving.maildir import server_uid
from mailglass.sources.names import mailbox_name, shown_name
from mailglass.sources.roles import folder_role, is_inbox, special_use

MAX_BARE_LEVELS = 3  # directories in a row that only group folders, as "[Gmail]" does

_MBSYNC_FILES = (".uidvalidity", ".mbsyncstate", ".isyncuidmap.db")
_SERVER_ROOT_FILES = ("dovecot-uidvalidity", "subscriptions", "courierimapsubscribed")


def is_maildir(path: str) -> bool:
    return os.path.isdir(os.path.join(path, "cur"))


def is_folder(path: str) -> bool:
    """Whether a mail program keeps messages in this directory."""
    return is_maildir(path) or mh.is_folder(path)


def is_server_root(maildir: str) -> bool:
    """Whether a Maildir is a user's whole mail, as Dovecot or Courier keeps it."""
    return os.path.basename(maildir) == "Maildir" or _has_any(maildir, _SERVER_ROOT_FILES)


def is_kept_by_mbsync(path: str) -> bool:
    return _has_any(path, _MBSYNC_FILES)


def has_server_uids(maildir: str) -> bool:
    """mbsync and OfflineIMAP put one in the name of each message that they have synchronised."""
    for state in ("cur", "new"):
        with suppress(OSError), os.scandir(os.path.join(maildir, state)) as entries:
            if any(server_uid(entry.name) for entry in islice(entries, 20)):
                return True
    return False


def subdirectories(path: str) -> list[str]:
    with suppress(OSError), os.scandir(path) as entries:
        return sorted(entry.name for entry in entries if entry.is_dir())
    return []


def subfolders(path: str) -> list[str]:
    return [name for name in subdirectories(path) if is_folder(os.path.join(path, name))]


def folder_directory(opened: str) -> str:
    """A Maildir's "cur" and "new" stand for the Maildir."""
    above, name = os.path.split(opened)
    return above if name in ("cur", "new") and is_maildir(above) else opened


def top_of(opened: str) -> str:
    """The directory that holds the account's Inbox and Junk. It may lie above the opened one."""
    top = path = folder_directory(opened)
    if holds_folders(path):
        bare, home = 0, os.path.realpath(os.path.expanduser("~"))
        while bare <= MAX_BARE_LEVELS and path not in (home, os.path.dirname(path)):
            children = subfolders(path)
            if _is_account(path, children):
                return path
            if is_folder(path) or any(folder_role(name) == "spam" for name in children):
                top = path
            bare = 0 if is_folder(path) else bare + 1
            path = os.path.dirname(path)
    return os.path.dirname(top) if _is_standard(os.path.basename(top)) else top


def opened_folder(opened: str) -> str:
    """What the opened directory is called in its account, with the levels above it."""
    directory = folder_directory(opened)
    within = directory.removeprefix(top_of(opened)).strip(os.sep)
    levels = (within or os.path.basename(directory)).split(os.sep)
    names = (shown_name(n.replace(".", "/")) if n[:1] == "." else mailbox_name(n) for n in levels)
    return "/".join(names)


def _is_account(path: str, children: list[str]) -> bool:
    if not is_maildir(path):
        return any(is_inbox(name) and not name.startswith(".") for name in children)
    above, name = os.path.split(path)
    if name.startswith(".") and is_maildir(above):
        return False
    if is_server_root(path):
        return True
    dotted = [child for child in children if child.startswith(".")]
    if is_inbox(name):  # the top of a Maildir++, unless other folders stand beside it
        return bool(dotted) and subfolders(above) == [name]
    return any(map(_is_standard, dotted))


def _is_standard(name: str) -> bool:
    name = shown_name(name)
    return is_inbox(name) or folder_role(name) == "spam" or special_use(name) is not None


def holds_folders(path: str, levels: int = MAX_BARE_LEVELS) -> bool:
    if is_folder(path):
        return True
    names = subdirectories(path)[:20] if levels else []
    return any(holds_folders(os.path.join(path, name), levels - 1) for name in names)


def _has_any(directory: str, names: tuple[str, ...]) -> bool:
    return any(os.path.isfile(os.path.join(directory, name)) for name in names)
