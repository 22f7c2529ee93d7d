"""The folders of the account that an opened directory belongs to, and the directory of each."""

import os
from contextlib import suppress

from mailglass.imap.folders import safe_name
from mailglass.moving import dovecot, maildir, stores
from mailglass.moving.mailbox import bad_name
from mailglass.sources import Place, layout
from mailglass.sources.layout import Kind
from mailglass.sources.names import below, in_maildir, suffix_of
from mailglass.sources.roles import folder_role, is_inbox
from mailglass.util import modified_utf7
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase

INBOX = "Inbox"


class Tree:
    """Only folders whose files may be moved: none that a mail program keeps an index of."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.top = stores.top_of(root) if os.path.isdir(root) else root
        self.directories: dict[str, str] = {}  # by folder, named from the top
        self.maildirs: set[str] = set()
        self._folders: dict[str, str] = {}  # by directory
        self._branches: dict[str, str] = {}  # the directory that a folder's subfolders go into
        self._dotted: dict[str, str] = {}  # the top of each Maildir++ folder, by directory
        self._opened = stores.folder_directory(root)
        if os.path.isdir(root):
            self._explore()
        above = {parent_of(folder) for folder in self.directories if _is_landmark(folder)}
        self._homes = {folder for folder in above if not self._holds_mail(folder)}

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

    def below_root(self, home: str) -> str:
        """The account's name within the opened directory. Empty if it is all of that, or more."""
        path = self._branches.get(home, self.top)
        if path == self._opened or not _is_within(path, self._opened):
            return ""
        return home.removeprefix(self._folders[self._opened]).lstrip("/")

    def locate(self, folder: str) -> str:
        """The directory that a new folder would have. Raises if it cannot have one."""
        branch, levels = self._branch_of(folder)
        dotted = branch in self._dotted
        if any(level != safe_name(level) or (dotted and "." in level) for level in levels):
            raise bad_name(folder)
        if dotted:  # Maildir++ spells the whole path in one name, beside the other folders
            name = "".join(f".{modified_utf7.encode(level).decode()}" for level in levels)
            path = os.path.join(branch, name) if self._dotted[branch] == branch else branch + name
        else:
            path = os.path.join(branch, *levels)
        if os.path.isfile(path) or os.path.exists(path + ".msf"):
            raise MailglassError(
                phrase("“{name}” is a mailbox that Mailglass does not write to.", name=folder)
            )
        return path

    def make(self, folder: str, as_maildir: bool) -> str:
        """The directory of the folder, made now if need be."""
        directory = self.directories.get(folder) or self.locate(folder)
        is_new = folder not in self.directories
        top = self._dotted.get(self._branch_of(folder)[0]) if is_new else None
        is_bare = as_maildir and not is_new and _holds_only_folders(directory)
        if directory in self.maildirs or top or (as_maildir and is_new) or is_bare:
            maildir.create(directory)
            self.maildirs.add(directory)
        else:
            os.makedirs(directory, exist_ok=True)
        if top:
            dovecot.subscribe(top, os.path.basename(directory).split(".")[1:])
        self.directories[folder] = directory
        return directory

    def _branch_of(self, folder: str) -> tuple[str, list[str]]:
        """The directory of the nearest folder above, and the levels that lead on from there."""
        parent, levels = folder, list[str]()
        while parent and (not levels or parent not in self._branches):
            parent, _, level = parent.rpartition("/")
            levels.insert(0, level)
        return self._branches.get(parent, self.top), levels

    def _holds_mail(self, folder: str) -> bool:
        """Then a Junk folder inside it does not make it an account."""
        return is_inbox(folder.rpartition("/")[2]) or self.directories.get(folder) in self.maildirs

    def _explore(self) -> None:
        top = layout.top_directory(os.path.basename(self.top), _names_in(self.top))
        # Beside the opened directory may lie anything, such as all of the user's documents.
        reach = stores.MAX_BARE_LEVELS if stores.holds_folders(self._opened) else 1
        waiting = [(self.top, top, 0)]
        while waiting:
            path, directory, bare = waiting.pop()
            if directory.kind not in (Kind.PLAIN, Kind.MAILDIR) or os.path.exists(path + ".msf"):
                continue
            self._add(path, directory)
            on_the_way = _is_within(path, self._opened) or _is_within(self._opened, path)
            if on_the_way or stores.is_folder(path):
                bare = 0
            elif (bare := bare + 1) >= reach:
                continue
            with suppress(OSError), os.scandir(path) as entries:
                for entry in sorted(entries, key=lambda entry: entry.name):
                    if self._is_entered(directory, entry) and (
                        child := _subdirectory(directory, entry)
                    ):
                        waiting.append((entry.path, child, bare))

    def _add(self, path: str, directory: layout.Directory) -> None:
        folder = directory.branch
        if directory.kind is Kind.MAILDIR:
            self.maildirs.add(path)
            above, name = os.path.split(path)
            if name.startswith(".") and above in self._dotted:
                self._dotted[path] = self._dotted[above]
            elif (
                path == self.top
                or stores.is_server_root(path)
                or (directory.folder != folder and stores.top_of(path) == path)
            ):
                folder = below(folder, INBOX)
                children = stores.subfolders(path)
                if not children or any(child.startswith(".") for child in children):
                    self._dotted[path] = path
        self._folders[path] = folder
        self.directories.setdefault(folder, path)
        self._branches.setdefault(directory.branch, path)

    @staticmethod
    def _is_entered(parent: layout.Directory, entry: os.DirEntry[str]) -> bool:
        if parent.kind is Kind.MAILDIR and entry.name in ("cur", "new"):
            return False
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


def _subdirectory(parent: layout.Directory, entry: os.DirEntry[str]) -> layout.Directory | None:
    if entry.name.startswith(".."):  # mbsync's Maildir++ name for a subfolder of the inbox
        parent = parent._replace(branch=below(parent.branch, INBOX))
    return layout.subdirectory(parent, entry.name, _names_in(entry.path))


def _is_within(path: str, directory: str) -> bool:
    return os.path.join(path, "").startswith(os.path.join(directory, ""))


def _holds_only_folders(directory: str) -> bool:
    return bool(stores.subfolders(directory)) and all(n[-1] == "/" for n in _names_in(directory))


def _is_landmark(folder: str) -> bool:
    name = folder.rpartition("/")[2]
    return is_inbox(name) or folder_role(name) == "spam"


def _names_in(directory: str) -> set[str]:
    try:
        with os.scandir(directory) as entries:
            return set(map(layout.listed_name, entries))
    except OSError:
        return set()
