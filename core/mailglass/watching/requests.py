"""Files by which one process asks something of the one that acts."""

import os
from contextlib import suppress

from mailglass.store import files

CHECK = "check"  # all accounts, also one whose password was refused
HANDOVER = "handover"


def ask(profile_directory: str, request: str) -> None:
    with suppress(OSError), open(files.in_watch_folder(profile_directory, request), "wb"):
        pass


def take(profile_directory: str, request: str) -> bool:
    """Whether it has been asked since the last call."""
    with suppress(OSError):
        os.unlink(os.path.join(profile_directory, files.WATCH, request))
        return True
    return False
