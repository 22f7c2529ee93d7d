"""Reads labelled mail again if an earlier version stored it and an open folder still has it."""

from collections.abc import Iterator

import numpy as np

from mailglass.concurrency.pool import imap
from mailglass.concurrency.workers import Worker
from mailglass.index.root_index import RootIndex
from mailglass.learning.examples import training_examples
from mailglass.pipeline.intake import parse_at
from mailglass.sources import Place
from mailglass.store import Store, examples
from mailglass.store.failures import retry_if_restored
from mailglass.tokens.vocabulary import locate
from mailglass.util.progress import Progress

_PLACES_PER_TASK = 256


@retry_if_restored
def read_outdated_again(index: RootIndex, store: Store, progress: Progress, worker: Worker) -> None:
    """What a cancelled run has read is kept, and the next scan goes on from there."""
    with store.reading() as db:
        outdated = np.sort(np.fromstring(examples.outdated_keys(db), np.int64, sep=","))
    if not len(outdated):
        return
    found = [
        (segment, np.flatnonzero(locate(outdated, segment.numbers["key"])[1]))
        for segment in index.segments
    ]

    def tasks() -> Iterator[list[Place]]:
        for segment, positions in found:
            for start in range(0, len(positions), _PLACES_PER_TASK):
                progress.check()
                yield list(map(segment.place, positions[start : start + _PLACES_PER_TASK].tolist()))

    for mail in imap(training_examples, tasks(), worker, read=parse_at):
        with store.writing() as db:
            examples.renew(db, mail)
