"""What Keepsake has sent lately, so that an answer to it can be understood."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..errors import StorageError
from ..memory.audience import Audience
from ..memory.erased import Erased
from ..memory.owner_keys import is_gone
from ..memory.secrets import redact
from ..storage.documents import Document
from ..storage.shape import Fields, Json, stamp, without_blanks
from ..storage.store import Workers
from .outbox import Outgoing

MAX_SENT = 40
"""Of Keepsake's own messages, and as many again of its replies."""
MAX_QUOTE = 1_500
KEPT_FOR = timedelta(days=7)


@dataclass(frozen=True, slots=True, kw_only=True)
class Sent:
    """A message that reached one target."""

    id: str
    target: str
    when: datetime
    text: str
    sources: tuple[str, ...]
    person: str | None
    """Whose private content it holds, or whose own target it went to."""
    for_all: bool
    """Every user may read it."""
    ids_in_chat: tuple[str, ...]
    is_reply: bool = False

    def as_json(self) -> Json:
        """Return it as it is stored."""
        return without_blanks(
            {
                "id": self.id,
                "target": self.target,
                "when": stamp(self.when),
                "text": self.text,
                "sources": list(self.sources),
                "person": self.person,
                "for_all": self.for_all,
                "ids_in_chat": list(self.ids_in_chat),
            }
        )


def read_sent(stored: Fields) -> list[Sent]:
    """Read the stored messages."""
    return [
        Sent(
            id=item.required("id"),
            target=item.required("target"),
            when=when,
            text=item.required("text"),
            sources=item.texts("sources"),
            person=item.text("person"),
            for_all=item.flag("for_all"),
            ids_in_chat=item.texts("ids_in_chat"),
        )
        for item in stored.children("messages")
        if (when := item.moment("when"))
    ]


class SentMessages:
    """The latest messages. Replies are held in memory only."""

    def __init__(self, workers: Workers, stored: Document[list[Sent]]) -> None:
        self._workers = workers
        self._stored = stored
        self._sent = {sent.id: sent for sent in stored.value}

    def note(
        self, outgoing: Outgoing, reader: str | None, id_in_chat: int | None
    ) -> None:
        """Note that a message's next part has arrived."""
        whole = "\n".join(outgoing.parts)
        text = whole if outgoing.quotable is None else outgoing.quotable
        # What names no sources couldn't be erased with them.
        if outgoing.sources is None or not text:
            return
        person = outgoing.person or reader
        sent = self._sent.get(outgoing.id) or Sent(
            id=outgoing.id,
            target=outgoing.target,
            when=dt_util.utcnow(),
            text=redact(text[: 2 * MAX_QUOTE])[:MAX_QUOTE],
            sources=outgoing.sources,
            person=person,
            for_all=person is None and outgoing.notification in {None, whole},
            ids_in_chat=(),
            is_reply=outgoing.is_reply,
        )
        if id_in_chat is not None:
            sent = replace(sent, ids_in_chat=(*sent.ids_in_chat, str(id_in_chat)))
        self._sent[sent.id] = sent
        alike = [s.id for s in self._sent.values() if s.is_reply == sent.is_reply]
        self._drop(
            lambda old: old.id in alike[:-MAX_SENT] or old.when < sent.when - KEPT_FOR
        )
        if not sent.is_reply:
            self._workers.start(self._async_save_if_possible())

    def find(self, target: str, id_in_chat: int, audience: Audience) -> Sent | None:
        """Return the message that has an id in a chat."""
        return self._latest(
            lambda sent: (
                sent.target == target
                and str(id_in_chat) in sent.ids_in_chat
                and audience.sees(sent.person)
            )
        )

    def last_to(self, audience: Audience, target: str | None) -> Sent | None:
        """Return the last that Keepsake sent unasked to an audience, or to its chat."""

        def is_theirs(sent: Sent) -> bool:
            if sent.is_reply or not audience.sees(sent.person):
                return False
            if sent.target == target or sent.person is not None:
                return True
            return sent.for_all and target is None

        return self._latest(is_theirs)

    async def async_erase(self, erased: Erased) -> None:
        """Drop those that were made from something forgotten."""
        self._drop(
            lambda sent: (
                erased.is_among(sent.sources)
                or (erased.reaches(sent.person) and erased.quoted_in(sent.text))
            )
        )
        await self._async_save()

    def follow_owner(self, old: str, new: str | None) -> None:
        """Keep messages with an owner who is renamed or linked, and no other."""
        if theirs := [sent for sent in self._sent.values() if sent.person == old]:
            if is_gone(new):
                self._drop(lambda sent: sent in theirs)
            else:
                self._sent |= {sent.id: replace(sent, person=new) for sent in theirs}
            self._workers.start(self._async_save_if_possible())

    def _latest(self, is_wanted: Callable[[Sent], bool]) -> Sent | None:
        return next(filter(is_wanted, reversed(self._sent.values())), None)

    def _drop(self, is_over: Callable[[Sent], bool]) -> None:
        self._sent = {s.id: s for s in self._sent.values() if not is_over(s)}

    async def _async_save(self) -> None:
        listed = [sent.as_json() for sent in self._sent.values() if not sent.is_reply]
        if listed or self._stored.value:
            await self._stored.update(
                lambda data: data.update(messages=listed), lazy=True
            )

    async def _async_save_if_possible(self) -> None:
        with suppress(StorageError):
            await self._async_save()
