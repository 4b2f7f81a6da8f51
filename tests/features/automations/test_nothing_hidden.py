"""Any change to an automation's behaviour changes its description, and its idea."""

from copy import deepcopy
from random import Random

import pytest
import yaml
from homeassistant.helpers import area_registry as ar

from custom_components.keepsake.compat.automations import (
    InvalidAutomationError,
    async_validate,
)
from custom_components.keepsake.features.automations.description import (
    AutomationDescription,
)
from custom_components.keepsake.features.automations.identity import idea_of
from custom_components.keepsake.language.words import load_words

LONG = "{{ " + " and ".join(f"x{n} > 1" for n in range(30)) + " and y > 5 }}"
# No value here is a default, so that each of them makes a difference.
PARTS = yaml.safe_load(f"""
settings:
  - {{mode: restart}}
  - {{mode: queued, max: 3}}
  - {{mode: parallel, max: 4, initial_state: false}}
  - {{variables: {{room: light.a, level: 3}}, trigger_variables: {{limit: 2}}}}
triggers:
  - {{trigger: state, entity_id: light.a, to: null}}
  - {{trigger: state, entity_id: [light.a, switch.a], from: "off", to: "on", for: 90}}
  - {{trigger: state, entity_id: light.a, attribute: hue, not_to: 3, enabled: false}}
  - {{trigger: numeric_state, entity_id: sensor.a, above: 5, below: 12.5, for: 3}}
  - {{trigger: numeric_state, entity_id: sensor.a, above: 5, value_template: "{LONG}"}}
  - {{trigger: time, at: ["07:00"], weekday: [sat, mon], variables: {{early: 1}}}}
  - {{trigger: time, at: {{entity_id: sensor.a, offset: -600}}}}
  - {{trigger: time_pattern, minutes: 5, enabled: "{{{{ limit > 1 }}}}"}}
  - {{trigger: sun, event: sunset, offset: 60, variables: {{late: 1}}}}
  - {{trigger: template, value_template: "{{{{ states('sensor.a') | int(3) > 5 }}}}"}}
  - {{trigger: light.turned_on, target: {{area_id: hall}}, options: {{behavior: all}}}}
  - {{trigger: event, event_type: bell, event_data: {{id: 1, alias: front}}}}
conditions:
  - {{condition: state, entity_id: [light.a, light.b], state: "on", match: any}}
  - {{condition: numeric_state, entity_id: sensor.a, attribute: hue, below: 3}}
  - {{condition: time, after: "22:00", before: "06:00", weekday: [fri, sat]}}
  - {{condition: sun, after: sunset, after_offset: 60, enabled: false}}
  - {{condition: template, value_template: "{LONG}"}}
  - {{condition: template, value_template: "{{{{ is_state('light.a', 'on') }}}}"}}
  - condition: template
    value_template: "{{{{ state_attr('light.a', 'hue') | float(1) > 2 and not x }}}}"
  - condition: or
    conditions:
      - {{condition: template, value_template: "{{{{ now().hour > 5 }}}}"}}
      - {{condition: light.is_on, target: {{area_id: hall}}}}
steps:
  - {{action: light.turn_on, entity_id: light.a, continue_on_error: true}}
  - {{action: light.turn_on, target: {{area_id: hall}}, data: {{brightness_pct: 5}}}}
  - {{action: light.turn_off, target: {{entity_id: "{{{{ room }}}}"}}, enabled: false}}
  - {{action: light.turn_off, target: "{{{{ {{'area_id': room}} }}}}"}}
  - {{action: light.turn_on, entity_id: light.a, data: "{{{{ {{'flash': 1}} }}}}"}}
  - {{action: "light.turn_{{{{ way }}}}", target: {{entity_id: light.a}}}}
  - {{action: notify.alex, data: {{message: "It is {{{{ states('sensor.a') }}}}"}}}}
  - {{action: notify.alex, data: {{message: "{LONG}", data: {{id: 1, tag: null}}}}}}
  - {{action: radio.scan, response_variable: found, enabled: "{{{{ level > 1 }}}}"}}
  - {{action: script.a, data: {{level: 2}}}}
  - {{scene: scene.a}}
  - {{delay: 1.5}}
  - {{delay: {{minutes: "{{{{ level }}}}"}}}}
  - {{wait_template: "{LONG}", timeout: 30, continue_on_timeout: false}}
  - {{wait_for_trigger: {{trigger: time, at: "08:00"}}, timeout: 5}}
  - {{event: ping, event_data: {{level: 1}}}}
  - {{variables: {{level: 4}}}}
  - {{stop: Done, error: true}}
  - {{set_conversation_response: Good night}}
""")
SWAPS = [
    *((".a", ".b"), ("light.a", "switch.a"), ("light.", "switch."), ("hall", "den")),
    *(("turn_on", "turn_off"), ("turn_on", "toggle"), ("sunset", "sunrise")),
    *(("on", "off"), ("sat", "tue"), (":00", ":01"), ("queued", "parallel")),
    *(("y > 5", "y > 6"), (" > ", " >= "), (" and ", " or "), ("int(", "float(")),
    *(("(1)", "(0)"), ("(3)", ""), ("room", "other"), ("level", "limit")),
    *(("or", "and"), ("or", "not"), ("restart", "single"), ("It is", "It  is")),
]


def some(rng, kind, most):
    return deepcopy(rng.sample(PARTS[kind], rng.randint(1, most)))


def random_steps(rng, depth):
    steps = some(rng, "steps", 2)
    if depth:
        inner, other = random_steps(rng, depth - 1), some(rng, "steps", 1)
        test = some(rng, "conditions", 1)
        block = rng.choice(
            [
                {"if": test, "then": inner},
                {"if": test, "then": inner, "else": other},
                {"choose": [{"conditions": test, "sequence": inner}], "default": other},
                {"repeat": {rng.choice(["while", "until"]): test, "sequence": inner}},
                {"repeat": {"count": 2, "sequence": inner}, "continue_on_error": True},
                {"parallel": [{"sequence": inner}, *other]},
            ]
        )
        steps.insert(0, block)
    return steps


def changes_to(node):
    """Yield copies with one value changed, left out, or moved out of its block."""
    if isinstance(node, dict):
        for key, value in node.items():
            if key != "stop":
                yield {k: v for k, v in node.items() if k != key}
                yield from (node | {key: new} for new in changes_to(value))
    elif isinstance(node, list):
        for at, item in enumerate(node):
            before, after = node[:at], node[at + 1 :]
            yield before + after
            yield from ([*before, new, *after] for new in changes_to(item))
            if isinstance(item, dict) and item.get("then"):
                *inside, last = item["then"]
                yield [*before, item | {"then": inside}, last, *after]
    elif isinstance(node, bool):
        yield not node
    elif isinstance(node, int | float):
        yield node + 1
    elif isinstance(node, str):
        yield from (node.replace(old, new) for old, new in SWAPS if old in node)


@pytest.mark.parametrize(
    ("seed", "language"), list(enumerate(["en", "pt-BR", "zh-Hans"] * 2))
)
async def test_a_change_of_behaviour_changes_the_description(hass, seed, language):
    for domain in ("light", "switch", "sensor", "script", "scene"):
        for key in "ab":
            hass.states.async_set(f"{domain}.{key}", "on", {"friendly_name": "Same"})
    for area in ("Hall", "Den"):
        ar.async_get(hass).async_create(area)
    rng, words, compared = Random(seed), load_words(language), 0

    async def told(config):
        valid = (await async_validate(hass, config)).config
        return AutomationDescription(hass, words, valid).text(), idea_of(hass, valid)

    for _ in range(3):
        config = some(rng, "settings", 1)[0] | {
            "triggers": some(rng, "triggers", 3),
            "conditions": some(rng, "conditions", 2),
            "actions": random_steps(rng, 2),
        }
        text, idea = await told(config)
        for changed in changes_to(config):
            try:
                other_text, other_idea = await told(changed)
            except InvalidAutomationError:
                continue
            compared += 1
            assert other_text != text, (config, changed)
            assert other_idea != idea, (config, changed)

    assert compared > 100


async def test_a_key_that_has_no_words_is_shown_as_it_is(hass):
    config = {
        "triggers": {"trigger": "sun", "event": "sunset"},
        "conditions": {"condition": "time", "after": "22:00"},
        "actions": {"delay": 1},
    }
    valid = (await async_validate(hass, config)).config
    parts = [valid, *(valid[key][0] for key in config)]
    for number, part in enumerate(parts):
        part["novelty"] = number

    text = AutomationDescription(hass, load_words("en"), valid).text()

    assert all(f"novelty: {number}" in text for number in range(len(parts)))
