"""Readies a worker for some mail while the window is still starting."""

import threading
from collections.abc import Sequence
from contextlib import suppress

from mailglass.concurrency.workers import Worker
from mailglass.util.errors import MailglassError


def worker_for(paths: Sequence[str]) -> Worker:
    worker = Worker(yielding=True)

    def rehearse() -> None:
        with suppress(MailglassError):  # the scan reports it
            worker.call(_read_first_batch, paths)

    if paths:
        threading.Thread(target=rehearse, daemon=True).start()
    return worker


def _read_first_batch(paths: Sequence[str]) -> None:
    """Only to load what this mail needs, such as the Chinese dictionary."""
    from mailglass.index.building import segment_of
    from mailglass.index.entries import entries_in
    from mailglass.pipeline.intake import batched, pieces_under

    segment_of(entries_in("", next(batched(pieces_under(paths, lambda *_: None)), [])))
