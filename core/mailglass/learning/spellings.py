"""The model knows words by id. Their spellings are read back from the labelled mail, once."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.concurrency.pool import imap
from mailglass.concurrency.workers import Worker
from mailglass.store import Store, examples, files
from mailglass.store.training_state import TrainingState
from mailglass.tokens import TOKENS_VERSION, Rows, tokenize_and_spell, word_ids
from mailglass.tokens.vocabulary import locate
from mailglass.util import cache
from mailglass.util.progress import Progress
from mailglass.util.strings import Strings

_Task = tuple[list[int], NDArray[np.uint64]]  # some mail, and the words to spell from it

_MESSAGES_PER_TASK = 256


class Spellings(NamedTuple):
    words: NDArray[np.uint64]  # sorted
    texts: Strings

    @staticmethod
    def join(parts: list[Spellings]) -> Spellings:
        words = np.concatenate([part.words for part in parts])
        order = words.argsort(kind="stable")
        return Spellings(words[order], Strings.join([part.texts for part in parts]).take(order))

    @staticmethod
    def of(texts: list[str]) -> Spellings:
        words, firsts = np.unique(word_ids(texts), return_index=True)
        return Spellings(words, Strings.of(texts).take(firsts))

    def among(self, words: NDArray[np.uint64]) -> Spellings:
        kept = np.flatnonzero(locate(words, self.words)[1])
        if len(kept) == len(self.words):
            return self
        return Spellings(self.words[kept], self.texts.take(kept))


def spell(
    store: Store,
    labelled_mail: Callable[[], tuple[TrainingState, Rows]],
    words: NDArray[np.uint64],
    progress: Progress,
    worker: Worker | None,
) -> Spellings:
    """Those of the sorted `words` that are pinned or in labelled mail, which is read if need be."""
    before = _load(store.directory)
    parts = [before.among(words)]
    missing = words[~locate(before.words, words)[1]]
    try:
        if len(missing):
            training, rows = labelled_mail()
            only_pinned = missing[~locate(rows.words, missing)[1]]
            parts.append(Spellings.of(list(training.overrides)).among(only_pinned))
            tasks = _tasks(training.keys, rows, missing, progress)
            for part in imap(partial(_spell_from, store), tasks, worker):
                parts.append(part)  # a cancelled run keeps what it has read
    finally:
        spellings = Spellings.join(parts) if len(parts) > 1 else parts[0]
        if spellings is not before:
            _save(store.directory, spellings)
    return spellings


def trim(directory: str, words: NDArray[np.uint64]) -> None:
    """Take every other word off the disk: it came from mail that no longer teaches."""
    if os.path.exists(_path(directory)):
        saved = _load(directory)
        if (kept := saved.among(words)) is not saved or not len(kept.words):
            _save(directory, kept)


def _tasks(
    keys: NDArray[np.int64], rows: Rows, missing: NDArray[np.uint64], progress: Progress
) -> Iterator[_Task]:
    """Each word is spelled from just one of the messages that have it."""
    example = np.empty(len(rows.words), np.int32)
    example[rows.columns] = np.arange(len(rows), dtype=np.int32).repeat(np.diff(rows.starts))
    at, found = locate(rows.words, missing)
    sources = example[at[found]]
    order = sources.argsort(kind="stable")
    sources, words = sources[order], missing[found][order]
    messages = np.unique(sources)
    for start in range(0, len(messages), _MESSAGES_PER_TASK):
        progress.report(start, len(messages))
        batch = messages[start : start + _MESSAGES_PER_TASK]
        first, last = sources.searchsorted([batch[0], batch[-1] + 1])
        yield keys[batch].tolist(), np.sort(words[first:last])


def _spell_from(store: Store, task: _Task) -> Spellings:
    keys, wanted = task
    with store.reading() as db:
        evidences = [evidence for _, _, evidence in examples.read(db, keys)]
    rows, texts = tokenize_and_spell(evidences)
    return Spellings(rows.words, Strings.of(texts)).among(wanted)


def _path(directory: str) -> str:
    return os.path.join(directory, files.CACHE, "spellings")


def _load(directory: str) -> Spellings:
    if arrays := cache.load(_path(directory), str(TOKENS_VERSION), ("words", "texts")):
        return Spellings(arrays["words"], Strings(arrays["texts"]))
    return Spellings(np.zeros(0, np.uint64), Strings.of([]))


def _save(directory: str, spellings: Spellings) -> None:
    cache.remove(_path(directory))  # even if the disk is too full for the new one
    if len(spellings.words):
        arrays: cache.Arrays = {"words": spellings.words, "texts": spellings.texts.data}
        cache.save(_path(directory), str(TOKENS_VERSION), arrays)
