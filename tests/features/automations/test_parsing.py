import json
from datetime import date, time

import pytest
import yaml
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.approvals.refusal import Refused
from custom_components.keepsake.features.automations.parsing import (
    read_automation,
    write_yaml,
)

MEANT = {
    "alias": "Porch",
    "triggers": [
        {
            "trigger": "state",
            "entity_id": "binary_sensor.door",
            "from": "off",
            "to": "on",
        },
        {"trigger": "time", "at": "22:30"},
    ],
    "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}],
}
OLD = """\
alias: Porch
trigger:
  - platform: state
    entity_id: binary_sensor.door
    from: off
    to: on
  - platform: time
    at: 22:30
action:
  - service: light.turn_on
    target: {entity_id: light.porch}
"""
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def indented(text):
    return "".join(f"    {line}\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "source",
    [
        MEANT,
        [MEANT],
        {"automation": [MEANT]},
        OLD,
        "\ufeff" + OLD.replace("\n", "\r\n"),
        indented(OLD),
        f"```yaml\n{OLD}```",
        f"Here it is:\n\n```\n{indented(OLD)}```\nShall I go on?",
        f"~~~yml\n{OLD}",
        f"---\n{OLD}",
        json.dumps(MEANT, indent="\t"),
        f"```json\n{json.dumps(MEANT)}```",
        f"```json {json.dumps(MEANT)}```",
    ],
)
def test_every_way_of_writing_it_reads_the_same(source):
    assert read_automation(source) == MEANT


def test_a_mapping_that_yaml_already_misread_is_put_right():
    misread = yaml.safe_load(OLD + "condition: {condition: time, after: 7:05:30}")
    assert misread["trigger"][1]["at"] == 1350

    config = read_automation(misread)

    assert config["triggers"] == [
        MEANT["triggers"][0],
        {"trigger": "time", "at": "22:30:00"},
    ]
    assert config["conditions"]["after"] == "07:05:30"
    heating = read_automation(yaml.safe_load("action: {data: {hvac_mode: off}}"))
    assert heating["actions"]["data"] == {"hvac_mode": "off"}
    assert read_automation('{"description": null, "mode": "single"}') == {
        "mode": "single"
    }


def test_an_actions_own_data_and_an_attributes_value_are_left_alone():
    step = {"action": "a.b", "data": {"service": "x", "state": True, "at": 90}}
    trigger = {"trigger": "state", "attribute": "muted", "to": True}
    config = {"triggers": [trigger], "actions": [step]}

    assert read_automation(config) == config


def test_values_stay_what_their_author_typed():
    text = (
        "data: {code: 0123, answer: no, day: 2026-01-02, level: 40, part: .5, up: true}"
    )

    assert read_automation(text)["data"] == {
        "code": "0123",
        "answer": "no",
        "day": "2026-01-02",
        "level": 40,
        "part": 0.5,
        "up": True,
    }
    assert read_automation({"data": [date(2026, 1, 2), time(7)]}) == {
        "data": ["2026-01-02", "07:00:00"]
    }


def test_a_fence_inside_a_message_is_part_of_the_message():
    text = "actions:\n- data:\n    message: |\n      ```\n      hi\n      ```\n"

    assert read_automation(text)["actions"][0]["data"]["message"] == "```\nhi\n```\n"


def test_a_modest_alias_is_expanded():
    config = read_automation(
        "a: &light {entity_id: light.porch}\nb: {<<: *light, c: 1}"
    )

    assert config["b"] == {"entity_id": "light.porch", "c": 1}


def shared_parts():
    part = ["x"] * 9
    for _ in range(12):
        part = [part] * 9
    return {"a": part}


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("alias: !secret wifi", "tag"),
        ("alias: '!secret wifi'", "tag"),
        ("alias: !include other.yaml", "tag"),
        ("alias: !!binary aGk=", "tag"),
        pytest.param(BOMB, "too_large", id="aliases"),
        pytest.param(shared_parts(), "too_large", id="shared"),
        ("a: &a [*a]", "too_deep"),
        pytest.param("[" * 30_000, "too_deep", id="brackets"),
        ('{"a":' * 21 + "1" + "}" * 21, "too_deep"),
        pytest.param("alias: " + "é" * 33_000, "too_large", id="long text"),
        pytest.param({"alias": "x" * 66_000}, "too_large", id="long mapping"),
        ("alias: a\nalias: b", "repeated_key"),
        ('{"alias": 1, "alias": 2}', "repeated_key"),
        ("action: []\nactions: []", "repeated_key"),
        ("- alias: a\n- alias: b", "several"),
        ("turn on the porch light", "not_a_mapping"),
        ("", "not_a_mapping"),
        ("alias: [unclosed", "syntax"),
        pytest.param("alias: \x00", "syntax", id="nul"),
        ('{"a": NaN}', "value"),
        ('{"a": "\\ud800"}', "value"),
        ("use_blueprint: {path: a.yaml}", "blueprint"),
    ],
)
def test_what_is_unsafe_or_unclear_is_refused(source, reason):
    with pytest.raises(Refused, match=rf"\.{reason}$"):
        read_automation(source)


PIECES = st.sampled_from(
    [*"[]{}:,-&*!|>#'\"`\n ?", "on", "to", "at", "22:30", "<<", "a", "```"]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | PIECES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            PIECES | st.just("triggers") | st.integers(0, 3), inner, max_size=3
        )
    ),
    max_leaves=12,
)


@seed(6)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(PIECES, max_size=25).map("".join) | VALUES)
def test_anything_is_either_refused_or_survives_being_written_out(source):
    try:
        config = read_automation(source)
    except Refused:
        return
    assert (
        yaml.safe_load(write_yaml(config)) == json.loads(json.dumps(config)) == config
    )
