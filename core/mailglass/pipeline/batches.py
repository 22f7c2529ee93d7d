"""The mail under some paths, as it comes from the workers.

numpy is imported late, so that a command can set the workers reading before it loads the rest.
"""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from mailglass.concurrency.pool import MIN_TASKS, imap
from mailglass.pipeline.intake import (
    MessageSummary,
    Parsed,
    Piece,
    Problem,
    Report,
    batched,
    parse,
    pieces_under,
    size_of,
)
from mailglass.reading.senders import Origin
from mailglass.sources import MailFile

if TYPE_CHECKING:
    from mailglass.tokens import Rows

RowBatch = tuple[list[MessageSummary], "Rows", list[Problem], list[Origin]]
Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]

_LONG_TEXT_BYTES = 1 << 17
_LAST_BATCHES, _PARTS_OF_LAST = 2, 4


def batches_under(paths: Paths, report: Report) -> Iterator[list[Piece]]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    pieces = pieces_under((os.fspath(path) for path in listed), report)
    return _tapered(batched(pieces, _work_of))


def _work_of(piece: Piece) -> int:
    """In bytes of text. Most of a large file is attachments, which take little time."""
    size = size_of(piece)
    return min(size, _LONG_TEXT_BYTES + size // 8) if isinstance(piece, MailFile) else size


def _tapered(batches: Iterator[list[Piece]]) -> Iterator[list[Piece]]:
    """Divide the last batches of a long job, so that all its processes finish together."""
    yield from islice(batches, MIN_TASKS)
    last = deque(islice(batches, _LAST_BATCHES))
    for batch in batches:
        yield last.popleft()
        last.append(batch)
    for batch in last:
        step = -(-len(batch) // _PARTS_OF_LAST)
        yield from (batch[at : at + step] for at in range(0, len(batch), step))


def rows_under(paths: Paths, report: Report) -> Iterator[RowBatch]:
    return imap(rows_in, batches_under(paths, report), read=parse)


def rows_in(parsed: Parsed) -> RowBatch:
    from mailglass.tokens import tokenize

    return parsed.headings, tokenize(parsed.evidences), parsed.problems, parsed.origins
