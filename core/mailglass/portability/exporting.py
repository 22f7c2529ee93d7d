"""Writing all that was taught to a file."""

import os
from collections.abc import Iterator

from mailglass.learning.teacher import Step
from mailglass.portability import lines
from mailglass.portability.records import (
    CorrespondentEdit,
    Labelled,
    Record,
    SenderRule,
    Sent,
    Setting,
    WordOverride,
)
from mailglass.store import Store, Transaction, correspondents, examples
from mailglass.store.failures import retry_if_restored
from mailglass.store.training_state import (
    TrainingState,
    chosen_settings,
    read_training_state,
    values,
)
from mailglass.util.errors import MailglassError
from mailglass.util.files import saving
from mailglass.util.phrases import Count, phrase
from mailglass.util.progress import Progress


@retry_if_restored
def export_to(path: str, store: Store, progress: Progress) -> Step:
    """The file is private to its owner, and appears whole or not at all."""
    with store.reading() as db:
        training = read_training_state(db)
        _write(path, _records(db, training, progress))
    count = len(training.keys)
    description = phrase(
        "Exported to {path} (labelled messages: {count})", path=path, count=Count(count)
    )
    return Step(description, messages=count)


def _write(path: str, records: Iterator[Record]) -> None:
    with saving(path, private=True) as file:
        if os.path.exists(path) and not _is_replaceable(path):
            raise MailglassError(
                phrase("{path} exists and is not an export, so it was not replaced.", path=path)
            )
        lines.write(file, records)


def _is_replaceable(path: str) -> bool:
    """A slip of the arguments must not cost anyone a mailbox."""
    return os.path.isfile(path) and (not os.path.getsize(path) or lines.is_export(path))


def _records(db: Transaction, training: TrainingState, progress: Progress) -> Iterator[Record]:
    yield from training.categories
    yield from (Setting(*chosen) for chosen in chosen_settings(db).items())
    yield from (SenderRule(*rule) for rule in sorted(training.rules.items()))
    yield from (WordOverride(*override) for override in training.overrides.items())
    yield from map(CorrespondentEdit._make, sorted(values(db, "correspondents").items()))
    yield from map(Sent._make, correspondents.all_sent(db))
    senders = examples.senders_of(db, training.keys.tolist())
    confirmed = set(training.confirmed.tolist())
    mail = zip(examples.read(db, training.keys.tolist()), training.codes.tolist(), strict=True)
    for done, ((key, date, evidence), code) in enumerate(mail):
        progress.report(done, len(training.keys))
        yield Labelled(
            key, training.labels[code], date, evidence, senders.get(key), key in confirmed
        )
