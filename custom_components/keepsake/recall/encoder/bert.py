"""BERT's forward pass."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from itertools import accumulate, chain, pairwise

import numpy as np

from .weights import Floats, Weights

_PARTS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "attention.output.LayerNorm",
    "intermediate.dense",
    "output.dense",
    "output.LayerNorm",
)
# BLAS needs an extra pass over the weights for the columns left over from fours.
_COLUMNS_AT_ONCE = 4

type _Part = tuple[Floats, Floats]


class Bert:
    """Gives each token a vector that reflects the text around it.

    Activations are laid out a token to a column, so weights are used as stored.
    Two threads each take half of the heads, and half of each feed-forward block.
    """

    def __init__(
        self, weights: Weights, *, layers: int, heads: int, epsilon: float
    ) -> None:
        def part(name: str) -> _Part:
            bias = weights.tensor(f"{name}.bias")
            return weights.tensor(f"{name}.weight"), bias[:, None]

        self._weights, self._epsilon = weights, epsilon
        self._positions = weights.tensor("embeddings.position_embeddings.weight")
        self._segment = weights.tensor("embeddings.token_type_embeddings.weight")[0]
        self._head_width = len(self._segment) // heads
        self._middle = heads // 2 * self._head_width
        self._first_norm = part("embeddings.LayerNorm")
        self._layers = [
            [part(f"encoder.layer.{layer}.{name}") for name in _PARTS]
            for layer in range(layers)
        ]

    def run(self, texts: Sequence[Sequence[int]]) -> list[Floats]:
        """Return each text's token vectors. Texts run side by side, unpadded."""
        ends = accumulate(map(len, texts), initial=0)
        spans = [slice(*span) for span in pairwise(ends)]
        ids = list(chain(*texts))
        ids += ids[:1] * (-len(ids) % _COLUMNS_AT_ONCE)
        x = self._weights.rows("embeddings.word_embeddings.weight", ids)
        x += self._segment
        for span in spans:
            x[span] += self._positions[: span.stop - span.start]
        x = self._norm(np.ascontiguousarray(x.T), self._first_norm)
        with ThreadPoolExecutor(1, "keepsake-encoder") as helper:
            for *qkv, mix, mix_norm, widen, narrow, norm in self._layers:
                listen = partial(self._listen, x, spans, qkv, mix[0])
                y = _in_halves(helper, listen, self._middle)
                y += x
                y += mix[1]
                x = self._norm(y, mix_norm)
                think = partial(_think, x, widen, narrow[0])
                y = _in_halves(helper, think, len(widen[0]) // 2)
                y += x
                y += narrow[1]
                x = self._norm(y, norm)
        return [x[:, span].T for span in spans]

    def _listen(
        self, x: Floats, spans: list[slice], qkv: list[_Part], mix: Floats, half: slice
    ) -> Floats:
        """Return what some of the heads add to each token."""
        shape = -1, self._head_width, x.shape[1]
        q, k, v = (_dense(x, part, half).reshape(shape) for part in qkv)
        q *= 1 / math.sqrt(self._head_width)
        for span in spans:
            attention = k[..., span].transpose(0, 2, 1) @ q[..., span]
            attention -= attention.max(axis=1, keepdims=True)
            np.exp(attention, out=attention)
            attention /= attention.sum(axis=1, keepdims=True)
            v[..., span] = v[..., span] @ attention
        return mix[:, half] @ v.reshape(-1, x.shape[1])

    def _norm(self, x: Floats, part: _Part) -> Floats:
        even = np.full(len(x), 1 / len(x), np.float32)
        x -= even @ x
        x /= np.sqrt(even @ np.square(x) + self._epsilon)
        x *= part[0][:, None]
        x += part[1]
        return x


def _in_halves(
    helper: Executor, work: Callable[[slice], Floats], middle: int
) -> Floats:
    """Sum two halves of some work. If no core is free for the helper, do both."""
    rest = slice(middle, None)
    other = helper.submit(work, rest)
    total = work(slice(middle))
    total += work(rest) if other.cancel() else other.result()
    return total


def _think(x: Floats, widen: _Part, narrow: Floats, half: slice) -> Floats:
    """Return what some of a feed-forward block's units add to each token."""
    return narrow[:, half] @ _gelu(_dense(x, widen, half))


def _dense(x: Floats, part: _Part, rows: slice) -> Floats:
    y = part[0][rows] @ x
    y += part[1][rows]
    return y


def _gelu(x: Floats) -> Floats:
    """Use the tanh form, since numpy has no erf, written with the quicker `exp`."""
    y = np.square(x)
    y *= -0.044715 * math.sqrt(8 / math.pi)
    y -= math.sqrt(8 / math.pi)
    y *= x
    with np.errstate(over="ignore"):
        np.exp(y, out=y)
    y += 1
    x /= y
    return x
