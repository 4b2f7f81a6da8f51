"""The parts that everything else is built from, in groups."""

from contextlib import AsyncExitStack
from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..channels.buttons import Buttons
from ..channels.delivery import Delivery
from ..home.change_log import ChangeLog
from ..home.people import People
from ..home.scheduler import Scheduler
from ..home.watching import Watching
from ..home.workers import HassWorkers
from ..language.command_wording import CommandWording
from ..language.words import Languages, Lazily, Words
from ..models.search import Search
from ..models.writer import Writer
from ..settings import Settings, read_settings
from .hooks import StartedFeatures
from .memory import OpenMemory


@dataclass(frozen=True, slots=True)
class Host:
    """Home Assistant, and the config entry that Keepsake runs as."""

    hass: HomeAssistant
    entry: ConfigEntry
    workers: HassWorkers
    closing: AsyncExitStack
    """Unwound at unload and at shutdown, while the store still takes writes."""

    def settings[T: Settings](self, kind: type[T]) -> T:
        """Read a section of the options."""
        return read_settings(kind, self.entry.options)


@dataclass(frozen=True, slots=True)
class Locale:
    """The languages."""

    languages: Languages
    words: Words
    """In Home Assistant's language. A turn has its own."""
    wordings: Lazily[CommandWording]


@dataclass(frozen=True, slots=True)
class Models:
    """Search, and the language model for background work."""

    search: Search
    writer: Writer


@dataclass(frozen=True, slots=True, kw_only=True)
class Home:
    """The household's people, the ways to reach them, its devices and its clock."""

    people: People
    delivery: Delivery
    buttons: Buttons
    watching: Watching
    change_log: ChangeLog
    scheduler: Scheduler


@dataclass(frozen=True, slots=True, kw_only=True)
class Foundation:
    """All of the groups. Only setup code and entry points get to see them together."""

    host: Host
    locale: Locale
    memory: OpenMemory
    models: Models
    home: Home
    features: StartedFeatures
