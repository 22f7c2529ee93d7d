"""Which mail an action would move, and to where: what the preview shows."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass.imap.accounts import Accounts
from mailglass.index.catalogue import Ids
from mailglass.index.folders import role_of
from mailglass.moving.local import LocalMailbox
from mailglass.moving.mailbox import Candidate, Mailbox
from mailglass.moving.remote import RemoteMailbox
from mailglass.moving.tree import Tree
from mailglass.session.listing import Listing, Query
from mailglass.session.snapshot import Snapshot
from mailglass.session.views import LabelView
from mailglass.util.text import printable

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Group(NamedTuple):
    """The mail of one mailbox, and the folder that it is to go to."""

    name: str
    mailbox: Mailbox | None  # None where the mail can only be exported
    candidates: list[Candidate]
    folder: str


class Planner:
    """Unsure mail has no label's verdict, so no plan holds it. `within` is a folder's key."""

    def __init__(self, snapshot: Snapshot, accounts: Accounts) -> None:
        self._snapshot = snapshot
        self._accounts = accounts
        self._remote = [RemoteMailbox(accounts, account) for account in accounts.all()]

    def spam_to_junk(self, within: str | None = None) -> list[Group]:
        spam = self.positions("spam", within, lambda root, path: not _is_junk(root, path))
        return self.groups(spam, lambda mailbox: mailbox.junk)

    def rescue(self, within: str | None = None) -> list[Group]:
        return self.groups(self.positions("ham", within, _is_junk), lambda mailbox: mailbox.inbox)

    def label_to_folder(self, label: str, folder: str, within: str | None = None) -> list[Group]:
        """`folder` gives way to an existing one of its name or the label's, in any case and at
        any depth."""
        names = (folder.lower(), label.lower())

        def existing(mailbox: Mailbox) -> str:
            alike = [f for f in mailbox.folders if f.rpartition("/")[2].lower() in names]
            return min(alike, key=len, default=folder)

        return self.groups(self.positions(label, within, lambda *_: True), existing)

    def mailboxes(self) -> list[Mailbox]:
        """The accounts, and the open trees of folders whose mail may be moved."""
        one_of_each = np.unique(self._snapshot.catalogue.filing, return_index=True)[1]
        found = [group.mailbox for group in self.groups(one_of_each, lambda _: "")]
        return [*self._remote, *(each for each in found if isinstance(each, LocalMailbox))]

    def chosen(self, ids: Ids) -> list[Candidate]:
        positions = self._snapshot.catalogue.positions_of(ids)
        return [candidate for _, candidate in self._candidates(positions[positions >= 0])]

    def positions(
        self, label: str, within: str | None, in_folder: Callable[[str, str], bool]
    ) -> "NDArray[np.intp]":
        """Of the mail with that label or verdict, in folders that `in_folder` accepts. The least
        certain comes first."""
        catalogue = self._snapshot.catalogue
        wanted = [any(in_folder(root, path) for path in paths) for root, paths in catalogue.filings]
        positions = self._snapshot.select(
            Query(LabelView(label), within, sort="confidence")
        ).positions
        return positions.compress(np.array(wanted, bool)[catalogue.filing[positions]])

    def groups(
        self, positions: "NDArray[np.intp]", destination: Callable[[Mailbox], str]
    ) -> list[Group]:
        tree_of = cache(Tree)
        local_at = cache(lambda root, home: LocalMailbox(tree_of(root), home))

        def mailbox_of(root: str, candidate: Candidate) -> Mailbox | None:
            if self._accounts.is_mirrored(candidate.place.path):  # never to be moved as a file
                return next(
                    (m for m in self._remote if m.folder_of(candidate.place) is not None), None
                )
            folder = tree_of(root).folder_of(candidate.place)
            return None if folder is None else local_at(root, tree_of(root).home_of(folder))

        movable = defaultdict[Mailbox, list[Candidate]](list)
        fixed = defaultdict[str, list[Candidate]](list)
        for root, candidate in self._candidates(positions):
            if mailbox := mailbox_of(root, candidate):
                folder = mailbox.folder_of(candidate.place) or ""
                movable[mailbox].append(candidate._replace(folder=folder))
            else:
                fixed[candidate.place.path if candidate.place.within else root].append(candidate)
        return [Group(m.name, m, found, destination(m)) for m, found in movable.items()] + [
            Group(printable(os.path.basename(path)), None, found, "")
            for path, found in fixed.items()
        ]

    def _candidates(self, positions: "NDArray[np.intp]") -> Iterable[tuple[str, Candidate]]:
        catalogue, listing = self._snapshot.catalogue, Listing(self._snapshot, positions)
        for at, position in enumerate(positions.tolist()):
            row, root = listing.row(at), catalogue.filings[catalogue.filing[position]][0]
            place = catalogue.place(position)
            probability = None if row.label or row.by_rule else row.probability
            yield root, Candidate(row.key, place, row.folder, row.sender, row.subject, probability)


def _is_junk(root: str, path: str) -> bool:
    return role_of(root, path) == "spam"
