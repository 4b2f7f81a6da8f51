import platform
import subprocess
import sys

import pytest

from benchmarks.soak.meters import resident_mb
from custom_components.keepsake.home import heap
from scripts.live.process import CHECKOUT

pytestmark = pytest.mark.skipif(
    platform.libc_ver()[0] != "glibc", reason="only glibc hoards"
)

# The setting can't be undone, so each case needs a process of its own.
THREAD_READS_LARGE_FILES = """
import runpy, sys
from concurrent.futures import ThreadPoolExecutor
from benchmarks.soak.meters import resident_mb

heap = runpy.run_path(sys.argv[1])
for name in sys.argv[2:]:
    heap[name]()
before = resident_mb()
with ThreadPoolExecutor(1) as thread:
    for _ in range(2):
        thread.submit(lambda: len(b"x" * 20_000_000)).result()
    heap["release_freed_memory"]()
    print(resident_mb() - before)
"""


def kept_mb(*calls):
    command = [sys.executable, "-c", THREAD_READS_LARGE_FILES, heap.__file__, *calls]
    return float(subprocess.check_output(command, cwd=CHECKOUT))


def test_a_thread_does_not_keep_what_it_has_freed():
    assert kept_mb() > 15
    assert kept_mb("limit_spare_memory") < 5


def test_holes_in_the_heap_go_back_to_the_system():
    blocks = [b"x" * (60_000 + n) for n in range(2000)]
    blocks = blocks[::10]
    before = resident_mb()
    heap.release_freed_memory()
    assert before - resident_mb() > 50
