"""Sets up the house's history."""

from ...assistant.steps import TurnStep
from ...runtime import Runtime
from ...runtime.hooks import Hooks
from .core.questions import load_question_reader
from .own_record import OwnRecord
from .reader import HistoryReader
from .sentences import HistorySentences
from .tool import HistoryTool


async def async_setup(runtime: Runtime) -> tuple[HistoryReader, Hooks]:
    """Build it."""
    host = runtime.host
    own_record = OwnRecord(host.hass, runtime.memory.store)
    reader = HistoryReader(host.hass, own_record)
    return reader, Hooks(
        steps={TurnStep.HOUSE_HISTORY: HistorySentences(reader).async_step},
        tools=[HistoryTool(reader, runtime.locale.words).spec()],
        warm_ups=[lambda words: load_question_reader(words, host.hass.config.country)],
    )
