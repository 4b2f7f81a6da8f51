"""Whatever JSON a server sends gives a sound result or trouble, never a crash."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import AsyncMock

import numpy as np
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.memory.audience import HOUSEHOLD
from custom_components.keepsake.models.meaning.chroma import Chroma
from custom_components.keepsake.models.meaning.encoders import EndpointEncoder
from custom_components.keepsake.models.meaning.trouble import TroubleError

JSON = st.recursive(
    st.none() | st.floats(-9, 9) | st.text(max_size=2),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner)
    ),
    max_leaves=6,
)
VECTOR = st.lists(st.floats(-9, 9) | st.none(), min_size=1, max_size=2) | JSON


def answering(reply):
    return SimpleNamespace(async_ask=AsyncMock(return_value=reply))


def run(work):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(work)


@seed(3)
@settings(deadline=None)
@given(JSON | VECTOR.map(lambda vector: {"data": [{"embedding": vector}]}))
def test_an_endpoints_reply(reply):
    with suppress(TroubleError):
        vectors = run(EndpointEncoder(answering(reply), "tiny").async_encode(["tea"]))
        assert vectors.shape[:-1] == (1,)
        assert np.isfinite(vectors).all()


@seed(3)
@settings(deadline=None)
@given(JSON | VECTOR.map(lambda vector: {"ids": [["a"]], "embeddings": [[vector]]}))
def test_chromas_reply(reply):
    chroma = Chroma(answering(reply), "home")
    with suppress(TroubleError):
        nearest = run(chroma.async_nearest(np.ones(2, np.float32), HOUSEHOLD, None))
        assert all(v.shape == (2,) and np.isfinite(v).all() for v in nearest.values())
