"""The tools with which any agent remembers, recalls, forgets and keeps goals."""

from dataclasses import dataclass
from typing import Any

import probatio
from homeassistant.core import Context
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType

from ..home import fields
from ..home.requests import validate
from ..memory.errors import RefusedError
from ..memory.goals import Goal, Goals
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..memory.remembering import Remembering
from ..memory.shape import without_blanks
from ..memory.texts import checked, shortened
from ..models.search import Search
from .consent import Consent
from .discretion import asks_to_keep
from .prompting import describe
from .tools import ToolRequest, ToolSpec, optional, required
from .turn import STATED

_KINDS = {
    "fact": Bank.FACTS,
    "preference": Bank.PREFERENCES,
    "experience": Bank.EXPERIENCE,
}
_ENDINGS = {"done": "done", "drop": "dropped"}
_PRIVATE = {optional("private", "True if only the speaker may know it."): cv.boolean}
_DUE = probatio.Schema(
    {probatio.Optional("due"): fields.moment}, extra=probatio.REMOVE_EXTRA
)
_FOUND = 6
_MAX_GOALS = 20


@dataclass(frozen=True, slots=True)
class MemoryTools:
    """Each works for its speaker's audience, and no argument can widen that."""

    memories: Memories
    remembering: Remembering
    goals: Goals
    search: Search
    consent: Consent

    def specs(self) -> list[ToolSpec]:
        """Return the tools."""
        remember = {
            required("text", "One statement that stands on its own."): cv.string,
            optional("kind"): probatio.In(list(_KINDS)),
            optional(
                "replaces", "The id or exact text of a memory that it corrects."
            ): cv.string,
        }
        goals = {
            required("operation"): probatio.In(["list", "add", "note", *_ENDINGS]),
            optional("goal", "A new goal, or the words or id of one."): cv.string,
            optional("note", "Progress that was made."): cv.string,
            optional("due", "YYYY-MM-DD"): cv.string,
        }
        return [
            ToolSpec(
                name="remember",
                description="Store something that the person asks you to remember.",
                parameters=probatio.Schema(remember | _PRIVATE),
                run=self._async_remember,
            ),
            ToolSpec(
                name="recall",
                description="Search memories and past conversations.",
                parameters=probatio.Schema({required("query"): cv.string}),
                run=self._async_recall,
                read_only=True,
            ),
            ToolSpec(
                name="forget",
                description="Erase a memory. The person is asked first.",
                parameters=probatio.Schema(
                    {required("memory", "Its id, or what it is about."): cv.string}
                ),
                run=self._async_forget,
                destructive=True,
            ),
            ToolSpec(
                name="goals",
                description="List goals, add one, note progress, or end one.",
                parameters=probatio.Schema(goals | _PRIVATE),
                run=self._async_goals,
            ),
        ]

    async def _async_remember(self, request: ToolRequest) -> JsonObjectType:
        args, audience = request.args, request.speaker.audience
        await self.memories.loaded.wait()
        origin = _origin(request, args["text"])
        old = self._replaced(request)
        if old and not args.get("private"):
            # A correction stays with whoever could see what it corrects.
            origin["person"] = old.person
        # What only one person may know must not take a memory away from the others.
        replaces = old.id if old and old.person == origin["person"] else None
        draft = self.memories.draft(
            args["text"],
            _KINDS[args["kind"]] if "kind" in args else old.bank if old else Bank.FACTS,
            request.speaker.channel.value,
            replaces=replaces,
            **origin,
        )
        stored = await self.remembering.remember(draft, audience)
        return {"status": stored.status.value, **_receipt(stored.memory)}

    def _replaced(self, request: ToolRequest) -> Memory | None:
        if not (named := request.args.get("replaces")):
            return None
        now = dt_util.now()
        for memory in self.memories.visible(request.speaker.audience, STATED):
            if named in {memory.id, memory.text} and memory.is_current(now):
                return memory
        raise RefusedError("unknown_memory", field="replaces", id=shortened(named, 80))

    async def _async_recall(self, request: ToolRequest) -> JsonObjectType:
        query = checked(request.args["query"], "query")
        found = await self._async_find(request, query)
        if request.turn:
            request.turn.recalled += found
        language = request.context.language or ""
        return {
            "memories": [
                describe(m, query, language, 600) | {"id": m.id} for m in found
            ]
        }

    async def _async_forget(self, request: ToolRequest) -> JsonObjectType:
        if request.turn:
            # The request repeats what is to be forgotten.
            request.turn.logged = False
        memory = await self._async_one(request, request.args["memory"], None)
        context = request.context.context or Context()
        return await self.consent.async_forget(
            memory, request.speaker, request.turn, context
        )

    async def _async_goals(self, request: ToolRequest) -> JsonObjectType:
        args, audience = request.args, request.speaker.audience
        await self.memories.loaded.wait()
        if (operation := args["operation"]) == "list":
            listed = self.goals.listing(audience)[:_MAX_GOALS]
            if request.turn:
                request.turn.recalled += (goal.memory for goal in listed)
            return {"goals": [_shown(goal) for goal in listed], "changed": False}
        for needed in ("goal", "note") if operation == "note" else ("goal",):
            if needed not in args:
                raise RefusedError("missing_field", field=needed)
        changes = {k: v.date().isoformat() for k, v in validate(_DUE, args).items()}
        note = args.get("note") and checked(args["note"], "note")
        origin = _origin(request, f"{args['goal']}\n{note or ''}")
        if operation == "add":
            source = request.speaker.channel.value
            details = without_blanks(changes | {"progress": note})
            goal = await self.goals.add(args["goal"], source, details, **origin)
        else:
            known = await self._async_one(request, args["goal"], Bank.GOALS)
            more = without_blanks({"status": _ENDINGS.get(operation), "note": note})
            goal = await self.goals.update(known.id, audience, changes | more)
        return _shown(goal)

    async def _async_find(self, request: ToolRequest, query: str) -> list[Memory]:
        """Put what was stated before what was merely said."""
        found: list[Memory] = []
        for banks in (STATED, [bank for bank in Bank if bank not in STATED]):
            matches = await self.search.async_search(
                query, request.speaker.audience, limit=_FOUND, banks=banks
            )
            found += (match.memory for match in matches)
        return found[: _FOUND + 2]

    async def _async_one(
        self, request: ToolRequest, subject: str, bank: Bank | None
    ) -> Memory:
        subject, audience = checked(subject, "memory"), request.speaker.audience
        if memory := self.memories.get(subject, audience):
            return memory
        if bank is None:
            found = await self._async_find(request, subject)
        else:
            matches = await self.search.async_search(subject, audience, banks=[bank])
            found = [m.memory for m in matches if Goal.of(m.memory).status == "open"]
        if not found:
            raise RefusedError("unknown_subject", subject=shortened(subject, 80))
        return found[0]


def _origin(request: ToolRequest, text: str) -> dict[str, Any]:
    """Settle whose a new memory is, or refuse it."""
    speaker, turn = request.speaker, request.turn
    private = request.args.get("private", False)
    if turn:
        turn.check_storable(text)
    if private and speaker.audience.person is None:
        if turn:
            turn.logged = False
        raise RefusedError(
            "private_in_group" if speaker.overheard else "private_unknown"
        )
    # What a model stores unasked comes from talk, and talk is private.
    private |= turn is not None and not asks_to_keep(turn.words, turn.text)
    return {
        "person": speaker.audience.person if private else None,
        "speaker": speaker.name,
        "derived_from": (turn.id,) if turn else (),
    }


def _receipt(memory: Memory) -> JsonObjectType:
    known_to = "the speaker only" if memory.person else "the whole household"
    return {"id": memory.id, "known_to": known_to}


def _shown(goal: Goal) -> JsonObjectType:
    shown = {
        "goal": shortened(goal.memory.text, 200),
        "status": goal.status,
        "due": goal.due and goal.due.isoformat(),
        "progress": [
            f"{day} {shortened(note, 120)}" for day, note in goal.progress[-2:]
        ],
    }
    return without_blanks(shown) | _receipt(goal.memory)
