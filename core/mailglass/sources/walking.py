"""List the files below a root that may hold mail, without opening any."""

import os
from collections.abc import Callable, Iterator
from stat import S_ISDIR, S_ISREG

from mailglass.sources import layout
from mailglass.sources.containers import reason_for
from mailglass.sources.places import MailFile
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase, phrase
from mailglass.util.text import printable

Report = Callable[[str, Phrase], None]
_Listing = dict[str, os.DirEntry[str]]


def walk(root: str, report: Report) -> Iterator[MailFile]:
    """The files in order of path. What cannot be listed goes to `report`, and the rest goes on."""
    try:
        status = os.stat(root)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise MailglassError(phrase("{path} does not exist.", path=printable(root))) from None
    except OSError as error:
        report(root, reason_for(error))
        return iter(())
    if S_ISDIR(status.st_mode):
        return _Walk(root, report).files()
    if S_ISREG(status.st_mode):
        return iter((MailFile(root, "", status.st_size, status.st_mtime_ns, True),))
    report(root, _not_a_file())
    return iter(())


def _not_a_file() -> Phrase:
    return phrase("It is a pipe, socket or device, not a file.")


class _Walk:
    def __init__(self, root: str, report: Report) -> None:
        self._root = root
        self._report = report
        self._trees = [os.path.join(os.path.realpath(root), "")]  # the root, and linked ones

    def files(self) -> Iterator[MailFile]:
        listing = self._list(self._root)
        top = layout.top_directory(os.path.basename(os.path.abspath(self._root)), listing)
        stack = [(top, _in_order(listing))]  # not recursion, since depth has no limit
        while stack:
            directory, entries = stack[-1]
            folder, is_clutter = directory.folder, layout.clutter_test(directory)
            for key, entry in entries:
                if key[-1] == "/":
                    if entered := self._enter(directory, entry):
                        stack.append(entered)
                        break
                elif not is_clutter(key):
                    try:
                        status = entry.stat()
                    except OSError as error:
                        self._report_file(entry, error)
                        continue
                    if S_ISREG(status.st_mode):
                        yield MailFile(entry.path, folder, status.st_size, status.st_mtime_ns)
                    else:
                        self._report(entry.path, _not_a_file())
            else:
                stack.pop()

    def _report_file(self, entry: os.DirEntry[str], error: OSError) -> None:
        if entry.is_symlink() and not isinstance(error, PermissionError):
            self._report(entry.path, phrase("It is a link that leads nowhere."))
        else:
            self._report(entry.path, reason_for(error))

    def _list(self, path: str) -> _Listing:
        try:
            with os.scandir(path) as entries:
                return {layout.listed_name(entry): entry for entry in entries}
        except OSError as error:
            self._report(path, reason_for(error))
            return {}

    def _enter(
        self, parent: layout.Directory, entry: os.DirEntry[str]
    ) -> tuple[layout.Directory, Iterator[tuple[str, os.DirEntry[str]]]] | None:
        if not layout.is_entered(parent, entry.name) or not self._is_new(entry):
            return None
        listing = self._list(entry.path)
        directory = layout.subdirectory(parent, entry.name, listing)
        return None if directory is None else (directory, _in_order(listing))

    def _is_new(self, entry: os.DirEntry[str]) -> bool:
        """Follow a link only to a tree that no other path reaches, so nothing is listed twice."""
        # Windows junctions are not symbolic links, so there every directory is resolved.
        if len(self._trees) == 1 and os.name != "nt" and not entry.is_symlink():
            return True
        target = os.path.join(os.path.realpath(entry.path), "")
        parent = os.path.join(os.path.realpath(os.path.dirname(entry.path)), "")
        if target == os.path.join(parent, entry.name, ""):
            return target not in self._trees
        if parent.startswith(target):
            self._report(entry.path, phrase("It is a link back to a folder that contains it."))
            return False
        if target.startswith(tuple(self._trees)):
            return False
        self._trees.append(target)
        return True


def _in_order(listing: _Listing) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Empties the listing, since each entry keeps its stat result of 600 bytes."""
    keys = sorted(listing)
    return zip(keys, map(listing.pop, keys), strict=True)
