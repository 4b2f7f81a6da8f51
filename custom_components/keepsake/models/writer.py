"""The one way to a language model in the background. It never gets tools."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

import orjson
import probatio
from homeassistant.components import ai_task, conversation
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..compat.conversation import can_withhold_tools, get_agent, toolless_chat_log
from ..const import DOMAIN
from ..home.issues import clear_issue, show_issue
from ..home.names import entity_name
from ..memory.documents import Document
from ..memory.errors import StorageError
from ..memory.shape import Fields
from ..memory.signals import Signal
from ..settings.general import ModelSettings

_LOGGER = logging.getLogger(__name__)

ATTEMPTS = 3
UNSAFE_AGENT = "agent_keeps_tools"


class NoAnswerError(Exception):
    """No model gave a usable answer. The job goes on without one."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        """One of no_model, daily_cap, timeout, failed and wrong_shape."""


@dataclass(frozen=True, slots=True)
class Calls:
    """How often a model was called on one day."""

    day: date | None
    count: int


def read_calls(calls: Fields) -> Calls:
    """Read the count that outlasts a restart."""
    return Calls(calls.day("date"), int(calls.number("count") or 0))


class Writer:
    """Asks the AI Task entity, or else the agent with its tools withheld."""

    def __init__(
        self,
        hass: HomeAssistant,
        agent: str,
        task_entity: str | None,
        settings: ModelSettings,
        ledger: Document[Calls],
    ) -> None:
        self.called = Signal[[]]()
        self.last_failure: str | None = None
        self._hass = hass
        self._agent = agent
        self._task_entity = task_entity
        self._settings = settings
        self._ledger = ledger
        self._calls = ledger.value
        self._bypassed_log = False

    @property
    def calls_today(self) -> int:
        """Count today's calls, retries included."""
        return self._calls.count if self._calls.day == dt_util.now().date() else 0

    @callback
    def has_model(self) -> bool:
        """Tell whether there is a model that may be sent background work."""
        if self._task_entity:
            return True
        agent = get_agent(self._hass, self._agent)
        if agent is None or self._agent == conversation.HOME_ASSISTANT_AGENT:
            return False
        if self._bypassed_log or not can_withhold_tools(agent):
            name = entity_name(self._hass, self._agent)
            show_issue(self._hass, UNSAFE_AGENT, {"agent": name})
            return False
        clear_issue(self._hass, UNSAFE_AGENT)
        return True

    async def async_ask[T](
        self,
        task: str,
        instructions: str,
        check: Callable[[str], T],
        structure: probatio.Schema | None = None,
        *,
        attempts: int = ATTEMPTS,
        store_count: bool = True,
    ) -> T:
        """Return what `check` makes of an answer. It raises ValueError at a bad one.

        `structure` helps an AI Task entity along. The instructions have to describe
        the shape as well, since an agent never sees it. Without `store_count`, the
        count reaches the disk only with the next call.
        """
        reason = "no_model"
        for _ in range(min(attempts, ATTEMPTS)):
            if not self.has_model():
                raise NoAnswerError("no_model")
            await self._count(store=store_count)
            try:
                async with asyncio.timeout(self._settings.timeout):
                    answer = await self._async_call(task, instructions, structure)
            except TimeoutError:
                # A model this slow is still busy with the first attempt.
                reason = "timeout"
                break
            except Exception as err:  # noqa: BLE001 - providers raise their own kinds
                _LOGGER.debug("The model failed at %s: %r", task, err)
                reason = "failed"
                # Some providers cannot do structures, or fail on a fenced answer.
                structure = None
                continue
            try:
                checked = check(answer)
            except ValueError, probatio.Invalid:
                reason = "wrong_shape"
            else:
                self.last_failure = None
                return checked
        if reason != self.last_failure:
            _LOGGER.info("The model gave no usable answer for %s (%s)", task, reason)
        self.last_failure = reason
        raise NoAnswerError(reason)

    async def _count(self, *, store: bool) -> None:
        if self.calls_today >= self._settings.daily_calls:
            raise NoAnswerError("daily_cap")
        today = dt_util.now().date()
        self._calls = Calls(today, self.calls_today + 1)
        self.called.send()
        if not store:
            return
        stored = {"date": today.isoformat(), "count": self._calls.count}
        with suppress(StorageError):
            await self._ledger.update(lambda data: data.update(stored), lazy=True)

    async def _async_call(
        self, task: str, instructions: str, structure: probatio.Schema | None
    ) -> str:
        if self._task_entity:
            data = (
                await ai_task.async_generate_data(
                    self._hass,
                    task_name=f"{DOMAIN}_{task}",
                    entity_id=self._task_entity,
                    instructions=instructions,
                    structure=structure,
                )
            ).data
            return data if isinstance(data, str) else orjson.dumps(data).decode()
        with toolless_chat_log(self._hass, f"{DOMAIN}-{ulid_now()}") as chat_log:
            result = await conversation.async_converse(
                self._hass,
                instructions,
                chat_log.conversation_id,
                Context(),
                agent_id=self._agent,
            )
        speech = str(result.response.speech.get("plain", {}).get("speech", ""))
        if result.response.response_type is intent.IntentResponseType.ERROR:
            raise NoAnswerError(speech)
        if not chat_log.was_asked:
            self._bypassed_log = True
            raise NoAnswerError("no_model")
        return speech
