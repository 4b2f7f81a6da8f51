"""A proposal: what would change, who asked, and what became of it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, Protocol, Self

type Content = Mapping[str, Any]

AUTOMATION = "automation"
"""The kind of proposal that changes an automation."""


class ProposalStatus(StrEnum):
    """Where a proposal stands."""

    PENDING = "pending"
    APPROVED = "approved"
    """Agreed to, but something that it needs is still missing."""
    APPLYING = "applying"
    APPLIED = "applied"
    DECLINED = "declined"
    EXPIRED = "expired"
    FAILED = "failed"
    UNDOING = "undoing"
    UNDONE = "undone"


OPEN = frozenset(
    (
        ProposalStatus.PENDING,
        ProposalStatus.APPROVED,
        ProposalStatus.APPLYING,
        ProposalStatus.UNDOING,
    )
)
DROPPED = frozenset(
    (
        ProposalStatus.DECLINED,
        ProposalStatus.EXPIRED,
        ProposalStatus.FAILED,
        ProposalStatus.UNDONE,
    )
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Asker:
    """Who wants the change. Anyone may ask, so this grants nothing."""

    via: str
    name: str | None = None
    user_id: str | None = None
    person: str | None = None
    by_model: bool = False
    decides_here: bool = False
    """An admin who is shown the proposal there and then, so needs no notification."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Decider:
    """The Home Assistant user who answers. It has to be an admin."""

    via: str
    user_id: str
    name: str | None = None
    by_voice: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """What a change will do, worked out by code from its checked content.

    Texts that are `Rewordable` are kept in each of the household's languages.
    """

    title: str
    summary: str
    undo: str
    idea: str = ""
    """The same for every wording of this change. Empty: a no isn't remembered."""
    touches: Mapping[str, str] = field(default_factory=dict)
    """Names, by entity id."""
    warnings: tuple[str, ...] = ()
    sensitive: bool = False
    preview: str = ""
    previous: str = ""
    """What the change replaces. If that differs at approval, the approval is void."""
    backtest: Mapping[str, Any] | None = None
    quotable: bool = False
    """Whether the audit trail may hold its words. A memory's must stay erasable."""
    blocked: str | None = None
    """Why it can't be applied yet. An approved proposal waits until this clears."""

    def is_covered_by(self, shown: Plan) -> bool:
        """Tell whether approving the plan that was shown also approves this one."""
        return (
            self.previous == shown.previous
            and set(self.touches) <= set(shown.touches)
            and self.sensitive <= shown.sensitive
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class ProposalTexts:
    """What people read of a proposal, in one language."""

    title: str
    summary: str
    undo: str
    warnings: tuple[str, ...]
    backtest: str
    blocked: str | None
    reason: str | None


class ProposalKind(Protocol):
    """One sort of change that needs approval. Its methods raise `Refused`."""

    async def check(self, content: Content, asker: Asker) -> Plan:
        """Check and describe the change: when proposed, and again when approved."""

    async def snapshot(self, content: Content) -> Any:
        """Return, as JSON, what `undo` will need."""

    async def apply(self, content: Content) -> None:
        """Make the change, and confirm that it took effect."""

    async def undo(self, content: Content, before: Any) -> None:
        """Go back. Safe to repeat, and when `apply` ran only in part or never."""


def fingerprint(*parts: object) -> str:
    """Hash JSON values, whatever the order of their keys."""
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """One change, from the request to its outcome."""

    id: str
    kind: str
    content: Content
    plan: Plan
    digest: str
    asker: Asker
    created: datetime
    expires: datetime
    ideas: tuple[str, ...] = ()
    reason: str | None = None
    status: ProposalStatus = ProposalStatus.PENDING
    decider: Decider | None = None
    decided: datetime | None = None
    result: str | None = None
    before: Any = None
    tokens: tuple[str, ...] = ()
    """Fingerprints of the tokens on its buttons; the tokens are stored nowhere."""
    translations: Mapping[str, ProposalTexts] = field(default_factory=dict)
    """By language, besides the home's."""

    @property
    def due_digest(self) -> str:
        """The digest of its content and of each description that may be approved."""
        others = (texts.summary for _, texts in sorted(self.translations.items()))
        return fingerprint(self.kind, self.content, self.plan.summary, *others)

    @property
    def is_intact(self) -> bool:
        """Tell whether content and description are still those that were proposed."""
        return self.digest == self.due_digest

    def to_json(self) -> dict[str, Any]:
        """Return the stored form."""
        stored = asdict(self)
        if not self.translations:
            del stored["translations"]
        return stored | {
            "status": self.status.value,
            "created": self.created.isoformat(),
            "expires": self.expires.isoformat(),
            "decided": self.decided and self.decided.isoformat(),
        }

    @classmethod
    def from_json(cls, raw: Any) -> Self:
        """Read the stored form. Raises ValueError if it is wrongly shaped."""
        try:
            plan, decider, decided = raw["plan"], raw["decider"], raw["decided"]
            read = {
                "content": dict(raw["content"]),
                "plan": Plan(
                    **plan
                    | {
                        "touches": dict(plan["touches"]),
                        "warnings": tuple(map(str, plan["warnings"])),
                    }
                ),
                "asker": Asker(**raw["asker"]),
                "decider": None if decider is None else Decider(**decider),
                "status": ProposalStatus(raw["status"]),
                "created": _moment(raw["created"]),
                "expires": _moment(raw["expires"]),
                "decided": None if decided is None else _moment(decided),
                "ideas": tuple(map(str, raw["ideas"])),
                "tokens": tuple(map(str, raw["tokens"])),
                "translations": {
                    tag: ProposalTexts(
                        **each | {"warnings": tuple(map(str, each["warnings"]))}
                    )
                    for tag, each in dict(raw.get("translations") or {}).items()
                },
            }
            texts = {key: str(raw[key]) for key in ("id", "kind", "digest")}
            return cls(**raw | read | texts)
        except (KeyError, TypeError, IndexError) as err:
            raise ValueError(f"a proposal is wrongly shaped: {err}") from err


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None:
        raise ValueError(f"the time {text} has no zone")
    return moment
