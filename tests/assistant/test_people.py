"""Who is speaking, and the options that say so."""

from datetime import UTC

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.assistant.seen_messages import read_seen
from custom_components.keepsake.channels.outbox import read_outbox
from custom_components.keepsake.channels.sent import read_sent
from custom_components.keepsake.errors import ShapeError
from custom_components.keepsake.features.extraction.digests import read_digested
from custom_components.keepsake.features.extraction.listening import read_waiting
from custom_components.keepsake.features.follow_ups.heartbeat import (
    read_heartbeat_history,
)
from custom_components.keepsake.home.blueprints import read_installed
from custom_components.keepsake.settings.people import PeopleSettings
from custom_components.keepsake.storage.shape import Fields
from tests.fixtures.devices import add_satellite


async def knows(keepsake, ollama, by=None, **how):
    await keepsake.say("Where is the toffee?", by, new=True, **how)
    return "my boot" in ollama.requests[-1].text


async def hide_toffee(keepsake, alex):
    await keepsake.call(
        "remember", alex, text="Toffee is in my boot", person=alex.person
    )


async def test_a_lone_residents_satellites_count_as_them_but_grant_no_rights(
    hass, keepsake, ollama, alex
):
    await keepsake.start(agent=ollama.agent)
    await hide_toffee(keepsake, alex)
    kitchen, speakers = add_satellite(hass, "kitchen"), []
    keepsake.runtime.assistant.dialogue.finished.listen(
        lambda t, _: speakers.append(t.speaker)
    )

    assert await knows(keepsake, ollama, alex, **kitchen)
    assert (speakers[0].is_admin, speakers[0].user_id) == (False, None)
    assert not await knows(keepsake, ollama)


async def test_a_shared_satellite_does_not_inherit_the_announcer(
    hass, started, ollama, alex
):
    await hide_toffee(started, alex)
    assert await knows(started, ollama, alex)
    assert not await knows(started, ollama, alex, **add_satellite(hass, "kitchen"))


async def test_an_assigned_device_is_its_owners_but_cannot_be_borrowed_by_name(
    hass, keepsake, ollama, alex, sam
):
    study = add_satellite(hass, "study")
    links = [{"person": alex.person, "devices": [study["device_id"], "tablet"]}]
    await keepsake.start({"people": {"links": links}}, agent=ollama.agent)
    await hide_toffee(keepsake, alex)

    assert await knows(keepsake, ollama, sam, **study)
    assert await knows(keepsake, ollama, device_id="tablet")
    hass.states.async_set(study["satellite_id"], "idle")
    assert not await knows(keepsake, ollama, sam, **study)
    assert not await knows(keepsake, ollama, sam, device_id="tablet")
    hass.states.async_remove(sam.person)
    assert not await knows(keepsake, ollama, sam, device_id="tablet")


async def test_the_options_refuse_what_cannot_work(hass, started, alex, sam):
    flows = hass.config_entries.options
    one = {"person": alex.person, "telegram_id": "1001"}
    for submitted, error in (
        ({"people": {"links": [one | {"telegram_id": "@alex"}]}}, "telegram_id"),
        ({"people": {"links": [one, one | {"person": sam.person}]}}, "linked_twice"),
        ({"people": {"links": [{"person": "person.nobody"}]}}, "unknown_person"),
        ({"assistant": {"fallback_agent": "conversation.keepsake"}}, "own_fallback"),
        ({"heartbeat": {"goal_templates": ["How is $goal?"]}}, "heartbeat_template"),
        (
            {"people": {"links": [one]}, "heartbeat": {"goal_templates": ["$text!"]}},
            None,
        ),
    ):
        form = await flows.async_init(started.entry.entry_id)
        result = await flows.async_configure(form["flow_id"], submitted)
        assert (result.get("errors") or {}).get("base") == error
    await hass.async_block_till_done()
    assert started.runtime.home.people.links.owner("telegram_id", 1001) == alex.person


def test_a_new_link_takes_over_from_an_old_one():
    old = PeopleSettings(
        (
            {"person": "person.a", "telegram_id": "1"},
            {"person": "person.b", "notify": ["notify.x", "notify.y"]},
        )
    )
    new = {"person": "person.c", "telegram_id": "1", "notify": ["notify.x"]}
    assert old.with_link(new) == [{"person": "person.b", "notify": ["notify.y"]}, new]


NAMES = "chats turns said muted busy_until checksums until id in language when key to"
KEYS = st.sampled_from(NAMES.split())
VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=4) | st.just("2027-03-01T10:00:00"),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=5)
    ),
    max_leaves=8,
)


@seed(4)
@settings(max_examples=150, deadline=None, database=None)
@given(st.dictionaries(KEYS, VALUES, max_size=5))
def test_a_damaged_working_file_is_read_or_refused_by_place(data):
    for read in (
        read_seen,
        read_sent,
        read_outbox,
        read_heartbeat_history,
        read_waiting,
        read_digested,
        read_installed,
    ):
        try:
            read(Fields(data, UTC))
        except ShapeError as err:
            assert err.path[0] in data  # noqa: PT017
