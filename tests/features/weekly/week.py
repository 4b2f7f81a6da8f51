"""What the tests of the weekly compile have in common."""

import re
from datetime import timedelta

from homeassistant.util import dt as dt_util

from custom_components.keepsake.features.weekly.setup import Weekly

FILES = ("soul.json", "users.json", "insights.json")


def citing(*edits):
    """Script a model: each (field, text, word) cites the entries that hold the word."""

    def reply(request):
        entries = re.findall(r"^(e\d+) (.*)$", request.user, re.MULTILINE)
        found = [
            {"op": "add", "field": field, "text": text, "evidence": labels}
            for field, text, word in edits
            if f"- {field}:" in request.user
            and (labels := [label for label, line in entries if word in line])
        ]
        return {"edits": found}

    return reply


def ago(days):
    return (dt_util.now() - timedelta(days=days)).isoformat(timespec="seconds")


def lines(response):
    return [change["text"] for change in response["changes"]]


async def files(keepsake):
    return {name: await keepsake.read(name) for name in FILES}


async def everything(keepsake):
    await keepsake.settle()
    paths = [path for path in keepsake.folder.rglob("*") if path.is_file()]
    return {path: path.read_bytes() for path in paths}


async def edit_by_hand(keepsake, name, /, **fields):
    keepsake.write(name, await keepsake.read(name) | fields)


async def morning(keepsake):
    """Run the morning's job, as the scheduler does."""
    await keepsake.runtime.features[Weekly].report.async_run(dt_util.now())
