"""Messages as notifications in Home Assistant, which every user can read."""

from collections.abc import Mapping

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN, NAME
from ..home.markdown import escape
from ..memory.erased import Erased
from ..storage.shape import Json
from .outbox import Letter

MAX_NOTIFICATIONS = 50


class Notifications:
    """Shows letters, and knows what each was made from."""

    def __init__(
        self, hass: HomeAssistant, shown: Mapping[str, tuple[str, ...]]
    ) -> None:
        self._hass = hass
        self._shown = dict(shown)

    @callback
    def show(self, letter: Letter) -> None:
        """Show as much of a letter as every user may see."""
        if letter.person is not None:
            return
        text = escape(letter.notification or "\n".join(letter.parts))
        if letter.link:
            text += f"\n\n[{NAME}]({letter.link})"
        name = f"{DOMAIN}_{letter.id}"
        self._shown[name] = letter.sources or ()
        persistent_notification.async_create(self._hass, text, letter.title, name)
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
