"""The steps of a turn, in the order in which they run."""

from collections.abc import Mapping
from enum import Enum, auto

from .turn import Reply, Step, Turn


class TurnStep(Enum):
    """The first step that returns a reply ends the turn."""

    # These settle what may be kept of the turn, so nothing that stores comes earlier.
    ENTER_THREAD = auto()
    """Clears the chat log of whatever this speaker may not see."""
    MASK_SECRETS = auto()
    OFF_THE_RECORD = auto()
    CODES = auto()
    """Keeps or reads back a code of the house."""
    PRIVATE_TALK = auto()

    ANSWER = auto()
    """Takes the answer to Keepsake's own question."""

    # A learned command comes before a fixed sentence, since the household chose it.
    FINISH_LEARNING = auto()
    """Waits until the turn before has been learned from."""
    CORRECT_RULE = auto()
    RUN_RULE = auto()
    TEACH_RULE = auto()

    # Sentences that need no model.
    REMINDERS = auto()
    MEMORY_SENTENCES = auto()
    SHARE = auto()
    FOLLOW_UPS = auto()
    PROPOSALS = auto()
    MUTES = auto()
    NO_SUCH_REMINDER = auto()
    """Only now, since "stop reminding me of that" may be about something else."""
    HOUSE_HISTORY = auto()
    BUILT_IN = auto()
    """Home Assistant's sentence triggers and intents."""
    BRIEFING = auto()
    """Only now, since a household may have its own trigger for those words."""

    OFFER_SIMILAR_RULE = auto()
    QUOTE_SENT = auto()
    """Shows the model the message of ours that the turn may be about."""
    CHOOSE_AGENT = auto()
    # These depend on whether the chosen agent is a model.
    BARE_REMEMBER = auto()
    FACT_QUESTIONS = auto()
    DONE_CHORES = auto()
    FACT_CHANGES = auto()
    AGENT = auto()


async def async_take_steps(
    turn: Turn, steps: Mapping[TurnStep, Step]
) -> tuple[TurnStep, Reply] | None:
    """Return the first reply, with the step that gave it."""
    for name in TurnStep:
        if name in steps and (reply := await steps[name](turn)):
            return name, reply
    return None
