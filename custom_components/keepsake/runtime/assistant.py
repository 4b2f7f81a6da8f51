"""Builds the assistant: the steps of a turn that every home has, and the chats."""

from dataclasses import dataclass
from functools import partial

from ..assistant.agent import Agent
from ..assistant.built_in_intents import async_built_in
from ..assistant.code_sentences import CodeSentences
from ..assistant.consent import Consent
from ..assistant.day_tool import DayTool
from ..assistant.dialogue import Dialogue
from ..assistant.failure_log import FailureLog
from ..assistant.memory_sentences import MemorySentences
from ..assistant.memory_tools import MemoryTools
from ..assistant.off_record_marks import MARKS_FILE, OffRecordMarks, read_off_record
from ..assistant.off_the_record import OffTheRecord
from ..assistant.private_talk import PrivateTalk
from ..assistant.proposal_questions import ProposalQuestions
from ..assistant.readiness import Readiness
from ..assistant.recalling import Recalling
from ..assistant.secret_masking import SecretMasking
from ..assistant.share_offers import OFFERS_FILE, ShareOffers, read_offers
from ..assistant.steps import TurnStep
from ..assistant.storing import Storing
from ..assistant.telegram_chats import Chats
from ..assistant.threads import Threads
from ..assistant.traces import Traces
from ..assistant.transcript import Transcript
from ..assistant.turn_times import TurnTimes
from ..home.blueprints import async_install_blueprints, read_installed
from ..home.call_masking import mask_telegram_calls
from ..home.code_store import CodeStore
from ..home.pipelines import wrapped_agent
from ..memory.facts.lexicon import lexicon_for
from ..memory.restating import restating_for
from ..memory.sharing import Sharing
from ..settings.assistant import AssistantSettings
from ..storage.documents import open_document
from .chats import async_build_chats
from .facts import fact_hooks
from .foundation import Foundation
from .handover import hand_over
from .hooks import Hooks
from .languages import async_language_hooks
from .memory import new_id
from .prompts import build_recalling


@dataclass(frozen=True, slots=True, kw_only=True)
class Assistant:
    """The parts that entry points and features use."""

    dialogue: Dialogue
    chats: Chats
    traces: Traces
    times: TurnTimes
    sharing: Sharing
    consent: Consent
    offers: ShareOffers
    codes: CodeStore
    proposals: ProposalQuestions


async def async_build_assistant(
    base: Foundation, proposals: ProposalQuestions
) -> tuple[Assistant, list[Hooks]]:
    """Build it. `assistant/steps.py` has the order in which its steps run."""
    host, memory, locale = base.host, base.memory, base.locale
    dialogue = Dialogue(
        memory.store,
        Transcript(
            memory.daylog, memory.forgetting, partial(hand_over, host.hass, host.entry)
        ),
        base.home.people,
        Readiness(host.workers, locale.languages, locale.wordings),
        locale.wordings,
        wrapped_agent(host.entry),
        new_id,
    )
    host.closing.callback(dialogue.questions.close)
    traces, threads, codes = Traces(), Threads(), CodeStore(host.hass)
    memory.first_reads.append(partial(threads.async_resume, memory.daylog))
    await codes.async_load()
    sharing = Sharing(memory.memories, memory.remembering)
    people = base.home.people
    storing = Storing(memory.memories, memory.remembering, base.models.search, people)
    offers = ShareOffers(
        people, storing, await open_document(memory.store, OFFERS_FILE, read_offers)
    )
    sentences = MemorySentences(storing, memory.forgetting)
    consent = Consent(
        locale.languages,
        base.home.people,
        memory.memories,
        base.models.search,
        sentences,
        memory.forgetting,
        sharing,
    )
    await async_install_blueprints(
        host.hass,
        await open_document(memory.store, "journal/blueprints.json", read_installed),
    )
    chats, chat_hooks = await async_build_chats(base, dialogue)
    assistant = Assistant(
        dialogue=dialogue,
        chats=chats,
        traces=traces,
        times=TurnTimes(),
        sharing=sharing,
        consent=consent,
        offers=offers,
        codes=codes,
        proposals=proposals,
    )
    recalling, prompt_hooks = build_recalling(base)
    memory.memories.changed.listen(traces.follow_memories)
    recent_turns = Hooks(
        steps={TurnStep.ENTER_THREAD: threads.async_enter},
        after_turn=[traces.note, threads.note, assistant.times.note],
        after_forgetting=[traces.erase, threads.erase],
        after_owner_move=[traces.follow_owner, threads.follow_owner],
        panel_topics={"turns": [dialogue.finished]},
    )
    # A turn's codes and private talk are dealt with before the threads keep it.
    return assistant, [
        await _async_privacy_hooks(base, threads, codes, sentences),
        recent_turns,
        chat_hooks,
        await async_language_hooks(base),
        prompt_hooks,
        _memory_hooks(base, sentences, consent, offers),
        *await _async_agent_hooks(base, recalling, threads, offers),
    ]


async def _async_privacy_hooks(
    base: Foundation, threads: Threads, codes: CodeStore, sentences: MemorySentences
) -> Hooks:
    memory, languages = base.memory, base.locale.languages
    marks = await open_document(memory.store, MARKS_FILE, read_off_record)
    off_the_record = OffTheRecord(
        languages, threads, memory.forgetting, OffRecordMarks(marks)
    )
    masking = SecretMasking(threads)
    code_sentences = CodeSentences(languages, base.home.people, codes, masking)
    private_talk = PrivateTalk(memory.memories, memory.forgetting, sentences.storing)
    base.host.closing.callback(mask_telegram_calls(base.host.hass, codes.is_in))
    return Hooks(
        steps={
            TurnStep.MASK_SECRETS: masking.async_step,
            TurnStep.OFF_THE_RECORD: off_the_record.async_step,
            TurnStep.CODES: code_sentences.async_step,
            TurnStep.PRIVATE_TALK: private_talk.async_step,
        },
        afterthoughts=[off_the_record.async_afterthought],
        after_turn=[code_sentences.clear_chat_log, private_talk.note],
        owner_keepers=[codes.async_move],
    )


def _memory_hooks(
    base: Foundation, sentences: MemorySentences, consent: Consent, offers: ShareOffers
) -> Hooks:
    memory = base.memory
    tools = MemoryTools(sentences.storing, memory.goals, consent, offers)
    return Hooks(
        warm_ups=[lexicon_for, restating_for],
        steps={
            TurnStep.MEMORY_SENTENCES: sentences.async_step,
            TurnStep.SHARE: consent.async_step,
        },
        tools=[*tools.specs(), DayTool(base.host.hass, memory.daylog).spec()],
    )


async def _async_agent_hooks(
    base: Foundation, recalling: Recalling, threads: Threads, offers: ShareOffers
) -> list[Hooks]:
    host, models, words = base.host, base.models, base.locale.words
    settings = host.settings(AssistantSettings)
    failure_log = FailureLog(host.workers, words, base.memory.daylog)
    agent = Agent(host.hass, settings, recalling, threads, failure_log)
    host.closing.callback(agent.close)
    await agent.traits.async_load(base.memory.store)
    agent.raised.listen(
        lambda agent_id, error: host.workers.start(
            models.writer.async_note_turn_error(agent_id, error)
        )
    )
    agent.used_chat_log.listen(
        lambda agent_id: host.workers.start(models.writer.model.async_trust(agent_id))
    )

    asking = Hooks(
        steps={
            TurnStep.BUILT_IN: partial(async_built_in, host.hass),
            TurnStep.AGENT: agent.async_step,
        },
        after_forgetting=[agent.erase],
    )
    return [asking, fact_hooks(base, agent, offers)]
