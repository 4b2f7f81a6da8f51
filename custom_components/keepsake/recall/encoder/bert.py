"""BERT's forward pass."""

import math
from collections.abc import Sequence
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

type _Part = tuple[Floats, Floats]


class Bert:
    """Gives each token a vector that reflects the text around it.

    Activations are laid out a token to a column, so weights are used as stored.
    """

    def __init__(
        self, weights: Weights, *, layers: int, heads: int, epsilon: float
    ) -> None:
        def part(name: str) -> _Part:
            bias = weights.tensor(f"{name}.bias")
            return weights.tensor(f"{name}.weight"), bias[:, None]

        self._weights, self._heads, self._epsilon = weights, heads, epsilon
        self._positions = weights.tensor("embeddings.position_embeddings.weight")
        self._segment = weights.tensor("embeddings.token_type_embeddings.weight")[0]
        self._first_norm = part("embeddings.LayerNorm")
        self._layers = [
            [part(f"encoder.layer.{layer}.{name}") for name in _PARTS]
            for layer in range(layers)
        ]

    def run(self, texts: Sequence[Sequence[int]]) -> list[Floats]:
        """Return each text's token vectors. Texts run side by side, unpadded."""
        ends = accumulate(map(len, texts), initial=0)
        spans = [slice(*span) for span in pairwise(ends)]
        x = self._weights.rows("embeddings.word_embeddings.weight", chain(*texts))
        x += self._segment
        for span in spans:
            x[span] += self._positions[: span.stop - span.start]
        x = self._norm(np.ascontiguousarray(x.T), self._first_norm)
        for query, key, value, mix, mix_norm, widen, narrow, norm in self._layers:
            q, k, v = _dense(x, query), _dense(x, key), _dense(x, value)
            heard = np.hstack([self._attend(q[:, s], k[:, s], v[:, s]) for s in spans])
            x = self._norm(_dense(heard, mix) + x, mix_norm)
            x = self._norm(_dense(_gelu(_dense(x, widen)), narrow) + x, norm)
        return [x[:, span].T for span in spans]

    def _attend(self, q: Floats, k: Floats, v: Floats) -> Floats:
        width, tokens = q.shape
        q, k, v = (each.reshape(self._heads, -1, tokens) for each in (q, k, v))
        attention = k.transpose(0, 2, 1) @ q
        attention -= attention.max(axis=1, keepdims=True)
        attention *= 1 / math.sqrt(width / self._heads)
        np.exp(attention, out=attention)
        attention /= attention.sum(axis=1, keepdims=True)
        return (v @ attention).reshape(width, tokens)

    def _norm(self, x: Floats, part: _Part) -> Floats:
        x -= x.mean(axis=0)
        x /= np.sqrt(np.square(x).mean(axis=0) + self._epsilon)
        x *= part[0][:, None]
        x += part[1]
        return x


def _dense(x: Floats, part: _Part) -> Floats:
    y = part[0] @ x
    y += part[1]
    return y


def _gelu(x: Floats) -> Floats:
    """Use the tanh form, since numpy has no erf."""
    y = np.square(x)
    y *= 0.044715 * math.sqrt(2 / math.pi)
    y += math.sqrt(2 / math.pi)
    y *= x
    np.tanh(y, out=y)
    y += 1
    y *= x
    y *= 0.5
    return y
