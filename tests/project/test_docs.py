"""The manual's examples run, and it covers what there is."""

import json
import re
from pathlib import Path

import pytest
from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.script import Script
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import load_yaml_dict, parse_yaml
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.keepsake.features.automations import include
from custom_components.keepsake.services import ACTIONS
from scripts import options_page
from tests.features.house_history.conftest import PastHouse

ROOT = options_page.ROOT
PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if path.exists()
}
SAYINGS = "docs/what-to-say.md"
SAMPLE = load_yaml_dict(Path(__file__).with_name("what_to_say.yaml"))
# The entities that the examples speak of.
HOME = {
    "binary_sensor.front_door": "off",
    "light.porch": "off",
    "sun.sun": "above_horizon",
}


def blocks(language):
    """Map each page to its examples, each with the line that leads up to it."""
    pattern = re.compile(rf"([^\n]*)\n\n```{language}\n(.*?)```", re.DOTALL)
    return {
        name: found for name, text in PAGES.items() if (found := pattern.findall(text))
    }


@pytest.mark.parametrize("page", blocks("yaml"))
async def test_the_yaml_examples_run(hass, keepsake, alex, sam, page):
    assert await async_setup_component(hass, "light", {})
    assert await async_setup_component(hass, "binary_sensor", {})
    for entity_id, state in HOME.items():
        door = {"device_class": "door"} if entity_id.endswith("_door") else {}
        hass.states.async_set(entity_id, state, door)
    await keepsake.start()
    await keepsake.call("weekly_compile", alex)

    for _, text in blocks("yaml")[page]:
        if "!include" in text:
            assert text.strip() == include.LINE
        elif re.search("^triggers:", text, re.MULTILINE):
            assert await async_validate_config_item(
                hass, "automation", parse_yaml(text)
            )
        else:
            script = Script(hass, cv.SCRIPT_SCHEMA(parse_yaml(text)), page, "test")
            assert await script.async_run(context=alex.context)


@pytest.mark.parametrize("page", blocks("json"))
async def test_the_file_examples_are_read(keepsake, page):
    await keepsake.start()

    for lead_in, text in blocks("json")[page]:
        name, *_ = re.findall(r"`([\w/-]+\.json)`", lead_in)
        keepsake.write(name, json.loads(text))
        await keepsake.settle()

        assert await keepsake.runtime.memory.store.use(lambda f, n=name: f.kind_of(n))
        assert set(keepsake.repairs) == {"no_pipeline"}


def listed_sentences():
    """Map each task of what-to-say.md to the sentences in its table."""
    tasks = (task.partition("\n") for task in PAGES[SAYINGS].split("\n## ")[1:])
    return {
        title: re.findall(r'"(.*?)"', " ".join(re.findall(r"(?m)^\| (.*?) \|", text)))
        for title, _, text in tasks
    }


class TestWhatToSay:
    @pytest.fixture
    def mock_recorder_before_hass(self, async_test_recorder):
        """Let the recorder's database be prepared before Home Assistant is."""

    @pytest.fixture
    async def home(self, recorder_mock, hass, clock, keepsake, alex, sam):
        """A home with a past and no model, at noon on Wednesday 4 March 2026."""
        assert await async_setup_component(hass, "light", {})
        home = PastHouse(hass, clock, keepsake)
        home.at("01 00:00")
        for entity_id, device in SAMPLE["devices"].items():
            home.add(entity_id, **device)
        home.expose(sam.person)
        for entity_id, changes in SAMPLE["past"].items():
            home.play(entity_id, *changes)
        await home.recorded()
        await home.start("04 12:00")
        await keepsake.call("monitor_entity", entity_id="switch.dishwasher")
        async_mock_service(hass, "light", "turn_off")
        return keepsake

    @pytest.mark.parametrize("task", listed_sentences())
    async def test_the_listed_sentences_work_with_no_model(self, home, alex, task):
        language = SAMPLE["languages"].get(task, "en")

        said = [
            (text, await home.say(text, alex, language=language))
            for text in listed_sentences()[task]
        ]

        expected = zip(said, SAMPLE["replies"][task], strict=True)
        assert [turn for turn, words in expected if words not in turn[1]] == []


async def test_every_action_field_and_entity_is_in_the_manual(hass, keepsake):
    await keepsake.start()
    entities = er.async_entries_for_config_entry(
        er.async_get(hass), keepsake.entry.entry_id
    )
    names = [entity.entity_id for entity in entities]
    for action in ACTIONS:
        names += [action.name, *map(str, action.schema.schema)]

    page = PAGES["docs/actions.md"].replace("?`", "`")
    assert [name for name in names if f"`{name}`" not in page] == []


def test_the_options_page_is_current():
    assert PAGES["docs/options.md"] == options_page.render(), (
        "python -m scripts.options_page"
    )


def test_links_lead_somewhere():
    broken = []
    for name, text in PAGES.items():
        for link in re.findall(r"\]\((?!http)([^)]+)\)", text):
            file, _, anchor = link.partition("#")
            target = Path(ROOT, name).parent / file if file else ROOT / name
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((name, link))
    assert broken == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {
        re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        for heading in headings
    }
