"""The tree of folders in the opened mail."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mailglass.sources.names import mailbox_name
from mailglass.sources.roles import folder_role, special_use

Filing = tuple[str, tuple[str, ...]]  # a root, and the folders below it that a message is in

_SEPARATOR = "\0"


class Folder(NamedTuple):
    key: str
    root: str
    parent: str | None
    name: str
    depth: int
    count: int  # type: ignore[assignment]  # with its subfolders
    path: str  # below the root, "/" between levels


def key_of(root: str, path: str) -> str:
    return f"{root}{_SEPARATOR}{path}" if path else root


def lineage(root: str, path: str) -> Iterator[str]:
    """The keys of a folder and of those above it, innermost first."""
    while path:
        yield key_of(root, path)
        path = path.rpartition("/")[0]
    yield root


def covering(filing: Filing) -> set[str]:
    root, paths = filing
    return {key for path in paths for key in lineage(root, path)}


def tree(roots: Sequence[str], filings: Sequence[Filing], counts: Sequence[int]) -> list[Folder]:
    """Parents come before their children, and an inbox before its siblings."""
    totals = Counter(dict.fromkeys(roots, 0))
    for filing, count in zip(filings, counts, strict=True):
        totals.update(dict.fromkeys(covering(filing), count))
    folders = []
    for key, count in totals.items():
        root, _, path = key.partition(_SEPARATOR)
        if root not in roots:
            continue
        above, _, name = path.rpartition("/")
        parent, depth = (key_of(root, above), path.count("/") + 1) if path else (None, 0)
        folders.append(Folder(key, root, parent, name or _name(root), depth, count, path))
    return sorted(folders, key=lambda folder: (roots.index(folder.root), _order(folder.path)))


def _name(root: str) -> str:
    return mailbox_name(root) or root


def _order(path: str) -> list[tuple[bool, str, str]]:
    levels = path.split("/") if path else []
    return [(level.casefold() != "inbox", level.casefold(), level) for level in levels]


def role_of(root: str, path: str) -> str | None:
    return folder_role(f"{_name(root)}/{path}")


def use_of(root: str, path: str) -> str | None:
    return special_use(f"{_name(root)}/{path}")


def chosen_label(filing: Filing, labels: Mapping[str, str]) -> str | None:
    """The label of the nearest chosen folder, unless the message's folders disagree.

    An unsorted folder, such as an inbox inside a folder called Good, takes no label from above.
    """
    root, paths = filing
    found = set()
    for path in paths:
        key = next((key for key in lineage(root, path) if key in labels), None)
        if key is not None:
            above = role_of(root, key.partition(_SEPARATOR)[2])
            if above is None or above == role_of(root, path):
                found.add(labels[key])
    return found.pop() if len(found) == 1 else None
