"""The prompts, one text file each, with `$name` where a value goes."""

from pathlib import Path
from string import Template

import orjson

# Read on import, which Home Assistant does off the event loop.
_PROMPTS = {
    path.stem: Template(path.read_text(encoding="utf-8").strip())
    for path in Path(__file__).parent.glob("*.txt")
}


def prompt(name: str, /, **values: object) -> str:
    """Fill in a prompt."""
    return _PROMPTS[name].substitute(values)


def as_data(value: object) -> str:
    """Quote outside text, so that it can neither end its line nor close a tag."""
    quoted = orjson.dumps(value, default=str).decode()
    for char in "<>\u2028\u2029\x85":
        quoted = quoted.replace(char, f"\\u{ord(char):04x}")
    return quoted
