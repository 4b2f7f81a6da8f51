"""Tells what an automation does, from its validated configuration alone.

As in `wording`, a key is either taken out by the phrase that tells it, or shown as is.
"""

from collections.abc import Iterable, Mapping

from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import Template

from ...approvals.outline import OutlineNode, write_outline
from ...language.words import Words
from ...memory.texts import one_line
from .effects import device_action_name, script_behind
from .steps import Config, enabled, kind_of, settings_of
from .targets import TARGET_KEYS, Target, domain_of, read_target
from .wording import AutomationWording, Untold, device_target, untold


class AutomationDescription:
    """When it runs, on what conditions, and each of its steps."""

    def __init__(self, hass: HomeAssistant, words: Words, config: Config) -> None:
        self._hass = hass
        self._wording = AutomationWording(hass, words)
        self._values = self._wording.values
        self._say = self._values.say
        self._config = config

    def text(self) -> str:
        """Describe it in full, a line to a step."""
        say, config, rest = self._say, self._config, settings_of(self._config)
        before = [
            say(key, values=self._values.value(rest.pop(key)))
            for key in ("trigger_variables", "variables")
            if key in rest
        ]
        before.append(say("when", triggers=self._triggers(config["triggers"])))
        if config.get("conditions"):
            told = self._wording.conditions(config["conditions"])
            before.append(say("only_if", conditions=told))
        after = []
        if "mode" in rest:
            after.append(say(f"mode.{rest.pop('mode')}", max=rest.pop("max", None)))
        if "initial_state" in rest:
            after.append(
                say("starts_on" if rest.pop("initial_state") else "starts_off")
            )
        if rest:
            after.append(say("also", values=self._values.settings(rest)))
        then = OutlineNode(say("then"), self._steps(config["actions"]))
        return write_outline(
            [*map(OutlineNode, before), then, *map(OutlineNode, after)]
        )

    def name(self) -> str:
        """Make up a name, for an automation that came without one."""
        first = "".join(n.text for n in self._steps(self._config["actions"][:1])[:1])
        triggers = self._triggers(enabled(self._config["triggers"]))
        return one_line(self._say("name", action=first, triggers=triggers), 80)

    def _triggers(self, triggers: Iterable[Config]) -> str:
        told = map(self._wording.trigger, triggers)
        return self._say("or_clause").join(told) or self._say("never")

    def _steps(self, steps: Iterable[Config]) -> list[OutlineNode]:
        return [node for step in steps for node in self._step(step)]

    def _step(self, step: Config) -> list[OutlineNode]:
        say, wording, kind = self._say, self._wording, kind_of(step)
        if kind == "condition":
            told = wording.conditions([step])
            return [OutlineNode(say("step.condition", conditions=told))]
        part = untold(step)
        inside: list[OutlineNode] = []
        beside: list[OutlineNode] = []
        match kind:
            case "if":
                text = say("step.if", conditions=wording.conditions(part.pop("if")))
                inside = self._steps(part.pop("then"))
                beside = self._otherwise(part.pop("else", None))
            case "choose":
                text = say("step.choose")
                inside = [self._option(untold(each)) for each in part.pop("choose")]
                inside += self._otherwise(part.pop("default", None))
            case "repeat":
                repeat = untold(part.pop("repeat"))
                inside = self._steps(repeat.pop("sequence"))
                text = self._values.with_settings(self._repeat(repeat), repeat)
            case "parallel":
                text = say("step.parallel")
                inside = self._steps(map(_unwrapped, part.pop("parallel")))
            case "sequence":
                text, inside = say("step.sequence"), self._steps(part.pop("sequence"))
            case _:
                text = self._single(kind, part)
        return [OutlineNode(wording.with_rest(text, part), inside), *beside]

    def _option(self, option: Untold) -> OutlineNode:
        told = self._wording.conditions(option.pop("conditions"))
        inside = self._steps(option.pop("sequence"))
        text = self._say("step.if", conditions=told)
        return OutlineNode(self._wording.with_rest(text, option), inside)

    def _otherwise(self, steps: list[Config] | None) -> list[OutlineNode]:
        if not steps:
            return []
        return [OutlineNode(self._say("step.otherwise"), self._steps(steps))]

    def _repeat(self, repeat: Untold) -> str:
        how = next(
            key for key in ("while", "until", "count", "for_each") if key in repeat
        )
        tests = how in ("while", "until")
        tell = self._wording.conditions if tests else self._values.value
        return self._say(f"step.repeat_{how}", value=tell(repeat.pop(how)))

    def _single(self, kind: str, part: Untold) -> str:
        match kind:
            case "call_service":
                return self._call(part)
            case "scene":
                return self._action("scene.turn_on", Target((part.pop("scene"),)))
            case "device":
                action = device_action_name(self._hass, part)
                del part["domain"]
                part.pop("type", None)
                return self._action(action, device_target(self._hass, part))
            case "wait_for_trigger":
                return self._wait(kind, self._triggers(part.pop(kind)), part)
            case "wait_template":
                told = self._wording.templates.holds(part.pop(kind).template)
                return self._wait(kind, told, part)
        if kind not in self._values.table("step"):
            return self._say("step.unknown")
        return self._say(f"step.{kind}", value=self._values.value(part.pop(kind)))

    def _wait(self, kind: str, awaited: str, part: Untold) -> str:
        text = self._say(f"step.{kind}", value=awaited)
        if "timeout" not in part:
            return text
        then = "go_on" if part.pop("continue_on_timeout", True) else "stop"
        limit = self._values.value(part.pop("timeout"))
        return self._values.with_notes(
            text, [self._say(f"timeout.{then}", value=limit)]
        )

    def _call(self, part: Untold) -> str:
        say, values = self._say, self._values
        action = part.pop("action" if "action" in part else "service_template")
        target, data = self._take_call(part)
        names = values.target(target)
        if not isinstance(action, str):
            phrase = "action.templated_on" if names else "action.templated"
            text = say(phrase, action=values.quote(action), target=names)
        elif not names and (script := script_behind(self._hass, action)):
            text = say("action.script", target=values.name(script))
        elif (
            domain_of(action) == "notify"
            and "message" in data
            and bool(names) == (action == "notify.send_message")
        ):
            text = say(
                "action.notify",
                message=values.value(data.pop("message")),
                target=names or action.removeprefix("notify.").replace("_", " "),
            )
        elif names and part.keys() & {"data", "data_template"}:
            # Several verbs read "Set", and leave it to the data to tell what is set.
            text = say("action.aimed", action=action, target=names)
        else:
            text = self._action(action, target)
        return values.with_settings(text, data)

    def _take_call(self, part: Untold) -> tuple[Target, Untold]:
        """Merge a call's data and target in the order that Home Assistant does."""
        data: Untold = {}
        sources = [key for key in ("data", "data_template") if key in part]
        if all(isinstance(part[key], Mapping) for key in sources):
            for key in sources:
                data |= part.pop(key)
        whole = None
        if isinstance(part.get("target"), Template):
            whole = part.pop("target")
        elif isinstance(part.get("target"), Mapping):
            data |= part.pop("target")
        if "entity_id" in part:
            data["entity_id"] = part.pop("entity_id")
        aims = {key: data.pop(key) for key in TARGET_KEYS if key in data}
        return read_target(self._hass, aims, whole), data

    def _action(self, action: str, target: Target) -> str:
        domain, _, service = action.partition(".")
        names = self._values.target(target)
        if not names:
            return self._say("action.plain", action=action)
        verbs = self._values.table("verb")
        verb = verbs.get(f"{domain}_{service}") or verbs.get(service)
        fits = domain == "homeassistant" or Target(target.entities).is_only_of(domain)
        if verb is None or not fits:
            return self._say("action.aimed", action=action, target=names)
        if target.places or target.everything or target.templated:
            names = self._values.limited(names, domain)
        return str(verb).format(target=names)


def _unwrapped(branch: Config) -> Config:
    """Undo the sequence that Home Assistant puts around a lone parallel step."""
    alone = untold(branch).keys() == {"sequence"} and len(branch["sequence"]) == 1
    step: Config = branch["sequence"][0] if alone else branch
    return step
