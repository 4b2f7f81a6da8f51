"""Writes docs/options.md from the options form: `python -m scripts.options_page`."""

import json
from datetime import time
from pathlib import Path

from custom_components.keepsake.options.layout import LAYOUT

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/options.md"
_STRINGS = ROOT / "custom_components/keepsake/translations/en.json"


def render() -> str:
    """Return the page."""
    strings = json.loads(_STRINGS.read_text(encoding="utf-8"))
    form = strings["config"]["step"]["user"]
    lines = [
        "# Options",
        "",
        "<!-- Written by scripts/options_page.py. -->",
        "",
        "On the integration's page, **Reconfigure** changes these:",
        "",
        "| Field | Key | Meaning |",
        "|---|---|---|",
        *(
            f"| {form['data'][key]} | `{key}` | {meaning} |"
            for key, meaning in form["data_description"].items()
        ),
        "",
        "**Configure** has the sections below. Saving takes effect at once.",
    ]
    for name, fields in LAYOUT.items():
        texts = strings["options"]["step"]["init"]["sections"][name]
        lines += ["", f"## {texts['name']}", "", texts["description"], ""]
        lines += ["| Option | Key | Default | Meaning |", "|---|---|---|---|"]
        for key, field in fields.items():
            cells = (
                texts["data"][key],
                f"`{field.stored_in}.{key}`",
                _shown(field.default),
                " ".join(texts["data_description"][key].split()),
            )
            lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


def _shown(default: object) -> str:
    if isinstance(default, bool):
        return "On" if default else "Off"
    if isinstance(default, time):
        return f"{default:%H:%M}"
    return "" if default in (None, ()) else str(default)


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
