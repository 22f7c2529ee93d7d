"""The `mailglass` command in a process of its own."""

import os
import subprocess
import sys


def mailglass(*arguments, before=(), environment=None, **options):
    """`before` is a command that runs it."""
    return subprocess.run(
        list(map(str, [*before, sys.executable, "-m", "mailglass.cli", *arguments])),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (environment or {}),
        **options,
    )
