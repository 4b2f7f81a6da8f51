"""WebSocket commands for proposals and the audit trail. Every one is for admins."""

from typing import Any

import probatio

from ..approvals.card import for_admin
from ..approvals.housekeeping import unless_unwritable
from ..approvals.proposal import OPEN, Decider, Proposal
from ..features.automations.include import LINE
from ..features.automations.setup import Automations
from ..runtime import Runtime
from ..runtime.paging import PAGE, page_of
from ..runtime.panel_command import PanelCommand, PanelRequest


async def _async_list(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    approvals, include = runtime.approvals, runtime.features[Automations].include
    await unless_unwritable(approvals.expire())
    proposals = sorted(approvals.proposals(), key=lambda p: p.status not in OPEN)
    return {
        "proposals": [for_admin(request.words, p) for p in proposals],
        "include_missing": await include.async_lacks_include(),
        "include_line": LINE,
    }


async def _async_decide(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    data = request.data
    proposal = await runtime.approvals.decide(
        data["proposal_id"], data["approve"], _decider(request), data.get("digest")
    )
    return _shown(request, proposal)


async def _async_undo(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    approvals = runtime.approvals
    return _shown(
        request, await approvals.undo(request.data["proposal_id"], _decider(request))
    )


async def _async_reopen(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    approvals = runtime.approvals
    return _shown(
        request, await approvals.reopen(request.data["proposal_id"], _decider(request))
    )


async def _async_audit(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    approvals = runtime.approvals
    entries = await approvals.audit.entries()
    page = page_of(entries, request.data)
    for entry in page:
        # Words that came from a memory are kept only with their proposal.
        if not entry.get("title") and (
            proposal := approvals.get(str(entry.get("proposal_id")))
        ):
            entry["title"] = proposal.plan.title
    return {"entries": page, "total": len(entries)}


def _decider(request: PanelRequest) -> Decider:
    caller = request.caller
    return Decider(via="panel", user_id=caller.user_id or "", name=caller.name)


def _shown(request: PanelRequest, proposal: Proposal) -> dict[str, Any]:
    return {"proposal": for_admin(request.words, proposal)}


_ONE: dict[Any, Any] = {probatio.Required("proposal_id"): str}
_DECISION: dict[Any, Any] = {
    **_ONE,
    probatio.Required("approve"): bool,
    probatio.Optional("digest"): str,
}

COMMANDS: tuple[PanelCommand[Runtime], ...] = (
    PanelCommand("proposals/list", _async_list, admin_only=True),
    PanelCommand("proposals/decide", _async_decide, _DECISION, admin_only=True),
    PanelCommand("proposals/undo", _async_undo, _ONE, admin_only=True),
    PanelCommand("proposals/reopen", _async_reopen, _ONE, admin_only=True),
    PanelCommand("proposals/audit", _async_audit, PAGE, admin_only=True),
)
