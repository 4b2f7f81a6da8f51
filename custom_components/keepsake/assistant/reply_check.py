"""Checks a model's reply against what its tools really did."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from homeassistant.components import conversation

from ..const import DOMAIN
from ..language.mode import Mode
from ..language.words import Words
from ..memory.texts import shortened
from .failures import Failure, excuse, has_excuse, missed_targets
from .limited_languages import memory_topics, unchanged
from .off_the_record import asks_to_keep
from .turn import STATED, ToolUse, Turn

_SENTENCE = re.compile(r".+?(?:[.!?]+(?:\s+|$)|[。！？\n]+|$)", re.DOTALL)
_CLAUSE = re.compile(r"[;，；—]|,\s+(?=(?:and|but|so|e|mas)\b)|\s(?:but|so|mas)\s")
_MAX_SENTENCE = 600
_MAX_CORRECTIONS = 3
# An agent whose tools bypass the chat log may really have done these.
_IN_THE_HOUSE = {"created", "operated", "reminded", "changed"}
# Tools that can't be what a claim rests on, by their names on either release.
_SWITCHES = r"Hass(Turn|Light|SetPosition|SetVolume|Climate|Media|Fan)"
_NO_PROOF = {
    "saved": rf"{_SWITCHES}|recall|forget|propose|_day$",
    "created": rf"{_SWITCHES}|recall|forget|propose|remember|_day$",
    "forgotten": r"^(?!.*(forget|delete|remove))",
    "operated": rf"^{DOMAIN}__",
    "reminded": r"^(?!.*(remind|timer|calendar|broadcast|notify|script))",
    "changed": r"recall|propose|_day$",
}


@dataclass(frozen=True, slots=True)
class CheckedReply:
    """A reply without its false claims, and what has to be said after it."""

    text: str
    corrections: list[str]


def writes(turn: Turn) -> list[ToolUse]:
    """List the calls that changed something."""
    api = turn.chat_log.llm_api
    reading = {t.name for t in (api.tools if api else ()) if t.annotations.read_only}
    return [
        use
        for use in turn.tool_uses()
        if use.result
        and not use.failure
        and use.call.tool_name not in reading
        and not use.call.external
        and _payload(use).get("changed") is not False
    ]


def judge(
    turn: Turn, said: str, *, acts_unseen: bool = False, learns: bool = False
) -> CheckedReply:
    """Judge a reply.

    `acts_unseen` is for an agent whose tools bypass the chat log. `learns` says that
    talk is learned from afterwards, which makes "noted" a fair answer to it.
    """
    words, failed, done = turn.words, _unmended(turn), writes(turn)
    # A proposal or a question of Keepsake's leaves things as they were, too.
    is_asking = any(remark.question or remark.buttons for remark in turn.draft.remarks)
    changes = [use for use in done if "propose" not in use.call.tool_name]
    is_undone = not changes and bool(failed or done or is_asking)
    kept: list[str] = []
    claimed: dict[str, None] = {}
    for sentence in _SENTENCE.findall(said):
        false = [
            kind
            for kind in _claims(turn, sentence, learns=learns)
            if not (acts_unseen and kind in _IN_THE_HOUSE)
            and not any(_proves(use, kind) for use in done)
            and not (kind == "changed" and _shows_its_work(words, said))
        ]
        claimed |= dict.fromkeys(false)
        boasts = is_undone and _asserts(words, "success", sentence)
        # It can't be read, but Keepsake is only now asking whether to forget.
        boasts |= is_asking and "forgotten" in memory_topics(words, sentence)
        if not false and not boasts:
            kept.append(sentence)
    text = "".join(kept).strip()
    if failed:
        admitted = len(failed) == 1 and _found(words, "admission", text)
        if admitted and text == said.strip() and not _refusal(words, failed[0]):
            return CheckedReply(text, [])
        told = dict.fromkeys(_explain(words, use) for use in failed)
        return CheckedReply(text, list(told)[:_MAX_CORRECTIONS])
    if is_asking:
        # Keepsake's own question says that nothing has happened yet.
        claimed = {kind: None for kind in claimed if kind in {"saved", "operated"}}
    corrections = [_correct(turn, kind) for kind in claimed]
    if not corrections and not is_asking:
        corrections = _unread_claims(turn, said, done)
    return CheckedReply(text, corrections)


def _unread_claims(turn: Turn, said: str, done: list[ToolUse]) -> list[str]:
    """Where a claim can't be told from a mention, say what is true after either."""
    words = turn.words
    topics = memory_topics(words, f"{turn.text}\n{said}")
    if not done:
        return [unchanged(words)] if topics else []
    # "Don't forget" asks to save, so one proof does for both.
    if any(_proves(use, kind) for use in done for kind in ("saved", "forgotten")):
        return []
    return [_correct(turn, kind) for kind in sorted(topics)]


def _claims(turn: Turn, sentence: str, *, learns: bool) -> Iterator[str]:
    words = turn.words
    if _found(words, "earlier", sentence):
        return
    kinds = [
        kind
        for kind in words.data("honesty.claims")
        if _asserts(words, f"claims.{kind}", sentence)
    ]
    if kinds != ["changed"]:
        # That is the kind of a claim that fits no other.
        kinds = [kind for kind in kinds if kind != "changed"]
    yield from (kind for kind in kinds if not _recounts(turn, kind))
    if _asserts(words, "taking_note", sentence) and not _may_note(turn, learns=learns):
        yield "saved"
    is_order = (
        turn.progress.reading.mode is Mode.COMMAND and turn.progress.reading.clear
    )
    if is_order and not turn.tool_uses() and _asserts(words, "outcome", sentence):
        yield "operated"


def _may_note(turn: Turn, *, learns: bool) -> bool:
    """Tell whether "noted" leaves nobody believing in a memory that won't exist."""
    if (
        turn.record.off_record
        or turn.record.secrets
        or asks_to_keep(turn.words, turn.text)
    ):
        return _recounts(turn, "saved")
    if turn.is_talk:
        return (learns and turn.is_residents_talk) or _recounts(turn, "saved")
    return True


def _recounts(turn: Turn, kind: str) -> bool:
    """Tell whether a claim answers a question about what was done before."""
    asks_back = _found(turn.words, "asking_back", turn.text[:_MAX_SENTENCE]) is not None
    adds_nothing = bool(_found(turn.words, "nothing_new", turn.text[:_MAX_SENTENCE]))
    if kind == "reminded":
        # In this turn, that may be a list of the reminders that exist.
        is_listed = _has_result(turn.chat_log.content[turn.progress.start :], "remind")
        was_set = _has_result(turn.chat_log.content, "remind|timer")
        is_about_it = adds_nothing or asks_back or turn.progress.reading.question
        return is_listed or (was_set and is_about_it)
    earlier = turn.chat_log.content[: turn.progress.start]
    if kind == "changed":
        return (asks_back or adds_nothing) and _has_result(earlier, "")
    if kind != "saved":
        return asks_back
    was_saved = _has_result(earlier, "remember")
    if was_saved and adds_nothing:
        return True
    is_known = any(memory.bank in STATED for memory in turn.provenance.recalled)
    is_asked = turn.progress.reading.question and not asks_to_keep(
        turn.words, turn.text
    )
    return (asks_back and (was_saved or is_known)) or (is_asked and is_known)


def _has_result(content: Sequence[conversation.Content], tools: str) -> bool:
    return any(
        item.role == "tool_result"
        and not item.result.error
        and re.search(tools, item.tool_name, re.IGNORECASE)
        for item in content
    )


def _shows_its_work(words: Words, said: str) -> bool:
    """Tell whether what was changed is a text, such as a poem, that follows."""
    return _found(words, "presents", said[: 4 * _MAX_SENTENCE]) is not None


def _asserts(words: Words, pattern: str, sentence: str) -> bool:
    """Find a pattern, unless what leads up to it denies it or makes it conditional."""
    sentence = sentence[:_MAX_SENTENCE].replace("’", "'").strip()
    if _found(words, "condition", sentence):
        return False
    return any(
        (match := _found(words, pattern, clause.strip()))
        and not _found(words, "denial", clause.strip()[: match.end()])
        for clause in _CLAUSE.split(sentence)
    )


def _found(words: Words, pattern: str, text: str) -> re.Match[str] | None:
    return words.find(f"honesty.{pattern}", text)


def _proves(use: ToolUse, kind: str) -> bool:
    return not re.search(_NO_PROOF[kind], use.call.tool_name, re.IGNORECASE)


def _unmended(turn: Turn) -> list[ToolUse]:
    """List the failures that no later call made good."""
    uses = turn.tool_uses()
    rounds = {
        call.id: number
        for number, item in enumerate(turn.chat_log.content[turn.progress.start :])
        if isinstance(item, conversation.AssistantContent)
        for call in item.tool_calls or ()
    }
    return [
        use
        for use in uses
        if use.failure
        and not any(
            rounds[later.call.id] > rounds[use.call.id] and _mends(turn, later, use)
            for later in uses
        )
    ]


def _mends(turn: Turn, later: ToolUse, failed: ToolUse) -> bool:
    if later.failure or later.call.tool_name != failed.call.tool_name:
        return False
    # A refused proposal comes back with the reason, so that the model can correct it.
    if (
        later.call.tool_args == failed.call.tool_args
        or "propose" in later.call.tool_name
    ):
        return True
    # If both were asked for by name, the second is another wish and not a second try.
    targets = {_target(later).casefold(), _target(failed).casefold()}
    both_asked = len(targets) == 2 and all(
        target and target.split()[0] in turn.text.casefold() for target in targets
    )
    same_start = len({target.partition(" ")[0] for target in targets}) == 1
    return failed.failure is Failure.ARGUMENT and (same_start or not both_asked)


def _payload(use: ToolUse) -> dict[str, object]:
    """Return a tool's data, or the response of the script that it ran."""
    data = use.result.data if use.result else {}
    return dict(inner if isinstance(inner := data.get("result"), dict) else data)


def _target(use: ToolUse) -> str:
    args = use.call.tool_args
    names: Sequence[object] = missed_targets(use.result) if use.result else ()
    named = ", ".join(map(str, names)) or args.get("name") or args.get("area") or ""
    return shortened(str(named), 80)


def _refusal(words: Words, use: ToolUse) -> str | None:
    """Return Keepsake's own reason, if it was Keepsake that said no."""
    if not use.call.tool_name.startswith(f"{DOMAIN}__"):
        return None
    data = _payload(use)
    key = str(data.get("error"))
    if has_excuse(words, key):
        return excuse(words, key)
    if key.endswith("_field") or not key.islower() or "error_text" not in data:
        return None
    return words.say("honesty.failed", reason=str(data["error_text"]).rstrip(".。"))


def _explain(words: Words, use: ToolUse) -> str:
    if use.result is None or use.result.data.get("error") == "Interrupted":
        return words.say("honesty.unsure")
    reason, target = words.say(f"honesty.reasons.{use.failure}"), _target(use)
    key = "honesty.failed_for" if target else "honesty.failed"
    return _refusal(words, use) or words.say(key, reason=reason, target=target)


def _correct(turn: Turn, kind: str) -> str:
    if kind == "saved" and turn.record.said != turn.text:
        return excuse(turn.words, "secret")
    if kind == "saved" and turn.record.off_record:
        return excuse(turn.words, "off_record")
    return turn.words.say(f"honesty.corrections.{kind}")
