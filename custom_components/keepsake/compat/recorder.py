"""Queries on the recorder's tables, which are not public.

The public history functions return a whole period at once and drop the context,
so they can neither bound memory nor tell a person from an automation.
Everything here blocks, and belongs on the recorder's executor.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import session_scope
from homeassistant.util.ulid import bytes_to_ulid_or_none


class RecorderUnreadableError(Exception):
    """The recorder is missing, stopped, busy migrating, or not laid out as expected."""


class Row(NamedTuple):
    """One recorded state."""

    timestamp: float
    row_id: int
    entity_id: str
    state: str
    attributes: str | None
    context_id: str | None
    parent_id: str | None
    user_id: str | None


_STATES = """
    SELECT s.last_updated_ts, s.state_id, s.metadata_id, s.state,
        {attributes}, {context}
    FROM states s {join}
"""
_CONTEXT = "s.context_id_bin, s.context_parent_id_bin, s.context_user_id_bin"
_JOIN = "LEFT JOIN state_attributes a ON a.attributes_id = s.attributes_id"
_CHANGED = "AND (s.last_changed_ts IS NULL OR s.last_changed_ts = s.last_updated_ts)"


class Query(NamedTuple):
    """Which entities to read, by the recorder's own numbers, and how much of each."""

    entities: dict[int, str]
    attributes: bool
    context: bool

    def page(
        self, hass: HomeAssistant, after: tuple[float, int], end: float, limit: int
    ) -> list[Row]:
        """Read the next rows in order of time, after a time and row id."""
        numbers = ",".join(map(str, self.entities))
        return self._rows(
            hass,
            f"""WHERE s.metadata_id IN ({numbers})
            AND s.last_updated_ts >= :start AND s.last_updated_ts < :end
            AND (s.last_updated_ts > :start OR s.state_id > :row_id)
            {"" if self.attributes else _CHANGED}
            ORDER BY s.last_updated_ts, s.state_id LIMIT :most""",
            [{"start": after[0], "row_id": after[1], "end": end, "most": limit}],
        )

    def last_before(self, hass: HomeAssistant, moment: float) -> list[Row]:
        """Read each entity's last row before a time."""
        return self.last_before_each(hass, [moment])

    def last_before_each(
        self, hass: HomeAssistant, moments: Collection[float]
    ) -> list[Row]:
        """Read each entity's last row before each of some times."""
        return self._rows(
            hass,
            """WHERE s.metadata_id = :number AND s.last_updated_ts < :moment
            ORDER BY s.last_updated_ts DESC, s.state_id DESC LIMIT 1""",
            [{"number": n, "moment": at} for n in self.entities for at in moments],
        )

    def at(self, hass: HomeAssistant, times: Collection[float]) -> list[Row]:
        """Read the rows that were written at exactly these times."""
        names = {f"t{n}": time for n, time in enumerate(times)}
        # Adding 0 keeps the database to its index of times.
        return self._rows(
            hass,
            f"""WHERE s.last_updated_ts IN (:{", :".join(names)})
            AND s.metadata_id + 0 IN ({",".join(map(str, self.entities))})
            ORDER BY s.state_id""",
            [names],
        )

    def _rows(
        self, hass: HomeAssistant, where: str, runs: list[dict[str, Any]]
    ) -> list[Row]:
        select = _STATES.format(
            attributes="a.shared_attrs" if self.attributes else "NULL",
            context=_CONTEXT if self.context else "NULL, NULL, NULL",
            join=_JOIN if self.attributes else "",
        )
        with database(hass) as ask:
            return [
                Row(
                    time,
                    row_id,
                    self.entities[number],
                    state or "",
                    shared,
                    context_id_of(context),
                    context_id_of(parent),
                    bytes(user).hex() if user else None,
                )
                for values in runs
                for time, row_id, number, state, shared, context, parent, user in ask(
                    select + where, values
                )
            ]


def entity_numbers(hass: HomeAssistant, entity_ids: Collection[str]) -> dict[int, str]:
    """Look up the recorder's numbers for those entities that it knows."""
    wanted = set(entity_ids)
    with database(hass) as ask:
        known = ask("SELECT metadata_id, entity_id FROM states_meta", {})
        return {int(number): name for number, name in known if name in wanted}


def oldest_timestamp(hass: HomeAssistant) -> float | None:
    """Return the time of the oldest state that is still kept."""
    with database(hass) as ask:
        oldest: float | None = ask("SELECT MIN(last_updated_ts) FROM states", {})[0][0]
        return oldest


def event_contexts(
    hass: HomeAssistant, event_type: str, start: float, end: float
) -> set[str]:
    """Return the context ids of one type of event in a period."""
    with database(hass) as ask:
        rows = ask(
            """SELECT e.context_id_bin FROM events e
            JOIN event_types t ON t.event_type_id = e.event_type_id
            WHERE t.event_type = :name
            AND e.time_fired_ts >= :start AND e.time_fired_ts < :end""",
            {"name": event_type, "start": start, "end": end},
        )
        return {found for (context,) in rows if (found := context_id_of(context))}


def context_id_of(raw: bytes | memoryview | None) -> str | None:
    """Read a context's id as the recorder stores it."""
    return bytes_to_ulid_or_none(bytes(raw)) if raw else None


@contextmanager
def database(hass: HomeAssistant) -> Iterator[Any]:
    """Open a session, and give a function that returns a statement's rows."""
    # SQLAlchemy is the recorder's requirement: a home without one may not have it.
    from sqlalchemy import text  # noqa: PLC0415
    from sqlalchemy.exc import SQLAlchemyError  # noqa: PLC0415

    try:
        with session_scope(hass=hass, read_only=True) as session:
            statement, connection = cache(text), session.connection()
            yield lambda sql, values: connection.execute(statement(sql), values).all()
    except (SQLAlchemyError, RuntimeError) as error:
        raise RecorderUnreadableError(type(error).__name__) from error
