"""The options form, as the browser and as a program fill it in."""

import probatio
import pytest
from homeassistant.helpers import config_validation as cv

from custom_components.keepsake.options.layout import FIELDS
from scripts.live.client import _as_shown
from tests.project.test_translations import translations

pytestmark = pytest.mark.usefixtures("started")


@pytest.fixture
async def started(keepsake):
    await keepsake.start()


def sections(step):
    return probatio.to_field_list(
        step["data_schema"], custom_serializer=cv.custom_serializer
    )


def shown(step):
    form = _as_shown(sections(step), {})
    return {name: value for part in form.values() for name, value in part.items()}


async def opened(keepsake):
    return await keepsake.hass.config_entries.options.async_init(
        keepsake.entry.entry_id
    )


async def submit(keepsake, given=None, **changes):
    """Submit `given` as it is, or the whole form with some fields changed."""
    step = await opened(keepsake)
    step = await keepsake.hass.config_entries.options.async_configure(
        step["flow_id"], given or _as_shown(sections(step), changes)
    )
    await keepsake.hass.async_block_till_done()
    return step


def error(step, language="en"):
    text = translations(language)["options"]["error"][step["errors"]["base"]]
    return text.format(**step["description_placeholders"])


async def test_every_option_is_shown_once_explained_and_without_seconds(keepsake):
    form = sections(await opened(keepsake))
    texts = translations()["options"]["step"]["init"]["sections"]
    fields = [field for section in form for field in section["schema"]]

    assert sorted(f["name"] for f in fields) == sorted(name for _, name in FIELDS)
    assert [s["name"] for s in form if s["expanded"]] == ["everyday"]
    assert {s["name"] for s in form} == set(texts)
    for index, section in enumerate(form):
        text = texts[section["name"]]
        assert text["description"]
        assert text["name"].startswith("Advanced: ") == (index > 2)
        assert {f["name"] for f in section["schema"]} == set(text["data_description"])
    times = [f["selector"]["time"] for f in fields if "time" in f["selector"]]
    assert times
    assert all(config == {"no_second": True} for config in times)


async def test_everyday_options_are_stored_under_their_usual_keys(keepsake):
    await submit(keepsake, briefing_time="7:30", sensitivity="high")

    options = keepsake.entry.options
    assert "everyday" not in options
    assert options["schedule"]["briefing_time"] == "07:30:00"
    assert options["alerts"]["sensitivity"] == "high"


async def test_a_program_sends_stored_sections_and_the_rest_is_kept(keepsake):
    await submit(keepsake, weekly_day="friday", archive_days=30, quiet_end="06:00:00")
    before = shown(await opened(keepsake))

    await submit(
        keepsake,
        {
            "schedule": {"briefing": False},
            "alerts": {"sensitivity": "low"},
            "heartbeat": {"heartbeat_chance": 0},
        },
    )

    changes = {"briefing": False, "sensitivity": "low", "heartbeat_chance": 0}
    assert shown(await opened(keepsake)) == before | changes


@pytest.mark.parametrize(
    ("stored_in", "start", "end"),
    [
        ("alerts", "quiet_start", "quiet_end"),
        ("heartbeat", "silent_from", "silent_until"),
    ],
)
async def test_cleared_quiet_hours_stay_cleared(keepsake, stored_in, start, end):
    step = await submit(keepsake, **{start: None})
    assert "fill in both times or clear both" in error(step)

    await submit(keepsake, **{start: None, end: None})
    await submit(keepsake, archive_days=30)

    assert not {start, end} & set(shown(await opened(keepsake)))
    stored = keepsake.entry.options[stored_in]
    assert stored[start] == stored[end]


@pytest.mark.parametrize("minutes", [2, 721, 7.5])
async def test_an_error_names_the_field_and_keeps_what_was_typed(keepsake, minutes):
    step = await submit(keepsake, prebriefing_minutes=minutes, sensitivity="low")

    assert error(step) == (
        "“Time between check-ups” has to be a whole number from 5 to 720 min."
        " It is under “Advanced: Schedule”."
    )
    assert shown(step) == {"prebriefing_minutes": minutes}
    assert "alerts" not in keepsake.entry.options

    await keepsake.hass.config_entries.options.async_configure(
        step["flow_id"], {"schedule": {"prebriefing_minutes": 10}}
    )
    await keepsake.hass.async_block_till_done()
    assert keepsake.entry.options["schedule"]["prebriefing_minutes"] == 10
    assert keepsake.entry.options["alerts"]["sensitivity"] == "low"


async def test_correcting_one_field_clears_no_other(keepsake):
    step = await submit(keepsake, model_mirror="nowhere", embeddings_key="secret")
    assert shown(step) == {"model_mirror": "nowhere"}

    await keepsake.hass.config_entries.options.async_configure(
        step["flow_id"], {"search": {}}
    )
    await keepsake.hass.async_block_till_done()

    assert "model_mirror" not in keepsake.entry.options["search"]
    assert keepsake.entry.options["search"]["embeddings_key"] == "secret"


async def test_an_error_is_in_the_language_of_the_home(hass, keepsake):
    await hass.config.async_update(language="pt-BR")
    await hass.async_block_till_done()
    step = await submit(keepsake, briefing_time="25:00")
    assert "“Horário do resumo da noite” não aceita" in error(step, "pt-BR")


async def test_an_unknown_option_is_refused(keepsake):
    for given in {"nothing": {}}, {"alerts": {"volume": 3}}, {"alerts": "high"}:
        assert (await submit(keepsake, given))["errors"] == {"base": "unknown_option"}
