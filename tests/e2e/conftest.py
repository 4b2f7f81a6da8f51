"""Each module here shares one real `hass` process, which it may shape.

A module can set `PLAN` (a `Plan`), `SETUP` (fields of Keepsake's setup form over
the usual ones, or None to leave Keepsake out) and `OPTIONS`.
"""

import dataclasses
import re
from unittest.mock import patch

import pytest
import pytest_asyncio

from scripts.live.house import House
from scripts.live.log import complaints
from scripts.live.process import Plan
from tests.scripted.ollama import MODEL, ScriptedOllama
from tests.scripted.telegram import ALEX, ScriptedTelegram

# Left on, these would take replies that a test has queued, or add to them by chance.
CALM = {"learn_from_talk": False, "heartbeat_chance": 0}

shared = pytest_asyncio.fixture(scope="module", loop_scope="session")


@pytest.hookimpl(wrapper=True)
def pytest_pycollect_makeitem(obj):
    """Run the tests on the loop where the module's servers live."""
    if getattr(obj, "__name__", "").startswith("test_"):
        pytest.mark.asyncio(loop_scope="session")(obj)
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    """Allow sockets from one test to the next; they still only reach loopback."""
    with patch("pytest_socket.disable_socket"):
        return (yield)


@pytest.fixture(autouse=True)
def verify_cleanup():
    """Replaces a check for leftovers of an in-process Home Assistant."""


@shared
async def ollama_server():
    async with ScriptedOllama() as server:
        yield server


@shared
async def telegram_server():
    async with ScriptedTelegram() as server:
        yield server


@pytest.fixture(scope="module")
def first_bot(telegram_server):
    return telegram_server.add_bot()


@pytest.fixture(scope="module")
def no_downloads(ollama_server):
    """An environment whose model hub has no models."""
    return {"HF_ENDPOINT": ollama_server.url}


@shared
async def shared_house(
    request, tmp_path_factory, ollama_server, telegram_server, first_bot, no_downloads
):
    plan = getattr(request.module, "PLAN", Plan())
    plan = dataclasses.replace(plan, environment=no_downloads | plan.environment)
    async with House(tmp_path_factory.mktemp("house"), plan) as house:
        first_bot.now = lambda: house.process.now().timestamp()
        agent, ai_task = await house.add_ollama(ollama_server.url, MODEL)
        first_bot.entry_id, entities = await house.add_telegram(
            telegram_server.url, first_bot.token, [c.id for c in first_bot.allowed]
        )
        first_bot.notify = dict(zip(first_bot.allowed, entities, strict=True))
        if (setup := getattr(request.module, "SETUP", {})) is not None:
            form = {"agent": agent, "ai_task": ai_task}
            form |= {"notify": [first_bot.notify[ALEX]]} | setup
            await house.add_keepsake(**{k: v for k, v in form.items() if v})
            await house.set_options(**CALM | getattr(request.module, "OPTIONS", {}))
            await house.talk_to()
        yield house


@pytest.fixture(scope="module")
def log_reader(shared_house):
    """Gives each line of the log once."""
    with shared_house.process.log_file.open(errors="replace") as log:
        yield log


@pytest.fixture
def expected_errors():
    """Patterns of errors that a test means to cause: `expected_errors.append(…)`."""
    return []


@pytest.fixture
def house(request, shared_house, log_reader, ollama, telegram, expected_errors):
    """The module's house. The test fails if the log complains of Keepsake."""
    yield shared_house
    log = log_reader.read()
    request.node.add_report_section("teardown", "Home Assistant log", log)
    found = [
        complaint
        for complaint in complaints(log)
        if not any(re.search(pattern, complaint) for pattern in expected_errors)
    ]
    assert not found, "\n".join(found)


@pytest.fixture
def ollama(ollama_server):
    ollama_server.reset()
    return ollama_server


@pytest.fixture
def telegram(first_bot):
    first_bot.reset()
    return first_bot
