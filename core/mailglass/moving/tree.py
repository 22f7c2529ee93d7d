"""The folders of an opened tree on disk, and the directory of each."""

import os
from contextlib import suppress

from imapclient import imap_utf7

from mailglass.imap.folders import safe_name
from mailglass.moving import maildir
from mailglass.moving.mailbox import bad_name
from mailglass.sources import Place, layout
from mailglass.sources.layout import Kind
from mailglass.sources.names import in_maildir, suffix_of
from mailglass.sources.roles import folder_role, is_inbox


class Tree:
    """Only folders whose files may be moved: none that a mail program keeps an index of."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.directories: dict[str, str] = {}  # by folder
        self.maildirs: set[str] = set()
        self._folders: dict[str, str] = {}  # by directory
        self._branches: dict[str, str] = {}  # the directory that a folder's subfolders go into
        if os.path.isdir(root):
            self._explore()
        landmarks = (folder for folder in self.directories if _is_landmark(folder))
        self._homes = {parent_of(folder) for folder in landmarks}

    def folder_of(self, place: Place) -> str | None:
        if place.within or suffix_of(place.path) == "emlx":
            return None
        directory = os.path.dirname(place.path)
        if directory not in self._folders and in_maildir(place.path):
            directory = os.path.dirname(directory)
        return self._folders.get(directory)

    def home_of(self, folder: str) -> str:
        """A tree may hold several accounts. Each has its own Inbox or Junk, and keeps its mail."""
        while folder and folder not in self._homes:
            folder = parent_of(folder)
        return folder

    def make(self, folder: str, as_maildir: bool) -> str:
        """The directory of the folder, made now if need be."""
        if folder not in self.directories:
            parent, levels = folder, list[str]()
            while parent and (not levels or parent not in self._branches):
                parent, _, level = parent.rpartition("/")
                levels.insert(0, level)
            if any(level != safe_name(level) for level in levels):
                raise bad_name(folder)
            directory, as_maildir = self._directory_below(parent, levels, as_maildir)
            if as_maildir:
                self.maildirs.add(directory)
            self.directories[folder] = directory
        directory = self.directories[folder]
        if directory in self.maildirs:
            maildir.create(directory)
        else:
            os.makedirs(directory, exist_ok=True)
        return directory

    def _directory_below(
        self, parent: str, levels: list[str], as_maildir: bool
    ) -> tuple[str, bool]:
        branch = self._branches.get(parent, self.root)
        if branch not in self.maildirs:
            return os.path.join(branch, *levels), as_maildir
        # Maildir++ spells the whole path in one name, beside the other folders.
        dotted = "".join(f".{imap_utf7.encode(level).decode()}" for level in levels)
        is_subfolder = branch != self.root and os.path.basename(branch).startswith(".")
        return (branch + dotted if is_subfolder else os.path.join(branch, dotted)), True

    def _explore(self) -> None:
        top = layout.top_directory(os.path.basename(self.root), _names_in(self.root))
        waiting = [(self.root, top)]
        while waiting:
            path, directory = waiting.pop()
            if directory.kind not in (Kind.PLAIN, Kind.MAILDIR) or os.path.exists(path + ".msf"):
                continue
            self._folders[path] = directory.folder
            self.directories.setdefault(directory.folder, path)
            self._branches.setdefault(directory.branch, path)
            if directory.kind is Kind.MAILDIR:
                self.maildirs.add(path)
            with suppress(OSError), os.scandir(path) as entries:
                for entry in entries:
                    if self._is_entered(directory, entry) and (
                        child := layout.subdirectory(directory, entry.name, _names_in(entry.path))
                    ):
                        waiting.append((entry.path, child))

    @staticmethod
    def _is_entered(parent: layout.Directory, entry: os.DirEntry[str]) -> bool:
        if not entry.is_dir() or not layout.is_entered(parent, entry.name):
            return False
        if entry.is_symlink():  # followed unless the way here has passed through its target
            target, above = os.path.realpath(entry.path), entry.path
            while above != (above := os.path.dirname(above)):
                if os.path.realpath(above) == target:
                    return False
        return True


def parent_of(folder: str) -> str:
    """Gmail's "[Gmail]" level groups some of an account's folders, and is not an account."""
    parent = folder.rpartition("/")[0]
    return parent_of(parent) if parent.endswith("]") else parent


def _is_landmark(folder: str) -> bool:
    name = folder.rpartition("/")[2]
    return is_inbox(name) or folder_role(name) == "spam"


def _names_in(directory: str) -> set[str]:
    try:
        with os.scandir(directory) as entries:
            return set(map(layout.listed_name, entries))
    except OSError:
        return set()
