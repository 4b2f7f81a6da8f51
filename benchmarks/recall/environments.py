"""The comparison stack's environment and the real models, fetched on first use."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import aiohttp

from custom_components.keepsake.models.meaning.choice import HUB
from custom_components.keepsake.models.meaning.download import Download
from custom_components.keepsake.models.meaning.releases import release_for

CHECKOUT = Path(__file__).parents[2]
ENVIRONMENTS = Path(sys.prefix).parent
MODELS = ENVIRONMENTS / "models"
PEER = ENVIRONMENTS / "peer"


def model_folder(language: str) -> Path:
    """Return where a language's default model is kept."""
    return MODELS / release_for(language).name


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
    """Fetch the default models, unless they are here."""
    hub = os.environ.get("HF_ENDPOINT", HUB)
    async with aiohttp.ClientSession(trust_env=True) as session:
        for language in ("en", "zh-Hans"):
            release, folder = release_for(language), model_folder(language)
            await Download(session, hub, release, folder).async_complete()


if __name__ == "__main__":
    asyncio.run(download_models())
