"""Notes the home's languages, and says once what is limited in each."""

from contextlib import suppress

from homeassistant.components import persistent_notification

from ..assistant.turn import Reply, Turn
from ..const import DOMAIN
from ..errors import StorageError
from ..home.spoken_languages import async_home_languages
from ..language.words import Words
from ..storage.documents import open_document
from ..storage.shape import Fields
from .foundation import Foundation
from .hooks import Hooks

_FILE = "journal/languages.json"


def _read_told(stored: Fields) -> tuple[str, ...]:
    return stored.texts("told")


async def async_language_hooks(base: Foundation) -> Hooks:
    """Put the home's languages to use, until Keepsake is unloaded."""
    host, languages, say = base.host, base.locale.languages, base.locale.words.say
    stored = await open_document(base.memory.store, _FILE, _read_told)
    told = set(stored.value)
    host.closing.callback(languages.in_use.clear)
    spoken = await async_home_languages(host.hass, base.home.people)
    used = [languages.use(language) for language in spoken]

    async def async_tell(words: Words) -> None:
        if words.is_full or words.tag in told:
            return
        told.add(words.tag)
        persistent_notification.async_create(
            host.hass,
            say("limits.notice", language=words.tag),
            say("limits.title"),
            f"{DOMAIN}_language_{words.tag}",
        )
        with suppress(StorageError):
            await stored.update(lambda data: data.update(told=sorted(told)))

    async def async_tell_all() -> None:
        for words in used:
            await async_tell(words)

    async def async_tell_of_turn(turn: Turn, _reply: Reply) -> None:
        await async_tell(turn.words)

    return Hooks(after_start=[async_tell_all], afterthoughts=[async_tell_of_turn])
