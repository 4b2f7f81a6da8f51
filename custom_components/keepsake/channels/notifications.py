"""Messages as notifications in Home Assistant, which every user can read."""

from collections.abc import Mapping

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN, NAME
from ..home.markdown import escape
from ..home.names import entity_name
from ..language.words import Words
from ..memory.erased import Erased
from ..storage.shape import Json
from .outbox import Outgoing

MAX_NOTIFICATIONS = 50


class Notifications:
    """Shows letters, and knows what each was made from."""

    def __init__(
        self, hass: HomeAssistant, words: Words, shown: Mapping[str, tuple[str, ...]]
    ) -> None:
        self._hass = hass
        self._words = words
        self._shown = dict(shown)

    @callback
    def show(self, outgoing: Outgoing) -> None:
        """Show as much of a letter as every user may see."""
        if outgoing.person is None:
            self._create(outgoing, _public_text(outgoing))

    @callback
    def show_undelivered(self, outgoing: Outgoing) -> None:
        """Show a letter that didn't get through or, if it is private, only that."""
        if outgoing.person is None:
            self.show(outgoing)
        else:
            self._create(outgoing, self._say("private", outgoing))

    @callback
    def show_interrupted(self, outgoing: Outgoing) -> None:
        """Show that a crash left it open whether a letter arrived."""
        text = self._say("interrupted", outgoing)
        if outgoing.person is None:
            text += f"\n\n{_public_text(outgoing)}"
        self._create(outgoing, text)

    def _say(self, key: str, outgoing: Outgoing) -> str:
        target = entity_name(self._hass, outgoing.target)
        return self._words.say(f"delivery.{key}", target=target)

    def _create(self, outgoing: Outgoing, plain: str) -> None:
        text = escape(plain)
        if outgoing.link:
            text += f"\n\n[{NAME}]({outgoing.link})"
        name = f"{DOMAIN}_{outgoing.message_id}"
        self._shown[name] = outgoing.sources or ()
        title = (
            NAME if outgoing.person else outgoing.notification_title or outgoing.title
        )
        persistent_notification.async_create(self._hass, text, title, name)
        if len(self._shown) > MAX_NOTIFICATIONS:
            self._dismiss(next(iter(self._shown)))

    @callback
    def erase(self, erased: Erased) -> None:
        """Take down those that were made from something forgotten."""
        for name, sources in tuple(self._shown.items()):
            if erased.is_among(sources):
                self._dismiss(name)

    def as_json(self) -> list[Json]:
        """Return them as the outbox stores them, with no text."""
        return [{"id": name, "sources": list(s)} for name, s in self._shown.items()]

    def _dismiss(self, name: str) -> None:
        del self._shown[name]
        persistent_notification.async_dismiss(self._hass, name)


def _public_text(outgoing: Outgoing) -> str:
    return outgoing.notification or "\n".join(outgoing.parts)
