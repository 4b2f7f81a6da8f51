"""Raises and withdraws Repairs."""

from collections.abc import Iterable, Mapping

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..errors import FileProblem, Trouble
from ..language.words import Words
from .help import TROUBLESHOOTING
from .markdown import escape

_SEPARATOR = ":"


@callback
def show_issue(
    hass: HomeAssistant,
    key: str,
    placeholders: Mapping[str, object] | None = None,
    *,
    subject: str | None = None,
    fixable: bool = False,
    severity: ir.IssueSeverity = ir.IssueSeverity.WARNING,
) -> None:
    """Raise a Repair. Several of one key are told apart by their subject."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        _issue_id(key, subject),
        is_fixable=fixable,
        learn_more_url=TROUBLESHOOTING,
        severity=severity,
        translation_key=key,
        translation_placeholders={
            name: escape(str(value)) for name, value in (placeholders or {}).items()
        },
    )


@callback
def clear_issue(hass: HomeAssistant, key: str, subject: str | None = None) -> None:
    """Withdraw a Repair, if it is raised."""
    ir.async_delete_issue(hass, DOMAIN, _issue_id(key, subject))


@callback
def clear_all_issues(hass: HomeAssistant) -> None:
    """Withdraw every Repair of ours."""
    for issue_id in _raised(hass):
        ir.async_delete_issue(hass, DOMAIN, issue_id)


def split_issue_id(issue_id: str) -> tuple[str, str | None]:
    """Return a Repair's key and subject."""
    key, _, subject = issue_id.partition(_SEPARATOR)
    return key, subject or None


@callback
def show_file_problems(
    hass: HomeAssistant, words: Words, folder: str, problems: Iterable[FileProblem]
) -> None:
    """Have exactly one Repair for each thing that is wrong with a file."""
    wanted = {_issue_id(p.trouble, p.name): p for p in problems}
    for issue_id in _raised(hass):
        if split_issue_id(issue_id)[0] in Trouble and issue_id not in wanted:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for problem in wanted.values():
        placeholders = {
            "file": problem.name,
            "folder": folder,
            "line": problem.line,
            "cause": explain_cause(words, problem.cause, problem.detail),
            "count": problem.count,
        }
        show_issue(
            hass,
            problem.trouble.value,
            placeholders,
            subject=problem.name,
            fixable=problem.trouble in {Trouble.OVERWRITTEN, Trouble.MISSING},
            severity=ir.IssueSeverity.ERROR,
        )


def explain_cause(words: Words, cause: str, detail: str) -> str:
    """Say what is wrong with a file. A cause that is no key is a sentence already."""
    if cause not in words.data("files.causes"):
        return f"{detail}: {cause}"
    return words.say(f"files.causes.{cause}", detail=detail or words.say("files.whole"))


def _raised(hass: HomeAssistant) -> list[str]:
    return [name for domain, name in ir.async_get(hass).issues if domain == DOMAIN]


def _issue_id(key: str, subject: str | None) -> str:
    return f"{key}{_SEPARATOR}{subject}" if subject else str(key)
