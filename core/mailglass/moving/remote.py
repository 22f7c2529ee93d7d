"""Moving mail between the folders of an IMAP account."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from mailglass.imap.account import Account
from mailglass.imap.accounts import Accounts
from mailglass.imap.connection import Connection
from mailglass.imap.folders import INBOX, likeliest_junk
from mailglass.imap.mirror import Address
from mailglass.moving.mailbox import Candidate, Journal, MoveProgress, gone
from mailglass.moving.server_move import Fingerprint, ServerMove, find_again
from mailglass.sources import Place
from mailglass.store import moves
from mailglass.util.phrases import Phrase, phrase

if TYPE_CHECKING:
    from mailglass.store import Store

_PORTION = 250


class _Route(NamedTuple):
    source: Address
    target: Address  # until the server has told the new UID, the lowest that it can be
    fingerprint: Fingerprint
    arrived: bool = False  # the target's UID is the message's own

    @classmethod
    def read(cls, logged: moves.Route) -> "_Route":
        source, target, fingerprint, arrived = logged
        return cls(Address(*source), Address(*target), Fingerprint(*fingerprint), arrived)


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
        uses = {"\\sent", "\\drafts", "\\trash"}
        self.special = {folder.name for folder in known if uses.intersection(folder.attributes)}
        self.inbox = next((folder.name for folder in known if folder.is_inbox), INBOX)

    def folder_of(self, place: Place) -> str | None:
        address = self._mirror.address_of(place.path)
        return self._names[address.wire_name] if address else None

    def origin_of(self, route: moves.Route) -> str | None:
        return self._names.get(_Route.read(route).source.wire_name)

    def move(
        self, candidates: Sequence[Candidate], folder: str, journal: Journal, tracker: MoveProgress
    ) -> None:
        by_source = defaultdict[str, list[tuple[Address, Candidate]]](list)
        for candidate in candidates:
            if address := self._mirror.address_of(candidate.place.path):
                by_source[address.wire_name].append((address, candidate))
            else:
                tracker.outcome.leave(candidate, gone())
        with self._accounts.connect(self._account) as connection:
            target = _find_or_create(connection, folder)
            for source, found in by_source.items():
                for portion in tracker.portions(found if source != target else [], _PORTION):
                    self._move(
                        ServerMove(connection, source, target), dict(portion), journal, tracker
                    )

    def undo(
        self, routes: Mapping[int, moves.Route], store: "Store", tracker: MoveProgress
    ) -> None:
        by_folders = defaultdict[tuple[str, str], list[tuple[int, _Route]]](list)
        for entry, logged in routes.items():
            route = _Route.read(logged)
            by_folders[route.target.wire_name, route.source.wire_name].append((entry, route))
        with self._accounts.connect(self._account) as connection:
            for (moved_to, came_from), found in by_folders.items():
                for portion in tracker.portions(found, _PORTION):
                    undone = self._undo(connection, moved_to, came_from, dict(portion), tracker)
                    moves.mark_undone(store, undone)
                    tracker.outcome.done += len(undone)

    def _move(
        self,
        server_move: ServerMove,
        candidates: Mapping[Address, Candidate],
        journal: Journal,
        tracker: MoveProgress,
    ) -> None:
        sizes = server_move.connection.sizes(address.uid for address in candidates)
        routes: dict[int, _Route] = {}
        for address, candidate in candidates.items():
            current = address.validity == server_move.validity and address.uid in sizes
            if current and (fingerprint := _likeness(candidate.place.path, sizes[address.uid])):
                routes[address.uid] = _Route(address, server_move.first_new, fingerprint)
            else:
                tracker.outcome.leave(candidate, gone())
        intended = ((candidates[route.source].key, route) for route in routes.values())
        entries = dict(zip(routes, journal.announce(intended), strict=True))
        failures = self._run(
            server_move, {uid: route.fingerprint for uid, route in routes.items()}, tracker
        )
        for uid, reason in failures.items():
            tracker.outcome.leave(candidates[routes[uid].source], reason)
        tracker.outcome.done += len(routes) - len(failures)
        if not server_move.copied:
            moves.withdraw(journal.store, [entries[uid] for uid in failures])
        moves.update_routes(
            journal.store,
            [
                (entries[uid], routes[uid]._replace(target=target, arrived=True))
                for uid, target in server_move.arrivals.items()
            ],
        )

    def _undo(
        self,
        connection: Connection,
        moved_to: str,
        came_from: str,
        routes: Mapping[int, _Route],
        tracker: MoveProgress,
    ) -> list[int]:
        """Gives the entries whose message is back, or never left."""
        sources = {entry: (route.source, route.fingerprint) for entry, route in routes.items()}
        home = list(_still_at(connection, connection.open(came_from).validity, sources))
        away = {entry: routes[entry] for entry in routes.keys() - home}
        server_move = ServerMove(connection, moved_to, came_from)
        targets = {entry: (route.target, route.fingerprint) for entry, route in away.items()}
        exact = {entry: targets[entry] for entry, route in away.items() if route.arrived}
        uids = _still_at(connection, server_move.validity, exact)
        sought = {entry: targets[entry] for entry in away.keys() - uids.keys()}
        uids |= find_again(connection, server_move.validity, sought, set(uids.values()))
        failures = self._run(
            server_move, {uid: away[e].fingerprint for e, uid in uids.items()}, tracker
        )
        if missing := {entry: sources[entry] for entry in away.keys() - uids.keys()}:
            # The user may have brought them back, or an undo that was cut short.
            taken = {address.uid for address in server_move.arrivals.values()}
            home += find_again(connection, connection.open(came_from).validity, missing, taken)
        reasons = [*failures.values(), *(gone() for _ in missing.keys() - home)]
        tracker.outcome.left += [(self._names.get(moved_to, moved_to), why) for why in reasons]
        return home + [entry for entry, uid in uids.items() if uid not in failures]

    def _run(
        self, server_move: ServerMove, messages: Mapping[int, Fingerprint], tracker: MoveProgress
    ) -> dict[int, Phrase]:
        failures = server_move.run(messages)
        for uid in messages.keys() - failures.keys():
            old = Address(server_move.source, server_move.validity, uid)
            self._mirror.follow(old, server_move.arrivals.get(uid), messages[uid].length)
        if server_move.copied and not server_move.connection.offers("UIDPLUS"):
            tracker.outcome.note(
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


def _likeness(path: str, size: int) -> Fingerprint | None:
    with suppress(FileNotFoundError), open(path, "rb") as file:
        raw = file.read()
        return Fingerprint(size, len(raw), hashlib.sha256(raw).hexdigest())
    return None


def _still_at(
    connection: Connection, validity: int, expected: Mapping[int, tuple[Address, Fingerprint]]
) -> dict[int, int]:
    """The UID of each entry whose message is still at its address in the open folder."""
    sizes = connection.sizes(address.uid for address, _ in expected.values())
    return {
        entry: address.uid
        for entry, (address, fingerprint) in expected.items()
        if address.validity == validity and sizes.get(address.uid) == fingerprint.size
    }
