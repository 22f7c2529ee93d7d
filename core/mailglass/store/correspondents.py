"""What the profile holds about the people whom the user knows."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from mailglass.reading import Address
from mailglass.reading.senders import SentMessage
from mailglass.store import history

ADDED, REMOVED = "added", "removed"
IMPORTED = ""  # the source of sent mail that came from an export

_GIVEN = "(SELECT value FROM json_each(?))"
_LABELLED = "senders CROSS JOIN labels ON labels.name = key"
_NOT_SPAM = "NOT EXISTS (SELECT 1 FROM labels WHERE labels.name = key AND value = 'spam')"


class Facts(NamedTuple):
    good: list[tuple[str, str, int]]  # address, From line and the number of Good labels
    spam: set[str]
    written: list[tuple[str, str, int]]  # address, name and the number of messages to it
    authors: dict[str, int]  # the number of sent messages from each address
    recipients: set[str]  # where Good mail was delivered
    usernames: set[str]
    edits: dict[str, str]
    message_ids: list[int]


def read_facts(
    db: sqlite3.Connection,
    addresses: Collection[str] | None = None,
    message_ids: Collection[int] | None = None,
) -> Facts:
    """Everything, or only what concerns these addresses and Message-IDs."""
    good, spam, recipients = read_label_facts(db, addresses)
    sent = f"FROM sent WHERE {_NOT_SPAM} AND {{}}"
    written = f"""SELECT address, name, count(DISTINCT key) {sent}
                  AND address NOT IN ('', author) GROUP BY 1, 2"""
    authors = f"SELECT author, count(DISTINCT key) {sent} GROUP BY 1"
    usernames = db.execute("SELECT lower(json_extract(settings, '$.username')) FROM accounts")
    return Facts(
        good,
        spam,
        _select(db, written, "address", addresses),
        dict(_select(db, authors, "author", addresses)),
        recipients,
        {name for (name,) in usernames if name},
        dict(_select(db, "SELECT name, value FROM correspondents WHERE {}", "name", addresses)),
        sorted(_distinct(db, "message_id", f"sent WHERE {_NOT_SPAM}", message_ids)),
    )


def read_label_facts(
    db: sqlite3.Connection, addresses: Collection[str] | None
) -> tuple[list[tuple[str, str, int]], set[str], set[str]]:
    """The `good`, `spam` and `recipients` of `Facts`."""
    good, spam = (f"{_LABELLED} WHERE labels.value = '{label}'" for label in ("ham", "spam"))
    counted = f"SELECT address, from_line, count(*) FROM {good} AND {{}} GROUP BY 1, 2"
    return (
        _select(db, counted, "address", addresses),
        _distinct(db, "address", spam, addresses),
        _distinct(db, "recipient", good, addresses),
    )


def _select(
    db: sqlite3.Connection, query: str, column: str, among: Collection[Any] | None
) -> list[Any]:
    if among is None:
        return db.execute(query.format("1")).fetchall()
    return db.execute(query.format(f"{column} IN {_GIVEN}"), (json.dumps(list(among)),)).fetchall()


def _distinct(
    db: sqlite3.Connection, column: str, rows: str, among: Collection[Any] | None
) -> set[Any]:
    if among is None:
        found = db.execute(f"SELECT DISTINCT {column} FROM {rows}")
    else:  # one row is enough, though the user's own address is in nearly all
        found = db.execute(
            f"""SELECT wanted.value FROM json_each(?) AS wanted
                WHERE EXISTS (SELECT 1 FROM {rows} AND {column} = wanted.value)""",
            (json.dumps(list(among)),),
        )
    return {value for (value,) in found if value}


def unlabelled_mark(db: sqlite3.Connection) -> object:
    """Changes with those facts that do not come of labels."""
    return db.execute(
        """SELECT (SELECT count(*) FROM sent), (SELECT max(rowid) FROM sent),
                  (SELECT group_concat(name || value) FROM correspondents),
                  (SELECT group_concat(id) FROM accounts)"""
    ).fetchone()


def any_sent(db: sqlite3.Connection, keys: Sequence[int]) -> bool:
    found = db.execute(f"SELECT 1 FROM sent WHERE key IN {_GIVEN}", (json.dumps(keys),))
    return bool(found.fetchone())


def added_among(db: sqlite3.Connection, keys: Sequence[int]) -> list[str]:
    """The senders of this mail whom the user added by hand."""
    if not db.execute("SELECT 1 FROM correspondents WHERE value = ?", (ADDED,)).fetchone():
        return []
    found = db.execute(
        f"""SELECT DISTINCT name FROM correspondents JOIN senders ON address = name
            WHERE value = ? AND key IN {_GIVEN}""",
        (ADDED, json.dumps(keys)),
    )
    return [name for (name,) in found]


def sent_keys(db: sqlite3.Connection, source: str) -> list[int]:
    return [
        key for (key,) in db.execute("SELECT DISTINCT key FROM sent WHERE source = ?", (source,))
    ]


def add_sent(db: sqlite3.Connection, source: str, mail: Mapping[int, SentMessage]) -> bool:
    """Takes messages by key. Returns whether any was new."""
    added = db.executemany(
        """INSERT OR IGNORE INTO sent SELECT ?1, ?2, ?3, ?4, ?5, ?6
           WHERE ?1 NOT IN forgotten""",
        [
            (key, source, message_id, author, address, name)
            for key, (message_id, author, recipients) in mail.items()
            for name, address in recipients or [Address("", "")]
        ],
    ).rowcount
    if added > 0:
        history.mark_changed(db, ())
    return added > 0


def all_sent(db: sqlite3.Connection) -> Iterator[tuple[int, SentMessage]]:
    rows = db.execute(
        """SELECT key, message_id, author, min(name), address FROM sent
           GROUP BY key, address ORDER BY key, address"""
    )
    for key, group in groupby(rows, lambda row: row[0]):
        copies = list(group)
        recipients = [Address(*row[3:]) for row in copies if row[4]]
        yield key, SentMessage(copies[0][1], copies[0][2], recipients)


def drop_source(db: sqlite3.Connection, source: str) -> None:
    db.execute("DELETE FROM sent_folders WHERE source = ?", (source,))
    if db.execute("DELETE FROM sent WHERE source = ?", (source,)).rowcount:
        history.mark_changed(db, ())


def folder_marks(db: sqlite3.Connection, source: str) -> dict[str, tuple[int, int]]:
    """For each Sent folder on a server, its UIDVALIDITY and the first UID that is unread."""
    rows = db.execute("SELECT * FROM sent_folders WHERE source = ?", (source,))
    return {folder: (validity, next_uid) for _, folder, validity, next_uid in rows}


def mark_folder(db: sqlite3.Connection, source: str, folder: str, mark: tuple[int, int]) -> None:
    db.execute("REPLACE INTO sent_folders VALUES (?, ?, ?, ?)", (source, folder, *mark))


def forget(db: sqlite3.Connection, keys: Iterable[int]) -> None:
    """Remove what this mail told of people. Addresses that the user typed in stay, as rules do."""
    given = (json.dumps(list(keys)),)
    db.execute(f"DELETE FROM senders WHERE key IN {_GIVEN}", given)
    db.execute(
        f"""DELETE FROM sent WHERE message_id IN (
                SELECT message_id FROM sent WHERE message_id AND key IN {_GIVEN})""",
        given,
    )
    db.execute(f"DELETE FROM sent WHERE key IN {_GIVEN}", given)
    unknown = "name NOT IN (SELECT address FROM senders UNION SELECT address FROM sent)"
    db.execute(f"DELETE FROM correspondents WHERE value = ? AND {unknown}", (REMOVED,))
    db.execute(
        f"""DELETE FROM changes WHERE kind = 'correspondents' AND {unknown}
            AND name NOT IN (SELECT name FROM correspondents)"""
    )
