"""Reads an automation as people and models write it, into today's syntax."""

import json
import math
import re
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, time
from typing import Any, ClassVar

import yaml

from ...approvals.refusal import refuse
from ...storage.nesting import nests_deeper

MAX_BYTES = 64 * 1024
MAX_DEPTH = 20

_FENCE = re.compile(
    r"^[^\n`~]*(```|~~~)[\w \t]*\r?\n(.*?)(?:^[ \t]*\1|\1\s*\Z|\Z)",
    re.MULTILINE | re.DOTALL,
)
_SECTIONS = {"trigger": "triggers", "condition": "conditions", "action": "actions"}
_RENAMED = {"platform": "trigger", "service": "action"}
_STATES = ("to", "from", "not_to", "not_from", "state")
_CHOICES = ("effect", "fan_mode", "hvac_mode", "operation_mode", "option", "swing_mode")
_TIMES = ("at", "after", "before")
# What stands under these keys belongs to an action or a template, not to the syntax.
_PAYLOADS = frozenset(
    ("data", "data_template", "event_data", "for_each", "metadata", "variables")
)


class _AsMeant(yaml.SafeLoader):
    """YAML in which `on`, `no`, `22:30`, `0700` and dates are text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        _refuse_repeats(
            [key.value for key, _ in node.value if isinstance(key.value, str)]
        )
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(?:0|[1-9][0-9]{0,17})",
    "float": r"[-+]?(?:0|[1-9][0-9]*)?\.[0-9]+",
    "merge": r"<<",
}.items():
    _AsMeant.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None
    )


def read_automation(source: object) -> dict[str, Any]:
    """Turn a mapping, or YAML or JSON text, into one automation of plain JSON values.

    Long text takes a while: call this in the executor.
    """
    from_text = isinstance(source, str)
    config = _plain(_load(source) if isinstance(source, str) else source, 0, _budget())
    if isinstance(config, dict) and list(config) == ["automation"]:
        config = config["automation"]
    if isinstance(config, list) and config:
        if len(config) > 1:
            raise refuse("several")
        config = config[0]
    if isinstance(config, dict):
        config = {key: value for key, value in config.items() if value is not None}
    if not isinstance(config, dict) or not config:
        raise refuse("not_a_mapping")
    if len(json.dumps(config, ensure_ascii=False).encode()) > MAX_BYTES:
        raise refuse("too_large")
    if "use_blueprint" in config:
        raise refuse("blueprint")
    return {
        key: _modern(value, from_text) if key in _SECTIONS.values() else value
        for key, value in _rename(config, _SECTIONS).items()
    }


def write_yaml(config: object) -> str:
    """Write YAML that Home Assistant reads back as the same values."""
    return yaml.safe_dump(config, allow_unicode=True, sort_keys=False, width=100)


def _load(text: str) -> object:
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise refuse("too_large")
    text = text.removeprefix("\ufeff")
    # An automation's own message may hold a fence, so the whole text is tried first.
    if text.lstrip().startswith(("{", "[")) or not (inner := _fenced(text)):
        return _parse(text)
    before_fence = text[: text.index(inner)]
    is_own = re.search(r"^\W*(triggers?|actions?)\s*:", before_fence, re.MULTILINE)
    return _parse(text if is_own else inner)


def _fenced(text: str) -> str | None:
    if blocks := _FENCE.findall(text):
        return str(blocks[0][1])
    bare = text.strip()
    if bare.startswith("`") and bare.endswith("`"):
        return re.sub(r"^(json|ya?ml)\b", "", bare.strip("`"))
    return None


def _parse(text: str) -> object:
    # What is too deep for JSON may still be YAML, with brackets in its plain texts.
    if not nests_deeper(text, MAX_DEPTH):
        with suppress(ValueError):
            return json.loads(text, object_pairs_hook=_unique)
    text = textwrap.dedent(text)
    try:
        _screen(text)
        return yaml.load(text, _AsMeant)
    except (yaml.YAMLError, ValueError, OverflowError) as err:
        raise refuse("syntax", detail=explain_yaml_error(err)) from err


def explain_yaml_error(err: Exception) -> str:
    """Give the line and the cause, without quoting the text around them."""
    if isinstance(err, yaml.MarkedYAMLError) and err.problem_mark:
        return f"line {err.problem_mark.line + 1}: {err.problem}"
    return str(err).partition("\n")[0]


def _screen(text: str) -> None:
    """Refuse tags, and measure what aliases expand to, before anything is built."""
    total = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, yaml.SafeLoader):
        if tag := getattr(event, "tag", None):
            raise refuse("tag", tag=tag.replace("tag:yaml.org,2002:", "!!"))
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) + 1
            total += len(event.value) + 1
        elif isinstance(event, yaml.AliasEvent):
            if any(event.anchor == anchor for anchor, _ in opened):
                raise refuse("too_deep")
            total += sizes.get(event.anchor, 0)
        if len(opened) > MAX_DEPTH:
            raise refuse("too_deep")
        if total > MAX_BYTES:
            raise refuse("too_large")


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    _refuse_repeats([key for key, _ in pairs])
    return dict(pairs)


def _refuse_repeats(keys: list[str]) -> None:
    seen: set[str] = set()
    for key in keys:
        if key in seen:
            raise refuse("repeated_key", name=key)
        seen.add(key)


def _budget() -> Iterator[int]:
    """Count values, since a mapping can share its parts just as aliases do."""
    yield from range(MAX_BYTES)
    raise refuse("too_large")


def _plain(value: object, depth: int, budget: Iterator[int]) -> Any:
    next(budget)
    if isinstance(value, Mapping | list | tuple) and depth >= MAX_DEPTH:
        raise refuse("too_deep")
    match value:
        case Mapping():
            return {
                _plain(_as_state(key), depth, budget): _plain(item, depth + 1, budget)
                for key, item in value.items()
                if key is not None
            }
        case list() | tuple():
            return [_plain(item, depth + 1, budget) for item in value]
        case None | bool():
            return value
        case int() if abs(value) < 2**63:
            return int(value)
        case float() if math.isfinite(value):
            return float(value)
        # A listing shows a hand-written tag as text, which must not be written back.
        case str() if tag := re.match(r"!(secret|env_var|include\w*)(?= )", value):
            raise refuse("tag", tag=tag[0])
        case str() if not re.search("[\ud800-\udfff]", value):
            return str(value)
        case date() | time():
            return value.isoformat()
    raise refuse("value", value=ascii(value)[:40])


def _rename(config: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    return _unique([(names.get(key, key), value) for key, value in config.items()])


def _modern(node: Any, from_text: bool) -> Any:
    if isinstance(node, list):
        return [_modern(item, from_text) for item in node]
    if not isinstance(node, dict):
        return node
    result = {}
    for key, value in _rename(node, _RENAMED).items():
        if key == "data" and isinstance(value, dict):
            result[key] = {name: _as_choice(name, item) for name, item in value.items()}
        elif key in _PAYLOADS:
            result[key] = value
        elif key in _STATES and "attribute" not in node:
            result[key] = _as_state(value)
        elif key in _TIMES and not from_text:
            result[key] = _as_time(value)
        else:
            result[key] = _modern(value, from_text)
    return result


def _as_state(value: Any) -> Any:
    """States are text; a mapping may come from YAML that took `on` for true."""
    if isinstance(value, list):
        return [_as_state(item) for item in value]
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) if isinstance(value, int | float | date | time) else value


def _as_choice(name: str, value: Any) -> Any:
    """Read `hvac_mode: off` and the like as the name of a choice."""
    is_choice = name in _CHOICES and isinstance(value, bool)
    return _as_state(value) if is_choice else value


def _as_time(value: Any) -> Any:
    """Undo the base 60 of YAML that took 22:30 for 1350 before it got here."""
    if isinstance(value, list):
        return [_as_time(item) for item in value]
    if type(value) is int and 60 <= value < 24 * 60:
        return time(*divmod(value, 60)).isoformat()
    if type(value) is int and 3600 <= value < 24 * 3600:
        return time(value // 3600, value // 60 % 60, value % 60).isoformat()
    return value
