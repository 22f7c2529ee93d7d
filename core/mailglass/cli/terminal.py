"""Writing text that came from mail, so that it cannot steer a terminal."""

import io
import json
import sys
from collections.abc import Collection, Iterable, Sequence
from itertools import starmap
from typing import Any
from unicodedata import east_asian_width

from mailglass.util.phrases import Phrase
from mailglass.util.spreadsheet import write_rows
from mailglass.util.text import UNSAFE, printable

_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def json_line(record: dict[str, Any]) -> str:
    line = _to_json(record)
    if not line.isprintable():  # JSON leaves the unsafe characters beyond ASCII as they are
        line = UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", line)
    return line + "\n"


def use_utf8() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    use_utf8()
    write_rows(sys.stdout, header, rows)


def print_error(text: str) -> None:
    print(f"mailglass: {printable(text)}", file=sys.stderr)


def announce(notice: Phrase) -> None:
    print_error(str(notice))


def report(path: str, reason: Phrase) -> None:
    print_error(f"{path}: {reason}")


def aligned(rows: Sequence[Sequence[str]], left: Collection[int] = (0,)) -> list[str]:
    """Lines of inert cells, to the right in all columns but `left`. Chinese is twice as wide."""
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(at: int, cell: str) -> str:
        gap = " " * (widths[at] - _width(cell))
        return cell + gap if at in left else gap + cell

    return ["  ".join(starmap(padded, enumerate(row))).rstrip() for row in rows]


def _width(text: str) -> int:
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)
