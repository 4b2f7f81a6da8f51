import platform

import pytest

from benchmarks.soak.meters import resident_mb
from custom_components.keepsake.home.heap import release_freed_memory


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc hoards")
def test_holes_in_the_heap_go_back_to_the_system():
    blocks = [b"x" * (60_000 + n) for n in range(2000)]
    blocks = blocks[::10]
    before = resident_mb()
    release_freed_memory()
    assert before - resident_mb() > 50
