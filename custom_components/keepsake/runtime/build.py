"""Builds the runtime and each feature, and plugs them together."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import fields
from datetime import time, timedelta
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.helpers.start import async_at_started

from ..const import CONF_AI_TASK
from ..home.change_log import ChangeLog
from ..home.pipelines import check_pipelines, wrapped_agent
from ..home.scheduler import Job, Scheduler, read_progress
from ..home.timetable import Timetable
from ..home.watching import Watching
from ..home.workers import HassWorkers
from ..language.command_wording import CommandWording
from ..language.words import Lazily, Words, load_languages
from ..models.call_budget import read_calls
from ..models.writer import Writer
from ..settings.general import MemorySettings, ModelSettings
from ..settings.guests import GuestSettings
from ..storage.documents import open_document
from . import KeepsakeConfigEntry, Runtime
from .approvals import async_build_approvals
from .assistant import async_build_assistant
from .channels import async_build_channels
from .feature import Feature
from .foundation import Foundation, Home, Host, Locale, Models
from .health_checks import async_check_up
from .hooks import Hooks, StartedFeatures
from .memory import OpenMemory, async_load_memory, async_open_memory
from .people import async_open_people
from .search import async_build_search

ROUND = timedelta(seconds=10)
_WARM_UP_AFTER = timedelta(seconds=3)
_TIDY_AT = Timetable((time(3, 30),))


async def async_build(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    closing: AsyncExitStack,
    features: Sequence[Feature[Any]],
) -> Runtime:
    """Build everything. Nothing runs by the clock until `start_clock`."""
    base, search_hooks = await _async_build_foundation(
        Host(hass, entry, HassWorkers(hass, entry), closing)
    )
    approvals, questions, approval_hooks = await async_build_approvals(base)
    assistant, assistant_hooks = await async_build_assistant(base, questions)
    runtime = Runtime(
        **{group.name: getattr(base, group.name) for group in fields(base)},
        approvals=approvals,
        assistant=assistant,
    )
    for hooks in (search_hooks, _own_hooks(base), *assistant_hooks, approval_hooks):
        plug_in(runtime, hooks)
    for feature in features:
        parts, hooks = await feature.setup(runtime)
        runtime.features.add(parts)
        plug_in(runtime, hooks)
    _run_after_start(runtime)
    return runtime


def plug_in(runtime: Runtime, hooks: Hooks) -> None:
    """Hand hooks to the parts that call them. The rest are collected when needed."""
    runtime.features.hooks.append(hooks)
    home, dialogue = runtime.home, runtime.assistant.dialogue
    forgetting = runtime.memory.forgetting
    for name, step in hooks.steps.items():
        dialogue.set_step(name, step)
    for kind, (changes, backtest) in hooks.proposal_kinds.items():
        runtime.approvals.register(kind, changes, backtest)
    for job in hooks.jobs:
        home.scheduler.add(job)
    dialogue.afterthoughts += hooks.afterthoughts
    dialogue.readiness.warm_ups += hooks.warm_ups
    runtime.assistant.chats.commands.update(hooks.slash_commands)
    home.buttons.handlers.update(hooks.buttons)
    home.watching.hushed += hooks.hushed
    home.people.keepers.extend(hooks.owner_keepers)
    forgetting.erasers += hooks.erasers
    forgetting.learned_from += hooks.learned_from
    dialogue.finished.listen_all(hooks.after_turn)
    forgetting.gone.listen_all(hooks.after_forgetting)
    home.people.moved.listen_all(hooks.after_owner_move)
    runtime.approvals.changed.listen_all(hooks.after_proposal_change)


async def _async_build_foundation(host: Host) -> tuple[Foundation, Hooks]:
    hass, workers, entry = host.hass, host.workers, host.entry
    languages = await workers.run(load_languages)
    words = languages.get(hass.config.language)
    wordings = Lazily(lambda tag: CommandWording(languages.get(tag)))
    memory = await async_open_memory(workers, host.closing, words)
    search, hooks = await async_build_search(workers, host.closing, words, memory)
    writer = Writer(
        hass,
        wrapped_agent(entry),
        entry.data.get(CONF_AI_TASK),
        host.settings(ModelSettings),
        await open_document(memory.store, "journal/model_calls.json", read_calls),
    )
    foundation = Foundation(
        host=host,
        locale=Locale(languages, words, wordings),
        memory=memory,
        models=Models(search, writer),
        home=await _async_build_home(host, words, memory),
        features=StartedFeatures(),
    )
    return foundation, hooks


async def _async_build_home(host: Host, words: Words, memory: OpenMemory) -> Home:
    hass, workers, closing, store = host.hass, host.workers, host.closing, memory.store
    people = await async_open_people(workers, closing, memory)
    people.guest_mode = host.settings(GuestSettings).guest_mode
    delivery, buttons = await async_build_channels(host, words, store, people)
    progress = await open_document(store, "journal/schedule.json", read_progress)
    scheduler = Scheduler(hass, workers, progress)
    closing.callback(people.start())

    change_log = ChangeLog(hass, workers, words, memory.daylog, delivery, scheduler)
    closing.push_async_callback(change_log.async_settle)
    watching = Watching(hass, memory.files.monitored)
    watching.happened.listen(change_log.note)
    watching.start()
    closing.callback(watching.stop)
    closing.callback(memory.files.monitored.changed.listen(watching.start))
    return Home(
        people=people,
        delivery=delivery,
        buttons=buttons,
        watching=watching,
        change_log=change_log,
        scheduler=scheduler,
    )


def _own_hooks(base: Foundation) -> Hooks:
    host, memory, delivery = base.host, base.memory, base.home.delivery
    files, keep_days = memory.files, host.settings(MemorySettings).archive_days
    check_up = partial(
        async_check_up,
        host.hass,
        base.locale.words,
        memory.store,
        wrapped_agent(host.entry),
        base.models.writer,
        delivery,
    )
    archive = Job(
        name="archive",
        timetable=_TIDY_AT,
        run=lambda _: memory.daylog.tidy(keep_days),
        pausable=False,
    )
    return Hooks(
        jobs=[archive],
        erasers=[delivery.async_erase],
        after_owner_move=[delivery.follow_owner],
        checks=[check_up],
        panel_topics={
            "day": [memory.daylog.added],
            "status": [base.home.scheduler.pause_changed],
            "memories": [memory.memories.changed],
            "persona": [
                files.soul.changed,
                files.users.changed,
                files.guidelines.changed,
            ],
        },
    )


def _run_after_start(runtime: Runtime) -> None:
    host = runtime.host
    to_run = list(runtime.features.collect(lambda hooks: hooks.after_start))
    # A reload can come before any of them, and nothing would stop what they start.
    host.closing.callback(to_run.clear)

    async def async_run() -> None:
        while to_run:
            await to_run.pop(0)()

    @callback
    def run(_hass: HomeAssistant) -> None:
        host.workers.start(async_run())

    @callback
    def wait_for_start() -> None:
        if host.entry.state is ConfigEntryState.LOADED:
            host.closing.callback(async_at_started(host.hass, run))

    host.closing.callback(host.entry.async_on_state_change(wait_for_start))


async def async_warm_up(runtime: Runtime) -> None:
    """Load the memories, then do on a thread what would slow down the first turn."""
    await async_load_memory(runtime.memory)
    host, readiness = runtime.host, runtime.assistant.dialogue.readiness

    async def async_prepare() -> None:
        for words in runtime.locale.languages.spoken():
            await readiness.async_warm_up(words.tag)

    @callback
    def prepare(_now: object) -> None:
        host.workers.background(async_prepare(), "warming up")

    host.closing.callback(async_call_later(host.hass, _WARM_UP_AFTER, prepare))


@callback
def start_clock(runtime: Runtime) -> None:
    """Start the clock, once Home Assistant is up and its entities are there."""
    host, home = runtime.host, runtime.home

    @callback
    def do_round(_now: object = None) -> None:
        check_pipelines(host.hass)
        for look in runtime.features.collect(lambda hooks: hooks.each_round):
            look()
        runtime.models.writer.has_model()
        host.workers.start(runtime.memory.store.tend())
        if home.delivery.waiting:
            host.workers.start(home.delivery.async_retry())

    do_round()
    host.closing.callback(async_track_time_interval(host.hass, do_round, ROUND))
    home.scheduler.start()
    host.closing.callback(home.scheduler.stop)
