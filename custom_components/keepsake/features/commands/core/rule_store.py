"""The stored rules, and every way that one comes, changes and goes."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from ....errors import RefusedError
from ....language.command_wording import CommandPhrase, CommandWording
from ....memory.audience import Audience
from ....storage.documents import Document, open_document, update_together
from ....storage.shape import Json, stamp
from ....storage.store import Store
from .lessons import Objection, ObservedCommand, objection
from .promotion import Sighting, promote, sighting_of
from .rule import Rule, RuleOrigin, give_ids, read_rules
from .rule import rule_id as id_from
from .rule_index import RuleIndex, SpeakerPlace, holds_in
from .slots import Rooms, shapes
from .usage import Answerer, RuleUsage, count_turn, read_practice, revise_sightings

RULES = "rules.json"
PRACTICE = "journal/commands.json"
MAX_RULES = 10_000
MAX_WORDINGS = 30

# These show that a phrase has no one fixed answer, so its count starts again.
_UNSTEADY = frozenset(Objection) - {
    Objection.NOT_A_COMMAND,
    Objection.FOLLOW_UP,
    Objection.UNKNOWN_SPEAKER,
}


class RuleStore:
    """Learns, unlearns and keeps rules."""

    def __init__(
        self,
        store: Store,
        rules: Document[RuleIndex],
        usage_counts: Document[RuleUsage],
    ) -> None:
        self._store = store
        self._rules = rules
        self._usage_counts = usage_counts
        self.changed = rules.changed
        self.counted = usage_counts.changed

    @property
    def book(self) -> RuleIndex:
        """The rules as they are now, with a person's edits."""
        return self._rules.value

    @property
    def usage_counts(self) -> RuleUsage:
        """The counts and sightings as they are now."""
        return self._usage_counts.value

    async def count(self, by: Answerer, rule_id: str | None = None) -> None:
        """Count a turn."""
        now = self._store.now()
        await self._usage_counts.update(
            lambda data: count_turn(data, by, rule_id, now), lazy=True
        )

    async def learn(
        self,
        lesson: ObservedCommand,
        turn_id: str,
        rooms: Rooms,
        wording: CommandWording,
    ) -> Rule | None:
        """Take note of what the model did, and return the rule that it earned."""
        now, tokens = self._store.now(), lesson.phrase.tokens
        if self.book.look_up(lesson.phrase, lesson.place, rooms):
            return None
        sighting = sighting_of(lesson, turn_id, now, wording)
        if reason := objection(lesson, wording):
            known = any(seen.tokens == tokens for seen in self.usage_counts.sightings)
            if reason not in _UNSTEADY or not known:
                return None
            sighting = replace(sighting, calls=())
        await self._usage_counts.update(
            lambda data: revise_sightings(data, now, add=sighting), lazy=True
        )
        earlier = [seen for seen in self.usage_counts.sightings if seen.id != turn_id]
        rule = promote(lesson, [*earlier, sighting], rooms, wording)
        if rule is None or len(self.book.rules) >= MAX_RULES:
            return None
        narrower = [
            other.id
            for other in self.book.having(wording.key(rule.name))
            if other.origin is RuleOrigin.LEARNED
            and other.enabled
            and rule.room is None
            and other.person == rule.person
        ]
        return await self.add(rule, instead_of=narrower)

    async def correct(
        self,
        phrase: CommandPhrase,
        place: SpeakerPlace,
        turn_id: str,
        rooms: Rooms,
        *,
        sure: bool,
    ) -> Rule | None:
        """Unlearn what a phrase just did, and return the rule that went.

        A reversal may be a change of mind, so it spares what a person wrote or taught.
        """
        found = self.book.look_up(phrase, place, rooms)
        rule = found.rule if found else None
        if rule and not sure and rule.origin is not RuleOrigin.LEARNED:
            return None
        if rule:
            await self.demote({rule.id: "corrected"}, rooms)
        # The objection stays on record: if others go on, the phrase is theirs alone.
        now = self._store.now()
        against = Sighting(id=turn_id, when=now, tokens=phrase.tokens, place=place)
        await self._usage_counts.update(
            lambda data: revise_sightings(
                data, now, drop=lambda seen: seen.tokens == phrase.tokens, add=against
            )
        )
        return rule

    async def demote(self, problems: Mapping[str, str], rooms: Rooms) -> None:
        """Send learned rules back to the start, and switch off those of people."""
        rules = [rule for rule in self.book.rules.values() if rule.id in problems]
        for rule in rules:
            if rule.origin is not RuleOrigin.LEARNED:
                await self.switch(rule.id, on=False, problem=problems[rule.id])
        if learned := [rule for rule in rules if rule.origin is RuleOrigin.LEARNED]:
            await self.delete(learned, rooms)

    async def switch(
        self, rule_id: str, *, on: bool, problem: str | None = None
    ) -> None:
        """Switch a rule on or off. A problem says why Keepsake did."""
        stopped = stamp(self._store.now()) if problem else None
        await self.amend(rule_id, enabled=on, problem=problem, stopped=stopped)

    async def delete(self, rules: Collection[Rule], rooms: Rooms) -> None:
        """Remove rules with what they were learned from, so that they start afresh."""
        book, now, ids = self.book, self._store.now(), {rule.id for rule in rules}

        def taught_one(seen: Sighting) -> bool:
            return any(
                rule.id in ids and holds_in(rule, seen.place, rooms)
                for shape in shapes(seen.tokens, rooms)
                for rule in book.having(shape.key)
            )

        def edit(stored: Json, usage_counts: Json) -> None:
            stored["rules"] = [item for item in _items(stored) if item["id"] not in ids]
            for rule_id in ids:
                (usage_counts.get("uses") or {}).pop(rule_id, None)
            revise_sightings(usage_counts, now, drop=taught_one)

        await update_together(self._store, [self._rules, self._usage_counts], edit)

    async def erase(self, turn_ids: Collection[str], rooms: Rooms) -> None:
        """Erase whatever came from forgotten turns."""
        gone, now = set(turn_ids), self._store.now()
        for rule in self.book.rules.values():
            if texts := {text for turn, text in rule.asked.items() if turn in gone}:
                await self.amend(
                    rule.id,
                    phrases=[p for p in rule.phrases if p not in texts] or [rule.id],
                    declined=[text for text in rule.declined if text not in texts],
                    asked={t: text for t, text in rule.asked.items() if t not in gone},
                    private={p: by for p, by in rule.private.items() if p not in texts},
                )
        if rules := [
            r for r in self.book.rules.values() if not gone.isdisjoint(r.turns)
        ]:
            await self.delete(rules, rooms)
        if any(seen.id in gone for seen in self.usage_counts.sightings):
            await self._usage_counts.update(
                lambda data: revise_sightings(data, now, drop=lambda s: s.id in gone)
            )

    async def add(self, rule: Rule, *, instead_of: Collection[str] = ()) -> Rule:
        """Store a rule, in place of its owner's with the same id."""
        # An id is made from the owner's entity id, which a namesake may have had.
        while (other := self.book.rules.get(rule.id)) and other.person != rule.person:
            rule = replace(rule, id=id_from(rule.id))
        replaced = {rule.id, *instead_of}

        def edit(data: Json) -> None:
            kept = [item for item in _items(data) if item["id"] not in replaced]
            if len(kept) >= MAX_RULES:
                raise RefusedError("too_many_rules", limit=MAX_RULES)
            data["rules"] = [*kept, rule.as_json()]

        await self._rules.update(edit)
        return rule

    async def teach(self, rule: Rule, key: str) -> None:
        """Store a taught rule in place of what its phrase did for the same people."""
        rivals = [r for r in self.book.having(key) if r.person == rule.person]
        for rival in rivals:
            if rival.origin is RuleOrigin.WRITTEN:
                await self.switch(rival.id, on=False)
        replaced = [r.id for r in rivals if r.origin is not RuleOrigin.WRITTEN]
        await self.add(rule, instead_of=replaced)

    async def amend(self, rule_id: str, **changes: object) -> None:
        """Set some of a rule's keys, or with None remove them. The rest stays."""

        def edit(data: Json) -> None:
            for item in _items(data):
                if item["id"] == rule_id:
                    item.update(changes)
                    for key in [key for key in changes if changes[key] is None]:
                        del item[key]

        await self._rules.update(edit)

    async def settle_wording(
        self,
        rule_id: str,
        text: str,
        turn_id: str,
        *,
        confirmed: bool,
        private_to: str | None = None,
    ) -> None:
        """Join a wording to a rule, or note not to ask about it again."""
        if (rule := self.book.rules.get(rule_id)) is None:
            return
        key, known = (
            ("phrases", rule.phrases) if confirmed else ("declined", rule.declined)
        )
        if text not in known and len(known) < MAX_WORDINGS:
            private = {**rule.private, **({text: private_to} if private_to else {})}
            await self.amend(
                rule_id,
                **{key: [*known, text]},
                asked={**rule.asked, turn_id: text},
                private=private or None,
            )

    async def share(
        self,
        rule_id: str,
        phrase: CommandPhrase,
        audience: Audience,
        rooms: Rooms,
        wording: CommandWording,
    ) -> None:
        """Make a private phrase the household's, now that others say or hear it."""
        if (rule := self.book.rules.get(rule_id)) is None:
            return
        said = {shape.key for shape in shapes(phrase.tokens, rooms)}
        private = {
            text: person
            for text, person in rule.private.items()
            if audience.sees(person) or wording.key(text) not in said
        }
        if private != rule.private:
            await self.amend(rule_id, private=private or None)


async def open_rule_store(
    store: Store, wording_for: Callable[[str | None], CommandWording]
) -> RuleStore:
    """Load the rules and their practice."""
    rules = await open_document(
        store,
        RULES,
        lambda fields: RuleIndex(read_rules(fields), wording_for),
        tidy=give_ids,
    )
    return RuleStore(store, rules, await open_document(store, PRACTICE, read_practice))


def _items(data: Json) -> list[Json]:
    return data.get("rules") or []
