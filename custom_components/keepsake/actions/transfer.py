"""`import_memories`, `export_memories` and `doctor`."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..errors import RefusedError, ShapeError, UnreadableError
from ..home import fields
from ..home.issues import explain_cause
from ..home.people import People, Speaker
from ..language.words import Words
from ..memory import exporting, importing
from ..memory.importing import Recipients
from ..memory.imports.notes import ImportedNote, NoteReader
from ..memory.imports.text import ImportText
from ..memory.imports.vocabulary import ImportWords, folded
from ..memory.records import Bank
from ..memory.texts import shortened
from ..runtime import Runtime
from ..runtime.action import Access, Action, ActionCall
from ..runtime.speed import async_search_ms, turn_ms


async def _async_import(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    if ("memories" in call.data) == ("path" in call.data):
        raise RefusedError("memories_or_path")
    given = call.data.get("memories")
    to = recipients(runtime.home.people, call.caller, call.data.get("person"))
    if given is None:
        given = await runtime.host.workers.run(
            lambda: _read(runtime.host.hass, call.data["path"])
        )
    return await async_import_memories(runtime, given, to)


def recipients(people: People, caller: Speaker, person: str | None) -> Recipients:
    """Settle whom an import goes to. A person who does not exist is refused."""
    owner = people.resolve(person) if person else None
    if person and not owner:
        raise RefusedError("import_unknown_person", person=shortened(person, 100))
    people.audience_for(caller, owner)

    def resolve(name: str) -> str | None:
        called = {p for p, names in _names(people).items() if folded(name) in names}
        return people.resolve(name) or (called.pop() if len(called) == 1 else None)

    return Recipients(resolve, owner, caller.audience.person)


def _names(people: People) -> dict[str, set[str]]:
    """List what a note may call each resident, which includes the first name."""
    return {
        p.entity_id: set(map(folded, (p.name, p.object_id, *p.name.split()[:1])))
        for p in people.residents()
    }


async def async_import_memories(
    runtime: Runtime, given: object, to: Recipients
) -> dict[str, Any]:
    """Import a file's bytes, a text, or data that is parsed already."""
    memory = runtime.memory
    residents = set[str]().union(*_names(runtime.home.people).values())
    language = runtime.host.hass.config.language

    def prepare() -> Callable[[], Iterator[ImportedNote]]:
        source = ImportText(given) if isinstance(given, str) else given
        if isinstance(given, bytes):
            source = ImportText.of_file(given, language)
        reader = NoteReader(ImportWords(runtime.locale.languages, residents))
        return partial(importing.read_notes, source, reader)

    try:
        job = importing.Importing(memory.store, memory.memories, memory.remembering)
        done = await job.run(await runtime.host.workers.run(prepare), to)
    except UnreadableError as err:
        cause = _explain(runtime.locale.words, err.cause, err.detail)
        if not isinstance(given, str | bytes):
            raise RefusedError("import_refused", cause=cause) from err
        raise RefusedError("import_unreadable", line=err.line, cause=cause) from err
    except ShapeError as err:
        cause = _explain(
            runtime.locale.words, err.cause, ShapeError(err.path[2:], "").field
        )
        raise RefusedError(
            "import_invalid", number=int(err.path[1]) + 1, cause=cause
        ) from err
    remarks = {"private": done.private, "unknown_people": list(done.unknown_people)}
    return {
        "imported": done.imported,
        "skipped": sum(done.reasons.values()),
        "reasons": done.reasons,
    } | {key: value for key, value in remarks.items() if value}


def _explain(words: Words, cause: str, detail: str) -> str:
    if cause in words.data("importing.causes"):
        return words.say(f"importing.causes.{cause}", detail=detail)
    return explain_cause(words, cause, detail)


def _read(hass: HomeAssistant, given: str) -> bytes:
    path = Path(hass.config.path(given)).resolve()
    is_export = path.parent == Path(hass.config.path(exporting.FOLDER)).resolve()
    if not is_export and not hass.config.is_allowed_path(str(path)):
        raise RefusedError("path_not_allowed", field="path", path=given)
    return importing.read_file(path)


async def _async_export(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    audience = runtime.home.people.audience_for(call.caller, call.data.get("person"))
    await runtime.memory.memories.loaded.wait()
    # Forgetting rewrites the exports, and would miss one that is being written.
    async with runtime.memory.forgetting.lock:
        path = await runtime.host.hass.async_add_executor_job(
            exporting.write_export,
            Path(runtime.host.hass.config.path(exporting.FOLDER)),
            audience.person or "household",
            runtime.memory.memories.visible(audience),
            dt_util.now(),
        )
    return {"path": str(path)}


async def _async_doctor(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    memories = runtime.memory.memories
    await memories.loaded.wait()
    checks = await runtime.features.async_examine()
    progress = await runtime.models.search.async_progress()
    return {
        "memories": len(memories) - memories.count(Bank.VERSIONS),
        "index_pending": progress.pending,
        "encoder": str(progress.encoder),
        "search_ms": await async_search_ms(runtime, call.caller.audience),
        "turn_ms": turn_ms(runtime),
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
                probatio.Optional("person"): fields.label(200),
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
