"""Sets up the caretaker."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval

from ...assistant.steps import TurnStep
from ...const import CONF_AGENT, CONF_AI_TASK
from ...home.scheduler import Job
from ...home.timetable import Timetable
from ...runtime import Runtime
from ...runtime.foundation import Host
from ...runtime.hooks import Hooks
from ...settings.general import ScheduleSettings
from ...storage.documents import open_document
from .alert_preferences import read_alert_preferences
from .alerts import TOPIC, Alerts
from .between_checks import BetweenChecks, read_learned
from .briefing_sections import BriefingSections
from .constant_watch import ConstantWatch
from .core.file_formats import parse_cases, parse_mutes
from .discovery import Discovery, has_run
from .entities import async_updates
from .error_log import ErrorLog
from .error_review import ErrorReview
from .health_sensor import health_sensor
from .home_feed import HomeFeed
from .model_advice import ModelAdvice
from .monitor_tool import MonitorTool
from .mute_sentences import MuteSentences
from .muting import Muting
from .open_findings import OpenFindings
from .prebriefing import SETTLING, Prebriefing
from .relevant_memories import RelevantMemories
from .safety import Safety
from .settings import AlertSettings

_TICK = timedelta(minutes=1)
_SAVE = timedelta(hours=6)
_STALE_CHECK = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Caretaker:
    """The parts that its actions and the entry points use."""

    home_feed: HomeFeed
    open_findings: OpenFindings
    muting: Muting
    prebriefing: Prebriefing
    discovery: Discovery
    monitor: MonitorTool


async def async_setup(runtime: Runtime) -> tuple[Caretaker, Hooks]:
    """Build it."""
    host, home, memory, words = (
        runtime.host,
        runtime.home,
        runtime.memory,
        runtime.locale.words,
    )
    hass, workers, closing = host.hass, host.workers, host.closing
    store, monitored = memory.store, memory.files.monitored
    learned = await workers.run(partial(read_learned, hass))
    home_feed = HomeFeed(workers, monitored, words, learned, home.people.guest_mode)
    muting = Muting(await open_document(store, "mutes.json", parse_mutes))
    open_findings = OpenFindings(
        await open_document(store, "journal/findings.json", parse_cases),
        home_feed,
        muting,
    )
    progress = await open_document(store, "journal/discovery.json", has_run)
    discovery = Discovery(
        workers, home.scheduler, monitored, progress, open_findings, muting
    )
    relevant = RelevantMemories(workers, memory.memories)
    alerts = Alerts(words, home.delivery, open_findings, muting, relevant)
    safety = Safety(workers, home_feed, open_findings, alerts)
    safety.resume(learned.until)
    errors = ErrorLog(lambda: home_feed.uptime < SETTLING)
    settings = host.settings(AlertSettings)
    preferences = partial(
        read_alert_preferences,
        settings,
        muting,
        memory.memories,
        memory.files.users,
        words,
    )
    advice = ModelAdvice(runtime.models.writer, memory.files.soul)
    prebriefing = Prebriefing(
        home_feed, open_findings, alerts, advice, home.scheduler, preferences
    )
    sections = BriefingSections(
        home_feed, open_findings, prebriefing, memory.daylog, preferences
    )
    constant = ConstantWatch(workers, home_feed, open_findings, prebriefing, relevant)
    between = BetweenChecks(workers, home_feed, errors, open_findings, alerts, safety)

    models = filter(None, map(host.entry.data.get, (CONF_AGENT, CONF_AI_TASK)))
    providers = [*models, *home.delivery.targets]
    review = ErrorReview(
        hass, errors, providers, memory.memories, runtime.models.search
    )
    prebriefing.sources += (
        review.async_findings,
        partial(async_updates, hass, monitored),
    )
    open_findings.found.listen(
        lambda finding: workers.start(sections.async_log(finding))
    )
    muting.changed.listen(open_findings.changed.send)
    home_feed.safety_changed.listen(safety.check)
    home_feed.became_ready.listen(between.look_again)
    home_feed.entered.listen(constant.on_entry)

    closing.callback(constant.stop)
    closing.callback(async_track_time_interval(hass, constant.tick, _TICK))
    closing.push_async_callback(between.async_save)
    closing.callback(errors.start(learned.errors))
    closing.callback(
        hass.bus.async_listen(
            er.EVENT_ENTITY_REGISTRY_UPDATED, discovery.on_registry_change
        )
    )
    closing.callback(async_track_time_interval(hass, between.tick, _TICK))
    closing.callback(async_track_time_interval(hass, between.async_save, _SAVE))
    home_feed.start(closing)
    monitor = MonitorTool(hass, monitored)
    caretaker = Caretaker(
        home_feed, open_findings, muting, prebriefing, discovery, monitor
    )
    mutes = MuteSentences(home_feed, open_findings, muting)
    return caretaker, Hooks(
        steps={TurnStep.MUTES: mutes.async_step},
        tools=[monitor.spec()],
        jobs=_schedule(host, caretaker),
        briefing=[sections.async_sections],
        buttons={TOPIC: alerts.async_press},
        hushed=[safety.announces, lambda state: muting.covers_entity(state.entity_id)],
        erasers=[open_findings.async_erase],
        sensors=[health_sensor(open_findings, store)],
        problems=[open_findings.has_trouble],
        panel_topics={"status": [open_findings.changed]},
    )


def _schedule(host: Host, caretaker: Caretaker) -> list[Job]:
    schedule, discovery, jobs = host.settings(ScheduleSettings), caretaker.discovery, []
    if schedule.prebriefing:
        first_look = caretaker.prebriefing.async_first_look
        host.closing.callback(async_track_time_interval(host.hass, first_look, _TICK))
        jobs.append(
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
        caretaker.home_feed.preparations.append(discovery.async_introduce)
        host.closing.callback(
            async_track_time_interval(host.hass, discovery.async_introduce, 2 * _TICK)
        )
        jobs.append(
            Job(
                name="discovery",
                timetable=Timetable((schedule.discovery_time,)),
                run=lambda _: discovery.async_run(),
            )
        )
    return jobs
