"""The comparison stack's environment and the real models, fetched on first use."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import aiohttp

from custom_components.keepsake.models.meaning.choice import HUB
from custom_components.keepsake.models.meaning.download import Download
from custom_components.keepsake.models.meaning.releases import release_for

CHECKOUT = Path(__file__).parents[2]
ENVIRONMENTS = Path(sys.prefix).parent
MODELS = ENVIRONMENTS / "models"
"""The models as they are published, which the stack needs."""
COMPACT_MODELS = ENVIRONMENTS / "compact-models"
"""The models as a home keeps them."""
PEER = ENVIRONMENTS / "peer"


def model_folder(language: str) -> Path:
    """Return where a language's default model is kept."""
    return MODELS / release_for(language).name


def compact_folder(language: str) -> Path:
    """Return where that model is kept as a home keeps it."""
    return COMPACT_MODELS / release_for(language).name


def prepare() -> None:
    """Build and download whatever is missing."""
    settings = {"KEEPSAKE_FULL": "1", "KEEPSAKE_ENVS": str(ENVIRONMENTS)}
    script = CHECKOUT / "scripts" / "setup.d" / "recall"
    subprocess.run([script], env=os.environ | settings, check=True)


def ask_peer(task: str, **arguments: object):
    """Run one of `peer.py`'s tasks in a new process, and return its result."""
    offline = {"HF_HUB_OFFLINE": "1", "ANONYMIZED_TELEMETRY": "False"}
    done = subprocess.run(
        [PEER / "bin" / "python", "-P", Path(__file__).with_name("peer.py"), task],
        input=json.dumps(arguments, default=str).encode(),
        env=os.environ | offline,
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout.splitlines()[-1])


async def download_models() -> None:
    """Fetch and convert the default models, unless that has been done."""
    hub = os.environ.get("HF_ENDPOINT", HUB)
    async with aiohttp.ClientSession(trust_env=True) as session:
        for language in ("en", "zh-Hans"):
            release, folder = release_for(language), model_folder(language)
            download = partial(Download, session, hub, release)
            await download(folder, compact=False).async_complete()
            if not (copy := compact_folder(language)).exists():
                shutil.copytree(folder, copy)
            await download(copy, compact=True).async_complete()


if __name__ == "__main__":
    asyncio.run(download_models())
