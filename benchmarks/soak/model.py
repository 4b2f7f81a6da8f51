"""What the scripted model answers during the soak."""

import re

from custom_components.keepsake.language.words import load_words
from tests.scripted.ollama import ChatRequest, ToolCall

from .home import LAMPS

BRIEFING = "A calm day at home. The doors are shut, and nothing is waiting for you."
_FACT = re.compile(r"and now (the [\w ]+)")
_LAMP = re.compile("|".join(LAMPS), re.IGNORECASE)


def answer(asked: ChatRequest) -> object:
    """Switch lamps, note facts, write briefings, and otherwise find nothing."""
    if "</said>" in asked.user:
        facts = _FACT.findall(asked.user.rpartition("<said>")[2])
        return {"memories": [{"kind": "fact", "text": f, "quote": f} for f in facts]}
    if asked.structure:
        return _least(asked.structure)
    if "evening's briefing" in asked.user:
        return BRIEFING
    if asked.tool_results:
        return "Done."
    if asked.tools and (lamp := _LAMP.search(asked.user)):
        tool = "HassTurnOff" if "Turn off" in asked.user else "HassTurnOn"
        return ToolCall(tool, {"name": lamp[0]})
    return "I see. Thank you for telling me."


def is_briefing(message: str) -> bool:
    """Tell the briefing, by the model or from the template, from other messages."""
    words = load_words("en")
    headings = {
        *words.data("briefing.headings").values(),
        *map(str, words.data("caretaker.briefing").values()),
        *map(words.say, ("reminders.briefing", "approvals.briefing")),
        words.say("commands.briefing.title"),
    }
    is_quiet = message.startswith(words.say("briefing.quiet.evening"))
    return BRIEFING in message or is_quiet or message.partition("\n• ")[0] in headings


def _least(schema: dict) -> object:
    """Return the least that fits a JSON schema."""
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {name: _least(part) for name, part in schema["properties"].items()}
    kinds = {"array": [], "object": {}, "string": "All is well.", "boolean": False}
    return kinds.get(str(schema.get("type")), 0)
