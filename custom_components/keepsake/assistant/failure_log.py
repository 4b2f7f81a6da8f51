"""Writes failed tools and agents into the day log, by class and with no content."""

import logging
from contextlib import suppress

from ..errors import KeepsakeError
from ..home.names import entity_name
from ..home.workers import HassWorkers
from ..language.words import Words
from ..memory.daylog import DayLog
from ..memory.days import Entry, EntryKind
from .failures import Failure
from .turn import Turn

_LOGGER = logging.getLogger(__name__)


class FailureLog:
    """The entries are the household's, so they name no argument and no speaker."""

    def __init__(self, workers: HassWorkers, words: Words, daylog: DayLog) -> None:
        self._workers = workers
        self._words = words
        self._daylog = daylog
        self._failing: set[str] = set()

    def note_agent(self, turn: Turn, failure: Failure) -> None:
        """Record that the turn's agent gave no answer."""
        if turn.progress.agent_id not in self._failing:
            self._failing.add(turn.progress.agent_id)
            _LOGGER.info("%s is unavailable (%s)", turn.progress.agent_id, failure)
        name = entity_name(self._workers.hass, turn.progress.agent_id)
        self._note(turn, "agent", name, failure)

    def note_answer(self, turn: Turn) -> None:
        """Log that the turn's agent is back, if it was failing."""
        if turn.progress.agent_id in self._failing:
            self._failing.remove(turn.progress.agent_id)
            _LOGGER.info("%s is back", turn.progress.agent_id)

    def note_tools(self, turn: Turn) -> None:
        """Record each way in which a tool failed."""
        api = turn.chat_log.llm_api
        real = {tool.name for tool in (api.tools if api else ())}
        for name, failure in dict.fromkeys(
            # A name that a model made up is its own text, and might hold anything.
            (use.call.tool_name if use.call.tool_name in real else "?", use.failure)
            for use in turn.tool_uses()
        ):
            if failure:
                self._note(turn, "tool", name.rpartition("__")[2], failure)

    def _note(self, turn: Turn, what: str, name: str, failure: Failure) -> None:
        if turn.record.off_record:
            return
        cause = self._words.say(f"honesty.log.failures.{failure}")
        entry = self._daylog.entry(
            EntryKind.ERROR,
            self._words.say(f"honesty.log.{what}", failure=cause, **{what: name}),
            "assistant",
            details={"failure": failure.value, "signature": f"{name} {failure}"},
        )
        self._workers.start(self._async_add(entry))

    async def _async_add(self, entry: Entry) -> None:
        with suppress(KeepsakeError):
            await self._daylog.add(entry, lazy=True)
