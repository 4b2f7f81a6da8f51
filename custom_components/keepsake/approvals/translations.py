"""A proposal's words in the household's other languages, kept from when it was made.

They can't be worked out later, since a description depends on the home as it was.
"""

from collections.abc import Iterable
from dataclasses import replace

from ..language.rewording import reworded
from ..language.words import Words
from .proposal import Proposal, ProposalTexts


def with_translations(proposal: Proposal, languages: Iterable[Words]) -> Proposal:
    """Word a new proposal for each language, and seal what was worded."""
    translations = {words.language: _texts(proposal, words) for words in languages}
    proposal = replace(proposal, translations=translations)
    return replace(proposal, digest=proposal.due_digest)


def as_read_in(words: Words, proposal: Proposal) -> Proposal:
    """Return a proposal to show in a language, if it has that. Never store this one."""
    plan = proposal.plan
    if (texts := proposal.translations.get(words.language)) is None:
        return proposal
    return replace(
        proposal,
        reason=texts.reason,
        result=texts.blocked if proposal.result == plan.blocked else proposal.result,
        plan=replace(
            plan,
            title=texts.title,
            summary=texts.summary,
            undo=texts.undo,
            warnings=texts.warnings,
            backtest=plan.backtest and {**plan.backtest, "text": texts.backtest},
        ),
    )


def _texts(proposal: Proposal, words: Words) -> ProposalTexts:
    plan = proposal.plan
    return ProposalTexts(
        title=reworded(plan.title, words),
        summary=reworded(plan.summary, words),
        undo=reworded(plan.undo, words),
        warnings=tuple(reworded(warning, words) for warning in plan.warnings),
        backtest=reworded(plan.backtest["text"], words) if plan.backtest else "",
        blocked=plan.blocked and reworded(plan.blocked, words),
        reason=proposal.reason and reworded(proposal.reason, words),
    )
