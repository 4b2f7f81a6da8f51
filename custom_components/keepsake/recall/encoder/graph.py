"""Builds and runs small ncnn networks. The numbered settings are ncnn's own."""

from collections.abc import Mapping, Sequence

import ncnn
import numpy as np
from numpy.typing import NDArray

from .weights import Floats, Rounded

type Dense = tuple[Rounded, Floats]
"""A matrix with a row for each output, and the outputs' biases."""

_MAGIC = 7767517
# Weights and activations in 8 bits, with a scale for every 64 of them.
_IN_BLOCKS = 801
_FLOATS_FOLLOW = bytes(4)


class Graph:
    """Describes a network. Each step returns the name of its result."""

    def __init__(self, *inputs: str) -> None:
        self._lines = [f"Input {name} 0 1 {name}" for name in inputs]
        self._inputs, self._blobs = inputs, len(inputs)
        self._weights: list[bytes] = []

    def add(self, one: str, other: str) -> str:
        """Add two results."""
        return self._step("BinaryOp", [one, other], {0: 0})

    def fork(self, x: str) -> tuple[str, str]:
        """Let two steps read one result."""
        name = f"s{len(self._lines)}"
        self._lines.append(f"Split {name} 1 2 {x} {name}a {name}b")
        self._blobs += 2
        return f"{name}a", f"{name}b"

    def norm(self, x: str, gain: Floats, bias: Floats, epsilon: float) -> str:
        """Normalize each token."""
        self._weights += gain.tobytes(), bias.tobytes()
        return self._step("LayerNorm", [x], {0: len(gain), 1: f"{epsilon:e}", 2: 1})

    def dense(self, x: str, part: Dense) -> str:
        """Multiply each token by a matrix."""
        (codes, scales), bias = part
        self._weights += _bytes(codes), _FLOATS_FOLLOW, bias.tobytes(), scales.tobytes()
        outputs, width = codes.shape
        settings = {3: 1, 5: 1, 6: 1, 8: outputs, 9: width, 10: 4, 18: _IN_BLOCKS}
        return self._step("Gemm", [x], settings)

    def gelu(self, x: str) -> str:
        """Apply GELU, in its quicker form with tanh."""
        return self._step("GELU", [x], {0: 1})

    def attention(self, x: str, mask: str, parts: Sequence[Dense], heads: int) -> str:
        """Attend, given the matrices for queries, keys, values and the output."""
        for (codes, _), bias in parts:
            self._weights += _bytes(codes), bias.tobytes()
        self._weights += (scales.tobytes() for (_, scales), _ in parts)
        inner, width = parts[0][0][0].shape
        settings = {0: inner, 1: heads, 2: inner * width, 3: width, 4: width}
        return self._step(
            "MultiHeadAttention", [x, mask], settings | {5: 1, 18: _IN_BLOCKS}
        )

    def build(self, output: str) -> Network:
        """Load the network. ncnn trusts the sizes, so the caller has checked them."""
        net = ncnn.Net()
        # OpenMP's threads spin while they wait, which is slow on a busy machine.
        net.opt.num_threads = 1
        # Half precision would give each kind of processor its own vectors.
        net.opt.use_fp16_packed = net.opt.use_fp16_storage = False
        net.opt.use_fp16_arithmetic = net.opt.use_bf16_storage = False
        lines = [str(_MAGIC), f"{len(self._lines)} {self._blobs}", *self._lines, ""]
        if net.load_param_mem("\n".join(lines)):
            raise ValueError("ncnn can't run a model of this shape")
        net.load_model_mem(b"".join(self._weights))
        return Network(net, self._inputs, output)

    def _step(self, kind: str, inputs: list[str], given: Mapping[int, object]) -> str:
        name = f"s{len(self._lines)}"
        settings = (f"{key}={value}" for key, value in given.items())
        words = kind, name, str(len(inputs)), "1", *inputs, name, *settings
        self._lines.append(" ".join(words))
        self._blobs += 1
        return name


class Network:
    """A loaded network. Several threads may run it at once."""

    def __init__(self, net: ncnn.Net, inputs: Sequence[str], output: str) -> None:
        self._net, self._inputs, self._output = net, inputs, output

    def run(self, inputs: Mapping[str, ncnn.Mat], pool: ncnn.PoolAllocator) -> ncnn.Mat:
        """Return the output. Other Python threads run meanwhile."""
        with self._net.create_extractor() as extractor:
            # Left to itself, each network would keep its largest buffers for ever.
            extractor.set_blob_allocator(pool)
            extractor.set_workspace_allocator(pool)
            for name in self._inputs:
                extractor.input(name, inputs[name])
            status, output = extractor.extract(self._output)
        if status:
            raise RuntimeError(f"ncnn failed with status {status}")
        return output


def matrix(numbers: Floats) -> ncnn.Mat:
    """Copy an array into ncnn's own memory."""
    whole = np.ascontiguousarray(numbers, np.float32)
    return ncnn.Mat(whole).clone()


def _bytes(codes: NDArray[np.int8]) -> bytes:
    # On its own, `tobytes` would copy part of a matrix one number at a time.
    return np.ascontiguousarray(codes).tobytes() + bytes(-codes.size % 4)
