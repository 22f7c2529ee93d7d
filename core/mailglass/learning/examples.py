"""Reading mail as training examples. numpy is imported late, as in `pipeline.batches`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from mailglass.concurrency.pool import imap
from mailglass.pipeline.batches import Paths, batches_under
from mailglass.pipeline.intake import Parsed, Problem, parse
from mailglass.store.examples import TrainingExample, example_of

if TYPE_CHECKING:
    from mailglass.tokens import Rows


class ExampleBatch(NamedTuple):
    mail: list[TrainingExample]
    rows: Rows
    problems: list[Problem]
    former_keys: dict[int, int]


def examples_under(paths: Paths) -> Iterator[ExampleBatch]:
    unlisted: list[Problem] = []
    batches = batches_under(paths, lambda path, reason: unlisted.append((path, reason)))
    found = imap(examples_in, batches, read=partial(parse, keyed=True))
    return chain(found, map(examples_in, [Parsed([], [], [], unlisted, {})]))


def examples_in(parsed: Parsed) -> ExampleBatch:
    from mailglass.tokens import tokenize

    dates = [heading[-1] for heading in parsed.headings]
    mail = list(map(example_of, parsed.keys, dates, parsed.evidences))
    return ExampleBatch(mail, tokenize(parsed.evidences), parsed.problems, parsed.former_keys)
