"""The mail under some paths, as it comes from the workers.

numpy is imported late, so that a command can set the workers reading before it loads the rest.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from mailglass.concurrency.pool import imap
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
from mailglass.reading.senders import Origin

if TYPE_CHECKING:
    from mailglass.tokens import Rows

RowBatch = tuple[list[MessageSummary], "Rows", list[Problem], list[Origin]]
Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]


def batches_under(paths: Paths, report: Report) -> Iterator[list[Piece]]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    return batched(pieces_under((os.fspath(path) for path in listed), report))


def rows_under(paths: Paths, report: Report) -> Iterator[RowBatch]:
    return imap(rows_in, batches_under(paths, report), read=parse)


def rows_in(parsed: Parsed) -> RowBatch:
    from mailglass.tokens import tokenize

    return parsed.headings, tokenize(parsed.evidences), parsed.problems, parsed.origins
