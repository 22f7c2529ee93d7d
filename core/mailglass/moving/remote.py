"""Moving mail between the folders of an IMAP account."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from mailglass.imap.account import Account
from mailglass.imap.accounts import Accounts
from mailglass.imap.connection import Connection
from mailglass.imap.folders import INBOX, ServerFolder, likeliest_junk
from mailglass.imap.mirror import Address, MessageFile
from mailglass.moving.fingerprints import Fingerprint, compare, confirmed, find_again, find_among
from mailglass.moving.mailbox import Candidate, Journal, MoveProgress, gone
from mailglass.moving.server_move import ServerMove
from mailglass.sources import Place
from mailglass.store import Store, moves
from mailglass.store.kept import KeptCopy
from mailglass.util.files import names_in, remove_file
from mailglass.util.phrases import Phrase, phrase

T = TypeVar("T")
_PORTION = 250


class _Route(NamedTuple):
    source: Address
    target: Address  # until the message is seen there, the lowest UID that it can have
    fingerprint: Fingerprint
    arrived: bool = False  # the target's UID is the message's own
    flags: Sequence[str] = ()  # this and INTERNALDATE are for putting back a kept copy
    date: str = ""

    @classmethod
    def read(cls, logged: moves.Route) -> "_Route":
        source, target, fingerprint, *rest = logged
        return cls(Address(*source), Address(*target), Fingerprint(*fingerprint), *rest)


class RemoteMailbox:
    def __init__(
        self, accounts: Accounts, account: Account, copies: Mapping[int, KeptCopy] | None = None
    ) -> None:
        """`copies`, by log entry, let `undo` bring back mail that the server no longer has."""
        self._copies = copies or {}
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
        self.special = {folder.name for folder in known if folder.special_use}

    def folder_of(self, place: Place) -> str | None:
        address = self._mirror.address_of(place.path)
        return self._names[address.wire_name] if address else None

    def origin_of(self, route: moves.Route) -> str | None:
        """The folder that a logged move started from, if it still exists."""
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
            target = _find_or_create(connection, connection.folders(self._mirror.folders), folder)
            for source, found in by_source.items():
                for portion in tracker.portions(found if source != target else [], _PORTION):
                    self._move(
                        ServerMove(connection, source, target), dict(portion), journal, tracker
                    )

    def undo(self, routes: Mapping[int, moves.Route], store: Store, tracker: MoveProgress) -> None:
        by_folders = defaultdict[tuple[str, str], list[tuple[int, _Route]]](list)
        for entry, logged in routes.items():
            route = _Route.read(logged)
            by_folders[route.target.wire_name, route.source.wire_name].append((entry, route))
        with self._accounts.connect(self._account) as connection:
            folders = connection.folders(self._mirror.folders)
            present = {folder.wire_name for folder in folders}
            for (moved_to, came_from), found in by_folders.items():
                if came_from not in present and came_from.upper() != INBOX:
                    connection.create(came_from)
                    present.add(came_from)
                for portion in tracker.portions(found, _PORTION):
                    away = dict(portion)
                    try:
                        failures = self._undo(connection, folders, came_from, away, tracker)
                    finally:
                        undone = [entry for entry, _ in portion if entry not in away]
                        moves.mark_undone(store, undone)
                        tracker.outcome.done += len(undone)
                    name = self._names.get(moved_to, moved_to)
                    tracker.outcome.left += [(name, failures.get(e, gone())) for e in away]

    def _move(
        self,
        server_move: ServerMove,
        candidates: Mapping[Address, Candidate],
        journal: Journal,
        tracker: MoveProgress,
    ) -> None:
        routes = _confirmed_routes(server_move, candidates)
        for address, candidate in candidates.items():
            if address.uid not in routes or routes[address.uid].source != address:
                tracker.outcome.leave(candidate, gone())
        intended = ((candidates[route.source].key, route) for route in routes.values())
        entries = dict(zip(routes, journal.announce(intended), strict=True))
        failures = self._run(
            server_move, {uid: route.fingerprint for uid, route in routes.items()}, tracker
        )
        for uid, reason in failures.items():
            tracker.outcome.leave(candidates[routes[uid].source], reason)
        tracker.outcome.done += len(routes) - len(failures)
        moves.withdraw(journal.store, [entries[uid] for uid in server_move.untouched])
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
        folders: Sequence[ServerFolder],
        came_from: str,
        away: dict[int, _Route],
        tracker: MoveProgress,
    ) -> dict[int, Phrase]:
        """Take from `away` each entry whose message is back, or never left. Gives any refusals."""
        moved_to = next(iter(away.values())).target.wire_name
        sources = {entry: (route.source, route.fingerprint) for entry, route in away.items()}
        home = confirmed(connection, connection.open(came_from).validity, sources)
        taken, failures = set(home.values()), {}
        _drop(away, home)
        if away and (moved_to.upper() == INBOX or any(f.wire_name == moved_to for f in folders)):
            server_move = ServerMove(connection, moved_to, came_from)
            targets = {entry: (route.target, route.fingerprint) for entry, route in away.items()}
            exact = {entry: targets[entry] for entry, route in away.items() if route.arrived}
            uids = confirmed(connection, server_move.validity, exact)
            sought = {entry: targets[entry] for entry in away if entry not in uids}
            uids |= find_again(connection, server_move.validity, sought, set(uids.values()))
            stayed = self._run(
                server_move, {uid: away[e].fingerprint for e, uid in uids.items()}, tracker
            )
            failures = {entry: stayed[uid] for entry, uid in uids.items() if uid in stayed}
            taken.update(address.uid for address in server_move.arrivals.values())
            _drop(away, uids.keys() - failures.keys())

        def look_at_home() -> None:
            if sought := {entry: sources[entry] for entry in away if entry not in failures}:
                found = find_again(connection, connection.open(came_from).validity, sought, taken)
                taken.update(found.values())
                _drop(away, found)

        look_at_home()  # the user may have brought them back, or an undo that was cut short
        if self._restore(connection, folders, {e: away[e] for e in away if e not in failures}):
            look_at_home()
        return failures

    def _restore(
        self, connection: Connection, folders: Sequence[ServerFolder], routes: Mapping[int, _Route]
    ) -> bool:
        """Upload the kept copy of each message that no folder holds. True if there was any."""
        lost = {entry: routes[entry].fingerprint for entry in routes if entry in self._copies}
        for folder in folders:
            if lost and folder.special_use != "trash":  # some providers empty Junk into it
                connection.open(folder.wire_name)
                _drop(lost, find_among(connection, connection.listing(True).complete(), lost))
        for entry in lost:
            raw, route = self._copies[entry].read(), routes[entry]
            if raw and Fingerprint.of(raw, route.fingerprint.size) == route.fingerprint:
                connection.append(route.source.wire_name, raw, route.flags, route.date)
        return bool(lost)

    def _run(
        self, server_move: ServerMove, messages: Mapping[int, Fingerprint], tracker: MoveProgress
    ) -> dict[int, Phrase]:
        failures = server_move.run(messages)
        for uid in messages.keys() - failures.keys():
            old = Address(server_move.source, server_move.validity, uid)
            new, fingerprint = server_move.arrivals.get(uid), messages[uid]
            self._mirror.follow(old, new, fingerprint.length, fingerprint.size)
        if server_move.copied and not server_move.connection.offers("UIDPLUS"):
            tracker.outcome.note(
                phrase(
                    "{host} cannot remove single messages, so the originals are only marked as "
                    "deleted. Your mail program removes them when it compacts the folder.",
                    host=self._account.host,
                )
            )
        return failures


def _find_or_create(connection: Connection, folders: Sequence[ServerFolder], name: str) -> str:
    known = {folder.name: folder.wire_name for folder in folders}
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


def _confirmed_routes(
    server_move: ServerMove, candidates: Mapping[Address, Candidate]
) -> dict[int, _Route]:
    """By UID, for the candidates that the server shows to be the messages that the user saw."""
    connection, validity = server_move.connection, server_move.validity
    current = {a.uid: a for a in candidates if a.validity == validity}
    routes = {}
    for uid, summary in sorted(connection.summaries(current).items()):
        address = current[uid]
        if fingerprint := _fingerprint(candidates[address].place.path, summary.size):
            routes[uid] = _Route(
                address, server_move.first_new, fingerprint, False, summary.flags, summary.arrived
            )
    is_same = compare(connection, {uid: route.fingerprint for uid, route in routes.items()})
    if wrong := [uid for uid in is_same if not is_same[uid]]:
        directory = os.path.dirname(candidates[current[wrong[0]]].place.path)
        _remove_mixed_up(connection, directory, {routes[uid].fingerprint.size for uid in wrong})
    return {uid: route for uid, route in routes.items() if is_same.get(uid)}


def _remove_mixed_up(connection: Connection, directory: str, sizes: Collection[int]) -> None:
    """Have the next sync replace files under each other's UIDs. It sees only unequal sizes."""
    files = map(MessageFile.at, (os.path.join(directory, name) for name in names_in(directory)))
    alike = {file.uid: file for file in files if file and file.size in sizes}
    found = {uid: _fingerprint(file.path, file.size) for uid, file in alike.items()}
    for uid, is_same in compare(connection, {u: f for u, f in found.items() if f}).items():
        if not is_same:
            remove_file(alike[uid].path)


def _fingerprint(path: str, size: int) -> Fingerprint | None:
    """None unless the file holds a whole message of that size."""
    named = MessageFile.at(path)
    with suppress(FileNotFoundError), open(path, "rb") as file:
        raw = file.read()
        if named and named.length == len(raw) and named.fits(size):
            return Fingerprint.of(raw, size)
    return None


def _drop(entries: dict[int, T], found: Iterable[int]) -> None:
    for entry in found:
        del entries[entry]
