"""Sets up learned commands."""

from dataclasses import dataclass
from functools import partial

from homeassistant.components.sensor import SensorEntityDescription, SensorStateClass
from homeassistant.const import PERCENTAGE
from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...approvals.proposal import AUTOMATION, OPEN, Proposal
from ...assistant.steps import TurnStep
from ...assistant.turn import Step
from ...runtime import Runtime
from ...runtime.hooks import Hooks, SensorSpec
from ..automations.setup import Automations
from .backlog import Backlog
from .briefing_section import async_rule_news
from .catalog import RuleCatalog
from .core.rule_store import RuleStore, open_rule_store
from .corrections import Corrections
from .exports import RuleExports
from .guard import is_guarded
from .learning import Learning
from .procedures import Procedures
from .replay import Replay
from .running import RuleRunner
from .settings import CommandSettings
from .tasks import async_choose_agent
from .taught import Taught
from .turn_reader import TurnReader


@dataclass(frozen=True, slots=True)
class Commands:
    """The parts that its actions and panel commands use."""

    rule_store: RuleStore
    catalog: RuleCatalog


async def async_setup(runtime: Runtime) -> tuple[Commands, Hooks]:
    """Build them."""
    host, memory, locale = runtime.host, runtime.memory, runtime.locale
    hass, settings = host.hass, host.settings(CommandSettings)
    turn_reader = TurnReader(hass, locale.languages, locale.wordings)
    rule_store = await open_rule_store(memory.store, turn_reader.wording_for)
    guarded = partial(is_guarded, hass, memory.files.guidelines, turn_reader)
    replay, backlog = Replay(hass, guarded), Backlog(host.workers)
    procedures = Procedures(memory.memories)
    corrections = Corrections(hass, rule_store, turn_reader, backlog, procedures)
    running = RuleRunner(
        hass,
        rule_store,
        turn_reader,
        replay,
        runtime.models.search.async_similarities,
        corrections.answers_model,
        ask_if_alike=settings.ask_if_alike,
    )
    learning = Learning(
        hass,
        rule_store=rule_store,
        turn_reader=turn_reader,
        running=running,
        corrections=corrections,
        procedures=procedures,
        backlog=backlog,
        users=memory.files.users,
        guarded=guarded,
        is_on=lambda: settings.learn and not runtime.home.scheduler.paused,
    )
    exports = RuleExports(
        hass,
        locale.words,
        rule_store,
        turn_reader,
        runtime.features[Automations].requests,
        runtime.approvals,
    )
    catalog = RuleCatalog(hass, locale.words, rule_store, turn_reader, exports)
    taught = Taught(hass, rule_store, turn_reader, replay, exports)

    @callback
    def follow(_event: object = None) -> None:
        backlog.add(exports.async_follow)

    def after_decision(proposal: Proposal) -> None:
        if proposal.kind == AUTOMATION and proposal.status not in OPEN:
            follow()

    host.closing.callback(hass.bus.async_listen("automation_reloaded", follow))
    host.closing.push_async_callback(backlog.async_catch_up)
    host.closing.callback(turn_reader.start())
    host.closing.callback(corrections.start())
    steps: dict[TurnStep, Step] = {
        TurnStep.FINISH_LEARNING: backlog.async_catch_up,
        TurnStep.CORRECT_RULE: corrections.async_step,
        TurnStep.RUN_RULE: running.async_exact,
        TurnStep.TEACH_RULE: taught.async_step,
        TurnStep.OFFER_SIMILAR_RULE: running.async_alike,
    }
    if settings.task_agent:
        steps[TurnStep.CHOOSE_AGENT] = partial(
            async_choose_agent, hass, settings.task_agent
        )
    return Commands(rule_store, catalog), Hooks(
        steps=steps,
        after_turn=[learning.finished],
        briefing=[partial(async_rule_news, catalog.async_rules)],
        erasers=[backlog.async_catch_up, catalog.async_erase],
        after_start=[exports.async_follow],
        after_proposal_change=[after_decision],
        sensors=[_share_without_model(rule_store)],
        panel_topics={"learning": [rule_store.changed], "turns": [rule_store.counted]},
    )


def _share_without_model(rules: RuleStore) -> SensorSpec:
    return SensorSpec(
        SensorEntityDescription(
            key="without_model",
            native_unit_of_measurement=PERCENTAGE,
            state_class=SensorStateClass.MEASUREMENT,
        ),
        lambda: rules.usage_counts.share_without_model(dt_util.now().date()),
        [rules.counted, rules.changed],
        lambda: {
            "calls_saved": rules.usage_counts.total.calls_saved,
            "rules": len(rules.book.rules),
        },
    )
