"""The one way to a language model in the background. It never gets tools."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime

import probatio
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..settings.general import ModelSettings
from ..signals import Signal
from ..storage.documents import Document
from .answers import CutOffError
from .background_model import BackgroundModel
from .call_budget import CallBudget, Calls
from .prompts import prompt
from .provider_errors import ProviderError, kind_of, retry_after

_LOGGER = logging.getLogger(__name__)

ATTEMPTS = 3


class NoAnswerError(Exception):
    """No model gave a usable answer. The job goes on without one."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        """For good: no_model, wrong_shape or cut_off. For now: missing, not_allowed,
        daily_cap, rate_limit, quota, timeout or failed."""

    @property
    def is_temporary(self) -> bool:
        """Tell whether the same request may well be answered later."""
        return self.reason not in {"no_model", "wrong_shape", "cut_off"}


async def async_in_halves[I, T](
    items: Sequence[I], ask: Callable[[Sequence[I]], Awaitable[list[T]]]
) -> list[T]:
    """Ask about all items at once, or about half at a time if that is cut off."""
    try:
        return await ask(items)
    except NoAnswerError as err:
        if err.reason != "cut_off":
            raise
    half = len(items) // 2
    first = await async_in_halves(items[:half], ask)
    return first + await async_in_halves(items[half:], ask)


class Writer:
    """Asks the background model, within the daily cap and the provider's limits."""

    def __init__(
        self,
        hass: HomeAssistant,
        agent: str,
        task_entity: str | None,
        settings: ModelSettings,
        stored: Document[Calls],
    ) -> None:
        self.called = Signal[[]]()
        self.last_failure: str | None = None
        self.model = BackgroundModel(hass, agent, task_entity, stored)
        self._budget = CallBudget(self.model.entity_id, settings.daily_calls, stored)
        self._hass = hass
        self._timeout = settings.timeout
        self._is_down = False

    @property
    def calls_today(self) -> int:
        """Count today's calls, retries included."""
        return self._budget.calls_today

    @property
    def paused_until(self) -> datetime | None:
        """Tell when calls go on, if a limit holds them back."""
        return pause.until if (pause := self._budget.pause) else None

    @callback
    def has_model(self) -> bool:
        """Tell whether there is a model that may be sent background work."""
        return self.model.obstacle() is None

    async def async_ask[T](
        self,
        task: str,
        instructions: str,
        check: Callable[[str], T],
        structure: probatio.Schema | None = None,
        *,
        attempts: int = ATTEMPTS,
        store_count: bool = True,
        divisible: bool = False,
    ) -> T:
        """Return what `check` makes of an answer. It raises ValueError at a bad one.

        `structure` helps an AI Task entity along. The instructions have to describe
        the shape as well, since an agent never sees it. Without `store_count`, the
        count reaches the disk only with the next call. After a cut-off answer, a
        `divisible` request is the caller's to halve, and any other asks for brevity.
        """
        reason, asked = "no_model", instructions
        for _ in range(min(attempts, ATTEMPTS)):
            await self._async_admit(store_count=store_count)
            try:
                checked = check(await self._async_call(task, asked, structure))
            except NoAnswerError as err:
                reason = err.reason
            except CutOffError:
                reason = "cut_off"
            except ValueError, probatio.Invalid:
                reason = "wrong_shape"
            else:
                self.last_failure = None
                return checked
            if reason == "cut_off":
                if divisible:
                    raise NoAnswerError(reason)
                reason, asked = "wrong_shape", f"{instructions}\n\n{prompt('shorter')}"
            elif reason == "failed":
                # Some providers cannot do structures, or fail on a fenced answer.
                structure = None
            elif reason != "wrong_shape":
                # It is still busy with the first attempt, or has asked to be let be.
                break
        self.last_failure = reason
        _LOGGER.debug("The model gave no usable answer for %s (%s)", task, reason)
        if (error := NoAnswerError(reason)).is_temporary and not self._is_down:
            self._is_down = True
            _LOGGER.info(
                "%s is unavailable for background work (%s)",
                self.model.entity_id,
                reason,
            )
        raise error

    async def async_note_turn_error(self, agent_id: str, error: Exception) -> None:
        """Pause at a limit that a household's turn ran into, if we share it."""
        registry = er.async_get(self._hass)
        ours, theirs = (
            entity.platform if (entity := registry.async_get(each)) else each
            for each in (self.model.entity_id, agent_id)
        )
        if ours == theirs:
            await self._async_heed(error)

    async def _async_heed(self, error: Exception) -> None:
        if (kind := kind_of(error)) is ProviderError.QUOTA:
            await self._budget.async_stop_for_today(kind.value)
        elif kind is ProviderError.RATE_LIMIT:
            await self._budget.async_back_off(kind.value, retry_after(error))

    async def _async_admit(self, *, store_count: bool) -> None:
        if obstacle := self.model.obstacle():
            raise NoAnswerError(obstacle)
        if pause := self._budget.pause:
            raise NoAnswerError(pause.reason)
        await self._budget.async_count(store=store_count)
        self.called.send()

    async def _async_call(
        self, task: str, instructions: str, structure: probatio.Schema | None
    ) -> str:
        try:
            async with asyncio.timeout(self._timeout):
                answer = await self.model.async_prompt(task, instructions, structure)
        except TimeoutError as err:
            raise NoAnswerError("timeout") from err
        except Exception as err:
            # Providers raise their own kinds, whose text may quote the prompt.
            kind = kind_of(err)
            _LOGGER.debug("%s raised %s (%s)", task, type(err).__name__, kind)
            await self._async_heed(err)
            raise NoAnswerError(kind.value) from err
        await self._budget.async_note_answer()
        if self._is_down:
            self._is_down = False
            _LOGGER.info("%s is back for background work", self.model.entity_id)
        return answer
