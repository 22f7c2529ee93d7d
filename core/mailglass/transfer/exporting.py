"""Writing all that was taught to a file."""

import os
import sqlite3
from collections.abc import Iterator

from mailglass.errors import MailglassError, phrase
from mailglass.progress import Progress
from mailglass.saving import replacing
from mailglass.store import Store, lessons
from mailglass.store.failures import again_if_restored
from mailglass.store.taught import Taught, chosen_settings, read_taught
from mailglass.teacher import Step
from mailglass.transfer import lines
from mailglass.transfer.records import Labelled, Record, SenderRule, Setting, WordOverride


@again_if_restored
def export_to(path: str, store: Store, progress: Progress) -> Step:
    """The file is private to its owner, and appears whole or not at all."""
    with store.reading() as db:
        taught = read_taught(db)
        _write(path, _records(db, taught, progress))
    count = len(taught.keys)
    description = phrase("Exported to {path} (labelled messages: {count})", path=path, count=count)
    return Step(description, messages=count)


def _write(path: str, records: Iterator[Record]) -> None:
    with replacing(path, private=True) as draft:
        if os.path.exists(path) and not _is_replaceable(path):
            raise MailglassError(
                phrase("{path} exists and is not an export, so it was not replaced.", path=path)
            )
        with open(draft, "wb") as file:
            lines.write(file, records)


def _is_replaceable(path: str) -> bool:
    """A slip of the arguments must not cost anyone a mailbox."""
    return os.path.isfile(path) and (not os.path.getsize(path) or lines.is_export(path))


def _records(db: sqlite3.Connection, taught: Taught, progress: Progress) -> Iterator[Record]:
    yield from taught.categories
    yield from (Setting(*chosen) for chosen in chosen_settings(db).items())
    yield from (SenderRule(*rule) for rule in sorted(taught.rules.items()))
    yield from (WordOverride(*override) for override in taught.overrides.items())
    mail = zip(lessons.read(db, taught.keys.tolist()), taught.codes.tolist(), strict=True)
    for done, ((key, date, evidence), code) in enumerate(mail):
        progress.report(done, len(taught.keys))
        yield Labelled(key, taught.labels[code], date, evidence)
