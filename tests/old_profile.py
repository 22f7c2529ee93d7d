"""A profile of store version 1: prize.txt is spam, lunch.txt ham, and bicycle.txt "good".

That version gave kettle.txt the same content key as bicycle.txt.
"""

import gzip
import os
from pathlib import Path

from mailglass.store import files

PROFILES = Path(__file__).parent / "data" / "profiles"
NOTES, EXPORT = PROFILES / "notes", PROFILES / "notes-version-1.jsonl"


def install_old_profile(name="notes"):
    directory = Path(os.environ["MAILGLASS_PROFILE"])
    directory.mkdir(parents=True, exist_ok=True)
    packed = (PROFILES / f"{name}-version-1.sqlite.gz").read_bytes()
    (directory / files.STORE).write_bytes(gzip.decompress(packed))
