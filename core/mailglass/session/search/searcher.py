"""Runs a search: the index narrows it, and workers read the mail that the index cannot decide."""

from __future__ import annotations

import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mailglass.concurrency.pool import imap
from mailglass.concurrency.threads import in_threads
from mailglass.concurrency.workers import Worker
from mailglass.index.catalogue import Catalogue, concatenate
from mailglass.index.probing import probe
from mailglass.index.segment import Segment
from mailglass.pipeline.fields import Fields, fields_at
from mailglass.session.search.filters import filter_of
from mailglass.session.search.patterns import TEXT_OPERATORS, Pattern, pattern_of
from mailglass.session.search.progress import SearchProgress
from mailglass.session.search.syntax import parse
from mailglass.session.stored_mail import stored_messages
from mailglass.store import Store
from mailglass.tokens import FIELDS
from mailglass.util.progress import Progress

if TYPE_CHECKING:
    from mailglass.session.snapshot import Snapshot

    Mask = NDArray[np.bool_]

Patterns = tuple[tuple[Pattern, bool], ...]  # each with whether a message must have it, or must not

_NO, _YES, _MAYBE = 0, 1, 2
_MESSAGES_A_TASK = 200


class Searcher:
    """It keeps what it learns for the latest text, so that a new label needs no new reading."""

    def __init__(self, store: Store, worker: Worker) -> None:
        self._store, self._worker = store, worker
        self._lock = threading.Lock()
        self._patterns: Patterns = ()
        self._known: WeakKeyDictionary[Segment, NDArray[np.int8]] = WeakKeyDictionary()

    def matches(
        self, snapshot: Snapshot, text: str, scope: Mask, progress: SearchProgress | None
    ) -> Mask:
        """The part of `scope` that meets the search. Raises `SearchError` or `Cancelled`."""
        terms, progress = parse(text), progress or SearchProgress()
        texts = [term for term in terms if term.operator in TEXT_OPERATORS]
        patterns = tuple((pattern_of(term), not term.is_negated) for term in texts)
        filters = [(filter_of(snapshot, t), t.is_negated) for t in terms if t not in texts]
        for test, is_negated in filters:
            scope = scope & (_whole(test(snapshot), progress) != is_negated)
        if not patterns:
            return scope
        with self._lock:
            if patterns != self._patterns:
                self._patterns, self._known = patterns, WeakKeyDictionary()
            return self._having_text(snapshot.catalogue, scope, progress)

    def _having_text(self, catalogue: Catalogue, scope: Mask, progress: SearchProgress) -> Mask:
        scopes = dict(zip(catalogue.segments, np.split(scope, catalogue.starts[1:]), strict=False))

        def narrow(segment: Segment) -> NDArray[np.int8]:
            progress.check()
            return _narrowed(segment, self._patterns)

        new = [each for each, part in scopes.items() if each not in self._known and part.any()]
        self._known.update(zip(new, in_threads(narrow, new), strict=True))
        states = {each: self._known.get(each, np.zeros(len(each), np.int8)) for each in scopes}
        undecided = {
            each: np.flatnonzero(scopes[each] & (states[each] == _MAYBE)) for each in scopes
        }
        done, total = 0, sum(map(len, undecided.values()))
        with closing(self._read(undecided)) as batches:  # which ends the readers on a cancel
            for segment, some, answers in batches:
                states[segment][some] = answers
                progress.report(done := done + len(some), total)
        state = concatenate(list(states.values()), np.int8)
        progress.unreadable = int(np.count_nonzero(scope & (state == _MAYBE)))
        return np.asarray(scope & (state == _YES))

    def _read(
        self, undecided: dict[Segment, NDArray[np.intp]]
    ) -> Generator[tuple[Segment, NDArray[np.intp], list[int]]]:
        patterns, on_disk = self._patterns, []
        for segment, indices in undecided.items():
            for first in range(0, len(indices), _MESSAGES_A_TASK):
                some = indices[first : first + _MESSAGES_A_TASK]
                if segment.place(some[0]).path:
                    on_disk.append((segment, some))
                else:  # mail that only the profile has
                    job = partial(_test_stored, self._store, patterns)
                    yield (
                        segment,
                        some,
                        self._worker.call(job, segment.numbers["key"][some].tolist()),
                    )
        wanted = frozenset(chain.from_iterable(pattern.fields for pattern, _ in patterns))
        tasks = (list(map(segment.place, some.tolist())) for segment, some in on_disk)
        results = imap(
            partial(_test, patterns), tasks, self._worker, read=partial(fields_at, wanted)
        )
        for (segment, some), answers in zip(on_disk, results, strict=True):
            yield segment, some, answers


def _whole(found: Mask | Iterator[Mask], progress: Progress) -> Mask:
    parts = []
    for part in [found] if isinstance(found, np.ndarray) else found:
        progress.check()
        parts.append(part)
    return concatenate(parts, bool)


def _narrowed(segment: Segment, patterns: Patterns) -> NDArray[np.int8]:
    found = probe(segment, chain.from_iterable(pattern.probes() for pattern, _ in patterns))
    all_sure, all_possible = np.ones((2, len(segment)), bool)
    for pattern, is_wanted in patterns:
        sure, possible = pattern.narrow(segment, found)
        all_sure &= sure if is_wanted else ~possible
        all_possible &= possible if is_wanted else ~sure
    is_undecided = all_possible & ~segment.texts["problem"].filled()
    return np.where(all_sure, _YES, np.where(is_undecided, _MAYBE, _NO)).astype(np.int8)


def _test(patterns: Patterns, mail: Sequence[Fields | None]) -> list[int]:
    return [
        _MAYBE if texts is None else int(all(p.is_in(texts) == wanted for p, wanted in patterns))
        for texts in mail
    ]


def _test_stored(store: Store, patterns: Patterns, keys: list[int]) -> list[int]:
    stored = {
        e.key: dict(zip(FIELDS, e.evidence, strict=True)) for e in stored_messages(store, keys)
    }
    return _test(patterns, list(map(stored.get, keys)))
