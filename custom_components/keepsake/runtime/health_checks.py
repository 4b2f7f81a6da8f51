"""The doctor's checks of the files, the disk, Assist, the models and delivery."""

import shutil
from contextlib import suppress

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ..channels.delivery import Delivery
from ..channels.outbox import PERSISTENT_NOTIFICATION
from ..home.issues import explain_cause
from ..home.names import entity_name
from ..home.pipelines import is_in_use
from ..language.words import Words
from ..models.writer import Writer
from ..storage.store import Store
from .doctor import Check

MIN_FREE_MB = 200


async def async_check_up(
    hass: HomeAssistant,
    words: Words,
    store: Store,
    agent_id: str,
    writer: Writer,
    delivery: Delivery,
) -> list[Check]:
    """Examine the parts that everything else needs."""

    def check(name: str, state: str, /, **values: object) -> Check:
        detail = words.say(f"checkup.{name}.{state}", **values)
        return Check(
            name, state in {"well", "none"}, detail, words.say(f"checkup.{name}.remedy")
        )

    def is_away(entity_id: str) -> bool:
        state = hass.states.get(entity_id)
        return state is None or state.state == STATE_UNAVAILABLE

    def free_megabytes() -> int:
        with suppress(OSError):
            return shutil.disk_usage(store.root).free // 2**20
        return 0

    problems = "; ".join(
        f"{p.name}:{p.line}: {explain_cause(words, p.cause, p.detail)}"
        for p in store.problems
    )
    free = await hass.async_add_executor_job(free_megabytes)
    away = [
        entity_name(hass, target)
        for target in delivery.targets
        if target != PERSISTENT_NOTIFICATION and is_away(target)
    ]
    model = "failing" if writer.last_failure else "well"
    post = "away" if away else "waiting" if delivery.waiting else "well"
    return [
        check("files", "broken" if problems else "well", problems=problems),
        check("disk", "well" if free >= MIN_FREE_MB else "low", free=free),
        check("assist", "well" if is_in_use(hass) else "unused"),
        check(
            "agent",
            "away" if is_away(agent_id) else "well",
            name=entity_name(hass, agent_id),
        ),
        check(
            "model", model if writer.has_model() else "none", count=writer.calls_today
        ),
        check("delivery", post, names=words.join(away), count=delivery.waiting),
    ]
