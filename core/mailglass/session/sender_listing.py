"""The senders of a snapshot's mail as rows, and the mail that a decision on a row covers."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.index.catalogue import Ids, concatenate, positions_in
from mailglass.index.entries import NO_FLAGS, owner_of
from mailglass.index.senders import column, holds_in
from mailglass.learning.teacher import UNSURE_NAME
from mailglass.model.verdicts import SPAM
from mailglass.reading import registrable_domain
from mailglass.reading.senders import Channel, MailWarning, Proof
from mailglass.session.listing import Listing, Row
from mailglass.session.sender_groups import Grouping, Standing, from_senders_named, group_by_sender
from mailglass.session.snapshot import NONE, Snapshot
from mailglass.sources import Flags
from mailglass.util.collation import sorted_positions
from mailglass.util.strings import Strings

Positions = NDArray[np.intp]

Ranges = Iterable[tuple[int, int]]  # first and last row


class SenderOrder(StrEnum):
    NAME = auto()
    COUNT = auto()
    UNREAD = auto()
    LAST = auto()
    SPAM = auto()
    STANDING = auto()


class SenderQuery(NamedTuple):
    grouping: Grouping = Grouping.MAIN
    folder: str | None = None  # a folder's key
    search: str = ""
    sort: SenderOrder = SenderOrder.COUNT
    descending: bool = True


class SenderKind(Enum):
    ADDRESS = auto()
    DOMAIN = auto()
    LIST = auto()
    REST = auto()


class SenderRow(NamedTuple):
    kind: SenderKind
    name: str
    address: str  # or the domain, or the list's id
    standing: Standing
    warning: MailWarning | None  # of its newest message
    size: int
    undecided: int  # with neither a label nor a rule
    unread: float | None  # a share, or None if its mailboxes do not tell
    mix: dict[str, int]  # how many have each label or, lacking one, each verdict
    label: str | None  # that all its mail has
    ruled: str | None  # the label that a rule gives all its mail
    rule_pattern: str  # that would cover it, if any can
    newest: Row

    @property
    def is_doubted(self) -> bool:
        return self.standing >= Standing.SUSPECT or self.warning is not None

    @property
    def is_honest(self) -> bool:
        """Whether it is safe to let the sender know that their mail is read."""
        is_doubted = self.is_doubted or self.newest.warning is not None
        is_spam = SPAM in (self.ruled, self.newest.label or self.newest.verdict)
        is_wanted = 2 * (self.mix.get(SPAM, 0) + self.mix.get(UNSURE_NAME, 0)) < self.size
        return is_wanted and not (is_doubted or is_spam or self.kind is SenderKind.REST)

    @property
    def verdict(self) -> str:
        """The commonest."""
        return max(self.mix, key=self.mix.__getitem__)


class Decision(NamedTuple):
    ids: NDArray[np.int64]
    forged: int  # left out, as are the next
    exceptions: int


class SenderListing:
    """Occasional senders come last in any order: the filter first learns from the others."""

    def __init__(self, snapshot: Snapshot, query: SenderQuery) -> None:
        self.snapshot, catalogue = snapshot, snapshot.catalogue
        words = query.search.split()
        grouping = Grouping.DOMAIN if words and query.grouping is Grouping.MAIN else query.grouping
        self._groups = groups = group_by_sender(snapshot, grouping, query.folder)
        flags = column(catalogue, "flags")
        known = groups.tally(flags != NO_FLAGS)
        unread = groups.tally(flags & (Flags.READ | NO_FLAGS) == 0)
        self._unread = np.where(known > 0, unread / known.clip(1), -1)
        listed = np.arange(len(groups.keys))
        if words:
            listed = np.flatnonzero(groups.tally(from_senders_named(catalogue, words)))
        listed = self._sorted(listed, query.sort)[:: -1 if query.descending else 1]
        is_rest = groups.is_rest[listed]  # groups are in the order of their keys
        self._listed = listed = np.append(listed[~is_rest], np.sort(listed[is_rest]))
        self._undecided = groups.tally(snapshot.unlabelled & (snapshot.ruled == NONE))[listed]
        self.keys: NDArray[np.int64] = groups.keys[listed]
        self.total, self.undecided = int(groups.sizes[listed].sum()), int(self._undecided.sum())

    def __len__(self) -> int:
        return len(self._listed)

    def positions_of(self, keys: Ids) -> Positions:
        """The row of each key, or -1."""
        return positions_in(self.keys, keys)

    def next_undecided(self, start: int) -> int | None:
        """The first row from `start` on that has mail to decide."""
        is_open = self._undecided[start:] > 0
        return start + int(is_open.argmax()) if is_open.any() else None

    def row(self, index: int) -> SenderRow:
        snapshot, group = self.snapshot, int(self._listed[index])
        members = self._groups.of(group)
        kind, name, address = self._identity(group)
        newest = Listing(snapshot, members[:1]).row(0)
        counts = np.bincount(snapshot.shown[members] + 1).tolist()
        names = (UNSURE_NAME, *snapshot.names)
        has_one_address = self._groups.has_one_address[group]
        standing = Standing(self._groups.standings[group])
        pattern = newest.address if has_one_address else ""
        if kind is SenderKind.DOMAIN:
            pattern = _domain_pattern(newest.address)
        return SenderRow(
            kind,
            name,
            address,
            standing,
            newest.warning if has_one_address else None,
            len(members),
            int(self._undecided[index]),
            None if self._unread[group] < 0 else float(self._unread[group]),
            {name: count for name, count in zip(names, counts, strict=False) if count},
            self._common(snapshot.label[members]),
            self._common(snapshot.ruled[members]),
            pattern,
            newest,
        )

    def messages(self, ranges: Ranges) -> Listing:
        """Newest first, but of occasional senders the likeliest mistakes first."""
        snapshot, groups = self.snapshot, self._chosen(ranges)
        positions = self._members(groups)[0]
        if self._groups.is_rest[groups].all():
            verdicts = snapshot.verdicts
            certainty = verdicts.probability[positions].astype(float)
            is_open = (snapshot.shown[positions] == NONE).any()
            if is_open or (self._groups.standings[groups] == Standing.SUSPECT).any():
                best = snapshot.codes(snapshot.model.labels)[verdicts.best[positions]]
                is_spam = np.isin(best, np.flatnonzero(np.array(snapshot.names) == SPAM))
                certainty = np.where(is_spam, certainty, -certainty)  # the least like spam first
            certainty += 2 * ~snapshot.unlabelled[positions]
            return Listing(snapshot, positions[certainty.argsort(kind="stable")])
        order = (-snapshot.catalogue.dates[positions]).argsort(kind="stable")
        return Listing(snapshot, positions[order], is_by_date=True)

    def decision(self, ranges: Ranges, label: str | None) -> Decision:
        """The mail of these rows that is to get a label, or to lose it.

        Forged mail gets no label but Spam. Also left out are the few messages of a row that the
        user labelled otherwise and, where it has many writers, the few that the filter calls
        otherwise; and Spam spares the people whom the user knows in a domain or among the rest.
        """
        snapshot, groups, chosen = self.snapshot, self._groups, self._chosen(ranges)
        positions, rows = self._members(chosen)
        if label is None:
            return Decision(
                snapshot.catalogue.ids[positions[~snapshot.unlabelled[positions]]], 0, 0
            )

        def if_few(some: NDArray[np.bool_], among: NDArray[np.bool_]) -> NDArray[np.bool_]:
            return np.asarray(some & (2 * np.bincount(rows, some) < np.bincount(rows, among))[rows])

        is_open, is_rest = snapshot.unlabelled[positions], groups.is_rest[chosen][rows]
        is_mixed = ~groups.has_one_address[chosen][rows]
        differs = ~snapshot.shown_as(label)[positions] & (snapshot.shown[positions] != NONE)
        is_exception = if_few(differs & ~is_open, np.ones_like(is_open))
        is_exception |= differs & ~is_open & is_rest
        is_exception |= is_mixed & if_few(differs & is_open, is_open)
        is_forged = np.zeros_like(is_open)
        if label == SPAM:
            is_known = holds_in(snapshot.catalogue, positions, snapshot.correspondents) != 0
            is_exception |= is_known & is_open & is_mixed & ~groups.is_list[chosen][rows]
        else:
            is_forged = (column(snapshot.catalogue, "proof") == Proof.FORGED)[positions]
        ids = snapshot.catalogue.ids[positions[~(is_exception | is_forged)]]
        return Decision(ids, int(is_forged.sum()), int((is_exception & ~is_forged).sum()))

    def has_rest(self, ranges: Ranges) -> bool:
        return bool(self._groups.is_rest[self._chosen(ranges)].any())

    def also_covered(self, index: int) -> int:
        """How many messages of other rows the row's rule would decide. Forgeries do not count."""
        catalogue, group = self.snapshot.catalogue, int(self._listed[index])
        members = self._groups.of(group)
        senders = column(catalogue, "author" if self._groups.has_one_address[group] else "owner")
        covered = (senders == senders[members[0]]) & (column(catalogue, "proof") != Proof.FORGED)
        covered[members] = False
        return int(covered.sum())

    def _chosen(self, ranges: Ranges) -> Positions:
        return concatenate([self._listed[first : last + 1] for first, last in ranges], np.intp)

    def _members(self, chosen: Positions) -> tuple[Positions, Positions]:
        """Their positions, and for each the place of its group in `chosen`."""
        sizes = self._groups.sizes[chosen]
        rows = np.arange(len(chosen)).repeat(sizes)
        shifts = self._groups.starts[chosen] - (sizes.cumsum() - sizes)
        return self._groups.members[shifts[rows] + np.arange(len(rows))], rows

    def _common(self, codes: NDArray[np.int16]) -> str | None:
        is_common = codes[0] != NONE and (codes == codes[0]).all()
        return self.snapshot.names[codes[0]] if is_common else None

    def _identity(self, group: int) -> tuple[SenderKind, str, str]:
        groups = self._groups
        if groups.is_rest[group]:
            return SenderKind.REST, "", ""
        segment, at = self.snapshot.catalogue.at(int(groups.members[groups.starts[group]]))
        name, address = segment.texts["sender"][at], segment.texts["address"][at]
        if groups.is_list[group]:
            if segment.numbers["channel"][at] != Channel.LIST:  # a newsletter
                return SenderKind.LIST, name, address
            title, _, list_id = segment.texts["list"][at].rstrip(">").rpartition(" <")
            return SenderKind.LIST, title or list_id, list_id
        if groups.has_one_address[group]:
            return SenderKind.ADDRESS, name, address
        return SenderKind.DOMAIN, owner_of(address), owner_of(address)

    def _sorted(self, listed: Positions, sort: SenderOrder) -> Positions:
        """Ties are in order of size."""
        groups, snapshot = self._groups, self.snapshot
        listed = listed[groups.sizes[listed].argsort(kind="stable")]
        values: NDArray[np.generic]
        match sort:
            case SenderOrder.COUNT:
                return listed
            case SenderOrder.NAME:
                names = Strings.of([self._identity(group)[1] for group in listed.tolist()])
                return listed[sorted_positions([names], np.arange(len(listed)))]
            case SenderOrder.UNREAD:
                values = self._unread
            case SenderOrder.LAST:
                values = snapshot.catalogue.dates[groups.members[groups.starts[:-1]]]
            case SenderOrder.SPAM:
                values = groups.tally(snapshot.shown_as(SPAM)) / groups.sizes
            case SenderOrder.STANDING:
                values = groups.standings
        return listed[values[listed].argsort(kind="stable")]


def _domain_pattern(address: str) -> str:
    """The owner's domain as the address spells it. A public suffix would cover strangers."""
    host = address.rpartition("@")[2]
    owned = registrable_domain(host)
    is_owned = registrable_domain(f"x.{owned}") == owned
    return ".".join(host.split(".")[-owned.count(".") - 1 :]) if is_owned else ""
