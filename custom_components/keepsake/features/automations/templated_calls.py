"""The actions and targets that a step's templates can choose."""

from fnmatch import fnmatchcase

from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import Template

from .steps import Config
from .targets import TARGET_KEYS, Target, domain_of, read_target, target_of
from .template_choices import ANYTHING, KnownValues, choices_of

# None of their actions runs other actions, and they only act on their targets.
_HARMLESS = frozenset(
    (
        *("button", "climate", "counter", "cover", "fan", "humidifier", "lawn_mower"),
        *("input_boolean", "input_button", "input_datetime", "input_number"),
        *("input_select", "input_text", "light", "media_player", "notify", "number"),
        *("persistent_notification", "remote", "select", "switch", "timer", "todo"),
        *("tts", "vacuum", "water_heater"),
    )
)


def action_patterns(action: Template) -> list[str]:
    """Return what a templated action can be, such as `light.turn_*`.

    Empty unless each choice starts with a harmless domain. An action's name has only
    one dot, so whatever the template adds stays within that domain.
    """
    patterns = sorted({text.lower() for text in choices_of(action.template, {})} - {""})
    is_a_choice = len(patterns) > 1 or any(ANYTHING in each for each in patterns)
    harmless = all("." in each and domain_of(each) in _HARMLESS for each in patterns)
    return patterns if is_a_choice and harmless else []


def actions_matching(hass: HomeAssistant, pattern: str) -> list[str]:
    """Return the actions of this home that fit a pattern."""
    domain = domain_of(pattern)
    offered = (f"{domain}.{s}" for s in hass.services.async_services_for_domain(domain))
    return sorted(action for action in offered if fnmatchcase(action, pattern))


def chosen_target(
    hass: HomeAssistant, step: Config, known: KnownValues
) -> Target | None:
    """Return all that a step's templates can aim at, or None if that is open."""
    chosen: dict[str, list[str]] = {}
    for key, source in target_of(hass, step).templates:
        choices = sorted(choices_of(source, known))
        if key not in TARGET_KEYS or any(ANYTHING in text for text in choices):
            return None
        names = (name.strip() for text in choices for name in text.split(","))
        chosen.setdefault(key, []).extend(filter(None, names))
    return read_target(hass, chosen)
