"""Hands freed memory back to the system, where the C library doesn't by itself."""

import ctypes
from contextlib import suppress


def release_freed_memory(_now: object = None) -> None:
    """Have glibc let go of its unused pages. It blocks for a few milliseconds.

    Reading a day or the banks leaves holes in its heap, which it would keep for good.
    Other C libraries, such as Home Assistant OS's, lack the function and the need.
    """
    with suppress(AttributeError, OSError):
        ctypes.CDLL(None).malloc_trim(0)
