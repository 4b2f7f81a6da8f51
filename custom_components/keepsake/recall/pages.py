"""Large arrays whose memory goes back to the system as soon as they are freed."""

import math
import mmap
from typing import Any

import numpy as np
from numpy.typing import NDArray


def zeros(shape: tuple[int, ...], dtype: np.dtype[Any]) -> NDArray[Any]:
    """Take pages straight from the system. The allocator would keep them for reuse."""
    count = math.prod(shape)
    pages = mmap.mmap(-1, max(1, count * dtype.itemsize), access=mmap.ACCESS_COPY)
    return np.frombuffer(pages, dtype, count).reshape(shape)
