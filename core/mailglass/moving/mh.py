"""MH folders: messages are named by numbers, and their marks are kept in sequences."""

import mailbox
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress

from mailglass.util.files import names_in, private

_SEQUENCES = ".mh_sequences"
_FOLDER_FILES = (_SEQUENCES, ".xmhcache", ".claws_mark", ".sylpheed_mark")
_NUMBER = re.compile(r"[1-9][0-9]*")
_CURRENT = "cur"  # the reader's place in a folder, not a mark of the message

FAILURES = (OSError, ValueError, mailbox.Error)


def is_folder(directory: str) -> bool:
    return any(os.path.isfile(os.path.join(directory, name)) for name in _FOLDER_FILES)


def is_number(path: str) -> bool:
    return _NUMBER.fullmatch(os.path.basename(path)) is not None


def numbers_in(directory: str) -> list[int]:
    return [int(name) for name in names_in(directory) if is_number(name)]


def marks_of(paths: Iterable[str]) -> dict[str, list[str]]:
    """The sequences that each is in, for those of the messages whose folder has sequences."""
    marks, read = {}, dict[str, dict[str, set[int]]]()
    for path in filter(is_number, paths):
        directory, number = os.path.split(path)
        if _has_sequences(directory):
            if directory not in read:
                listed = mailbox.MH(directory, create=False).get_sequences()
                read[directory] = {name: set(numbers) for name, numbers in listed.items()}
            marks[path] = [
                name
                for name, numbers in read[directory].items()
                if int(number) in numbers and name != _CURRENT
            ]
    return marks


def carry_marks(moved: Mapping[str, str], marks: Mapping[str, list[str]]) -> None:
    """Bring the sequences of both folders up to date. `moved` has each old path's new one."""
    arrivals: dict[str, dict[int, list[str]]] = {}
    for source, target in moved.items():
        directory, number = os.path.split(target)
        if source in marks:
            arrivals.setdefault(os.path.dirname(source), {})
        if is_number(target) and (source in marks or _has_sequences(directory)):
            arrivals.setdefault(directory, {})[int(number)] = marks.get(source, [])
    for directory, arrived in arrivals.items():
        _rewrite(directory, arrived)


def _has_sequences(directory: str) -> bool:
    return os.path.isfile(os.path.join(directory, _SEQUENCES))


def _rewrite(directory: str, arrived: Mapping[int, list[str]]) -> None:
    with suppress(FileExistsError):
        open(os.path.join(directory, _SEQUENCES), "xb", opener=private).close()
    with closing(mailbox.MH(directory, create=False)) as folder:
        if os.name != "nt":  # where the module's lock would be a file that no program heeds
            folder.lock()
        sequences = {  # reading leaves out the numbers that have gone
            name: [number for number in numbers if number not in arrived]
            for name, numbers in folder.get_sequences().items()
        }
        for number, names in arrived.items():
            for name in names:
                sequences.setdefault(name, []).append(number)
        folder.set_sequences(sequences)
