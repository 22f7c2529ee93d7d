"""The mail under some paths, as it comes from the workers.

numpy is imported late, so that a command can set the workers reading before it loads the rest.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from mailglass.concurrency.parallel import in_two_steps
from mailglass.pipeline.intake import (
    MessageSummary,
    Parsed,
    Piece,
    Problem,
    Report,
    batched,
    parse,
    pieces_under,
)

if TYPE_CHECKING:
    from mailglass.store.examples import TrainingExample
    from mailglass.tokens import Rows

    RowBatch = tuple[list[MessageSummary], Rows, list[Problem]]

Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]


class ExampleBatch(NamedTuple):
    lessons: list[TrainingExample]
    rows: Rows
    problems: list[Problem]


def batches_under(paths: Paths, report: Report) -> Iterator[list[Piece]]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    return batched(pieces_under((os.fspath(path) for path in listed), report))


def examples_under(paths: Paths) -> Iterator[ExampleBatch]:
    unlisted: list[Problem] = []
    batches = batches_under(paths, lambda path, reason: unlisted.append((path, reason)))
    found = in_two_steps(partial(parse, keyed=True), examples_in, batches)
    return chain(found, map(examples_in, [Parsed([], [], [], unlisted)]))


def rows_under(paths: Paths, report: Report) -> Iterator[RowBatch]:
    return in_two_steps(parse, rows_in, batches_under(paths, report))


def examples_in(parsed: Parsed) -> ExampleBatch:
    from mailglass.store.examples import example_of
    from mailglass.tokens import tokenize

    dates = [heading[-1] for heading in parsed.headings]
    lessons = list(map(example_of, parsed.keys, dates, parsed.evidences))
    return ExampleBatch(lessons, tokenize(parsed.evidences), parsed.problems)


def rows_in(parsed: Parsed) -> RowBatch:
    from mailglass.tokens import tokenize

    return parsed.headings, tokenize(parsed.evidences), parsed.problems
