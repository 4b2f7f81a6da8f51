"""`proposals.json`: the open proposals, the latest closed ones, and declined ideas."""

from dataclasses import dataclass
from typing import Self

from ..errors import ShapeError
from ..storage.documents import Document, open_document
from ..storage.shape import Fields, Json
from ..storage.store import Store
from .proposal import OPEN, Proposal, ProposalStatus

FILE = "proposals.json"
MAX_CLOSED = 50
MAX_IDEAS = 2000


@dataclass(frozen=True, slots=True)
class _Contents:
    proposals: dict[str, Proposal]
    declined: frozenset[str]
    tried: frozenset[str]


class ProposalStore:
    """Keeps proposals, oldest first. Ideas outlast the proposals that they came in."""

    def __init__(self, store: Store, document: Document[_Contents]) -> None:
        self._store = store
        self._document = document

    @classmethod
    async def open(cls, store: Store) -> Self:
        """Load the file."""
        return cls(store, await open_document(store, FILE, _parse))

    @property
    def trusts_clock(self) -> bool:
        """Tell whether a proposal may be closed for its age."""
        return self._store.clock.is_trusted

    async def refresh(self) -> None:
        """Take in edits to the folder, so that a new policy holds at once."""
        await self._store.refresh()

    @property
    def proposals(self) -> dict[str, Proposal]:
        """Every proposal that is kept, by id."""
        return self._document.value.proposals

    @property
    def declined(self) -> frozenset[str]:
        """The ideas that an admin said no to."""
        return self._document.value.declined

    @property
    def tried(self) -> frozenset[str]:
        """The ideas that were applied, whether or not they were undone again."""
        return self._document.value.tried

    async def save(self, proposal: Proposal) -> None:
        """Store a proposal, new or changed."""
        stored = proposal.to_json()

        def edit(data: Json) -> None:
            items = [p for p in data.get("proposals") or () if p["id"] != proposal.id]
            items.append(stored)
            closed = [p["id"] for p in items if p["status"] not in OPEN]
            dropped = set(closed[:-MAX_CLOSED])
            items.sort(key=lambda item: item["created"])
            data["proposals"] = [p for p in items if p["id"] not in dropped]
            for key, status in (
                ("declined", ProposalStatus.DECLINED),
                ("tried", ProposalStatus.APPLIED),
            ):
                ideas = list(Fields(data).texts(key))
                if proposal.status is status:
                    ideas += [idea for idea in proposal.ideas if idea not in ideas]
                elif key == "declined" and proposal.status is ProposalStatus.PENDING:
                    # Only an admin's reopening gets a declined idea this far.
                    ideas = [idea for idea in ideas if idea not in proposal.ideas]
                data[key] = ideas[-MAX_IDEAS:]

        await self._document.update(edit)

    async def drop(self, proposal_id: str) -> None:
        """Remove a proposal from the file."""

        def edit(data: Json) -> None:
            data["proposals"] = [p for p in data["proposals"] if p["id"] != proposal_id]

        await self._document.update(edit)


def _parse(fields: Fields) -> _Contents:
    items = fields.data.get("proposals") or []
    if not isinstance(items, list):
        raise fields.wrong("proposals", "list")
    proposals = {}
    for index, item in enumerate(items):
        try:
            proposal = Proposal.from_json(item)
        except ValueError as err:
            raise ShapeError(("proposals", index), "object") from err
        proposals[proposal.id] = proposal
    return _Contents(
        proposals, frozenset(fields.texts("declined")), frozenset(fields.texts("tried"))
    )
