"""Takes in "I changed the filter today", said with no "remember"."""

import asyncio

from homeassistant.util import dt as dt_util

from ..compat.conversation import async_try_sentence_triggers
from ..errors import RefusedError
from ..memory.facts.done_chores import chore_fact, may_report_chore
from ..memory.records import Bank
from ..memory.sensitivity import may_be_private, sounds_private
from .storing import Storing, quoted
from .turn import Reply, Turn


async def async_note_chore(storing: Storing, turn: Turn) -> Reply | None:
    """Store it beside the earlier times, with any agent: a model might not."""
    words, record, speaker = turn.words, turn.record, turn.speaker
    if (
        turn.nested
        or not (turn.by_person or speaker.user_id)
        or not (record.logged and record.searchable)
        or record.off_record
        or record.said != turn.text
        or not may_report_chore(words, turn.text)
        or not (text := await asyncio.to_thread(_read, turn))
    ):
        return None
    hass = turn.chat_log.hass
    said = await async_try_sentence_triggers(hass, turn.input, turn.chat_log)
    if said is not None:
        return Reply(said, "trigger")
    draft = storing.memories.draft(
        text,
        Bank.FACTS,
        speaker.channel.value,
        speaker=speaker.name,
        derived_from=(turn.id,),
    )
    try:
        draft = await storing.remembering.prepare(draft)
    except RefusedError:
        return None
    stored = await storing.remembering.remember(draft, turn.audience)
    turn.provenance.recalled.append(stored.memory)
    key = f"memory.{stored.status}.household"
    return Reply(words.say(key, text=quoted(words, stored.memory)), "sentence")


def _read(turn: Turn) -> str | None:
    """Nobody asked for it to be kept, so what may be private is left alone."""
    words, text = turn.words, turn.text
    if (
        turn.record.confided
        or sounds_private(words, text, turn.speaker.name)
        or may_be_private(words, text)
    ):
        return None
    return chore_fact(words, text, dt_util.now())
