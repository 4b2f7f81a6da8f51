"""Residents do things at random, and Keepsake has to agree with a simple model."""

import asyncio
import gzip
import random
import shutil
from dataclasses import dataclass, field
from itertools import count

import pytest
from homeassistant.components import repairs
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

NAMES = ("Ana", "Ben", "Cai")
HOUSEHOLD, FORMER = "household", "former"
RESIDENT, PICK = st.sampled_from(NAMES), st.sampled_from(range(60))
DEEDS = (
    *("remember", "repeat", "correct", "share", "take_back", "forget") * 2,
    *("remember", "rename", "replace_by_a_namesake", "reload"),
)
RUNS = settings(
    max_examples=4,
    stateful_step_count=50,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@dataclass(eq=False)
class Fact:
    thing: str
    word: str
    """Its place, which no other fact names."""
    owner: str
    is_correction: bool = False
    times_said: int = 1
    replaced_by: object = None
    id: str = ""

    @property
    def text(self):
        now = "now " if self.is_correction else ""
        return f"the {self.thing} box is {now}in the {self.word}"


@dataclass
class Model:
    """Who sees what, and what is left."""

    facts: list = field(default_factory=list)
    gone: list = field(default_factory=list)
    last_turns: dict = field(default_factory=dict)
    """For each resident: the fact of their last turn, and what undoes that turn."""

    def seen_by(self, name):
        return [
            fact
            for fact in self.facts
            if fact.owner in (HOUSEHOLD, name) and not fact.replaced_by
        ]

    def say(self, name, fact):
        if fact in self.facts:
            fact.times_said += 1
        else:
            self.facts.append(fact)

        def undo():
            fact.times_said -= 1
            if not fact.times_said:
                for earlier in self._replaced_by(fact):
                    earlier.replaced_by = fact.replaced_by
                self.remove(fact)

        self.last_turns[name] = fact, undo

    def share(self, name, fact):
        fact.owner, times = HOUSEHOLD, fact.times_said

        def undo():
            # Once another has told the household the same, it is theirs as well.
            if fact.times_said == times:
                fact.owner = name

        self.last_turns[name] = fact, undo

    def forget(self, fact):
        for earlier in self._replaced_by(fact):
            self.forget(earlier)
        self.remove(fact)

    def remove(self, fact):
        self.facts.remove(fact)
        self.gone.append(fact)
        self.last_turns = {n: t for n, t in self.last_turns.items() if t[0] is not fact}

    def delete(self, name):
        self.last_turns.pop(name, None)
        for fact in self.facts:
            if fact.owner == name:
                fact.owner = FORMER

    def _replaced_by(self, fact):
        return [earlier for earlier in self.facts if earlier.replaced_by is fact]


class Home(RuleBasedStateMachine):
    """Runs on a thread, and does everything on Home Assistant's loop."""

    def __init__(self, keepsake, people, done, numbers):
        super().__init__()
        self.keepsake, self.people = keepsake, people
        self.done, self.model, self.numbers = done, Model(), numbers
        self.residents = {name: self.wait(people.add(name)) for name in NAMES}
        self.wait(keepsake.start())

    def teardown(self):
        entries = self.keepsake.hass.config_entries
        self.wait(entries.async_remove(self.keepsake.entry.entry_id))
        for resident in self.residents.values():
            self.wait(self.people.delete(resident))
        shutil.rmtree(self.keepsake.folder)

    def wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.keepsake.hass.loop).result()

    def say(self, name, text, *, new=True):
        return self.wait(self.keepsake.say(text, self.residents[name], new=new))

    def recall(self, name):
        call = self.keepsake.call(
            "recall",
            self.residents.get(name),
            query="box",
            bank="facts",
            limit=50,
            min_relevance=0,
        )
        return {each["text"]: each for each in self.wait(call)["memories"]}

    def new_word(self):
        letters = "".join("bcdfghjklm"[int(d)] for d in str(next(self.numbers)))
        return f"zo{letters}ix"

    def state(self, name, fact):
        how = "" if fact.owner == HOUSEHOLD else " privately"
        self.say(name, f"Remember{how} that {fact.text}")
        self.model.say(name, fact)
        fact.id = self.recall(name)[fact.text]["id"]

    # One rule, since Hypothesis would leave some of several out of each run.
    @rule(deed=st.sampled_from(DEEDS), name=RESIDENT, pick=PICK)
    def act(self, deed, name, pick):
        getattr(self, deed)(name, pick)

    def remember(self, name, pick):
        owner = name if pick % 3 else HOUSEHOLD
        self.state(name, Fact(self.new_word(), self.new_word(), owner))

    def repeat(self, name, pick):
        if fact := one_of(self.model.seen_by(name), pick):
            self.state(name, fact)

    def correct(self, name, pick):
        if old := one_of(self.model.seen_by(name), pick):
            old.replaced_by = Fact(old.thing, self.new_word(), old.owner, True)
            self.state(name, old.replaced_by)
            self.done.add("correct")

    def share(self, _name, pick):
        private = [
            f for f in self.model.facts if f.owner in NAMES and not f.replaced_by
        ]
        if fact := one_of(private, pick):
            self.say(fact.owner, f"Share the {fact.word} with everyone")
            self.say(fact.owner, "yes", new=False)
            self.model.share(fact.owner, fact)
            self.done.add("share")

    def take_back(self, _name, pick):
        if not (name := one_of(sorted(self.model.last_turns), pick)):
            return
        self.say(name, "That was off the record")
        _, undo = self.model.last_turns.pop(name)
        undo()
        self.done.add("take back")

    def forget(self, name, pick):
        if not (fact := one_of(self.model.facts, pick)):
            return
        call = self.keepsake.call("forget", self.residents[name], id=fact.id)
        if fact.owner in (HOUSEHOLD, name):
            self.wait(call)
            self.model.forget(fact)
            self.done.add("forget")
        else:
            with pytest.raises(ServiceValidationError):
                self.wait(call)

    def rename(self, name, _pick):
        entity_id = f"person.renamed_{next(self.numbers)}"
        self.wait(self.people.rename(self.residents[name], entity_id))
        self.done.add("rename")

    def replace_by_a_namesake(self, name, pick):
        self.wait(self.people.delete(self.residents[name]))
        self.residents[name] = self.wait(self.people.add(name))
        self.model.delete(name)
        self.done.add("delete")
        if pick % 2:
            self.wait(self.erase_former_owners())
            for fact in [f for f in self.model.facts if f.owner == FORMER]:
                self.model.remove(fact)

    def reload(self, _name, _pick):
        self.wait(self.keepsake.reload())

    @invariant()
    def each_sees_what_the_model_says(self):
        for name in (*NAMES, HOUSEHOLD):
            seen = {t: m.get("reinforced", 0) + 1 for t, m in self.recall(name).items()}
            assert seen == {f.text: f.times_said for f in self.model.seen_by(name)}

    @invariant()
    def the_disk_holds_what_is_left_and_no_more(self):
        self.wait(self.keepsake.settle())
        stored = self.wait(self.read_disk())
        assert [f for f in self.model.facts if f.word.encode() not in stored] == []
        assert [f for f in self.model.gone if f.word.encode() in stored] == []

    async def read_disk(self):
        def read(folder):
            files = (path for path in folder.root.rglob("*") if path.is_file())
            return b" ".join(
                gzip.decompress(p.read_bytes()) if p.suffix == ".gz" else p.read_bytes()
                for p in files
            )

        return await self.keepsake.runtime.memory.store.use(read)

    async def erase_former_owners(self):
        await self.keepsake.settle()
        flows = repairs.repairs_flow_manager(self.keepsake.hass)
        for issue in [i for i in self.keepsake.repairs if i.startswith("former_owner")]:
            menu = await flows.async_init("keepsake", data={"issue_id": issue})
            await flows.async_configure(menu["flow_id"], {"next_step_id": "erase"})
            await flows.async_configure(menu["flow_id"], {})


def one_of(items, pick):
    return items[pick % len(items)] if items else None


async def test_who_sees_what_and_what_survives(hass, keepsake, people):
    assert await async_setup_component(hass, "repairs", {})
    done, numbers = set(), count(100)

    @seed(1)
    def home():
        # Hypothesis gives each run the same seed, and so Home Assistant the same ids.
        random.seed(next(numbers))
        return Home(keepsake, people, done, numbers)

    await asyncio.to_thread(run_state_machine_as_test, home, settings=RUNS)

    assert done >= {"correct", "share", "take back", "forget", "rename", "delete"}
