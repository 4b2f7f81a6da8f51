"""Has glibc hand freed memory back to the system. It holds for the whole process.

Other C libraries, such as Home Assistant OS's, lack these functions and the need.
"""

import ctypes
from contextlib import suppress
from datetime import timedelta

RELEASE_EVERY = timedelta(minutes=10)
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_SPARE_BYTES = 512 * 1024


def limit_spare_memory() -> None:
    """Fix how much freed memory each thread keeps for itself.

    Left alone, glibc raises that to twice the largest block ever freed. Reading one
    day's file would cost megabytes in every thread, which no trimming gets back.
    """
    with suppress(AttributeError, OSError):
        for threshold in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(threshold, _SPARE_BYTES)


def release_freed_memory(_now: object = None) -> None:
    """Let go of the holes that reading leaves in the heap. It blocks for a moment."""
    with suppress(AttributeError, OSError):
        ctypes.CDLL(None).malloc_trim(0)
