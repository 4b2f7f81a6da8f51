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
from homeassistant.util.yaml import parse_yaml

from custom_components.keepsake.features.automations import include
from custom_components.keepsake.services import ACTIONS
from scripts import options_page

ROOT = options_page.ROOT
PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if path.exists()
}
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


async def test_the_listed_sentences_need_no_model(keepsake, ollama, sam):
    table = PAGES["docs/actions.md"].partition("| Say | Keepsake |\n|---|---|\n")[2]
    sentences = re.findall(r"^\| (.*?) \|", table.partition("\n\n")[0], re.MULTILINE)
    await keepsake.start(agent=ollama.agent)

    replies = [await keepsake.say(sentence, sam) for sentence in sentences]

    assert not ollama.requests
    assert "loft" in replies[-1]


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
