"""Settings of the interpreter and the allocator. docs/speed.md has what each is worth."""

import ctypes
import gc
import sys
from contextlib import suppress


def tune_for_batches() -> None:
    """Set up a process of our own, never a library's caller, to read much mail."""
    gc.set_threshold(200_000)  # batches make many objects and no cycles
    sys.setswitchinterval(0.0002)  # a worker idles while the thread that feeds it awaits its turn


def release_freed_memory() -> None:
    """Have glibc return to the system what large work has freed."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
