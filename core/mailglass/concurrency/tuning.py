"""Settings of the interpreter and the allocator."""

import gc
import sys
from contextlib import suppress


def tune_for_batches(frugal: bool = False) -> None:
    """Set up a process of our own, never a library's caller, to read much mail."""
    gc.set_threshold(200_000)  # batches make many objects and no cycles: 4% less CPU
    # Once it has freed a block this large, glibc keeps smaller ones for reuse. Otherwise every
    # batch's memory goes back to the system, and costs a page fault each 4 kB the next time.
    if not frugal:
        bytes(16 << 20)


def release_freed_memory() -> None:
    """Have glibc return to the system what large work has freed."""
    if sys.platform == "linux":
        import ctypes  # 4 ms, which every worker and command would pay

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
