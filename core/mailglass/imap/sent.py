"""Learning whom the user writes to from the headers of a server's Sent folders."""

from collections.abc import Iterable
from contextlib import suppress

from mailglass.imap.connection import MAX_UIDS, Connection
from mailglass.reading import read_message
from mailglass.reading.senders import SentMessage, sent_message_of
from mailglass.store import Store, correspondents
from mailglass.util.errors import UnreadableMail
from mailglass.util.hashing import digest
from mailglass.util.progress import Progress

_FIELDS = "FROM TO CC BCC MESSAGE-ID AUTO-SUBMITTED X-AUTOREPLY AUTHENTICATION-RESULTS"


class SentFolders:
    """Each message is read once. Its text stays on the server."""

    def __init__(self, store: Store, account_id: str) -> None:
        self._store, self._source = store, account_id

    def were_read(self) -> bool:
        with self._store.reading() as db:
            return bool(correspondents.folder_marks(db, self._source))

    def read(self, connection: Connection, name: str, progress: Progress) -> bool:
        """Read what is new in the folder of this wire name. Returns whether it taught anything."""
        with self._store.reading() as db:
            mark = correspondents.folder_marks(db, self._source).get(name)
        state = connection.open(name)
        if mark == (state.validity, state.next_uid):
            return False
        first = mark[1] if mark and mark[0] == state.validity else 1
        uids, learned = sorted(connection.summaries_from(first)), False
        for start in range(0, len(uids) or 1, MAX_UIDS):
            progress.check()
            some = uids[start : start + MAX_UIDS]
            mail = _sent_messages(connection.headers(some, _FIELDS))
            is_last = start + MAX_UIDS >= len(uids)
            unread = max(first, state.next_uid * is_last, *(uid + 1 for uid in some))
            if mail or mark != (state.validity, unread):
                with self._store.writing() as db:
                    learned |= correspondents.add_sent(db, self._source, mail)
                    correspondents.mark_folder(db, self._source, name, (state.validity, unread))
        return learned


def _sent_messages(blocks: Iterable[bytes]) -> dict[int, SentMessage]:
    mail = {}
    for block in blocks:
        with suppress(UnreadableMail):
            if sent := sent_message_of(read_message(block, for_display=False)):
                mail[digest(repr(sent))] = sent
    return mail
