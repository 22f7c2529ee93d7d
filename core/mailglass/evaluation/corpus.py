"""The labelled mail of a test: a profile's, or a folder with a subfolder for each label."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.concurrency.pool import imap
from mailglass.concurrency.workers import Worker
from mailglass.model import Override, Settings
from mailglass.model.duplicates import duplicate_groups, sketches_of
from mailglass.pipeline.intake import (
    MessageSummary,
    Piece,
    Problem,
    Report,
    batched,
    pieces_under,
    readable,
)
from mailglass.profile import Profile
from mailglass.reading import Message
from mailglass.session.stored_mail import stored_messages
from mailglass.sources.roles import folder_role, is_inbox
from mailglass.store import examples
from mailglass.store.training_state import TrainingState
from mailglass.tokens import Rows, Segmenter, evidence_of, tokenize
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress

_Levels = tuple[str, ...]


class Corpus(NamedTuple):
    """Its arrays have an entry for each message, in order of content key."""

    labels: tuple[str, ...]
    keys: NDArray[np.int64]
    codes: NDArray[np.intp]
    rows: Rows
    groups: NDArray[np.intp]  # near-exact repeats share a number
    settings: Settings
    overrides: Mapping[str, Override]
    dates: Callable[[], list[int | None]]
    headings: Callable[[NDArray[np.intp]], list[MessageSummary]]
    copies: int = 0  # exact ones, which are not among the messages
    kept_duplicates: int = 0  # exact or near, each of which counts as a message of its own

    @property
    def repeats(self) -> int:
        """How many messages nearly repeat another."""
        return int(np.count_nonzero(self.groups != np.arange(len(self.groups))))

    def is_of(self, training: TrainingState) -> bool:
        """Whether a profile still has just these labels and overrides."""
        return (
            (self.labels, self.overrides) == (training.labels, training.overrides)
            and np.array_equal(self.keys, training.keys)
            and np.array_equal(self.codes, training.codes)
        )


def corpus_of_profile(profile: Profile, progress: Progress | None = None) -> Corpus:
    training, rows = profile.learner.labelled_mail()
    if progress:
        progress.check()

    def dates() -> list[int | None]:
        with profile.store.reading() as db:
            return [date for _, date, _ in examples.read(db, training.keys.tolist())]

    def headings(positions: NDArray[np.intp]) -> list[MessageSummary]:
        entries = stored_messages(profile.store, training.keys[positions].tolist())
        return [_heading("", entry.message) for entry in entries]

    mail = (training.labels, training.keys, training.codes, rows, repeat_groups(rows))
    return Corpus(*mail, training.settings, training.overrides, dates, headings)


def repeat_groups(rows: Rows) -> NDArray[np.intp]:
    """Group near-duplicates, so that a test never meets a copy of what was learned."""
    return duplicate_groups(sketches_of(rows, np.arange(len(rows))))


class _Filed(NamedTuple):
    key: int
    folders: list[_Levels]
    heading: MessageSummary


def corpus_of_folder(
    path: str,
    report: Report,
    keep_duplicates: bool = False,
    segmenter: Segmenter = "auto",
    progress: Progress | None = None,
    worker: Worker | None = None,
) -> Corpus:
    """Mail outside the subfolders, in an inbox, or under two labels is left out.

    With `keep_duplicates`, copies count, and may be tested after their originals were learned.
    """
    mail: list[_Filed] = []
    blocks = []
    batches, progress = batched(pieces_under([path], report)), progress or Progress()
    for filed, rows, problems in imap(partial(_read, segmenter), batches, worker):
        mail += filed
        progress.report(len(mail))
        blocks.append(rows)
        for problem in problems:
            report(*problem)
    label_of = _labels_of({levels for message in mail for levels in message.folders})
    # For each distinct message and label, a copy of it.
    found: dict[tuple[int, int], dict[str, int]] = {}
    for position, message in enumerate(mail):
        identity = message.key, position * keep_duplicates
        for label in filter(None, map(label_of.get, message.folders)):
            found.setdefault(identity, {}).setdefault(label, position)
    chosen = {key: copies.popitem() for key, copies in sorted(found.items()) if len(copies) == 1}
    for key in found.keys() - chosen.keys():
        copy = mail[min(found[key].values())]
        report(copy.heading[0], phrase("It is filed under two labels, so it is left out."))
    labels = tuple(sorted({label for label, _ in chosen.values()}))
    if len(labels) < 2:
        raise MailglassError(
            phrase("{path} needs a subfolder of mail for each of two or more labels.", path=path)
        )
    code_of = {label: code for code, label in enumerate(labels)}
    positions = [position for _, position in chosen.values()]
    rows, headings = Rows.join(blocks).take(positions), [mail[at].heading for at in positions]
    keys, groups, alone = [key for key, _ in chosen], repeat_groups(rows), np.arange(len(rows))
    filed_keys = Counter(m.key for m in mail if any(map(label_of.get, m.folders)))
    return Corpus(
        labels,
        np.array(keys, np.int64),
        np.array([code_of[label] for label, _ in chosen.values()], np.intp),
        rows,
        alone if keep_duplicates else groups,
        Settings(),
        {},
        lambda: [date for *_, date in headings],
        lambda wanted: [headings[at] for at in wanted.tolist()],
        0 if keep_duplicates else sum(filed_keys[key] - 1 for key in keys),
        int(np.count_nonzero(groups != alone)) if keep_duplicates else 0,
    )


def _read(segmenter: Segmenter, batch: Sequence[Piece]) -> tuple[list[_Filed], Rows, list[Problem]]:
    problems: list[Problem] = []
    filed, evidences = [], []
    for found, message in readable(batch, problems):
        folders = [tuple(folder.split("/")) for folder in found.folders if folder]
        filed.append(_Filed(message.key, folders, _heading(found.place.path, message)))
        evidences.append(evidence_of(message))
    return filed, tokenize(evidences, segmenter), problems


def _heading(path: str, message: Message) -> MessageSummary:
    return path, message.title, message.sender, message.date


def _labels_of(folders: set[_Levels]) -> dict[_Levels, str]:
    """The first level at which the folders differ names the labels."""
    depth = 0
    while len({levels[depth] for levels in folders if len(levels) > depth}) == 1:
        depth += 1
    return {
        levels: folder_role(levels[depth]) or levels[depth]
        for levels in folders
        if len(levels) > depth and not is_inbox(levels[depth])
    }
