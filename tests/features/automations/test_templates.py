import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.features.automations.templates import lookups_in

NAMED = [
    "states('light.a')",
    "states.light.a.attributes.brightness",
    "states['light.a'].state",
    "'light.a' | state_attr('brightness') | int(0)",
    "'light.a' is is_state('on')",
    "is_state('light.' 'a', states(trigger.entity_id))",
    "distance(1.5, 2.5, 'Light.A')",
    "[states('light.a')] | map('upper') | selectattr('x', 'eq', 'states') | list",
]
OPEN_ENDED = [
    "states | list",
    "states.lock | map(attribute='state') | list",
    "states['lock']",
    "states('lock.' ~ 'door')",
    "states(*names)",
    "('lock.' ~ 'door') | states",
    "name is has_value",
    "names | map('states') | list",
    "names | map('sta' ~ 'tes') | list",
    "rows | selectattr('id', 'is_state', 'on') | list",
    "expand('group.all')",
    "'kitchen' | area_entities",
    "distance('zone.home', name)",
    "states('light.a', states.lock)",
    "0 }}{% set trigger = {'entity_id': name} %}{{ states(trigger.entity_id)",
    "(",
]


def lookups(expression):
    return lookups_in(f"{{{{ {expression} }}}}", trust_trigger=True)


@pytest.mark.parametrize("expression", NAMED)
def test_an_entity_that_is_written_out_is_found(expression):
    found = lookups(expression)

    assert (found.entities, found.open_ended) == (("light.a",), False)


@pytest.mark.parametrize("expression", OPEN_ENDED)
def test_a_template_that_could_read_any_entity_is_told_apart(expression):
    assert lookups(expression).open_ended


@seed(6)
@settings(max_examples=40, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(NAMED), max_size=3),
    st.sampled_from(OPEN_ENDED[:-2]),
    st.sampled_from(["({}) ~ ({})", "({}) if ({})", "({}) | default({})"]),
)
def test_no_wrapping_hides_an_open_ended_lookup(named, expression, form):
    for each in named:
        expression = form.format(each, expression)

    assert lookups(expression).open_ended
