"""Makes sure that the admins know of a proposal, and where to decide it."""

from contextlib import suppress
from functools import partial

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.network import NoURLAvailableError, get_url

from ..channels.delivery import Delivery, Message
from ..channels.outbox import PERSISTENT_NOTIFICATION
from ..channels.phones import phone_of
from ..channels.telegram import chat_of
from ..const import NAME
from ..errors import KeepsakeError
from ..home.people import Channel, People
from ..language.rewording import Rewordable, joined, rewordable
from ..language.words import Words
from ..memory.erased import text_id
from ..storage.store import Workers
from .approvals import Approvals
from .buttons import ProposalButtons
from .card import card, link_to, outcome
from .proposal import OPEN, Proposal, ProposalStatus
from .refusal import Refused


class Notices:
    """A notification in Home Assistant while it waits, and a message to the admins."""

    def __init__(
        self,
        hass: HomeAssistant,
        workers: Workers,
        words: Words,
        approvals: Approvals,
        buttons: ProposalButtons,
        people: People,
        delivery: Delivery,
    ) -> None:
        self._hass = hass
        self._workers = workers
        self._words = words
        self._approvals = approvals
        self._buttons = buttons
        self._people = people
        self._delivery = delivery
        self._held_up: set[str] = set()

    @callback
    def start(self) -> None:
        """Put back the notifications that a restart cleared, and follow the gate."""
        for proposal in self._approvals.proposals():
            self._follow(proposal)
        self._approvals.changed.listen(self._follow)
        self._approvals.proposed.listen(self._announce)

    @callback
    def stop(self) -> None:
        """Take down the notifications, whose links would lead nowhere."""
        for proposal in self._approvals.proposals():
            persistent_notification.async_dismiss(self._hass, _name(proposal))

    @callback
    def _follow(self, proposal: Proposal) -> None:
        say = self._words.say
        if proposal.status is ProposalStatus.PENDING:
            # Every user can read a notification, and only admins a proposal.
            link = f"[{say('approvals.notice.decide')}]({link_to(proposal)})"
            persistent_notification.async_create(
                self._hass,
                link,
                say("approvals.notice.title"),
                _name(proposal),
            )
            return
        persistent_notification.async_dismiss(self._hass, _name(proposal))
        if proposal.status is ProposalStatus.APPROVED:
            self._held_up.add(proposal.id)
        elif proposal.id in self._held_up and proposal.status not in OPEN:
            self._held_up.remove(proposal.id)
            # Whoever approved it was told only that it has to wait.
            if proposal.status in (ProposalStatus.APPLIED, ProposalStatus.FAILED):
                text = Rewordable(self._words, partial(outcome, proposal=proposal))
                self._workers.start(self._async_send(proposal, text))

    @callback
    def _announce(self, proposal: Proposal) -> None:
        asker = proposal.asker
        by_voice_only = proposal.plan.sensitive and asker.via == Channel.ASSIST
        if asker.decides_here and not by_voice_only:
            return
        address = ""
        with suppress(NoURLAvailableError):
            address = get_url(self._hass, prefer_external=True)
        where = rewordable(
            self._words, "approvals.notice.where", link=address + link_to(proposal)
        )
        told = Rewordable(self._words, partial(card, proposal=proposal))
        text = joined(self._words, "\n\n", (told, where))
        self._workers.start(self._async_send(proposal, text))

    async def _async_send(self, proposal: Proposal, text: str) -> None:
        if not (targets := await self._async_admins_targets()):
            return
        buttons = []
        if any(chat_of(self._hass, t) or phone_of(self._hass, t) for t in targets):
            with suppress(Refused, KeepsakeError):
                buttons = await self._buttons.async_offer(proposal)
        waits = proposal.status is ProposalStatus.PENDING
        title = rewordable(self._words, "approvals.notice.title") if waits else NAME
        message = Message(
            text,
            title,
            buttons=buttons,
            link=link_to(proposal),
            notification=self._words.say("approvals.notice.title"),
            # A change to the persona is a text that was learned from memories.
            sources=[text_id(str(proposal.content.get("text")))],
        )
        await self._delivery.async_send(message, targets)

    async def _async_admins_targets(self) -> list[str]:
        """Return the admins' own targets or, failing those, the household's."""
        chosen = [t for t in self._delivery.targets if t != PERSISTENT_NOTIFICATION]
        found: dict[object, str] = {}
        for target in (*chosen, *self._hass.states.async_entity_ids("notify")):
            user_id = self._user_behind(target)
            if (await self._people.async_user(user_id, Channel.ACTION)).is_admin:
                # Two bots may each have a chat with the same admin.
                chat = chat_of(self._hass, target)
                found.setdefault(chat.chat_id if chat else target, target)
        owner_of = self._delivery.readers.owner_of
        return list(found.values()) or [t for t in chosen if not owner_of(t)]

    def _user_behind(self, target: str) -> str | None:
        if phone := phone_of(self._hass, target):
            # A press on it counts as this login's.
            return phone.user_id
        state = self._hass.states.get(self._delivery.readers.owner_of(target) or "")
        return state.attributes.get("user_id") if state else None


def _name(proposal: Proposal) -> str:
    return f"keepsake_proposal_{proposal.id}"
