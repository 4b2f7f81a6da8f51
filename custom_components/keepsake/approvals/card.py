"""A proposal as people read it: in a message, and as data for actions and the panel."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from homeassistant.util import dt as dt_util

from ..errors import RefusedError
from ..language.words import Words
from .outline import read_outline, with_rules
from .proposal import DROPPED, Proposal, ProposalStatus
from .refusal import Refused
from .translations import as_read_in

PATH = "/keepsake/decisions"
MAX_NAMES = 12


def link_to(proposal: Proposal) -> str:
    """Return where in Home Assistant a proposal can be decided."""
    return f"{PATH}?proposal={proposal.id}"


def card(words: Words, proposal: Proposal) -> str:
    """Tell what will happen, what it touches, how to undo it, and what if not."""
    proposal = as_read_in(words, proposal)
    plan = proposal.plan
    facts = [f"⚠ {warning}" for warning in plan.warnings]
    if proposal.reason:
        facts.append(words.say("approvals.card.reason", reason=proposal.reason))
    if names := list(dict.fromkeys(plan.touches.values())):
        if len(names) > MAX_NAMES:
            more = words.say("approvals.card.more", count=len(names) - MAX_NAMES)
            names = [*names[:MAX_NAMES], more]
        facts.append(words.say("approvals.card.touches", names=words.join(names)))
    if plan.backtest:
        facts.append(plan.backtest["text"])
    facts += [plan.undo, if_ignored(words, proposal)]
    return "\n\n".join((plan.title, with_rules(plan.summary), "\n".join(facts)))


def if_ignored(words: Words, proposal: Proposal) -> str:
    """Tell what happens if nobody approves."""
    day = dt_util.as_local(proposal.expires).date().isoformat()
    return words.say("approvals.card.if_ignored", day=day)


def outcome(words: Words, proposal: Proposal) -> str:
    """Tell in a sentence where a proposal stands."""
    proposal = as_read_in(words, proposal)
    return words.say(
        f"approvals.outcome.{proposal.status}",
        title=proposal.plan.title,
        result=proposal.result or "",
    )


def can_undo(proposal: Proposal) -> bool:
    """Tell whether there is a change, or a waiting approval, to take back."""
    return proposal.status in (ProposalStatus.APPLIED, ProposalStatus.APPROVED)


def as_response(
    words: Words, proposal: Proposal, *, brief: bool = False
) -> dict[str, Any]:
    """Return what whoever asked may know of a proposal.

    Brief is for a model, which is not to learn what is inside a script or a scene.
    """
    proposal = as_read_in(words, proposal)
    plan = proposal.plan
    response = {
        "id": proposal.id,
        "kind": proposal.kind,
        "status": proposal.status.value,
        "title": plan.title,
        "summary": plan.summary,
        "sensitive": plan.sensitive,
        "undo": plan.undo,
        "if_ignored": if_ignored(words, proposal),
        "created": proposal.created.isoformat(),
        "expires": proposal.expires.isoformat(),
        "link": link_to(proposal),
    }
    details = {
        "reason": proposal.reason,
        "touches": [{"entity_id": e, "name": name} for e, name in plan.touches.items()],
        "warnings": list(plan.warnings),
        "backtest": plan.backtest and dict(plan.backtest),
    }
    return response if brief else response | details


def for_admin(words: Words, proposal: Proposal) -> dict[str, Any]:
    """Return all that the panel shows of a proposal."""
    asker, decider = proposal.asker, proposal.decider
    shown = as_read_in(words, proposal)
    return as_response(words, proposal) | {
        "description": list(map(asdict, read_outline(shown.plan.summary))),
        "digest": proposal.digest,
        "preview": proposal.plan.preview,
        "previous": proposal.plan.previous,
        "asked_by": {
            "via": asker.via,
            "name": asker.name,
            "user_id": asker.user_id,
            "by_model": asker.by_model,
        },
        "decided_by": decider
        and {"via": decider.via, "name": decider.name, "user_id": decider.user_id},
        "decided": proposal.decided and proposal.decided.isoformat(),
        "result": shown.result,
        "can_undo": can_undo(proposal),
        "can_reopen": proposal.status in DROPPED,
    }


@contextmanager
def refusals_worded(words: Words) -> Iterator[None]:
    """Turn a refusal into the error that actions and tools report."""
    try:
        yield
    except Refused as err:
        raise RefusedError("proposal_refused", reason=err.say(words)) from err
