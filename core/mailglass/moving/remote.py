"""Moving mail between the folders of an IMAP account."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from mailglass.errors import Phrase, phrase
from mailglass.imap.account import Account
from mailglass.imap.accounts import Accounts
from mailglass.imap.connection import Connection
from mailglass.imap.folders import INBOX, likeliest_junk
from mailglass.imap.mirror import Address
from mailglass.moving.mailbox import Candidate, Journal, Tally, gone
from mailglass.moving.transfer import Likeness, Transfer, find_again
from mailglass.sources import Place
from mailglass.store import moves

if TYPE_CHECKING:
    from mailglass.store import Store

_PORTION = 250


class _Route(NamedTuple):
    source: Address
    target: Address  # until the server has told the new UID, the lowest that it can be
    likeness: Likeness
    arrived: bool = False  # the target's UID is the message's own

    @classmethod
    def read(cls, logged: moves.Route) -> "_Route":
        source, target, likeness, arrived = logged
        return cls(Address(*source), Address(*target), Likeness(*likeness), arrived)


class RemoteMailbox:
    def __init__(self, accounts: Accounts, account: Account) -> None:
        self._accounts = accounts
        self._account = account
        self._mirror = accounts.mirror(account)
        known = self._mirror.folders
        self._names = {folder.wire_name: folder.name for folder in known}
        self.id, self.name = account.id, account.name
        self.folders = sorted(self._names.values())
        junk = [f for f in known if f.is_marked_junk] or [f for f in known if f.is_junk]
        self.junk = likeliest_junk(folder.name for folder in junk)
        self.inbox = next((folder.name for folder in known if folder.is_inbox), INBOX)

    def folder_of(self, place: Place) -> str | None:
        address = self._mirror.address_of(place.path)
        return self._names[address.wire_name] if address else None

    def move(
        self, candidates: Sequence[Candidate], folder: str, journal: Journal, tally: Tally
    ) -> None:
        by_source = defaultdict[str, list[tuple[Address, Candidate]]](list)
        for candidate in candidates:
            if address := self._mirror.address_of(candidate.place.path):
                by_source[address.wire_name].append((address, candidate))
            else:
                tally.outcome.leave(candidate, gone())
        with self._accounts.connect(self._account) as connection:
            target = _find_or_create(connection, folder)
            for source, found in by_source.items():
                for portion in tally.portions(found if source != target else [], _PORTION):
                    self._move(Transfer(connection, source, target), dict(portion), journal, tally)

    def undo(self, routes: Mapping[int, moves.Route], store: "Store", tally: Tally) -> None:
        by_folders = defaultdict[tuple[str, str], list[tuple[int, _Route]]](list)
        for entry, logged in routes.items():
            route = _Route.read(logged)
            by_folders[route.target.wire_name, route.source.wire_name].append((entry, route))
        with self._accounts.connect(self._account) as connection:
            for (moved_to, came_from), found in by_folders.items():
                for portion in tally.portions(found, _PORTION):
                    undone = self._undo(connection, moved_to, came_from, dict(portion), tally)
                    moves.mark_undone(store, undone)
                    tally.outcome.done += len(undone)

    def _move(
        self,
        transfer: Transfer,
        candidates: Mapping[Address, Candidate],
        journal: Journal,
        tally: Tally,
    ) -> None:
        sizes = transfer.connection.sizes(address.uid for address in candidates)
        routes: dict[int, _Route] = {}
        for address, candidate in candidates.items():
            current = address.validity == transfer.validity and address.uid in sizes
            if current and (likeness := _likeness(candidate.place.path, sizes[address.uid])):
                routes[address.uid] = _Route(address, transfer.first_new, likeness)
            else:
                tally.outcome.leave(candidate, gone())
        intended = ((candidates[route.source].key, route) for route in routes.values())
        entries = dict(zip(routes, journal.announce(intended), strict=True))
        failures = self._run(
            transfer, {uid: route.likeness for uid, route in routes.items()}, tally
        )
        for uid, reason in failures.items():
            tally.outcome.leave(candidates[routes[uid].source], reason)
        tally.outcome.done += len(routes) - len(failures)
        if not transfer.copied:
            moves.withdraw(journal.store, [entries[uid] for uid in failures])
        moves.update_routes(
            journal.store,
            [
                (entries[uid], routes[uid]._replace(target=target, arrived=True))
                for uid, target in transfer.arrivals.items()
            ],
        )

    def _undo(
        self,
        connection: Connection,
        moved_to: str,
        came_from: str,
        routes: Mapping[int, _Route],
        tally: Tally,
    ) -> list[int]:
        """Gives the entries whose message is back, or never left."""
        sources = {entry: (route.source, route.likeness) for entry, route in routes.items()}
        home = list(_still_at(connection, connection.open(came_from).validity, sources))
        away = {entry: routes[entry] for entry in routes.keys() - home}
        transfer = Transfer(connection, moved_to, came_from)
        targets = {entry: (route.target, route.likeness) for entry, route in away.items()}
        exact = {entry: targets[entry] for entry, route in away.items() if route.arrived}
        uids = _still_at(connection, transfer.validity, exact)
        sought = {entry: targets[entry] for entry in away.keys() - uids.keys()}
        uids |= find_again(connection, transfer.validity, sought, set(uids.values()))
        failures = self._run(transfer, {uid: away[e].likeness for e, uid in uids.items()}, tally)
        if missing := {entry: sources[entry] for entry in away.keys() - uids.keys()}:
            # The user may have brought them back, or an undo that was cut short.
            taken = {address.uid for address in transfer.arrivals.values()}
            home += find_again(connection, connection.open(came_from).validity, missing, taken)
        reasons = [*failures.values(), *(gone() for _ in missing.keys() - home)]
        tally.outcome.left += [(self._names.get(moved_to, moved_to), why) for why in reasons]
        return home + [entry for entry, uid in uids.items() if uid not in failures]

    def _run(
        self, transfer: Transfer, messages: Mapping[int, Likeness], tally: Tally
    ) -> dict[int, Phrase]:
        failures = transfer.run(messages)
        for uid in messages.keys() - failures.keys():
            old = Address(transfer.source, transfer.validity, uid)
            self._mirror.follow(old, transfer.arrivals.get(uid), messages[uid].length)
        if transfer.copied and not transfer.connection.offers("UIDPLUS"):
            tally.outcome.note(
                phrase(
                    "{host} cannot remove single messages, so the originals are only marked as "
                    "deleted. Your mail program removes them when it compacts the folder.",
                    host=self._account.host,
                )
            )
        return failures


def _find_or_create(connection: Connection, name: str) -> str:
    known = {folder.name: folder.wire_name for folder in connection.folders()}
    if name.upper() == INBOX:
        return next(
            (wire_name for wire_name in known.values() if wire_name.upper() == INBOX), INBOX
        )
    if name in known:
        return known[name]
    wire_name = connection.wire_name_for(name)
    if wire_name not in known.values():
        connection.create(wire_name)
    return wire_name


def _likeness(path: str, size: int) -> Likeness | None:
    with suppress(FileNotFoundError), open(path, "rb") as file:
        raw = file.read()
        return Likeness(size, len(raw), hashlib.sha256(raw).hexdigest())
    return None


def _still_at(
    connection: Connection, validity: int, expected: Mapping[int, tuple[Address, Likeness]]
) -> dict[int, int]:
    """The UID of each entry whose message is still at its address in the open folder."""
    sizes = connection.sizes(address.uid for address, _ in expected.values())
    return {
        entry: address.uid
        for entry, (address, likeness) in expected.items()
        if address.validity == validity and sizes.get(address.uid) == likeness.size
    }
