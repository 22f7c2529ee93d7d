"""Bring a mirror into step with its server."""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress

from mailglass.imap.account import Busy, Refused
from mailglass.imap.backlog import Backlog
from mailglass.imap.connection import Connection, FolderState
from mailglass.imap.downloads import PAUSED, Downloads, paused
from mailglass.imap.folders import ServerFolder
from mailglass.imap.mirror import Mirror
from mailglass.imap.responses import Summary
from mailglass.imap.sent import SentFolders
from mailglass.imap.summaries import Summaries
from mailglass.imap.unfetched import OnRescue, UnfetchedFolders
from mailglass.imap.wire import LIMIT_SECONDS
from mailglass.sources import change_log, server_flags
from mailglass.util.phrases import Count, Phrase, phrase
from mailglass.util.progress import Progress

HEAD_START_FROM = 1000  # messages in an inbox, whose listing then takes a while
_HEAD_START = 100
SLICE_SECONDS = 5.0  # of a long download, between looks for new mail


class Sync:
    """Takes no lock against moves: a folder's files are listed before the server's messages, so
    that a file which a move adds meanwhile is never taken for stale.

    It may outlast a connection. Only its first run lists every file and every message.
    """

    def __init__(
        self,
        mirror: Mirror,
        on_change: Callable[[], None] = lambda: None,
        needs_dates: Callable[[], bool] = lambda: False,
        sent: SentFolders | None = None,
        on_rescue: OnRescue | None = None,
    ) -> None:
        self._mirror, self._sent, self._on_change = mirror, sent, on_change
        self._downloads = Downloads(mirror, needs_dates)
        self._unfetched = UnfetchedFolders(mirror, on_rescue) if on_rescue else None
        self._backlogs: dict[str, Backlog] = {}  # by wire name, like the next two
        self._problems: dict[str, Phrase] = {}  # of the run under way
        self._tried = defaultdict[str, set[int]](set)

    @property
    def folder_count(self) -> int:
        return len(self._backlogs)

    def run(
        self, connection: Connection, progress: Progress, quick: bool = False, renew: bool = True
    ) -> list[Phrase]:
        """Gives the reasons why any folders are incomplete. Raises `Busy` at a server's limit.

        A `quick` run looks beyond the inbox and Junk only if mail has left them. With `renew`,
        their newest flags are listed on a server that does not say when they change.
        """
        if budget := connection.budget:
            if seconds := budget.paused_seconds():
                raise Busy(paused(), seconds)
            if budget.left() <= 0:
                raise Busy(paused(), LIMIT_SECONDS)
        self._problems.clear()
        try:
            unlisted = self._run(connection, progress, quick, renew)
        except Busy as busy:
            if budget:
                budget.pause(busy.seconds)
            raise
        finally:
            self._tried.clear()
            self._announce()
        names = {folder.wire_name: folder.name for folder in self._mirror.folders}
        return unlisted + [
            phrase("Not all of {folder} was fetched. {cause}", folder=names[name], cause=reason)
            for name, reason in self._problems.items()
            if name in names
        ]

    def open_inbox(self, connection: Connection) -> bool:
        """True if it is as the last run left it, so that the server will tell of any change."""
        for backlog in self._backlogs.values():
            if backlog.folder.is_inbox:
                return connection.open(backlog.folder.wire_name) == backlog.listing.state
        return True

    def _run(
        self, connection: Connection, progress: Progress, quick: bool, renew: bool
    ) -> list[Phrase]:
        unlisted = []
        if quick:
            backlogs = self._survey_all(connection, progress, self._watched(), renew)
            quick = not any(backlog.stale for backlog in backlogs) and not self._problems
            renew = renew and quick
        if not quick:
            unlisted = self._arrange(connection)
            self._problems.clear()
            folders = sorted(self._mirror.folders, key=_urgency)
            backlogs = self._survey_all(connection, progress, folders, renew)
        self._clear_away(connection, backlogs)
        # A reply must be known for one when it arrives, but a first sync shows the inbox first.
        is_sent_due = not quick or any(backlog.missing for backlog in backlogs)
        if is_sent_due and self._sent and self._sent.were_read():
            is_sent_due = False
            self._read_sent(connection, progress)
        while not self._fetch_for_a_while(connection, progress, backlogs):
            watched = [b.folder for b in backlogs if b.listing.can_follow(b.listing.state)]
            folders = [folder for folder in self._watched() if folder in watched]
            self._clear_away(connection, self._survey_all(connection, progress, folders, False))
        for backlog in backlogs:
            self._conclude(backlog)
        if is_sent_due:
            self._read_sent(connection, progress)
        return unlisted

    def _watched(self) -> list[ServerFolder]:
        """The inbox last, to be still open for its new mail: a large one is slow to open."""
        watched = (folder for folder in self._mirror.folders if folder.is_inbox or folder.is_junk)
        return sorted(watched, key=lambda folder: folder.is_inbox)

    def _arrange(self, connection: Connection) -> list[Phrase]:
        try:
            folders = connection.folders(self._mirror.folders)
        except Refused as refusal:
            return [refusal.reason]
        has_changed = self._mirror.arrange(folders)
        if has_changed or not self._backlogs or not change_log.is_usable(self._mirror.root):
            self._mirror.create()
            change_log.restart(self._mirror.root)
        if has_changed:
            self._backlogs = {
                name: backlog
                for name, backlog in self._backlogs.items()
                if backlog.directory == self._mirror.directory_of(name)
            }
            self._on_change()
        return []

    def _survey_all(
        self,
        connection: Connection,
        progress: Progress,
        folders: Iterable[ServerFolder],
        renew: bool,
    ) -> list[Backlog]:
        """In the order of `folders`. Gives their backlogs with the most urgent first."""
        backlogs = []
        for folder in folders:
            progress.check()
            if directory := self._mirror.directory_of(folder.wire_name):
                backlog = self._backlogs.setdefault(folder.wire_name, Backlog(folder, directory))
                backlog.folder = folder
                try:
                    self._survey(connection, backlog, renew and (folder.is_inbox or folder.is_junk))
                    backlogs.append(backlog)
                except Refused as refusal:
                    self._problems[folder.wire_name] = refusal.reason
        return sorted(backlogs, key=lambda backlog: _urgency(backlog.folder))

    def _survey(self, connection: Connection, backlog: Backlog, renew: bool) -> None:
        name, listing = backlog.folder.wire_name, backlog.listing
        if backlog.is_in_step:
            state = connection.open(name)
            if state == listing.state and backlog.was_touched():  # by someone else
                change_log.restart(self._mirror.root)
            elif self._follow(connection, backlog, state, renew):
                return self._store_flags(backlog)
        backlog.is_in_step = False
        files = self._mirror.held(backlog.directory)
        state = connection.open(name)
        is_first_sight = not files and not listing.state.validity and backlog.folder.is_inbox
        if is_first_sight and state.messages >= HEAD_START_FROM:
            self._fetch_newest(connection, backlog, state)
            files, state = self._mirror.held(backlog.directory), connection.open(name)
        former = backlog.validity, listing.messages
        if not self._follow(connection, backlog, state, renew, compares=True):
            listing.relist(connection, state)
            backlog.are_flags_stored = False
        backlog.compare(files)
        backlog.identify_stale(*former)
        return self._store_flags(backlog)

    def _follow(
        self,
        connection: Connection,
        backlog: Backlog,
        state: FolderState,
        renew: bool,
        compares: bool = False,
    ) -> bool:
        """Take in only what has changed on the server. False if that is not enough."""
        changes = None
        if backlog.listing.can_follow(state):
            with suppress(Refused):
                changes = backlog.listing.update(connection, state, renew)
        if changes is None:
            return False
        backlog.are_flags_stored &= not changes.has_flags
        backlog.follow(changes)
        if compares:
            return True
        self._downloads.take_from_disk(backlog, changes.added)
        return not changes.has_gap  # a move of ours may have left a file of what has gone again

    def _store_flags(self, backlog: Backlog) -> None:
        """Before the mail is fetched, so that a keyword is not taken for one added later."""
        if not backlog.are_flags_stored and not backlog.listing.shortfall:
            flags = backlog.listing.messages.flags()
            if server_flags.write_flags(backlog.directory, backlog.validity, flags):
                path = os.path.join(backlog.directory, server_flags.FILE_NAME)
                self._downloads.touched.append(path)
            backlog.are_flags_stored = True
        backlog.note_directory()

    def _fetch_newest(self, connection: Connection, inbox: Backlog, state: FolderState) -> None:
        """Before the whole inbox is listed."""
        early = Backlog(inbox.folder, inbox.directory)
        with suppress(Refused):
            found: dict[int, Summary] = {}
            for span in (_HEAD_START, 20 * _HEAD_START) if state.next_uid else ():
                if len(found) < _HEAD_START:
                    found = connection.summaries_from(state.next_uid - span)
            early.listing.state = state
            early.listing.messages = Summaries(dict(sorted(found.items())[-_HEAD_START:]))
            early.missing = set(early.listing.messages)
            for portion in early.portions(large=False, tried=set()):
                self._downloads.fetch(connection, early, portion)
                self._announce()

    def _clear_away(self, connection: Connection, backlogs: list[Backlog]) -> None:
        """Remove what has left its folder. Old files stay while a new UIDVALIDITY is fetched."""
        if self._unfetched:
            self._unfetched.look(connection, [b for b in backlogs if b.folder.is_junk])
        for backlog in backlogs:  # before the file under a label that it has lost is removed
            self._copy_from_other_labels(connection, backlog)
        for backlog in backlogs:
            self._downloads.remove(f for f in backlog.stale if f.validity == backlog.validity)
            backlog.stale = [file for file in backlog.stale if file.validity != backlog.validity]
            backlog.note_directory()

    def _copy_from_other_labels(self, connection: Connection, backlog: Backlog) -> None:
        if connection.is_gmail:
            self._downloads.copy_from_other_labels(backlog, self._backlogs.values())

    def _fetch_for_a_while(
        self, connection: Connection, progress: Progress, backlogs: list[Backlog]
    ) -> bool:
        """All small mail comes before any large. True once everything has been asked for."""
        end = time.monotonic() + SLICE_SECONDS
        for large in (False, True):
            for backlog in backlogs:
                tried = self._tried[backlog.folder.wire_name]
                self._copy_from_other_labels(connection, backlog)
                for portion in backlog.portions(large, tried):
                    done = sum(map(len, self._tried.values()))
                    left = (b.missing - self._tried[b.folder.wire_name] for b in backlogs)
                    progress.report(done, done + sum(map(len, left)))
                    tried.update(portion)
                    if not self._fetch(connection, backlog, portion):
                        tried.update(backlog.missing)
                        break
                    if time.monotonic() > end:
                        return False
        return True

    def _fetch(self, connection: Connection, backlog: Backlog, uids: list[int]) -> bool:
        """False if more is not worth asking for. One broken message holds up no other."""
        name = backlog.folder.wire_name
        try:
            if (
                connection.open_folder != name
                and connection.open(name).validity != backlog.validity
            ):
                backlog.stale = []
                return False
            self._downloads.fetch(connection, backlog, uids)
        except Refused as refusal:
            self._problems[name] = refusal.reason
            return refusal.code != PAUSED and not backlog.missing.issuperset(uids)
        finally:
            backlog.note_directory()
            self._announce()
        return True

    def _conclude(self, backlog: Backlog) -> None:
        self._downloads.remove(backlog.stale)
        backlog.conclude()
        if shortfall := backlog.listing.shortfall:
            self._problems.setdefault(backlog.folder.wire_name, shortfall.reason)
        elif count := Count(len(backlog.missing)):
            reason = phrase("Messages that the server did not give whole: {count}.", count=count)
            self._problems.setdefault(backlog.folder.wire_name, reason)

    def _read_sent(self, connection: Connection, progress: Progress) -> None:
        for folder in self._mirror.folders:
            try:
                sent = self._sent if folder.special_use == "sent" else None
                if sent and sent.read(connection, folder.wire_name, progress):
                    self._on_change()
            except Refused as refusal:
                self._problems[folder.wire_name] = refusal.reason

    def _announce(self) -> None:
        if touched := self._downloads.touched:
            change_log.append(self._mirror.root, touched)
            touched.clear()
            self._on_change()


def _urgency(folder: ServerFolder) -> tuple[bool, bool]:
    return not folder.is_inbox, not folder.is_junk
