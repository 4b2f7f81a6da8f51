"""Reads a turn as the rules need it: its phrase, its speaker and its room."""

from collections.abc import Mapping
from dataclasses import dataclass

from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar

from ...assistant.turn import Turn
from ...language.command_wording import CommandPhrase, CommandWording, running_text
from ...language.mode import MAX_CHARACTERS
from ...language.words import Languages
from ...memory.audience import Audience
from .core.rule import Rule
from .core.rule_index import SpeakerPlace
from .core.slots import Rooms
from .targets import read_rooms, room_of

_REASONS_TO_DOUBT = ("question", "follow_up", "negated", "story")


@dataclass(frozen=True, slots=True)
class SpokenPhrase:
    """A turn's words, normalised, and where they came from."""

    phrase: CommandPhrase
    place: SpeakerPlace
    wording: CommandWording
    rooms: Rooms

    def name_of(self, rule: Rule, audience: Audience) -> str:
        """Name the rule that these words came to, without another's private phrase."""
        shown = rule.shown_to(audience)
        return shown.name if shown else running_text(self.phrase.tokens)


class TurnReader:
    """Every language's wording, and the home's areas."""

    def __init__(
        self,
        hass: HomeAssistant,
        languages: Languages,
        wordings: Mapping[str, CommandWording],
    ) -> None:
        self.rooms = read_rooms(hass)
        self._hass = hass
        self._languages = languages
        self._wordings = wordings

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Follow changes to the areas."""

        @callback
        def reread(_event: Event[ar.EventAreaRegistryUpdatedData]) -> None:
            self.rooms = read_rooms(self._hass)

        return self._hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, reread)

    def wording_for(self, language: str | None) -> CommandWording:
        """Return a language's wording, or the home's."""
        words = self._languages.get(language or self._hass.config.language)
        return self._wordings[words.language]

    def wordings(self, text: str) -> list[CommandWording]:
        """Return the wording of each language that a text may be in."""
        return [self._wordings[each.language] for each in self._languages.reading(text)]

    def sounds_sensitive(self, name: str) -> bool:
        """Tell whether a device is called a lock, a gate or such in any language."""
        every = (self._wordings[tag] for tag in self._languages.all)
        return any(each.mentions("sensitive", name) for each in every)

    def hear(self, turn: Turn) -> SpokenPhrase:
        """Read a turn. A chat says no language, so its script has a say."""
        text, given = turn.text[:MAX_CHARACTERS], turn.input
        wording = next(
            (each for each in self.wordings(text) if each.is_written_in(text)),
            self._wordings[turn.words.language],
        )
        room = room_of(self._hass, given.satellite_id, given.device_id)
        place = SpeakerPlace(room, turn.speaker.person)
        return SpokenPhrase(wording.phrase(text), place, wording, self.rooms)

    def is_understood(self, turn: Turn, heard: SpokenPhrase) -> bool:
        """Tell whether the cues can be trusted to spot a question or a follow-up.

        They can't in a language that has none, or when another one's find something.
        """
        spoken, known = turn.input.language, heard.wording.words.language
        if not heard.wording.is_written_in(turn.text) and (
            spoken.partition("-")[0].lower() != known.partition("-")[0]
        ):
            return False
        return not any(
            other.has(cue, heard.phrase)
            for other in self.wordings(turn.text)
            if other is not heard.wording
            for cue in _REASONS_TO_DOUBT
        )
