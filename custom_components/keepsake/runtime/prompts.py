"""Builds what chooses and lays out the memories for a model's prompt."""

from datetime import timedelta

from homeassistant.core import callback
from homeassistant.helpers.event import async_call_later

from ..assistant.prompting import Prompting
from ..assistant.recalling import Recalling
from ..assistant.standing_facts import StandingFacts
from ..home.pipelines import wrapped_agent
from ..models.context_window import PromptBudget
from ..settings.assistant import AssistantSettings
from .doctor import Check
from .foundation import Foundation
from .hooks import Hooks

# Not at once, when it would hold up loading and the first search.
_READ_AFTER = timedelta(seconds=3)


def build_recalling(base: Foundation) -> tuple[Recalling, Hooks]:
    """Build it, with the doctor's check that everything fits."""
    host, memory, words = base.host, base.memory, base.locale.words
    most = host.settings(AssistantSettings).prompt_tokens
    standing = StandingFacts(memory.store, memory.memories)
    host.closing.callback(standing.clear)
    recalling = Recalling(
        base.models.search,
        Prompting(memory.files, base.home.people),
        standing,
        PromptBudget(host.hass, most),
    )

    async def async_read_facts() -> None:
        await standing.async_prepare()

    @callback
    def read_facts(_now: object) -> None:
        host.workers.background(async_read_facts(), "reading facts")

    async def async_start() -> None:
        host.closing.callback(async_call_later(host.hass, _READ_AFTER, read_facts))

    async def async_examine() -> list[Check]:
        fit = await recalling.async_fit(wrapped_agent(host.entry))
        lost = {
            "prompt.vital_cut": fit.vital_left_out,
            "learning.prompt.cut": fit.rules_left_out,
        }
        faults = [words.say(key, count=count) for key, count in lost.items() if count]
        detail = " ".join(faults) or words.say("learning.prompt.fits")
        remedy = (
            "prompt.window_remedy" if fit.budget < most else "learning.prompt.remedy"
        )
        return [
            Check("prompt", not faults, detail, words.say(remedy, tokens=fit.budget))
        ]

    return recalling, Hooks(
        afterthoughts=[recalling.async_note_use],
        after_start=[async_start],
        checks=[async_examine],
    )
