"""CSV that a spreadsheet opens as it was meant, with no cell taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import TextIO

from mailglass.util.files import saving
from mailglass.util.formatting import utc_text
from mailglass.util.text import CONTROLS, printable

Cell = str | int | float | None


_MAX_CELL_LENGTH = 32_000  # Excel breaks the row after 32,767 characters
_BREAKS = re.compile(f"[ {CONTROLS}]+")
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
    with saving(path) as binary, io.TextIOWrapper(binary, "utf-8", newline="") as file:
        write_rows(file, header, rows)


def _sanitize(cell: Cell) -> Cell:
    """An apostrophe in front keeps text from being read as a formula or rounded as a number."""
    if not isinstance(cell, str):
        return None if cell != cell else cell  # NaN is no figure
    text = printable(_BREAKS.sub(" ", cell[:_MAX_CELL_LENGTH]))
    if _LOSES_DIGITS.fullmatch(text):
        return f"'{text}"
    return _FORMULA.sub("'", text)[:_MAX_CELL_LENGTH]


def date_cell(seconds: int | None) -> str | None:
    return None if seconds is None else utc_text(seconds, " ")
