"""`import_memories`, `export_memories` and `doctor`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..home import fields
from ..home.issues import explain_cause
from ..memory import exporting, importing
from ..memory.errors import RefusedError, ShapeError, UnreadableError
from ..memory.records import Bank
from ..runtime import Runtime
from .action import Access, Action, Call


async def _async_import(runtime: Runtime, call: Call) -> dict[str, Any]:
    if ("memories" in call.data) == ("path" in call.data):
        raise RefusedError("memories_or_path")
    return await async_import_memories(runtime, call.data)


async def async_import_memories(
    runtime: Runtime, data: dict[str, Any]
) -> dict[str, Any]:
    """Import either `memories` or the file at `path`."""
    core, memory = runtime.core, runtime.core.memory
    try:
        items = await core.workers.run(lambda: _items(core.hass, data))
        done = await importing.import_items(
            memory.store, memory.memories, memory.remembering, items
        )
    except UnreadableError as err:
        cause = explain_cause(core.words, err.cause, err.detail)
        raise RefusedError("import_unreadable", line=err.line, cause=cause) from err
    except ShapeError as err:
        cause = explain_cause(core.words, err.cause, ShapeError(err.path[2:], "").field)
        raise RefusedError(
            "import_invalid", number=int(err.path[1]) + 1, cause=cause
        ) from err
    return asdict(done)


def _items(hass: HomeAssistant, data: dict[str, Any]) -> list[Any]:
    given = data.get("memories")
    if isinstance(given, str):
        importing.refuse_if_large(len(given))
        return importing.read_items(given.encode(errors="ignore"))
    if given is not None:
        return importing.unpack(given)
    path = Path(hass.config.path(data["path"])).resolve()
    is_export = path.parent == Path(hass.config.path(exporting.FOLDER)).resolve()
    if not is_export and not hass.config.is_allowed_path(str(path)):
        raise RefusedError("path_not_allowed", field="path", path=data["path"])
    return importing.read_file(path)


async def _async_export(runtime: Runtime, call: Call) -> dict[str, Any]:
    core = runtime.core
    audience = core.people.audience_for(call.caller, call.data.get("person"))
    await core.memory.memories.loaded.wait()
    path = await core.hass.async_add_executor_job(
        exporting.write_export,
        Path(core.hass.config.path(exporting.FOLDER)),
        audience.person or "household",
        core.memory.memories.visible(audience),
        dt_util.now(),
    )
    return {"path": str(path)}


async def _async_doctor(runtime: Runtime, call: Call) -> dict[str, Any]:
    core, memories = runtime.core, runtime.core.memory.memories
    await memories.loaded.wait()
    checks = await core.doctor.async_examine()
    progress = await core.search.async_progress()
    return {
        "memories": len(memories) - memories.count(Bank.VERSIONS),
        "index_pending": progress.pending,
        "encoder": str(progress.encoder),
        "checks": [asdict(check) for check in checks],
    }


def _anything_listed(value: Any) -> Any:
    """Take a list as it is: looking through a long one is a worker thread's job."""
    if not isinstance(value, list | dict | str):
        raise probatio.Invalid("expected a list")
    return value


ACTIONS = (
    Action(
        "import_memories",
        probatio.Schema(
            {
                probatio.Optional("memories"): _anything_listed,
                probatio.Optional("path"): fields.label(1000),
            }
        ),
        _async_import,
        Access.ADMIN,
    ),
    Action(
        "export_memories",
        probatio.Schema({probatio.Optional("person"): fields.PERSON}),
        _async_export,
        Access.ADMIN_OR_NO_USER,
    ),
    Action("doctor", probatio.Schema({}), _async_doctor, Access.ADMIN_OR_NO_USER),
)
