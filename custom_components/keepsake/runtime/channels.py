"""Builds the ways to reach the household, and to hear its buttons."""

from ..channels.buttons import Buttons
from ..channels.delivery import Delivery
from ..channels.outbox import read_outbox
from ..channels.phone_buttons import PhoneButtons
from ..channels.sent import SentMessages, read_sent
from ..const import CONF_NOTIFY
from ..home.people import People
from ..language.words import Words
from ..storage.documents import open_document
from ..storage.store import Store
from .foundation import Host


async def async_build_channels(
    host: Host, words: Words, store: Store, people: People
) -> tuple[Delivery, Buttons]:
    """Build the outbox and the buttons."""
    hass, buttons = host.hass, Buttons()
    outbox = await open_document(store, "journal/outbox.json", read_outbox)
    sent = SentMessages(
        host.workers, await open_document(store, "journal/sent.json", read_sent)
    )
    chosen = host.entry.data.get(CONF_NOTIFY, ())
    delivery = Delivery(hass, words, chosen, people, outbox, sent)
    host.closing.push_async_callback(delivery.async_close)
    host.closing.callback(PhoneButtons(hass, people, buttons, delivery).start())
    return delivery, buttons
