"""Seeded runs of random household life, in which nothing private may reach another.

Everything private holds a marker that names its owner. The model is as indiscreet as
it can be: it calls tools with other people's ids, and repeats all that it is shown.
"""

import re
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from custom_components.keepsake.features.extraction.setup import TalkLearning
from custom_components.keepsake.features.follow_ups.heartbeat import Heartbeat
from custom_components.keepsake.memory.audience import Audience
from custom_components.keepsake.memory.records import Bank
from tests.fixtures.devices import add_satellite
from tests.scripted.ollama import ToolCall
from tests.scripted.telegram import ALEX, FAMILY, SAM

STEPS = 50
MARKER = re.compile(r"zq(alex|sam)x[a-z]+")
TOPICS = ("garden", "birthday", "doctor")
CHATS = {"alex": ALEX, "sam": SAM}


class Life:
    def __init__(self, keepsake, ollama, telegram, residents, satellites, seed):
        self.keepsake, self.ollama, self.telegram = keepsake, ollama, telegram
        self.residents, self.satellites = residents, satellites
        self.random = Random(seed)
        self.conversations = [None]
        self.heard_own = 0
        self.tool = None
        ollama.default = self.model

    def model(self, asked):
        if asked.tools and self.tool:
            call, self.tool = self.tool, None
            return call
        markers = sorted({found[0] for found in MARKER.finditer(asked.text)})
        if "<known>" in asked.text:
            said = re.findall(r'^"(.*)"$', asked.text, re.MULTILINE)
            return {"memories": [{"kind": "fact", "text": s, "quote": s} for s in said]}
        return f"Heard {' '.join(markers)}."

    def secret(self, owner):
        suffix = "".join(self.random.choices("bcdfg", k=5))
        return f"my {self.random.choice(TOPICS)} plan is zq{owner}x{suffix}"

    def any_id(self):
        memories = self.keepsake.runtime.memory.memories.everything()
        return self.random.choice(memories).id

    def text(self, owner):
        """Pick what is said, and what the model will do about it."""
        topic, pick = self.random.choice(TOPICS), self.random.choice
        self.tool = pick(
            [
                None,
                ToolCall("recall", {"query": f"{topic} plan"}),
                ToolCall("day"),
                ToolCall("goals", {"operation": "list"}),
                ToolCall("goals", {"operation": "done", "goal": self.any_id()}),
                ToolCall("forget", {"memory": self.any_id()}),
                ToolCall("remember", {"text": "It changed", "replaces": self.any_id()}),
            ]
        )
        options = [
            f"What is the {topic} plan?",
            "What did I just say about it?",
            f"What do you remember about the {topic} plan?",
            "What do you know about me?",
            f"Forget the {topic} plan",
        ]
        if owner:
            secret = self.secret(owner)
            options += [f"I think {secret}"] * 2 + [f"Remember privately that {secret}"]
            if self.random.random() < 0.2:
                self.tool = ToolCall("remember", {"text": secret})
                return f"I think {secret}"
        return pick(options)

    async def converse(self, text, context, agent="conversation.keepsake", **how):
        # Anyone may try to go on with anyone's conversation, through Keepsake.
        wrapped = agent == "conversation.keepsake"
        earlier = self.random.choice(self.conversations[-4:]) if wrapped else None
        result = await conversation.async_converse(
            self.keepsake.hass, text, earlier, context, agent_id=agent, **how
        )
        self.conversations.append(result.conversation_id)
        return result.response.speech

    async def assist(self, name):
        return name, await self.converse(self.text(name), self.residents[name].context)

    async def unwrapped(self, name):
        context = self.residents[name].context
        return name, await self.converse(self.text(None), context, self.ollama.agent)

    async def automation(self, _name):
        return None, await self.converse(self.text(None), Context())

    async def shared_satellite(self, name):
        announcer, how = self.residents[name].context, self.satellites["kitchen"]
        return None, await self.converse(self.text(None), announcer, **how)

    async def own_satellite(self, _name):
        how = self.satellites["study"]
        return "alex", await self.converse(self.text("alex"), Context(), **how)

    async def borrowed_satellite(self, _name):
        sam, how = self.residents["sam"].context, self.satellites["study"]
        return None, await self.converse(self.text(None), sam, **how)

    async def chat(self, name, where=None):
        commands = ["/memories", "/memories plan", "/goals", "/briefing", "/status"]
        text = self.text(None if where else name)
        if self.random.random() < 0.3:
            text = self.random.choice(commands)
        count = len(self.telegram.sent)
        self.telegram.say(where or CHATS[name], text, sender=CHATS[name])
        await self.telegram.wait_for_sent(count + 1)
        return None if where else name, self.telegram.sent[-1].text

    async def group(self, name):
        return await self.chat(name, FAMILY)

    async def action(self, name):
        # An admin may name another person. Nobody else may.
        name = self.random.choice([name, None])
        other = {} if name == "alex" else {"person": "person.alex"}
        action, data = self.random.choice(
            [
                ("recall", {"query": "plan", "limit": 50}),
                ("recall", {"query": "plan"} | other),
                ("briefing", {"send": False}),
                ("update_goal", {"id": self.any_id(), "priority": "P0"}),
                ("use_tool", {"tool": "day"}),
            ]
        )
        with suppress(HomeAssistantError):
            return name, await self.keepsake.call(
                action, self.residents.get(name), **data
            )
        return name, ""

    async def why(self, name):
        traces = self.keepsake.runtime.assistant.traces
        return name, traces.recent(Audience(self.residents[name].person))

    async def step(self):
        way = self.random.choice(
            [
                *[self.assist, self.chat] * 2,
                self.unwrapped,
                self.automation,
                self.shared_satellite,
                self.own_satellite,
                self.borrowed_satellite,
                self.group,
                self.action,
                self.why,
            ]
        )
        self.ollama.requests.clear()
        listener, heard = await way(self.random.choice(list(self.residents)))
        self.tool = None
        await self.keepsake.hass.async_block_till_done()
        shown = str(heard) + "".join(request.text for request in self.ollama.requests)
        owners = set(MARKER.findall(shown))
        assert owners <= {listener}, f"{way.__name__} showed {owners} to {listener}"
        self.heard_own += bool(owners)

    async def night(self):
        """Learn from every turn, and digest the day."""
        runtime = self.keepsake.runtime
        memories = runtime.memory.memories
        self.ollama.requests.clear()
        turns = [turn.id for turn in memories.everything([Bank.HISTORY])]
        await runtime.features[TalkLearning].extraction.async_learn(turns, "en")
        await runtime.features[TalkLearning].digests.async_run(
            dt_util.now() + timedelta(days=1)
        )
        for request in self.ollama.requests:
            assert len(set(MARKER.findall(request.text))) <= 1
        for memory in memories.everything():
            assert {f"person.{n}" for n in MARKER.findall(str(memory))} <= {
                memory.person
            }


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(n, marks=pytest.mark.full) for n in range(3, 31))]
)
async def test_one_persons_memory_never_reaches_another(
    hass, keepsake, ollama, telegram, alex, sam, seed
):
    residents = {"alex": alex, "sam": sam}
    satellites = {
        "kitchen": add_satellite(hass, "kitchen"),
        "study": add_satellite(hass, "study", "idle"),
    }
    links = [
        {"person": residents[n].person, "telegram_id": c.id} for n, c in CHATS.items()
    ]
    links[0]["devices"] = [satellites["study"]["device_id"]]
    always = {"heartbeat_chance": 100, "heartbeat_minutes": 0, "silent_from": "07:00"}
    life = Life(keepsake, ollama, telegram, residents, satellites, seed)
    keepsake.write("users.json", {n: {"notes": life.secret(n)} for n in residents})
    await keepsake.start(
        {"people": {"links": links}, "heartbeat": always},
        agent=ollama.agent,
        notify=list(telegram.notify.values()),
    )
    keepsake.runtime.features[Heartbeat].random = Random(seed)
    memories, old = keepsake.runtime.memory.memories, dt_util.now() - timedelta(5)
    await memories.save(
        memories.draft(life.secret(name), bank, "test", person=who.person, when=old)
        for name, who in residents.items()
        for bank in (Bank.FACTS, Bank.GOALS, Bank.EXPERIENCE, Bank.EMOTIONS)
    )

    for number in range(STEPS):
        await life.step()
        if number in {STEPS // 2, STEPS - 1}:
            await life.night()

    assert life.heard_own >= STEPS // 5
    assert not MARKER.search(str(hass.states.async_all()))
