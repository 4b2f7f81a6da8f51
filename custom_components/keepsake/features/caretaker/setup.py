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
from ...runtime.assistant import Household
from ...runtime.core import Core
from ...settings import read_settings
from ...storage.documents import open_document
from ..automations.setup import Automations
from .alert_preferences import read_wishes
from .alerts import TOPIC, Alerts
from .between_checks import Upkeep, read_learned
from .briefing_sections import Evening
from .core.file_formats import parse_cases, parse_mutes
from .discovery import Discovery, has_run
from .entities import async_updates
from .error_log import ErrorLog
from .error_review import ErrorReview
from .home_feed import Surroundings
from .model_advice import Counsel
from .mute_sentences import MuteSentences
from .muting import Muting
from .open_findings import Casebook
from .prebriefing import SETTLING, Prebriefing
from .safety import Safety
from .settings import AlertSettings

_TICK = timedelta(minutes=1)
_SAVE = timedelta(hours=6)
_STALE_CHECK = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Caretaker:
    """The parts that entry points and later features use."""

    surroundings: Surroundings
    casebook: Casebook
    muting: Muting
    prebriefing: Prebriefing
    discovery: Discovery


async def async_build_caretaker(
    core: Core, household: Household, automations: Automations
) -> Caretaker:
    """Build them and plug them into the core."""
    hass, workers, memory, closing = core.hass, core.workers, core.memory, core.closing
    store, monitored = memory.store, memory.files.monitored
    learned = await workers.run(partial(read_learned, hass))
    surroundings = Surroundings(workers, monitored, core.words, learned)
    muting = Muting(await open_document(store, "mutes.json", parse_mutes))
    casebook = Casebook(
        await open_document(store, "journal/findings.json", parse_cases),
        surroundings,
        muting,
    )
    progress = await open_document(store, "journal/discovery.json", has_run)
    discovery = Discovery(
        workers, core.scheduler, monitored, progress, casebook, muting
    )
    alerts = Alerts(core.words, core.delivery, casebook, muting)
    safety = Safety(workers, surroundings, casebook, alerts)
    safety.resume(learned.until)
    errors = ErrorLog(lambda: surroundings.uptime < SETTLING)
    settings = read_settings(AlertSettings, core.entry.options)
    wishes = partial(
        read_wishes, settings, muting, memory.memories, memory.files.users, core.words
    )
    counsel = Counsel(core.writer, memory.files.soul, hass.config.language)
    prebriefing = Prebriefing(
        surroundings, casebook, alerts, counsel, core.scheduler, wishes
    )
    evening = Evening(surroundings, casebook, prebriefing, memory.daylog, wishes)
    upkeep = Upkeep(workers, surroundings, errors, casebook, alerts, safety)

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
        Order.SENTENCE, MuteSentences(surroundings, casebook, muting).async_step
    )
    household.problems.append(casebook.has_trouble)
    memory.forgetting.erasers.append(casebook.async_erase)
    core.watching.hushed += (
        safety.announces,
        lambda state: muting.covers_entity(state.entity_id),
    )
    casebook.found.listen(lambda finding: workers.start(evening.async_log(finding)))
    muting.changed.listen(casebook.changed.send)
    surroundings.safety_changed.listen(safety.check)
    surroundings.became_ready.listen(upkeep.look_again)

    closing.push_async_callback(upkeep.async_save)
    closing.callback(errors.start(learned.errors))
    closing.callback(
        hass.bus.async_listen(
            er.EVENT_ENTITY_REGISTRY_UPDATED, discovery.on_registry_change
        )
    )
    closing.callback(async_track_time_interval(hass, upkeep.tick, _TICK))
    closing.callback(async_track_time_interval(hass, upkeep.async_save, _SAVE))
    surroundings.start(closing)
    caretaker = Caretaker(surroundings, casebook, muting, prebriefing, discovery)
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
        caretaker.surroundings.preparations.append(caretaker.discovery.async_introduce)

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
