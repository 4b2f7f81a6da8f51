"""What Keepsake adds to a turn in a language of which it has only the basics."""

from ..language.basics import plain
from ..language.words import Words, load_languages
from ..memory.limited_secrets import limited_secrets
from .turn import Reply, Turn

_SHORT_ANSWER = 60


def unchanged(words: Words) -> str:
    """Say that nothing was saved or erased, in the language itself if possible."""
    return words.basics.unchanged if words.basics else words.say("limits.unchanged")


def memory_topics(words: Words, text: str) -> set[str]:
    """Tell which claims a text may make or call for, whatever its grammar."""
    if not (basics := words.basics):
        return set()
    said = plain(text)
    lists = {"saved": basics.saving, "forgotten": basics.forgetting}
    return {kind for kind, phrases in lists.items() if phrases.is_in(said)}


async def async_hold_back_secret(turn: Turn) -> Reply | None:
    """Answer in a model's place, if the turn gives a secret away."""

    def tells(text: str) -> bool:
        return any(limited_secrets(text, load_languages().in_use))

    if turn.record.said == turn.text or not await turn.async_work(tells, turn.text):
        return None
    turn.record.logged = False
    said = turn.words.say("limits.secret")
    if turn.words.basics:
        said = f"{turn.words.basics.unchanged} {said}"
    return Reply(said, "sentence")


def note_missed_answer(turn: Turn, reply: Reply) -> None:
    """Say that what may have been meant as a yes wasn't taken for one."""
    if (
        not turn.words.is_full
        and reply.route == "model"
        and len(turn.text) <= _SHORT_ANSWER
        and not turn.tool_uses()
    ):
        said = unchanged(turn.words)
        remarks = [remark for remark in turn.draft.remarks if remark.text != said]
        hint = turn.words.say("limits.not_a_yes")
        turn.draft.remarks[:] = [*remarks, Reply(f"{said} {hint}", "model")]


def answer_prompt(turn: Turn, reply: Reply) -> str | None:
    """Return the words that ask for a yes or a no, if the reply needs them."""
    basics, question = turn.words.basics, reply.question
    return basics.ask if basics and question and not question.takes_words else None


def yes_and_no(words: Words) -> tuple[str, str] | None:
    """Return the labels of the buttons that a question needs in a limited language."""
    if words.is_full:
        return None
    if not (basics := words.basics):
        return words.say("chat.late.go"), words.say("chat.late.drop")
    return basics.agree.phrases[0].capitalize(), basics.refuse.phrases[0].capitalize()
