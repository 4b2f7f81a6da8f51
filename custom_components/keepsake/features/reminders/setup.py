"""Sets up reminders."""

import asyncio
from dataclasses import dataclass
from datetime import time

from ...assistant.steps import TurnStep
from ...home.scheduler import Job
from ...home.timetable import Timetable
from ...runtime import Runtime
from ...runtime.hooks import Hooks
from ...runtime.memory import new_id
from ...storage.documents import open_document
from .briefing_section import ComingReminders
from .buttons import ReminderButtons
from .core.reader import load_request_reader
from .core.reminder import REMINDERS_FILE, read_reminders, tidy_reminders
from .core.store import ReminderStore
from .dispatching import Dispatcher
from .reading import RequestReading
from .reminders import Reminders
from .residents import Residents
from .routing import Routing
from .sending import TOPIC, ReminderSender
from .sentences import ReminderSentences
from .setting import ReminderSetting
from .tools import ReminderTools
from .waiting import StateWatcher
from .wording import ReminderWording

_TIDY_AT = Timetable((time(3, 40),))


@dataclass(frozen=True, slots=True)
class ReminderParts:
    """What the actions, the panel and the calendar use."""

    reminders: Reminders
    setting: ReminderSetting
    routing: Routing


async def async_setup(runtime: Runtime) -> tuple[ReminderParts, Hooks]:
    """Build them."""
    host, memory, locale = runtime.host, runtime.memory, runtime.locale
    people = runtime.home.people
    store = ReminderStore(
        await open_document(
            memory.store, REMINDERS_FILE, read_reminders, tidy=tidy_reminders
        )
    )
    reminders = Reminders(memory.store, store, new_id)
    routing = Routing(host.hass, people, runtime.home.delivery)
    residents = Residents(
        host.hass, people, memory.files.users, memory.memories, memory.remembering
    )
    setting = ReminderSetting(reminders, RequestReading(host.hass, residents), routing)
    sentences = ReminderSentences(setting, memory.forgetting, runtime.models.search)
    sender = ReminderSender(routing, locale.languages, locale.words)
    dispatcher = Dispatcher(host.workers, reminders, sender, memory.store.clock)
    watcher = StateWatcher(host.workers, store)
    host.closing.push_async_callback(dispatcher.async_stop)
    host.closing.callback(watcher.stop)

    closed = asyncio.Event()
    host.closing.callback(closed.set)

    async def async_start() -> None:
        # A reload can come before this does. Nothing would then stop them again.
        if not closed.is_set():
            watcher.start()
            dispatcher.start()

    tidy = Job(
        name="reminders",
        timetable=_TIDY_AT,
        run=lambda _: reminders.async_tidy(),
        pausable=False,
    )
    coming = ComingReminders(store, ReminderWording(locale.words, routing))
    return ReminderParts(reminders, setting, routing), Hooks(
        steps={
            TurnStep.REMINDERS: sentences.async_step,
            TurnStep.NO_SUCH_REMINDER: sentences.async_unmatched_step,
        },
        after_turn=[sentences.chores.note],
        tools=ReminderTools(setting, locale.languages).specs(),
        warm_ups=[
            lambda words: load_request_reader(words, runtime.host.hass.config.country)
        ],
        after_start=[async_start],
        jobs=[tidy],
        each_round=[dispatcher.check_clock],
        briefing=[coming.async_sections],
        buttons={TOPIC: ReminderButtons(reminders, sender).async_pressed},
        erasers=[reminders.async_erase],
        after_forgetting=[sentences.chores.erase],
        after_owner_move=[reminders.follow_owner],
        panel_topics={"reminders": [store.changed]},
    )
