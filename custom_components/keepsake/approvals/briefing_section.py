"""The briefing's reminder of the proposals that nobody has decided yet."""

from datetime import date

from ..channels.briefing_section import BriefingSection
from ..language.words import Words
from ..memory.audience import Audience
from .approvals import Approvals
from .translations import as_read_in

MAX_LINES = 5


async def async_waiting_decisions(
    approvals: Approvals, _day: date, _audience: Audience, words: Words
) -> list[BriefingSection]:
    """List those that lapse first. A model doesn't get to reword them."""
    titles = [as_read_in(words, p).plan.title for p in approvals.waiting()]
    counted = [words.say("approvals.notice.count", count=len(titles))]
    if len(titles) > MAX_LINES:
        titles[MAX_LINES:] = [
            words.say("approvals.card.more", count=len(titles) - MAX_LINES)
        ]
    return [
        BriefingSection(
            words.say("approvals.briefing"),
            titles,
            rank=75,
            verbatim=True,
            for_all_users=counted,
        )
    ]
