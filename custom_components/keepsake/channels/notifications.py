"""Messages as notifications in Home Assistant, which every user can read."""

from collections.abc import Mapping

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN, NAME
from ..home.markdown import escape
from ..memory.erased import Erased
from ..storage.shape import Json
from .outbox import Outgoing

MAX_NOTIFICATIONS = 50


class Notifications:
    """Shows letters, and knows what each was made from."""

    def __init__(
        self, hass: HomeAssistant, shown: Mapping[str, tuple[str, ...]]
    ) -> None:
        self._hass = hass
        self._shown = dict(shown)

    @callback
    def show(self, outgoing: Outgoing) -> None:
        """Show as much of a letter as every user may see."""
        if outgoing.person is not None:
            return
        text = escape(outgoing.notification or "\n".join(outgoing.parts))
        if outgoing.link:
            text += f"\n\n[{NAME}]({outgoing.link})"
        name = f"{DOMAIN}_{outgoing.id}"
        self._shown[name] = outgoing.sources or ()
        persistent_notification.async_create(self._hass, text, outgoing.title, name)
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
