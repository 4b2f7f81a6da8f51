"""Builds the caretaker."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval

from ...assistant.turn import Order
from ...const import CONF_AGENT, CONF_AI_TASK
from ...home.scheduler import Job
from ...home.timetable import Timetable
from ...runtime.assistant import Assistant
from ...runtime.core import Core
from ...settings import read_settings
from ...storage.documents import open_document
from ..automations.setup import Automations
from .alert_preferences import read_alert_preferences
from .alerts import TOPIC, Alerts
from .between_checks import BetweenChecks, read_learned
from .briefing_sections import BriefingSections
from .core.file_formats import parse_cases, parse_mutes
from .discovery import Discovery, has_run
from .entities import async_updates
from .error_log import ErrorLog
from .error_review import ErrorReview
from .home_feed import HomeFeed
from .model_advice import ModelAdvice
from .mute_sentences import MuteSentences
from .muting import Muting
from .open_findings import OpenFindings
from .prebriefing import SETTLING, Prebriefing
from .safety import Safety
from .settings import AlertSettings

_TICK = timedelta(minutes=1)
_SAVE = timedelta(hours=6)
_STALE_CHECK = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Caretaker:
    """The parts that entry points and later features use."""

    home_feed: HomeFeed
    open_findings: OpenFindings
    muting: Muting
    prebriefing: Prebriefing
    discovery: Discovery


async def async_build_caretaker(
    core: Core, household: Assistant, automations: Automations
) -> Caretaker:
    """Build them and plug them into the core."""
    hass, workers, memory, closing = core.hass, core.workers, core.memory, core.closing
    store, monitored = memory.store, memory.files.monitored
    learned = await workers.run(partial(read_learned, hass))
    home_feed = HomeFeed(workers, monitored, core.words, learned)
    muting = Muting(await open_document(store, "mutes.json", parse_mutes))
    open_findings = OpenFindings(
        await open_document(store, "journal/findings.json", parse_cases),
        home_feed,
        muting,
    )
    progress = await open_document(store, "journal/discovery.json", has_run)
    discovery = Discovery(
        workers, core.scheduler, monitored, progress, open_findings, muting
    )
    alerts = Alerts(core.words, core.delivery, open_findings, muting)
    safety = Safety(workers, home_feed, open_findings, alerts)
    safety.resume(learned.until)
    errors = ErrorLog(lambda: home_feed.uptime < SETTLING)
    settings = read_settings(AlertSettings, core.entry.options)
    preferences = partial(
        read_alert_preferences,
        settings,
        muting,
        memory.memories,
        memory.files.users,
        core.words,
    )
    advice = ModelAdvice(core.writer, memory.files.soul, hass.config.language)
    prebriefing = Prebriefing(
        home_feed, open_findings, alerts, advice, core.scheduler, preferences
    )
    evening = BriefingSections(
        home_feed, open_findings, prebriefing, memory.daylog, preferences
    )
    upkeep = BetweenChecks(workers, home_feed, errors, open_findings, alerts, safety)

    models = filter(None, map(core.entry.data.get, (CONF_AGENT, CONF_AI_TASK)))
    providers = [*models, *core.delivery.targets]
    review = ErrorReview(hass, errors, providers, memory.memories, core.search)
    prebriefing.sources += (
        review.async_findings,
        partial(async_updates, hass, monitored),
    )
    core.briefings.sources.append(evening.async_sections)
    core.buttons.handlers[TOPIC] = alerts.async_press
    core.dialogue.add_step(
        Order.SENTENCE, MuteSentences(home_feed, open_findings, muting).async_step
    )
    household.problems.append(open_findings.has_trouble)
    memory.forgetting.erasers.append(open_findings.async_erase)
    core.watching.hushed += (
        safety.announces,
        lambda state: muting.covers_entity(state.entity_id),
    )
    open_findings.found.listen(
        lambda finding: workers.start(evening.async_log(finding))
    )
    muting.changed.listen(open_findings.changed.send)
    home_feed.safety_changed.listen(safety.check)
    home_feed.became_ready.listen(upkeep.look_again)

    closing.push_async_callback(upkeep.async_save)
    closing.callback(errors.start(learned.errors))
    closing.callback(
        hass.bus.async_listen(
            er.EVENT_ENTITY_REGISTRY_UPDATED, discovery.on_registry_change
        )
    )
    closing.callback(async_track_time_interval(hass, upkeep.tick, _TICK))
    closing.callback(async_track_time_interval(hass, upkeep.async_save, _SAVE))
    home_feed.start(closing)
    caretaker = Caretaker(home_feed, open_findings, muting, prebriefing, discovery)
    _schedule(core, caretaker)
    return caretaker


def _schedule(core: Core, caretaker: Caretaker) -> None:
    schedule = core.schedule
    if schedule.prebriefing:
        core.scheduler.add(
            Job(
                name="prebriefing",
                timetable=Timetable.every(
                    schedule.prebriefing_minutes,
                    schedule.prebriefing_start,
                    schedule.prebriefing_end,
                ),
                run=caretaker.prebriefing.async_on_schedule,
                too_late=lambda due: due + _STALE_CHECK,
            )
        )
    if schedule.discovery:
        caretaker.home_feed.preparations.append(caretaker.discovery.async_introduce)

        core.closing.callback(
            async_track_time_interval(
                core.hass, caretaker.discovery.async_introduce, 2 * _TICK
            )
        )
        core.scheduler.add(
            Job(
                name="discovery",
                timetable=Timetable((schedule.discovery_time,)),
                run=lambda _: caretaker.discovery.async_run(),
            )
        )
