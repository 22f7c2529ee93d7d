"""Bring a mirror into step with its server."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from mailglass.imap.account import Busy, Refused
from mailglass.imap.connection import MAX_UIDS, Connection, FolderState
from mailglass.imap.folders import ServerFolder
from mailglass.imap.listings import Listings
from mailglass.imap.mirror import MessageFile, Mirror
from mailglass.imap.responses import Summary
from mailglass.imap.sent import SentFolders
from mailglass.imap.wire import LIMIT_SECONDS
from mailglass.sources.server_flags import write_flags
from mailglass.util.files import remove_file
from mailglass.util.phrases import Count, Phrase, phrase
from mailglass.util.progress import Progress

_FIRST_FETCH = 50  # a screenful of the newest mail, so that it shows at once


class _Backlog(NamedTuple):
    folder: ServerFolder
    directory: str
    state: FolderState
    summaries: dict[int, Summary]  # by UID
    missing: set[int]  # shrinks as mail is stored
    doubtful: dict[int, MessageFile]  # held, but not of the size that the server gives
    stale: list[str]
    new_from: int  # the lowest UID of mail that came since the folder was first fetched
    shortfall: Refused | None


class Sync:
    """Takes no lock against moves: a folder's files are listed before the server's messages, so
    that a file which a move adds meanwhile is never taken for stale."""

    def __init__(
        self,
        mirror: Mirror,
        on_change: Callable[[], None] = lambda: None,
        needs_dates: Callable[[], bool] = lambda: False,
        sent: SentFolders | None = None,
    ) -> None:
        """Giving each file its message's time of arrival makes a first sync a quarter dearer."""
        self._needs_dates = needs_dates
        self._mirror, self._sent = mirror, sent
        self._on_change = on_change
        self._in_step: dict[str, tuple[FolderState, int]] = {}  # with the directory's time
        self._listings = Listings()
        self._gmail_files = defaultdict[int, set[str]](set)  # by Gmail's id of the message
        self._miscounts = False  # the server has shown that its sizes are only estimates

    def run(
        self, connection: Connection, progress: Progress, inbox_only: bool = False
    ) -> list[Phrase]:
        """Gives the reasons why any folders are incomplete. Raises `Busy` at a server's limit."""
        if budget := connection.budget:
            if seconds := budget.paused_seconds():
                raise Busy(_paused(), seconds)
            if budget.left() <= 0:
                raise Busy(_paused(), LIMIT_SECONDS)
        try:
            unlisted = [] if inbox_only else self._arrange(connection)
            return unlisted + self._fetch_folders(connection, progress, inbox_only)
        except Busy as busy:
            if budget:
                budget.pause(busy.seconds)
            raise

    def _arrange(self, connection: Connection) -> list[Phrase]:
        try:
            folders = connection.folders(self._mirror.folders)
        except Refused as refusal:
            return [refusal.reason]
        if self._mirror.arrange(folders):
            self._in_step.clear()
            self._on_change()
        return []

    def _fetch_folders(
        self, connection: Connection, progress: Progress, inbox_only: bool
    ) -> list[Phrase]:
        folders = [f for f in self._mirror.folders if f.is_inbox or not inbox_only]
        folders.sort(key=lambda folder: (not folder.is_inbox, not folder.is_junk))
        problems: dict[str, Phrase] = {}
        backlogs = []
        for folder in folders:
            progress.check()
            try:
                if backlog := self._survey(connection, folder):
                    backlogs.append(backlog)
            except Refused as refusal:
                problems[folder.name] = refusal.reason
        for backlog in backlogs:  # before the file under a label that it has lost is removed
            self._copy_from_other_labels(backlog)
        done, total = 0, sum(len(backlog.missing) for backlog in backlogs)
        # A reply must be known for one when it arrives, but a first sync shows the inbox first.
        is_sent_due = bool(total) or not inbox_only
        if is_sent_due and self._sent and self._sent.were_read():
            is_sent_due = False
            problems |= self._read_sent(connection, progress)
        for backlog in backlogs:
            due = len(backlog.missing)
            try:
                for _ in self._fetch(connection, backlog):
                    progress.report(done + due - len(backlog.missing), total)
            except Refused as refusal:
                problems[backlog.folder.name] = refusal.reason
            done += due
        if is_sent_due:
            problems |= self._read_sent(connection, progress)
        return [
            phrase("Not all of {folder} was fetched. {cause}", folder=name, cause=reason)
            for name, reason in problems.items()
        ]

    def _read_sent(self, connection: Connection, progress: Progress) -> dict[str, Phrase]:
        problems = {}
        for folder in self._mirror.folders:
            try:
                is_sent = folder.special_use == "sent"
                if (
                    is_sent
                    and self._sent
                    and self._sent.read(connection, folder.wire_name, progress)
                ):
                    self._on_change()
            except Refused as refusal:
                problems[folder.name] = refusal.reason
        return problems

    def _survey(self, connection: Connection, folder: ServerFolder) -> _Backlog | None:
        name, directory = folder.wire_name, self._mirror.directory_of(folder.wire_name)
        if directory is None:
            return None
        known = self._in_step.pop(name, None)
        if known and known[0].next_uid and known == (connection.open(name), _changed(directory)):
            self._in_step[name] = known
            return None
        files = self._mirror.held(directory)
        state = connection.open(name)
        summaries, shortfall = self._listings.current(connection, name, state)
        flags = {uid: summary.flags for uid, summary in summaries.items()}
        if not shortfall and write_flags(directory, state.validity, flags):
            self._on_change()
        missing, doubtful, stale = set(summaries), {}, []
        for file in files:
            summary = summaries.get(file.uid) if file.validity == state.validity else None
            if summary is None:
                stale.append(file.path)
            elif file.fits(summary.size):
                missing.discard(file.uid)
                if summary.gmail_id:
                    self._gmail_files[summary.gmail_id].add(file.path)
            else:
                doubtful[file.uid] = file
        stale += [doubtful.pop(uid).path for uid in doubtful.keys() - missing]
        held = summaries.keys() - missing
        new_from = max(held) + 1 if held else max(summaries, default=0) - _FIRST_FETCH
        stale = [] if shortfall else stale
        return _Backlog(
            folder, directory, state, summaries, missing, doubtful, stale, new_from, shortfall
        )

    def _fetch(self, connection: Connection, backlog: _Backlog) -> Iterator[None]:
        """Yields before each portion. A message that the server cannot give holds up no other."""
        name, missing, problem = backlog.folder.wire_name, backlog.missing, backlog.shortfall
        self._copy_from_other_labels(backlog)
        reopen = missing and connection.open_folder != name
        if reopen and connection.open(name).validity != backlog.state.validity:
            return
        for portion in _portions(sorted(missing, reverse=True)):
            yield
            uids = _affordable(connection, backlog, portion)
            try:
                self._download(connection, backlog, uids)
            except Refused as refusal:
                problem = refusal
                if missing.issuperset(uids):  # it gives nothing at all, so stop asking
                    break
            finally:
                if not missing.issuperset(uids):
                    self._on_change()
            if len(uids) < len(portion):
                problem = Refused(_paused())
                break
        # Old files go last, so that mail stays readable while a new UIDVALIDITY is fetched.
        for path in backlog.stale:
            remove_file(path)
        if backlog.stale:
            self._on_change()
        if problem or missing:
            raise problem or Refused(
                phrase(
                    "Messages that the server did not give whole: {count}.",
                    count=Count(len(missing)),
                )
            )
        self._in_step[name] = backlog.state, _changed(backlog.directory)

    def _download(self, connection: Connection, backlog: _Backlog, uids: list[int]) -> None:
        """A message that is shorter than its size counts only if it comes so a second time."""
        lengths = {uid: backlog.doubtful[uid].length for uid in uids if uid in backlog.doubtful}
        dated = self._needs_dates() or bool(lengths)  # mended mail must not pass for new
        for _ in range(2):
            again = []
            for uid, raw, arrived in connection.bodies(uids, dated):
                size = backlog.summaries[uid].size
                if len(raw) < size and not raw:
                    continue
                if len(raw) < size and not self._miscounts:
                    if lengths.get(uid) != len(raw):
                        lengths[uid] = len(raw)
                        again.append(uid)
                        continue
                    self._miscounts = True
                path = self._mirror.add(
                    backlog.directory, backlog.state.validity, uid, raw, arrived, size
                )
                self._stored(backlog, uid, path)
            uids = again

    def _copy_from_other_labels(self, backlog: _Backlog) -> None:
        """Gmail shows one message in a folder for each of its labels."""
        before = len(backlog.missing)
        for uid in list(backlog.missing) if self._gmail_files else ():
            for source in list(self._gmail_files.get(backlog.summaries[uid].gmail_id, ())):
                with suppress(FileNotFoundError):
                    path = self._mirror.copy(source, backlog.directory, backlog.state.validity, uid)
                    self._stored(backlog, uid, path)
                    break
        if len(backlog.missing) < before:
            self._on_change()

    def _stored(self, backlog: _Backlog, uid: int, path: str) -> None:
        backlog.missing.discard(uid)
        if (replaced := backlog.doubtful.get(uid)) and replaced.path != path:
            remove_file(replaced.path)
        if gmail_id := backlog.summaries[uid].gmail_id:
            self._gmail_files[gmail_id].add(path)


def _affordable(connection: Connection, backlog: _Backlog, uids: list[int]) -> list[int]:
    """The first of the UIDs, as far as the day's downloads allow."""
    if not (budget := connection.budget):
        return uids
    for_new, for_old, total = budget.left(), budget.left(for_backlog=True), 0
    for count, uid in enumerate(uids):
        total += backlog.summaries[uid].size
        if total > (for_new if uid >= backlog.new_from else for_old):
            return uids[:count]
    return uids


def _paused() -> Phrase:
    return phrase(
        "Gmail locks an account that downloads too much in a day, so fetching has paused. "
        "It goes on by itself within a day."
    )


def _changed(directory: str) -> int:
    with suppress(FileNotFoundError):
        return os.stat(directory).st_mtime_ns
    return 0


def _portions(uids: list[int]) -> list[list[int]]:
    starts = [0, *range(_FIRST_FETCH, len(uids), MAX_UIDS)] if uids else []
    return [uids[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]
