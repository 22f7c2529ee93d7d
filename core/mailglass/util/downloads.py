"""Saves a file that came from a stranger, as a browser saves a download."""

import os
import sys
import time
from contextlib import suppress

from mailglass.util.files import portable_name, saving

_MAX_NAME_BYTES = 200
_MAX_ENDING_LENGTH = 12


def safe_name(name: str) -> str:
    """A name with no folder in it, that every system accepts and that shows its true ending."""
    stem, ending = os.path.splitext(name.replace("\\", "/").rpartition("/")[2].rstrip(". "))
    stem = " ".join(stem.split())  # a run of spaces would push the ending out of sight
    stem = stem.encode(errors="replace")[:_MAX_NAME_BYTES].decode(errors="ignore")
    return portable_name((stem or "attachment") + ending[:_MAX_ENDING_LENGTH])


def save_download(path: str, data: bytes) -> None:
    """Raises MailglassError. The file is never executable."""
    with saving(path) as file:
        file.write(data)
    with suppress(OSError):  # a FAT disk or a network share may have no place for the mark
        _mark_as_from_the_internet(os.path.realpath(path))


def _mark_as_from_the_internet(path: str) -> None:
    """So that Windows and macOS check it, and ask, before they run it."""
    if sys.platform == "win32":
        with open(f"{path}:Zone.Identifier", "wb") as stream:
            stream.write(b"[ZoneTransfer]\r\nZoneId=3\r\n")
    elif sys.platform == "darwin":
        import subprocess  # every command would pay for it at its start

        mark = f"0081;{int(time.time()):x};Mailglass;"
        subprocess.run(["/usr/bin/xattr", "-w", "com.apple.quarantine", mark, path], check=False)
