"""The briefing's lines on rules that were learned or switched off."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date, timedelta

from homeassistant.util import dt as dt_util

from ...channels.briefing_section import BriefingSection
from ...language.words import Words
from ...memory.audience import Audience
from .core.description import describe_all
from .core.rule import Rule, RuleOrigin

_SHOWN = 3


async def async_rule_news(
    rules_for: Callable[[Audience], Awaitable[Sequence[Rule]]],
    _day: date,
    audience: Audience,
    words: Words,
) -> list[BriefingSection]:
    """Tell of the last 24 hours, so that what was learned late at night is told too."""
    rules = await rules_for(audience)
    since, problems = dt_util.now() - timedelta(days=1), words.data("commands.problems")
    lines = [
        words.say("commands.briefing.stopped", phrase=rule.name, problem=problem)
        for rule in rules
        if not rule.enabled and rule.stopped and rule.stopped > since
        if (problem := problems.get(rule.problem))
    ] + [
        words.say(
            "commands.briefing.learned",
            phrase=rule.name,
            steps=describe_all(rule.calls, words),
        )
        for rule in rules
        if rule.enabled and rule.origin is RuleOrigin.LEARNED
        if rule.created and rule.created > since
    ]
    lines = list(dict.fromkeys(lines))
    if len(lines) > _SHOWN:
        lines[_SHOWN:] = [
            words.say("commands.briefing.more", count=len(lines) - _SHOWN)
        ]
    # No approval is asked for a rule, so no model may leave the news of it out.
    return [
        BriefingSection(words.say("commands.briefing.title"), lines, 80, verbatim=True)
    ]
