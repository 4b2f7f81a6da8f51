"""A message on its way to one target, and how it waits out a restart."""

from dataclasses import asdict, dataclass, field
from datetime import datetime

from ..memory.erased import Erased
from ..storage.shape import Fields, Json, stamp, without_blanks
from .buttons import Button
from .offers import Offer, read_offer

PERSISTENT_NOTIFICATION = "persistent_notification"


@dataclass(slots=True, kw_only=True, eq=False)
class Outgoing:
    """What is still to be sent of a message."""

    id: str
    target: str
    parts: list[str]
    title: str
    expires: datetime
    buttons: list[Button] = field(default_factory=list)
    person: str | None = None
    link: str | None = None
    thread_id: int | None = None
    urgent: bool = False
    timely: bool = False
    reworded: bool = False
    notification: str | None = None
    notification_title: str | None = None
    sources: tuple[str, ...] | None = ()
    in_flight: bool = False
    failures: int = 0
    parts_sent: int = 0
    is_dropped: bool = False
    is_reply: bool = False
    quotable: str | None = None

    @property
    def message_id(self) -> str:
        """What it shares with the same message to other targets."""
        return self.id.partition("-")[0]

    def is_made_from(self, erased: Erased) -> bool:
        """Tell whether it tells of something forgotten."""
        if self.sources is not None:
            return erased.is_among(self.sources)
        if not erased.reaches(self.person) or self.urgent:
            return False
        may_tell = self.reworded and erased.person in {None, self.person}
        return may_tell or erased.quoted_in(" ".join(self.parts))

    def as_json(self) -> Json:
        """Return it as the outbox stores it."""
        return without_blanks(
            {
                "id": self.id,
                "target": self.target,
                "parts": list(self.parts),
                "title": self.title,
                "expires": stamp(self.expires),
                "buttons": [asdict(button) for button in self.buttons],
                "person": self.person,
                "link": self.link,
                "thread_id": self.thread_id,
                "urgent": self.urgent,
                "timely": self.timely,
                "reworded": self.reworded,
                "notification": self.notification,
                "notification_title": self.notification_title,
                "traced": self.sources is not None,
                "sources": list(self.sources or ()),
                "in_flight": self.in_flight,
                "parts_sent": self.parts_sent,
            }
        )


@dataclass(frozen=True, slots=True)
class Outbox:
    """The letters that wait, and the keys of the messages already taken on."""

    messages: list[Outgoing]
    keys: tuple[str, ...]
    shown: dict[str, tuple[str, ...]]
    """The notifications that outlast a reload, each with its sources."""
    offers: list[Offer]


def read_outbox(outbox: Fields) -> Outbox:
    """Read the outbox."""
    messages = [
        outgoing for item in outbox.children("letters") if (outgoing := _read(item))
    ]
    shown = {n.required("id"): n.texts("sources") for n in outbox.children("shown")}
    offers = [read_offer(item) for item in outbox.children("offers")]
    return Outbox(messages, outbox.texts("keys"), shown, offers)


def _read(item: Fields) -> Outgoing | None:
    parts = list(item.texts("parts"))
    if not parts or (expires := item.moment("expires")) is None:
        return None
    return Outgoing(
        id=item.required("id"),
        target=item.required("target"),
        parts=parts,
        title=item.required("title"),
        expires=expires,
        buttons=[
            Button(
                b.required("label"),
                b.required("topic"),
                b.text("value") or "",
                b.flag("needs_unlock"),
            )
            for b in item.children("buttons")
        ],
        person=item.text("person"),
        link=item.text("link"),
        thread_id=int(item.number("thread_id") or 0) or None,
        urgent=item.flag("urgent"),
        timely=item.flag("timely"),
        in_flight=item.flag("in_flight"),
        parts_sent=int(item.number("parts_sent") or 0),
        reworded=item.flag("reworded"),
        notification=item.text("notification"),
        notification_title=item.text("notification_title"),
        sources=item.texts("sources") if item.flag("traced") else None,
    )
