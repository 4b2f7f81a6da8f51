"""Keeps, reads back, shares and forgets the codes of the house, with no model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from homeassistant.components import conversation

from ..compat.conversation import drop_content
from ..errors import RefusedError
from ..home.code_store import CodeStore
from ..home.people import Channel, People
from ..language.sentences import MAX_LENGTH
from ..language.words import Languages, Words
from ..memory.code_requests import (
    CodeRequest,
    Wish,
    asks_in_passing,
    check_keepable,
    requests_in,
    told_in,
)
from ..memory.codes import Code, Told, meant
from ..memory.secrets import holds_secret, mask_values
from .failures import excuse
from .off_the_record import asks_to_keep
from .secret_masking import SecretMasking
from .turn import Question, Reply, Turn

ROUTE = "code"
_DISTINCTIVE = 8
_Spoken = conversation.UserContent | conversation.AssistantContent


class CodeSentences:
    """A step that comes before any other could store a turn or show it to a model."""

    def __init__(
        self,
        languages: Languages,
        people: People,
        store: CodeStore,
        masking: SecretMasking,
    ) -> None:
        self._languages = languages
        self._people = people
        self._store = store
        self._masking = masking

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer a turn that is about a code."""
        tells = bool(turn.record.secrets) and await turn.async_work(
            holds_secret, turn.text
        )
        try:
            if tells:
                reply = self._offer_to_keep(turn)
            else:
                reply = await self._async_follow_request(turn)
        except RefusedError as err:
            reply = Reply(excuse(turn.words, err.key), ROUTE, failed=True)
        if reply:
            turn.record.logged = turn.record.searchable = False
        else:
            await self._async_mask_repeated(turn)
        return reply

    def clear_chat_log(self, turn: Turn, reply: Reply) -> None:
        """Take the code out of the chat log, which any agent may be given next."""
        if not turn.record.secrets or reply.route == "model":
            return
        content = turn.chat_log.content
        for at, item in enumerate(
            content[turn.progress.start - 1 :], turn.progress.start - 1
        ):
            if isinstance(item, _Spoken) and item.content:
                content[at] = replace(item, content=turn.masked(item.content))
        # A provider rejects a history that was edited, so that goes as a whole.
        earlier = " ".join(map(str, content[1 : turn.progress.start - 1]))
        if reply.route == ROUTE and any(
            value in earlier for value in turn.record.secrets
        ):
            drop_content(turn.chat_log, 1, turn.progress.start - 1)
            turn.progress.start = 2

    def _speaker(self, turn: Turn) -> str | None:
        """Say who speaks. Anyone may be at a satellite that is linked to nobody."""
        device = turn.input.device_id
        is_linked = device and self._people.links.owner("devices", device)
        is_guess = turn.speaker.channel is Channel.SATELLITE and not is_linked
        return None if is_guess else turn.speaker.person

    def _audible(self, turn: Turn) -> list[Code]:
        if turn.audience.guests:
            return []
        listener = None if turn.speaker.overheard else self._speaker(turn)
        return [code for code in self._store.codes if code.may_hear(listener)]

    def _spoken(self, turn: Turn) -> list[Words]:
        return list(dict.fromkeys((turn.words, *self._languages.reading(turn.text))))

    async def _async_mask_repeated(self, turn: Turn) -> None:
        """Mask a kept code that comes up with no cue. A short one may be chance."""
        shared = [code for code in self._store.codes if code.may_hear(None)]
        known = shared if turn.audience.guests else self._audible(turn)
        values = [code.value for code in known if len(code.value) >= _DISTINCTIVE]
        text = turn.text.casefold()
        if repeated := [value for value in values if value.casefold() in text]:
            self._masking.note(turn, repeated)
            turn.record.said = await turn.async_work(
                partial(mask_values, values=repeated), turn.record.said
            )

    def _offer_to_keep(self, turn: Turn) -> Reply | None:
        spoken, owner = self._spoken(turn), self._speaker(turn)
        is_asked = any(asks_to_keep(words, turn.text) for words in spoken)
        if turn.nested or len(turn.text) > MAX_LENGTH:
            if is_asked:
                raise RefusedError("secret")
            return None
        is_asked = is_asked or asks_in_passing(turn.text, spoken)
        told = told_in(turn.text, spoken)
        old = [self._store.replaced_by(each, owner) for each in told]
        # "The bike lock is now 4821" changes a kept code, with no "remember".
        changes = any(o and o.value != t.value for o, t in zip(old, told, strict=True))
        if not is_asked and not changes:
            return None
        if turn.record.off_record:
            raise RefusedError("off_record")
        check_keepable(turn.text, told)
        key = "change" if any(old) else "keep" if owner else "keep_for_everyone"
        question = Question(
            partial(self._async_keep, told), _async_not_kept, needs_person=False
        )
        asked = turn.words.say(f"codes.ask.{key}", name=_names(turn.words, told))
        return Reply(asked, ROUTE, question)

    async def _async_keep(self, told: Sequence[Told], turn: Turn) -> Reply:
        owner = self._speaker(turn)
        kept = [
            await self._store.async_keep(each, owner, everyone=owner is None)
            for each in told
        ]
        return _answer(
            turn, " ".join(self._describe(turn, "kept", code) for code in kept)
        )

    async def _async_follow_request(self, turn: Turn) -> Reply | None:
        if len(turn.text) > MAX_LENGTH:
            return None
        audible, words = self._audible(turn), turn.words
        own = [
            c for c in self._store.codes if c.owner and c.owner == turn.speaker.person
        ]
        residents = {state.entity_id: state.name for state in self._people.residents()}
        for request in requests_in(turn.text, self._spoken(turn), residents):
            known = [code for code in self._store.codes if code in audible + own]
            found = [
                code
                for code in meant(known, request.subject)
                if not request.is_exact or code.is_for(request.subject)
            ]
            if not found and request.wish is not Wish.LIST:
                continue
            # What an action or a model is told ends up in a trace or a prompt.
            if not turn.by_person:
                return Reply(words.say("codes.only_in_person"), ROUTE)
            if request.wish is Wish.LIST:
                lines = [self._describe(turn, "listed", code) for code in audible]
                return Reply("\n".join(lines) or words.say("codes.none"), ROUTE)
            if not (usable := [c for c in found if self._may_use(turn, request, c)]):
                is_others = any(code in audible for code in found)
                key = "not_yours" if is_others else "not_here"
                return Reply(words.say(f"codes.{key}"), ROUTE)
            if not all(code.is_for(usable[0].subject) for code in usable):
                return Reply(
                    words.say("codes.which", name=_names(words, usable)), ROUTE
                )
            code = max(reversed(usable), key=lambda code: code in own)
            return await self._async_act(turn, request, code)
        return None

    def _may_use(self, turn: Turn, request: CodeRequest, code: Code) -> bool:
        if request.wish is Wish.HEAR:
            return code in self._audible(turn)
        return code.may_change(self._speaker(turn))

    async def _async_act(self, turn: Turn, request: CodeRequest, code: Code) -> Reply:
        words, name = turn.words, _names(turn.words, [code])
        if request.wish is Wish.HEAR:
            self._masking.note(turn, [code.value])
            said = words.say("codes.read_back", name=code.name, value=code.value)
            return Reply(said[0].upper() + said[1:], ROUTE)
        change = partial(self._async_change, code.id, request)
        if request.wish is Wish.WITHDRAW:
            return await change(turn)
        key = "allow_everyone" if request.everyone else "allow"
        key = "forget" if request.wish is Wish.FORGET else key
        people = self._people_named(words, request.residents)
        asked = words.say(f"codes.ask.{key}", name=name, people=people)
        return Reply(asked, ROUTE, Question(change))

    async def _async_change(
        self, code_id: str, request: CodeRequest, turn: Turn
    ) -> Reply:
        code = await self._store.async_change(code_id, partial(_changed, request))
        if code is None:
            return _answer(turn, turn.words.say("memory.forgotten"))
        return _answer(turn, self._describe(turn, "changed", code))

    def _describe(self, turn: Turn, key: str, code: Code) -> str:
        """Say who may hear a code."""
        words = turn.words
        if code.everyone or code.owner is None:
            who = words.say(f"codes.who.{'everyone' if code.everyone else 'residents'}")
        else:
            people = list(dict.fromkeys((code.owner, *code.readers)))
            is_private = people == [self._speaker(turn)]
            who = words.say(
                f"codes.who.{'you' if is_private else 'people'}",
                people=self._people_named(words, people),
            )
        return words.say(f"codes.{key}", name=_names(words, [code]), who=who)

    def _people_named(self, words: Words, people: Sequence[str]) -> str:
        return words.join([name for p in people if (name := self._people.name_of(p))])


def _changed(request: CodeRequest, code: Code) -> Code | None:
    if request.wish is Wish.FORGET:
        return None
    others = [reader for reader in code.readers if reader not in request.residents]
    if request.wish is Wish.ALLOW:
        everyone = code.everyone or request.everyone
        return replace(code, readers=[*others, *request.residents], everyone=everyone)
    # Whoever is shut out could still ask at a shared speaker, so that ends too.
    only_some = request.residents and not request.everyone
    return replace(code, readers=others if only_some else [], everyone=False)


async def _async_not_kept(turn: Turn) -> Reply:
    return _answer(turn, turn.words.say("codes.not_kept"))


def _answer(turn: Turn, text: str) -> Reply:
    turn.record.logged = False
    return Reply(text, ROUTE)


def _names(words: Words, codes: Sequence[Code | Told]) -> str:
    return words.join([words.say("common.quoted", text=code.name) for code in codes])
