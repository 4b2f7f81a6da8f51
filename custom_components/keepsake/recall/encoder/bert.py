"""BERT's forward pass."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

import ncnn
import numpy as np

from .graph import Dense, Graph, Network, matrix
from .weights import WORDS, Floats, Weights

type Offer = Callable[[Callable[[], ncnn.Mat]], Future[ncnn.Mat]]
"""Queues work for another thread, which may or may not come to it."""

_PLACES = "embeddings.position_embeddings.weight"
# ncnn makes another pass over the weights for the tokens left over from fours.
_TOKENS_AT_ONCE = 4
_UNHEARD = -1e4
_HEARING = ("query", "key", "value")


class Bert:
    """Gives each token a vector that reflects the text around it.

    Each block is cut in two: by its heads, or by its feed-forward units. A half is a
    network of its own, which starts from the sum of the two halves before it. So two
    threads share the work, and loading never holds Python's lock for long.
    """

    def __init__(
        self, weights: Weights, *, layers: int, heads: int, epsilon: float
    ) -> None:
        self._weights, self._epsilon = weights, epsilon
        _, self._width = weights.shape(WORDS)
        if heads < 2 or self._width % heads:
            raise ValueError(f"a model with {heads} heads isn't supported")
        self._head_width = self._width // heads
        self._kind = weights.tensor("embeddings.token_type_embeddings.weight")[0]
        if {weights.shape(_PLACES)[1:], self._kind.shape} != {(self._width,)}:
            raise ValueError("the model's positions have the wrong shape")
        self._blocks: list[list[Network]] = []
        self._last = self._load(layers, heads)

    def _load(self, layers: int, heads: int) -> Network:
        """Build the blocks, and return the network that follows the last."""
        norm = "embeddings.LayerNorm"
        for layer in (f"encoder.layer.{number}" for number in range(layers)):
            halves = _halves(heads, self._head_width)
            self._blocks.append([self._listening(layer, norm, h) for h in halves])
            norm = f"{layer}.attention.output.LayerNorm"
            halves = _halves(self._units(layer), 1)
            self._blocks.append([self._thinking(layer, norm, h) for h in halves])
            norm = f"{layer}.output.LayerNorm"
        graph = Graph("one", "other")
        return graph.build(self._start(graph, norm))

    def run(self, texts: Sequence[Sequence[int]], offer: Offer | None) -> list[Floats]:
        """Return each text's token vectors."""
        pool = ncnn.PoolAllocator()
        return [self._run(ids, offer, pool) for ids in texts]

    def _run(
        self, ids: Sequence[int], offer: Offer | None, pool: ncnn.PoolAllocator
    ) -> Floats:
        count = len(ids)
        padded = count + -count % _TOKENS_AT_ONCE
        words, places = np.zeros((2, padded, self._width), np.float32)
        words[:count] = self._weights.rows(WORDS, ids)
        places[:count] = self._weights.tensor(_PLACES, count) + self._kind
        mask = np.zeros((padded, padded), np.float32)
        mask[:, count:] = _UNHEARD
        inputs = {"one": matrix(words), "other": matrix(places), "mask": matrix(mask)}
        for first, second in self._blocks:
            helping = offer(partial(second.run, inputs, pool)) if offer else Future()
            one = first.run(inputs, pool)
            # If no core was free for the helper, do both.
            other = second.run(inputs, pool) if helping.cancel() else helping.result()
            inputs |= {"one": one, "other": other}
        return np.array(self._last.run(inputs, pool))[:count]

    def _listening(self, layer: str, norm: str, half: slice) -> Network:
        """Build what some of the heads add to each token."""
        graph = Graph("one", "other", "mask")
        x, residual = self._branch(graph, norm, half)
        name, width = f"{layer}.attention", self._width
        parts = [self._widen(f"{name}.self.{each}", width, half) for each in _HEARING]
        parts.append(self._narrow(f"{name}.output.dense", width, half))
        heads = (half.stop - half.start) // self._head_width
        y = graph.attention(x, "mask", parts, heads)
        return graph.build(graph.add(y, residual) if residual else y)

    def _thinking(self, layer: str, norm: str, half: slice) -> Network:
        """Build what some of a feed-forward block's units add to each token."""
        graph = Graph("one", "other")
        x, residual = self._branch(graph, norm, half)
        units = self._units(layer)
        y = graph.dense(x, self._widen(f"{layer}.intermediate.dense", units, half))
        y = graph.dense(
            graph.gelu(y), self._narrow(f"{layer}.output.dense", units, half)
        )
        return graph.build(graph.add(y, residual) if residual else y)

    def _units(self, layer: str) -> int:
        return self._weights.shape(f"{layer}.intermediate.dense.bias")[0]

    def _start(self, graph: Graph, norm: str) -> str:
        self._expect(norm, self._width)
        gain, bias = (self._weights.tensor(f"{norm}.{n}") for n in ("weight", "bias"))
        return graph.norm(graph.add("one", "other"), gain, bias, self._epsilon)

    def _branch(self, graph: Graph, norm: str, half: slice) -> tuple[str, str | None]:
        """Return a block's input, and for its first half a copy to add at the end."""
        x = self._start(graph, norm)
        return (x, None) if half.start else graph.fork(x)

    def _widen(self, name: str, units: int, half: slice) -> Dense:
        self._expect(name, units, self._width)
        rounded = self._weights.rounded(f"{name}.weight", half, slice(0, self._width))
        return rounded, self._weights.tensor(f"{name}.bias")[half]

    def _narrow(self, name: str, units: int, half: slice) -> Dense:
        self._expect(name, self._width, units)
        rounded = self._weights.rounded(f"{name}.weight", slice(0, self._width), half)
        bias = self._weights.tensor(f"{name}.bias")
        return rounded, np.zeros_like(bias) if half.start else bias

    def _expect(self, name: str, *shape: int) -> None:
        found = (self._weights.shape(f"{name}.{part}") for part in ("weight", "bias"))
        if tuple(found) != (shape, shape[:1]):
            raise ValueError(f"the model's {name} has the wrong shape")


def _halves(count: int, size: int) -> tuple[slice, slice]:
    middle = count // 2 * size
    return slice(0, middle), slice(middle, count * size)
