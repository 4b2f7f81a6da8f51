"""Finds the resident that a speaker means by a name."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from ...assistant.turn import Turn
from ...home.people import People, Speaker
from ...language.words import Words
from ...memory.household import Profiles
from ...memory.memories import Memories
from ...memory.records import Bank
from ...memory.remembering import Remembering
from ...storage.documents import Document
from .core.kinship import LONGEST_FACT, ResidentNames


@dataclass(frozen=True, slots=True)
class Residents:
    """Goes by names and aliases, then by profiles, then by remembered facts."""

    hass: HomeAssistant
    people: People
    profiles: Document[Profiles]
    memories: Memories
    remembering: Remembering

    def names(self, words: Words) -> ResidentNames:
        """Take a snapshot, which a thread may read."""
        registry = er.async_get(self.hass)
        names = {
            state.entity_id: (
                state.name,
                *intent.async_get_entity_aliases(
                    self.hass, registry.async_get(state.entity_id), state=state
                ),
            )
            for state in self.people.residents()
        }
        return ResidentNames(words, names, self.profiles.value.everyone)

    async def async_find(self, words: Words, said: str, speaker: Speaker) -> str | None:
        """Return the one person who is meant, or None if that has to be asked."""
        if person := self.people.resolve(said):
            return person
        names = self.names(words)
        if not (found := names.find(said)):
            await self.memories.loaded.wait()
            known = self.memories.snapshot(speaker.audience, (Bank.FACTS,))
            now = self.profiles.store.now()

            def search() -> list[str]:
                facts = [
                    (
                        m,
                        bool(m.person)
                        or (bool(m.speaker) and m.speaker == speaker.name),
                    )
                    for m in known
                    if len(m.text) <= LONGEST_FACT and m.is_current(now)
                ]
                return names.find_in_facts(said, facts)

            found = await self.hass.async_add_executor_job(search)
        return found[0] if len(found) == 1 else None

    async def async_learn(self, turn: Turn, kin: str, person: str) -> None:
        """Remember who a known speaker's "Dad" is, so as not to ask again."""
        owner, words = turn.audience.person, turn.words
        if owner is None or turn.record.off_record or self.names(words).find(kin):
            return
        kin = self.names(words).as_listed(kin)
        text = words.say(
            "reminders.kin_fact", kin=kin, name=self.people.name_of(person)
        )
        draft = self.memories.draft(
            text,
            Bank.FACTS,
            turn.speaker.channel.value,
            person=owner,
            speaker=turn.speaker.name,
            derived_from=(turn.id,),
        )
        await self.remembering.remember(draft, turn.audience)
