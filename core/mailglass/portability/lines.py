"""An export as a file: JSON Lines between a header and an end mark."""

import io
import json
import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, Any

from w3lib.encoding import read_bom

from mailglass import __version__
from mailglass.portability.records import FORMAT, VERSION, Fields, Record, fields_of, record_from
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase, cause_of, phrase

MAX_GIGABYTES = 8
MAX_LINE_CHARACTERS = 32_000_000
_MAX_HEADER_CHARACTERS = 1000


def write(file: IO[bytes], records: Iterable[Record]) -> None:
    def put(fields: Fields) -> None:
        file.write(json.dumps(fields, ensure_ascii=False).encode() + b"\n")

    put({"format": FORMAT, "version": VERSION, "written_by": f"Mailglass {__version__}"})
    for record in records:
        put(fields_of(record))
    put({"type": "end"})


def is_export(path: str) -> bool:
    with _opened(path) as file:
        return _header(file).get("format") == FORMAT


def read(path: str) -> Iterator[tuple[int, Record]]:
    """Each record with its line number. Raises `MailglassError` at the first fault."""
    try:
        if not os.path.isfile(path):
            raise MailglassError(phrase("There is no file {path}.", path=path))
        if os.path.getsize(path) > MAX_GIGABYTES * 10**9:
            raise MailglassError(
                phrase(
                    "{path} is larger than {most} GB, the most that can be imported.",
                    path=path,
                    most=MAX_GIGABYTES,
                )
            )
        with _opened(path) as file:
            _check_header(_header(file), path)
            yield from _records(file, path)
    except OSError as error:
        raise MailglassError(
            phrase("{path} cannot be read: {reason}", path=path, reason=cause_of(error))
        ) from error


def fault(path: str, line: int, reason: Phrase) -> MailglassError:
    return MailglassError(
        phrase(
            "Nothing was imported. {path}, line {line}: {reason}",
            path=path,
            line=str(line),
            reason=reason,
        )
    )


def _opened(path: str) -> io.TextIOWrapper:
    """Notepad and PowerShell add a byte order mark. Bad bytes are found later, with their line."""
    file = open(path, "rb")  # noqa: SIM115
    encoding, mark = read_bom(file.read(4))
    file.seek(len(mark or b""))
    return io.TextIOWrapper(file, encoding or "utf-8", errors="surrogateescape")


def _header(file: IO[str]) -> Fields:
    try:
        line = file.readline(_MAX_HEADER_CHARACTERS)
        while line.isspace():
            line = file.readline(_MAX_HEADER_CHARACTERS)
        return _parsed(line)
    except (MailglassError, UnicodeError):
        return {}


def _check_header(header: Fields, path: str) -> None:
    version = header.get("version")
    if header.get("format") != FORMAT or not isinstance(version, int | float):
        raise MailglassError(
            phrase(
                "{path} is not a Mailglass export: its first line is not an export's header.",
                path=path,
            )
        )
    if version > VERSION:
        raise MailglassError(
            phrase("{path} comes from a newer Mailglass. Upgrade to import it.", path=path)
        )


def _records(file: IO[str], path: str) -> Iterator[tuple[int, Record]]:
    number, ended = 1, False
    try:
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE_CHARACTERS), ""), 2):
            if line.isspace():
                continue
            if ended:
                raise MailglassError(phrase("The file goes on after its end mark."))
            fields = _parsed(line)
            ended = fields.get("type") == "end"
            if not ended:
                yield number, record_from(fields)
        if not ended:
            raise MailglassError(phrase("The file stops before its end mark. It was cut short."))
    except MailglassError as error:
        raise fault(path, number, error.reason) from error
    except UnicodeError as error:
        raise fault(path, number, phrase("The text is not in UTF-8.")) from error


def _parsed(line: str) -> Fields:
    if len(line) == MAX_LINE_CHARACTERS:
        raise MailglassError(
            phrase("The line has more than {most} characters.", most=MAX_LINE_CHARACTERS)
        )
    try:
        fields: Any = json.loads(line.encode())
    except UnicodeError:
        raise
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise MailglassError(phrase("This is not a whole JSON object on one line."))
    return fields
