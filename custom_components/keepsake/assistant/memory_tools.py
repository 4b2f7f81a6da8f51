"""The tools with which any agent remembers, recalls, forgets and keeps goals."""

import asyncio
from dataclasses import dataclass, replace

import probatio
from homeassistant.core import Context
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType

from ..compat.conversation import open_chat_log
from ..errors import RefusedError
from ..home import fields
from ..home.requests import validate
from ..language.words import Words, load_languages
from ..memory.goals import Goal, Goals
from ..memory.own_words import faithful_wording
from ..memory.records import Bank, Memory
from ..memory.remembering import Remembered, RememberStatus
from ..memory.restating import restating_for
from ..memory.sensitivity import may_be_private
from ..memory.superseding import Relation
from ..memory.texts import MAX_TEXT, checked, shortened
from ..storage.shape import Json, without_blanks
from .consent import Consent
from .off_the_record import asks_to_keep
from .prompting import describe
from .share_offers import ShareOffers
from .speaker_label import async_is_unlabelled
from .storing import Storing
from .tools import ToolRequest, ToolSpec, optional, required
from .turn import STATED, Reply, Turn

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
_KEPT_BOTH = "Kept as well, since it may still be true. Only `forget` removes it."
_FOUND = 6
_RECENT_TURNS = 3
_MAX_GOALS = 20


@dataclass(frozen=True, slots=True)
class MemoryTools:
    """Each works for its speaker's audience, and no argument can widen that."""

    storing: Storing
    goals: Goals
    consent: Consent
    offers: ShareOffers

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
                description=(
                    "Store something that the person asks you to remember. "
                    "Not for reminders."
                ),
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
        await self.storing.memories.loaded.wait()
        old = self._replaced(request)
        bank = _KINDS[args["kind"]] if "kind" in args else old.bank if old else None
        draft = self._draft(request, await _async_wording(request), bank or Bank.FACTS)
        is_private = await self._async_is_private(request, draft)
        if old and not is_private:
            # A correction stays with whoever could see what it corrects.
            draft = replace(draft, person=old.person)
        elif is_private:
            draft = replace(draft, person=audience.person)
        # What only one person may know must not take a memory away from the others.
        doubted = old if old and old.person == draft.person else None
        if doubted and await _async_outdates(request, doubted, draft):
            draft, doubted = replace(draft, replaces=doubted.id), None
        stored = await self.storing.remembering.remember(draft, audience)
        if doubted and doubted.id == stored.memory.id:
            doubted = None
        result = {"status": stored.status.value, **_receipt(stored.memory)}
        await self._async_ask(request, stored, doubted, offers=is_private)
        return result | {"old_memory": _KEPT_BOTH} if doubted else {**result}

    def _draft(self, request: ToolRequest, text: str, bank: Bank) -> Memory:
        speaker, turn = request.speaker, request.turn
        if turn:
            turn.check_storable(text)
        # What a model stores unasked comes from talk, and talk is private.
        is_talk = turn is not None and not asks_to_keep(turn.words, turn.text)
        return self.storing.memories.draft(
            checked(text),
            bank,
            speaker.channel.value,
            person=speaker.audience.person if is_talk else None,
            speaker=speaker.name,
            derived_from=(turn.id,) if turn else (),
        )

    async def _async_is_private(
        self, request: ToolRequest, draft: Memory, note: str = ""
    ) -> bool:
        """Go by the person's words as well as the model's. Refuse what has no owner."""
        speaker, turn, said = request.speaker, request.turn, _last_said(request)

        def is_hinted() -> bool:
            words = _words(request)
            if turn and turn.record.confided:
                return True
            if not words.is_full and (turn or speaker.audience.person):
                return True
            return may_be_private(words, said) or any(
                may_be_private(words, text, speaker.name) for text in (draft.text, note)
            )

        if not request.args.get("private") and not await asyncio.to_thread(is_hinted):
            return False
        if speaker.audience.person:
            return True
        if turn:
            whole = replace(draft, text=f"{draft.text}: {note}") if note else draft
            _add_question(turn, self.storing.ask_before_storing(turn, whole))
        raise RefusedError(
            "private_in_group" if speaker.overheard else "private_unknown"
        )

    async def _async_ask(
        self,
        request: ToolRequest,
        stored: Remembered,
        doubted: Memory | None,
        *,
        offers: bool,
    ) -> None:
        """Put Keepsake's own question after the model's reply."""
        if not (turn := request.turn):
            return
        new, storing = stored.memory, self.storing
        if not doubted and stored.status is RememberStatus.CREATED:
            outdated = await storing.async_outdated_by(turn, new)
            doubted = outdated.memory if outdated else None
        if offers:
            _add_question(turn, storing.offer_to_share(turn, new, doubted, quotes=True))
            return
        if await async_is_unlabelled(turn, new):
            _add_question(turn, storing.ask_whose(turn, new))
        elif doubted:
            _add_question(turn, storing.ask_to_replace(turn, doubted, new))
        if stored.status is RememberStatus.CREATED:
            await self.offers.async_add(turn.words, new, turn.text)

    def _replaced(self, request: ToolRequest) -> Memory | None:
        if not (named := request.args.get("replaces")):
            return None
        now = dt_util.now()
        for memory in self.storing.memories.visible(request.speaker.audience, STATED):
            if named in {memory.id, memory.text} and memory.is_current(now):
                return memory
        raise RefusedError("unknown_memory", field="replaces", id=shortened(named, 80))

    async def _async_recall(self, request: ToolRequest) -> JsonObjectType:
        query = checked(request.args["query"], "query")
        if request.speaker.audience.guests:
            return {"memories": [], "note": "Guest mode hides every memory here."}
        found = await self._async_find(request, query)
        if request.turn:
            request.turn.provenance.recalled += found
        language = request.context.language or ""
        return {
            "memories": [
                describe(m, query, language, 600) | {"id": m.id} for m in found
            ]
        }

    async def _async_forget(self, request: ToolRequest) -> JsonObjectType:
        if request.turn:
            # The request repeats what is to be forgotten.
            request.turn.record.logged = False
        memory = await self._async_one(request, request.args["memory"], None)
        context = request.context.context or Context()
        return await self.consent.async_forget(
            memory, request.speaker, request.turn, context
        )

    async def _async_goals(self, request: ToolRequest) -> JsonObjectType:
        args, audience = request.args, request.speaker.audience
        await self.storing.memories.loaded.wait()
        if (operation := args["operation"]) == "list":
            listed = self.goals.listing(audience)[:_MAX_GOALS]
            if request.turn:
                request.turn.provenance.recalled += (goal.memory for goal in listed)
            return {"goals": [_shown(goal) for goal in listed], "changed": False}
        for needed in ("goal", "note") if operation == "note" else ("goal",):
            if needed not in args:
                raise RefusedError("missing_field", field=needed)
        changes = {k: v.date().isoformat() for k, v in validate(_DUE, args).items()}
        note = args.get("note") and checked(args["note"], "note")
        if request.turn:
            request.turn.check_storable(note or "")
        draft = self._draft(request, args["goal"], Bank.GOALS)
        if operation != "add":
            return await self._async_update_goal(request, draft, changes, note)
        details = without_blanks(changes | {"progress": note})
        is_private = await self._async_is_private(request, draft, note or "")
        goal = await self.goals.add(
            draft.text,
            draft.source,
            details,
            person=audience.person if is_private else draft.person,
            speaker=draft.speaker,
            derived_from=draft.derived_from,
        )
        stored = Remembered(goal.memory, RememberStatus.CREATED)
        await self._async_ask(request, stored, None, offers=is_private)
        return _shown(goal)

    async def _async_update_goal(
        self, request: ToolRequest, draft: Memory, changes: Json, note: str | None
    ) -> JsonObjectType:
        args, audience = request.args, request.speaker.audience
        known = await self._async_one(request, args["goal"], Bank.GOALS)
        apart: JsonObjectType = {}
        if note and known.person is None:
            # Everyone reads the notes on a goal of the household's.
            own = replace(draft, bank=Bank.FACTS, text=note)
            if await self._async_is_private(request, own):
                own = replace(own, text=f"{known.text}: {note}", person=audience.person)
                stored = await self.storing.remembering.remember(own, audience)
                await self._async_ask(request, stored, None, offers=True)
                note, apart = None, {"note": _receipt(stored.memory)}
        more = without_blanks({"status": _ENDINGS.get(args["operation"]), "note": note})
        goal = await self.goals.update(known.id, audience, changes | more)
        return _shown(goal) | apart

    async def _async_find(self, request: ToolRequest, query: str) -> list[Memory]:
        """Put what was stated before what was merely said."""
        found: list[Memory] = []
        for banks in (STATED, [bank for bank in Bank if bank not in STATED]):
            matches = await self.storing.search.async_search(
                query, request.speaker.audience, limit=_FOUND, banks=banks
            )
            found += (match.memory for match in matches)
        return found[: _FOUND + 2]

    async def _async_one(
        self, request: ToolRequest, subject: str, bank: Bank | None
    ) -> Memory:
        subject, audience = checked(subject, "memory"), request.speaker.audience
        if memory := self.storing.memories.get(subject, audience):
            return memory
        if bank is None:
            found = await self._async_find(request, subject)
        else:
            matches = await self.storing.search.async_search(
                subject, audience, banks=[bank]
            )
            found = [m.memory for m in matches if Goal.of(m.memory).status == "open"]
        if not found:
            raise RefusedError("unknown_subject", subject=shortened(subject, 80))
        return found[0]


async def _async_outdates(request: ToolRequest, old: Memory, new: Memory) -> bool:
    """Check a model's word that one memory replaces another."""

    def judge() -> Relation:
        return restating_for(_words(request)).judge(old, new, corrects=True)

    return await asyncio.to_thread(judge) is Relation.REPLACES


def _words(request: ToolRequest) -> Words:
    if request.turn:
        return request.turn.words
    text = request.args.get("text") or request.args.get("goal", "")
    return load_languages().for_text(text, request.context.language or "")


async def _async_wording(request: ToolRequest) -> str:
    """Return the model's text or, if that can't be trusted, the person's own."""
    text, words = str(request.args["text"]), _words(request)
    if not (said := _recently_said(request)):
        return text
    if request.turn:
        request.turn.check_storable(text)
    return await asyncio.to_thread(faithful_wording, checked(text), said, words)


def _last_said(request: ToolRequest) -> str:
    return request.turn.text if request.turn else "".join(_recently_said(request)[-1:])


def _recently_said(request: ToolRequest) -> list[str]:
    """Return the person's own words, also to an agent that Keepsake doesn't wrap."""
    context, turn = request.context.context, request.turn
    chat_log = turn.chat_log if turn else open_chat_log(context) if context else None
    said = [
        i.content for i in (chat_log.content if chat_log else ()) if i.role == "user"
    ]
    return [(text or "")[:MAX_TEXT] for text in said[-_RECENT_TURNS:]]


def _add_question(turn: Turn, asking: Reply) -> None:
    """Only one question can be open, and a yes must not be taken for another."""
    if not any(remark.question for remark in turn.draft.remarks):
        turn.draft.remarks.append(asking)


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
