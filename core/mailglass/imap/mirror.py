"""An account's fetched mail on disk, one file for each message.

    ID/folders.json                       the server's folders, and the directory of each
    ID/ADDRESS/Inbox/VALIDITY-UID-LENGTH.eml    ADDRESS is the folder that the window opens

The files are the only record of what has been fetched. One that a kill or a power cut left short
of the length in its name is fetched again.
"""

import json
import os
import re
import shutil
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from mailglass.imap.account import Account
from mailglass.imap.folders import ServerFolder, directory_for, safe_name
from mailglass.util.files import atomic_write, make_folder, remove_file

_MESSAGE_FILE = re.compile(r"\.?(\d+)-(\d+)-(\d+)\.eml")
_MONTHS = {
    name: number
    for number, name in enumerate(b"jan feb mar apr may jun jul aug sep oct nov dec".split(), 1)
}
_PRIVATE_FILE = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)


class Address(NamedTuple):
    """Where a message is on the server."""

    wire_name: str
    validity: int
    uid: int


class Mirror:
    def __init__(self, accounts_directory: str, account: Account) -> None:
        self._account = account
        self._home = os.path.join(accounts_directory, account.id)
        self._catalogue = os.path.join(self._home, "folders.json")
        self.root = os.path.join(self._home, safe_name(account.name))
        self.folders: list[ServerFolder] = []
        self._directories: dict[str, str] = {}  # by wire name
        with suppress(OSError, ValueError, TypeError), open(self._catalogue, "rb") as file:
            folders, directories = json.load(file)
            self.folders = [ServerFolder(name, mark, tuple(uses)) for name, mark, uses in folders]
            self._directories = dict(directories)

    def create(self) -> None:
        make_folder(self.root)

    def erase(self) -> None:
        with suppress(FileNotFoundError):
            shutil.rmtree(self._home)

    def arrange(self, folders: list[ServerFolder]) -> bool:
        """Give each fetched folder a directory and clear away the rest. True if any changed."""
        fetched = [folder for folder in folders if folder.is_fetched(self._account)]
        known = self._directories
        directories = {f.wire_name: known[f.wire_name] for f in fetched if f.wire_name in known}
        kept = {self._path(directory).casefold() for directory in directories.values()}
        for folder in fetched:
            if folder.wire_name not in directories:
                directories[folder.wire_name] = directory_for(folder, directories.values())
        if (folders, directories) == (self.folders, known):
            return False
        self.create()
        # Before the catalogue is saved: no file may ever pass for another folder's message.
        self._clear_all_but(kept)
        with atomic_write(self._catalogue) as file:
            file.write(json.dumps([folders, directories]).encode())
        self.folders, self._directories = folders, directories
        return True

    def directory_of(self, wire_name: str) -> str | None:
        directory = self._directories.get(wire_name)
        return None if directory is None else self._path(directory)

    def address_of(self, path: str) -> Address | None:
        directory, name = os.path.split(path)
        if numbers := _MESSAGE_FILE.fullmatch(name):
            for wire_name, relative in self._directories.items():
                if self._path(relative).casefold() == directory.casefold():
                    return Address(wire_name, int(numbers[1]), int(numbers[2]))
        return None

    def held(self, directory: str) -> dict[str, tuple[int, int] | None]:
        """The UIDVALIDITY and UID of each message file there, or None if it is not whole."""
        make_folder(directory)
        held = {}
        for entry in os.scandir(directory):
            if numbers := _MESSAGE_FILE.fullmatch(entry.name):
                with suppress(FileNotFoundError):
                    whole = entry.stat().st_size == int(numbers[3])
                    held[entry.path] = (int(numbers[1]), int(numbers[2])) if whole else None
        return held

    def add(self, directory: str, validity: int, uid: int, raw: bytes, arrived: bytes) -> None:
        """As in a Maildir, the file's time is the message's arrival, where that is given."""
        _write(
            _file(directory, validity, uid, len(raw)), raw, _seconds(arrived) if arrived else None
        )

    def follow(self, old: Address, new: Address | None, length: int) -> None:
        """Repeat a move made on the server, to spare fetching the message again."""
        if source := self.directory_of(old.wire_name):
            path = _file(source, old.validity, old.uid, length)
            with suppress(OSError):  # the next sync mends whatever fails here
                if new and (target := self.directory_of(new.wire_name)):
                    os.replace(path, _file(target, new.validity, new.uid, length))
                else:
                    os.unlink(path)

    def _path(self, relative: str) -> str:
        return os.path.join(self.root, *relative.split("/"))

    def _clear_all_but(self, kept: set[str]) -> None:
        for directory, _, names in os.walk(self.root, topdown=False):
            if directory.casefold() not in kept:
                for name in names:
                    os.unlink(os.path.join(directory, name))
                if directory != self.root and not os.listdir(directory):
                    os.rmdir(directory)


def withhold(path: str) -> None:
    """Swap a fetched message for an empty hidden file, so that it is not fetched again."""
    directory, name = os.path.split(path)
    if (numbers := _MESSAGE_FILE.fullmatch(name)) and not is_withheld(name):
        _write(os.path.join(directory, f".{numbers[1]}-{numbers[2]}-0.eml"), b"")
        remove_file(path)


def is_withheld(name: str) -> bool:
    return name.startswith(".") and bool(_MESSAGE_FILE.fullmatch(name))


def _file(directory: str, validity: int, uid: int, length: int) -> str:
    return f"{directory}{os.sep}{validity}-{uid}-{length}.eml"


def _write(path: str, content: bytes, modified: float | None = None) -> None:
    """Through bare descriptors: making files is most of a first sync's time."""
    descriptor = os.open(path, _PRIVATE_FILE, 0o600)
    try:
        while content:
            content = content[os.write(descriptor, content) :]
        if modified:
            os.utime(descriptor if os.utime in os.supports_fd else path, (modified, modified))
    finally:
        os.close(descriptor)


def _seconds(internal_date: bytes) -> float | None:
    """Of a date such as " 7-Jul-2024 02:44:25 -0700". strptime would depend on the locale."""
    try:
        day, month, rest = internal_date.split(b"-", 2)
        stamp = b"%s-%02d-%02dT%s" % (rest[:4], _MONTHS[month.lower()], int(day), rest[5:])
        return datetime.fromisoformat(stamp.replace(b" ", b"").decode()).timestamp()
    except (ValueError, KeyError):
        return None
