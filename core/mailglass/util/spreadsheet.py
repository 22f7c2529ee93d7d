"""CSV that a spreadsheet opens as it was meant, with no cell taken for a formula."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, TextIO

from mailglass.util.formatting import utc_text
from mailglass.util.progress import Progress
from mailglass.util.saving import replacing

if TYPE_CHECKING:
    from mailglass.learning.classification import Classification
    from mailglass.session.listing import Listing

Cell = str | int | float | None

VERDICT_COLUMNS = ("verdict", "best", "probability", "from", "subject", "date (UTC)", "path")
CLASSIFIED_COLUMNS = (*VERDICT_COLUMNS, "score", "rule")
LISTED_COLUMNS = (*VERDICT_COLUMNS, "folder", "your label", "by rule", "problem")

_MAX_CELL_LENGTH = 32_000  # Excel breaks the row after 32,767 characters
_BREAKS = re.compile("[\x00-\x20\x7f-\x9f\u2028\u2029]+")
_UNWRITABLE = re.compile("[\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Where the list separator is a semicolon, Excel starts a new cell at each one.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"\u200b\ufeff]*[-=+@－＝＋＠])')
_LOSES_DIGITS = re.compile(r"0\d+|\d{12,}|\d+[eE]\d+")


def write_rows(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """`file` takes UTF-8 and leaves line ends alone."""
    file.write("\ufeff")  # without it, Excel reads the system's code page
    writer = csv.writer(file)
    writer.writerow(map(_sanitize, header))
    writer.writerows(map(_sanitize, row) for row in rows)


def save_csv(path: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    with replacing(path) as draft, open(draft, "w", encoding="utf-8", newline="") as file:
        write_rows(file, header, rows)


def _sanitize(cell: Cell) -> Cell:
    """An apostrophe in front keeps text from being read as a formula or rounded as a number."""
    if not isinstance(cell, str):
        return None if cell != cell else cell  # NaN is no figure
    text = _UNWRITABLE.sub("\ufffd", _BREAKS.sub(" ", cell[:_MAX_CELL_LENGTH]))
    if _LOSES_DIGITS.fullmatch(text):
        return f"'{text}"
    return _FORMULA.sub("'", text)[:_MAX_CELL_LENGTH]


def date_cell(seconds: int | None) -> str | None:
    return None if seconds is None else utc_text(seconds, " ")


def classified_rows(results: Iterable[Classification]) -> Iterator[Sequence[Cell]]:
    for path, subject, sender, date, verdict, best, _, score, probability, rule in results:
        heading = (sender, subject, date_cell(date), path)
        yield verdict, best, probability, *heading, score, rule and rule.pattern


def listed_rows(listing: Listing, progress: Progress) -> Iterator[Sequence[Cell]]:
    for index, position in enumerate(listing.positions.tolist()):
        progress.report(index, len(listing))
        row, path = listing.row(index), listing.snapshot.catalogue.place(position).path
        sender = row.address
        if row.sender != row.address:
            sender = f"{row.sender} <{row.address}>" if row.address else row.sender
        verdict = (None,) * 3 if row.problem else (row.verdict, row.best, row.probability)
        notes = (row.label, "yes" if row.by_rule else None, row.problem and str(row.problem))
        yield *verdict, sender, row.subject, date_cell(row.date), path, row.folder, *notes
