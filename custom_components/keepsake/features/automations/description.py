"""Tells what an automation does, from its validated configuration alone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from homeassistant.core import HomeAssistant

from ...language.words import Words
from ...memory.texts import one_line
from .effects import action_of, device_action_name, script_behind
from .steps import Config, enabled, kind_of
from .targets import Target, data_of, domain_of, read_target, target_of
from .wording import AutomationWording

_VARIABLES = ("trigger_variables", "variables")


class AutomationDescription:
    """When it runs, on what conditions, and each of its steps."""

    def __init__(self, hass: HomeAssistant, words: Words, config: Config) -> None:
        self._hass = hass
        self._words = words
        self._wording = AutomationWording(hass, words)
        self._say = self._wording.say
        self._config = config

    def text(self) -> str:
        """Describe it in full, a line to a step."""
        config = self._config
        lines = [self._say("when", triggers=self._triggers(config["triggers"]))]
        if config.get("conditions"):
            told = self._wording.conditions(config["conditions"])
            lines.append(self._say("only_if", conditions=told))
        variables = [{"variables": config[key]} for key in _VARIABLES if key in config]
        lines += [self._say("then"), *self._steps([*variables, *config["actions"]])]
        if (starts_on := config.get("initial_state")) is not None:
            lines.append(self._say("starts_on" if starts_on else "starts_off"))
        return "\n".join(lines)

    def name(self) -> str:
        """Make up a name, for an automation that came without one."""
        first = next(self._steps(self._config["actions"]), "").removeprefix("• ")
        triggers = self._triggers(self._config["triggers"])
        return one_line(self._say("name", action=first, triggers=triggers), 80)

    def _triggers(self, triggers: Iterable[Config]) -> str:
        told = [
            self._wording.trigger(trigger)
            + (f" [{self._wording.quote(trigger['id'])}]" if "id" in trigger else "")
            for trigger in enabled(triggers)
        ]
        return self._say("or_clause").join(told) or self._say("never")

    def _steps(self, steps: Iterable[Config]) -> Iterator[str]:
        for step in steps:
            first, *rest = self._step(step)
            if step.get("enabled", True) is not True and kind_of(step) != "condition":
                first = self._say("off", text=first)
            yield f"• {first}"
            yield from (f"  {line}" for line in rest)

    def _step(self, step: Config) -> Iterator[str]:
        say, wording = self._say, self._wording
        match kind := kind_of(step):
            case "if":
                yield say("step.if", conditions=wording.conditions(step["if"]))
                yield from self._steps(step["then"])
                yield from self._otherwise(step.get("else"))
            case "choose":
                yield say("step.choose")
                for option in step["choose"]:
                    told = wording.conditions(option["conditions"])
                    yield say("step.if", conditions=told)
                    yield from self._steps(option["sequence"])
                yield from self._otherwise(step.get("default"))
            case "repeat":
                yield self._repeat(step["repeat"])
                yield from self._steps(step["repeat"]["sequence"])
            case "parallel":
                yield say("step.parallel")
                for branch in step["parallel"]:
                    alone = len(branch["sequence"]) == 1 and "enabled" not in branch
                    yield from self._steps(branch["sequence"] if alone else [branch])
            case "sequence":
                yield say("step.sequence")
                yield from self._steps(step["sequence"])
            case _:
                yield self._single(kind, step)

    def _otherwise(self, steps: list[Config] | None) -> Iterator[str]:
        if steps:
            yield self._say("step.otherwise")
            yield from self._steps(steps)

    def _repeat(self, repeat: Config) -> str:
        how = next(
            key for key in ("while", "until", "count", "for_each") if key in repeat
        )
        tell = (
            self._wording.conditions
            if how in ("while", "until")
            else self._wording.value
        )
        return self._say(f"step.repeat_{how}", value=tell(repeat[how]))

    def _single(self, kind: str, step: Config) -> str:
        say, wording = self._say, self._wording
        match kind:
            case "call_service":
                return self._call(step)
            case "scene":
                return self._action("scene.turn_on", Target((step["scene"],)))
            case "device":
                target = read_target(self._hass, step)
                target = replace(target, places=()) if target.entities else target
                text = self._action(device_action_name(self._hass, step), target)
                return wording.with_settings(text, wording.leftovers(step))
            case "condition":
                return say("step.condition", conditions=wording.conditions([step]))
            case "wait_for_trigger" | "wait_template":
                tell = self._triggers if kind == "wait_for_trigger" else wording.value
                text = say(f"step.{kind}", value=tell(step[kind]))
                return wording.with_settings(text, {"timeout": step.get("timeout")})
            case "variables":
                return wording.with_settings(
                    say("step.variables"), step[kind].as_dict()
                )
        return say(f"step.{kind}", value=wording.value(step[kind]))

    def _call(self, step: Config) -> str:
        action, data = action_of(step), data_of(step)
        target = target_of(self._hass, step)
        if not isinstance(action, str):
            text = self._say("action.templated", action=self._wording.value(action))
        elif script := script_behind(self._hass, action):
            text = self._action("script.turn_on", Target((script,)))
        elif domain_of(action) == "notify" and "message" in data:
            text = self._say(
                "action.notify",
                message=self._wording.quote(data.pop("message")),
                target=self._wording.target(target)
                or action.removeprefix("notify.").replace("_", " "),
            )
        else:
            text = self._action(action, target)
        return self._wording.with_settings(text, data)

    def _action(self, action: str, target: Target) -> str:
        domain, _, service = action.partition(".")
        names = self._wording.target(target)
        if not names:
            return self._say("action.plain", action=action)
        verbs = self._words.data("automations.describe.verb")
        verb = verbs.get(f"{domain}_{service}") or verbs.get(service)
        if verb is None:
            return self._say("action.aimed", action=action, target=names)
        if target.places or target.everything or target.templated:
            kinds = self._words.data("automations.describe.domain")
            names = self._say(
                "target.limited", target=names, kind=kinds.get(domain, domain)
            )
        return str(verb).format(target=names)
