"""What `/help`, `/status`, `/memories` and `/goals` answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..home.names import entity_name
from ..home.people import People, Speaker
from ..home.spoken_languages import async_language_of
from ..language.words import Words, load_languages
from ..memory.goals import Goal, Goals
from ..memory.memories import Memories
from ..memory.records import Memory
from ..memory.texts import shortened
from ..models.search import Search
from .telegram_chats import SlashCommand
from .turn import STATED, Reply

_SHOWN = 10
_MAX_GOALS = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatCommands:
    """The slash commands that every chat has. Each answers for its audience."""

    hass: HomeAssistant
    words: Words
    people: People
    memories: Memories
    search: Search
    goals: Goals
    agent_id: str
    is_paused: Callable[[], bool]
    has_problem: Callable[[], bool]

    def register(self, commands: dict[str, SlashCommand]) -> None:
        """Add them to a chat's commands."""

        async def async_help(speaker: Speaker, _: str) -> Reply:
            own = await self._async_for(speaker)
            return own.help(speaker, commands)

        async def async_status(speaker: Speaker, text: str) -> Reply:
            return await (await self._async_for(speaker)).async_status(speaker, text)

        async def async_memories(speaker: Speaker, text: str) -> Reply:
            return await (await self._async_for(speaker)).async_memories(speaker, text)

        async def async_goals(speaker: Speaker, text: str) -> Reply:
            return await (await self._async_for(speaker)).async_goals(speaker, text)

        for name, run in (
            ("status", async_status),
            ("memories", async_memories),
            ("goals", async_goals),
            ("help", async_help),
        ):
            commands[name] = SlashCommand(self.words.say(f"chat.commands.{name}"), run)
        # Telegram sends this by itself when a chat is first opened.
        commands["start"] = SlashCommand("", async_help)

    async def _async_for(self, speaker: Speaker) -> ChatCommands:
        """Return these commands in a speaker's own language."""
        language = await async_language_of(self.hass, self.people, speaker)
        return replace(self, words=load_languages().get(language))

    def help(self, speaker: Speaker, commands: Mapping[str, SlashCommand]) -> Reply:
        """List the commands."""
        own = self.words.data("chat.commands")
        listed = [
            f"/{name} – {own.get(name, command.help)}"
            for name, command in commands.items()
            if command.help
        ]
        return _reply(self.words.say("chat.help"), "", *listed, "", self._who(speaker))

    async def async_status(self, speaker: Speaker, _: str) -> Reply:
        """Say how things stand."""
        say, agent = self.words.say, self.hass.states.get(self.agent_id)
        reachable = agent is not None and agent.state != STATE_UNAVAILABLE
        repairs = sum(
            issue.domain == DOMAIN and issue.active and not issue.dismissed_version
            for issue in ir.async_get(self.hass).issues.values()
        )
        lines = [
            say("chat.problem" if self.has_problem() else "chat.no_problem"),
            say(
                "chat.agent" if reachable else "chat.agent_away",
                agent=entity_name(self.hass, self.agent_id),
            ),
            say("chat.memories", count=len(await self._async_stated(speaker))),
            say("chat.goals", count=len(self.goals.listing(speaker.audience))),
        ]
        if self.is_paused():
            lines.append(say("chat.paused"))
        if repairs:
            lines.append(say("chat.repairs", count=repairs))
        return _reply(*lines, self._who(speaker))

    async def async_memories(self, speaker: Speaker, topic: str) -> Reply:
        """List the latest memories, or those about a topic."""
        if topic:
            matches = await self.search.async_search(
                topic, speaker.audience, limit=_SHOWN, banks=STATED
            )
            found = [match.memory for match in matches]
        else:
            stated = await self._async_stated(speaker)
            found = sorted(stated, key=lambda memory: memory.when)[::-1]
        if not found:
            key = "memory.nothing" if topic else "chat.no_memories"
            return _reply(self.words.say(key, topic=shortened(topic, 80)))
        return _reply(
            self.words.say("chat.found" if topic else "chat.latest"),
            *(self._line(m, f"{dt_util.as_local(m.when):%F}") for m in found[:_SHOWN]),
        )

    async def async_goals(self, speaker: Speaker, _: str) -> Reply:
        """List the open goals."""
        await self.memories.loaded.wait()
        if not (goals := self.goals.listing(speaker.audience)):
            return _reply(self.words.say("chat.no_goals"))
        heading = self.words.say("chat.goals", count=len(goals))
        return _reply(heading, *map(self._goal_line, goals[:_MAX_GOALS]))

    async def _async_stated(self, speaker: Speaker) -> list[Memory]:
        await self.memories.loaded.wait()
        now, visible = dt_util.now(), self.memories.visible(speaker.audience, STATED)
        return [memory for memory in visible if memory.is_current(now)]

    def _goal_line(self, goal: Goal) -> str:
        notes = [self.words.say("chat.due", date=goal.due)] if goal.due else []
        notes += (shortened(note, 80) for _, note in goal.progress[-1:])
        return self._line(goal.memory, *notes)

    def _line(self, memory: Memory, *notes: str) -> str:
        if memory.person:
            notes += (self.words.say("chat.private"),)
        if memory.inferred:
            notes += (self.words.say("chat.inferred"),)
        line = f"• {shortened(memory.text, 200)}"
        return f"{line} ({', '.join(notes)})" if notes else line

    def _who(self, speaker: Speaker) -> str:
        if speaker.overheard:
            return self.words.say("chat.in_group")
        key = "chat.known" if speaker.is_resident else "chat.unknown"
        return self.words.say(key, name=speaker.name)


def _reply(*lines: str) -> Reply:
    return Reply("\n".join(lines), "sentence")
