import hashlib
from pathlib import Path

import pytest

from custom_components.keepsake.models.meaning import indexer, releases
from custom_components.keepsake.models.meaning.download import Release
from custom_components.keepsake.models.meaning.trouble import SearchPart
from custom_components.keepsake.recall.encoder.model import SentenceModel
from tests.models.meaning.servers import ChromaServer, Endpoint, Hub
from tests.recall.tiny_model import write_model
from tests.scripted.waiting import until


class Home:
    """Keepsake, with one preference that only its meaning can find."""

    liking = "Thermostat: 19 degrees"

    def __init__(self, keepsake):
        self.keepsake = keepsake
        self.cache = Path(keepsake.hass.config.cache_path("keepsake"))

    async def start(self, **search):
        await self.keepsake.start({"search": search})
        self.liking_id = await self.remember(self.liking)

    async def change(self, **search):
        entries = self.keepsake.hass.config_entries
        entries.async_update_entry(self.keepsake.entry, options={"search": search})
        await self.keepsake.reload()

    async def remember(self, text, by=None, **fields):
        return (await self.keepsake.call("remember", by, text=text, **fields))["id"]

    async def progress(self):
        return await self.keepsake.runtime.models.search.async_progress()

    async def reaches(self, encoder):
        async def there():
            now = await self.progress()
            return now.encoder == encoder and not (encoder == "ready" and now.pending)

        await until(there, f"the encoder to be {encoder}")

    async def recalls_by(self):
        assert await self.keepsake.recall("thermostat") == [self.liking]
        found = await self.keepsake.recall("heating")
        return "meaning" if found == [self.liking] else "keyword"

    async def check(self, name):
        checks = await self.keepsake.runtime.features.async_examine()
        return next(check for check in checks if check.name == name)

    @property
    def repairs(self):
        return [name for name in self.keepsake.repairs if name in SearchPart]

    def reason(self, repair):
        return self.keepsake.repairs[repair].translation_placeholders["reason"]


@pytest.fixture
def home(keepsake, monkeypatch):
    monkeypatch.setattr(indexer, "FIRST_RETRY", 0.05)
    monkeypatch.setattr(indexer, "LAST_RETRY", 0.2)
    # A busy test machine must not count as a missed deadline.
    monkeypatch.setattr("custom_components.keepsake.models.search.DEADLINE", 60)
    return Home(keepsake)


@pytest.fixture(scope="session")
def model_folder(tmp_path_factory):
    return write_model(tmp_path_factory.mktemp("model"))


@pytest.fixture
async def hub(model_folder, monkeypatch, socket_enabled):
    """Serves the tiny model, which stands as the pinned English one."""
    files = {
        str(path.relative_to(model_folder)): (
            path.stat().st_size,
            hashlib.sha256(path.read_bytes()).hexdigest(),
        )
        for path in model_folder.rglob("*.*")
    }
    monkeypatch.setattr(releases, "ENGLISH", Release("maker/tiny", "abc123", files))
    server = await Hub(model_folder).start()
    yield server
    await server.stop()


@pytest.fixture
async def endpoint(model_folder, tmp_path, socket_enabled):
    server = await Endpoint(SentenceModel(model_folder, tmp_path / "packed")).start()
    server.options = {
        "encoder": "endpoint",
        "embeddings_url": server.url,
        "embeddings_model": "tiny",
    }
    yield server
    await server.stop()


@pytest.fixture
async def chroma(tmp_path, socket_enabled):
    server = ChromaServer(tmp_path / "chroma")
    try:
        yield await server.start()
    finally:
        await server.stop()
