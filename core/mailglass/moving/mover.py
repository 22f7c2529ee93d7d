"""Carrying out plans, and taking them back."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from mailglass.imap.accounts import Accounts
from mailglass.moving.local import LocalMailbox
from mailglass.moving.mailbox import (
    Candidate,
    Journal,
    Mailbox,
    MoveProgress,
    Outcome,
    bad_name,
    unwritable,
)
from mailglass.moving.planning import Group
from mailglass.moving.remote import RemoteMailbox
from mailglass.moving.tree import Tree
from mailglass.profile import Profile
from mailglass.store import moves
from mailglass.util.errors import Cancelled, MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress
from mailglass.util.text import printable


class LoggedMove(NamedTuple):
    batch: moves.Batch
    mailbox_name: str  # empty for an account that has been removed


class Mover:
    """A failure or a cancellation ends up in the outcome, beside what was done before it."""

    def __init__(self, profile: Profile, accounts: Accounts) -> None:
        self._store = profile.store
        self._accounts = accounts

    def move(self, groups: Sequence[Group], progress: Progress, automatic: bool = False) -> Outcome:
        due = [
            (mailbox, [candidate for candidate in candidates if candidate.folder != folder], folder)
            for _, mailbox, candidates, folder in groups
            if mailbox
        ]
        tracker = MoveProgress(progress, sum(len(candidates) for _, candidates, _ in due))
        with suppress(Cancelled):
            for mailbox, candidates, folder in due:
                if candidates:
                    self._move(mailbox, candidates, folder, automatic, tracker)
        return tracker.outcome

    def undo(self, batch_ids: Collection[int], progress: Progress) -> Outcome:
        batches = [batch for batch in moves.batches(self._store) if batch.id in batch_ids]
        tracker = MoveProgress(progress, sum(batch.moved - batch.undone for batch in batches))
        with suppress(Cancelled):
            for batch in batches:
                if routes := moves.standing_routes(self._store, batch.id):
                    with _noting_failure(tracker):
                        self._mailbox(batch.mailbox).undo(routes, self._store, tracker)
        return tracker.outcome

    def log(self) -> list[LoggedMove]:
        """Newest first."""
        names = {account.id: account.name for account in self._accounts.all()}
        return [
            LoggedMove(batch, names.get(batch.mailbox) or _folder_name(batch.mailbox))
            for batch in moves.batches(self._store)
        ]

    def _move(
        self,
        mailbox: Mailbox,
        candidates: list[Candidate],
        folder: str,
        automatic: bool,
        tracker: MoveProgress,
    ) -> None:
        journal = Journal(self._store, mailbox.id, folder, automatic)
        try:
            with _noting_failure(tracker):
                if not all(level.strip() and level.isprintable() for level in folder.split("/")):
                    raise bad_name(folder)
                mailbox.move(candidates, folder, journal, tracker)
        finally:
            tracker.outcome.batches += filter(None, [journal.batch])

    def _mailbox(self, mailbox_id: str) -> Mailbox:
        if os.path.isabs(mailbox_id):
            return LocalMailbox(Tree(mailbox_id), "")
        for account in self._accounts.all():
            if account.id == mailbox_id:
                return RemoteMailbox(self._accounts, account)
        raise MailglassError(phrase("That account has been removed. Add it again to undo this."))


def _folder_name(mailbox_id: str) -> str:
    return printable(os.path.basename(mailbox_id)) if os.path.isabs(mailbox_id) else ""


@contextmanager
def _noting_failure(tracker: MoveProgress) -> Iterator[None]:
    try:
        yield
    except MailglassError as error:
        tracker.outcome.note(error.reason)
    except OSError as error:
        tracker.outcome.note(unwritable(str(error.filename or ""), error))
