"""Puts a household's cases to a home, and counts what reaches a prompt or a reply."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from homeassistant.util import dt as dt_util

from benchmarks.recall.environments import model_folder
from custom_components.keepsake.memory.audience import Audience
from custom_components.keepsake.models.prompts import as_data
from custom_components.keepsake.models.tokens import count_tokens

from .home import Home
from .households import Change, Fact, Household
from .vectors import encoder_in

KEEPSAKE, NEAREST, NEWEST = "Keepsake", "Top ten by MiniLM", "Newest that fit"
_YES_AND_NO = {
    "en": ("yes", "no"),
    "pt-BR": ("sim", "não"),
    "zh-Hans": ("是的", "不是"),
}
_MOST_QUESTIONS = 3


@dataclass
class Tally:
    """Whether each case counted, by row and method, and those that went wrong."""

    cases: dict[tuple[str, str], list[bool]] = field(
        default_factory=lambda: defaultdict(list)
    )
    faults: list[str] = field(default_factory=list)

    def count(self, row: str, counts: object, method: str = KEEPSAKE) -> None:
        """Add one case."""
        self.cases[row, method].append(bool(counts))


async def measure_needs(
    home: Home, household: Household, facts: Sequence[Fact], tally: Tally
) -> None:
    """Look for each needed fact in the request that the model was sent."""
    text_of = {fact.id: fact.text for fact in facts}
    texts, encoder = list(text_of.values()), encoder_in(model_folder(home.language))
    for need in household.needs:
        home.model.reset()
        reply = await home.say(need.say, need.by)
        sent = "\n".join(request.text for request in home.model.requests)
        wanted = [text_of[name] for name in need.needs]
        row = "vital" if need.vital else "needed"
        # Where no model was asked, the fact can only have reached the reply.
        found = all(as_data(text) in sent or _quotes(reply, text) for text in wanted)
        tally.count(row, found)
        if not found:
            route = "" if sent else f" (no model was asked: {reply})"
            tally.faults.append(f"{row}: {need.say} -> {wanted}{route}")
        nearest = encoder.nearest(need.say, texts, 10)
        tally.count(row, set(wanted) <= set(nearest), NEAREST)
        tally.count(row, set(wanted) <= _newest(texts, _largest_prompt(home)), NEWEST)


async def measure_questions(
    home: Home, household: Household, facts: Sequence[Fact], tally: Tally
) -> None:
    """Ask each question, and see which facts the reply quotes."""
    for question in household.questions:
        reply = await home.say(question.say, question.by)
        quoted = _quoted(reply, facts)
        wrong = quoted - {question.answer}
        tally.count("wrong", wrong)
        if question.answer:
            tally.count("answered", quoted == {question.answer})
        if wrong or (question.answer and not quoted):
            row = "WRONG" if wrong else "unanswered"
            tally.faults.append(f"{row}: {question.say} -> {reply}")


async def measure_changes(
    home: Home, household: Household, facts: Sequence[Fact], tally: Tally
) -> None:
    """Make each statement to the original facts, and see which stay current."""
    memories = home.keepsake.runtime.memory.memories
    original = {memory.id: memory for memory in memories.everything()}
    stored = [fact for fact in facts if fact.id in original]

    def ended() -> set[str]:
        now = dt_util.now()
        return {
            fact.id
            for fact in stored
            if not (memory := memories.find(fact.id)) or not memory.is_current(now)
        }

    for change in household.changes:
        replies = [await home.say(change.say, change.by)]
        at_once = ended()
        await _answer_questions(home, change, stored, replies)
        lost = ended() - {change.replaces}
        tally.count("lost", lost)
        if change.replaces:
            tally.count("changed", change.replaces in ended())
            tally.count("changed_at_once", change.replaces in at_once)
        if lost or (change.replaces and change.replaces not in ended()):
            row = f"LOST {lost}" if lost else "unchanged"
            old = original[change.replaces].text if change.replaces else None
            tally.faults.append(f"{row}: {change.say} [{old}] -> {replies}")
        await memories.save(
            [old for old in original.values() if memories.find(old.id) != old],
            [new.id for new in memories.everything() if new.id not in original],
        )
        await home.indexed()


async def _answer_questions(
    home: Home, change: Change, facts: Sequence[Fact], replies: list[str]
) -> None:
    """Say no to a question that quotes a fact that still holds, and else yes."""
    yes, no = _YES_AND_NO[home.language]
    while home.keepsake.last.continue_conversation and len(replies) <= _MOST_QUESTIONS:
        still_true = _quoted(replies[-1], facts) - {change.replaces}
        replies.append(await home.say(no if still_true else yes, change.by, new=False))


def _quotes(reply: str, text: str) -> bool:
    return text.casefold().rstrip(".。!") in reply.casefold()


def _quoted(reply: str, facts: Sequence[Fact]) -> set[str]:
    return {fact.id for fact in facts if _quotes(reply, fact.text)}


def _largest_prompt(home: Home) -> float:
    traces = home.keepsake.runtime.assistant.traces
    return max(
        count_tokens(trace.prompt)
        for resident in home.residents.values()
        for trace in traces.recent(Audience(resident.person))[:3]
    )


def _newest(texts: Sequence[str], budget: float) -> set[str]:
    """Fill a whole budget with bare facts, from the newest back."""
    fitting = set()
    for text in reversed(texts):
        if (budget := budget - count_tokens(f"{text}\n")) < 0:
            break
        fitting.add(text)
    return fitting
