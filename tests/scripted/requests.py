"""Compares what a model was sent from one request to the next."""

from itertools import groupby


def begins_with(new, old):
    """Tell whether a request has another's system prompt, tools and messages."""
    earlier, bodies = _joined(old), [getattr(r, "raw", r.body) for r in (new, old)]
    same_tools = bodies[0].get("tools") == bodies[1].get("tools")
    return same_tools and _joined(new)[: len(earlier)] == earlier


def _joined(request):
    """Within a turn, Gemini's client sends an answer back in its streamed pieces."""
    return [
        (role, "".join(message.get("content", "") for message in messages))
        for role, messages in groupby(request.messages, lambda each: each["role"])
    ]
