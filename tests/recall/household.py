"""Short ways to fill an index and to ask it."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.audience import HOUSEHOLD
from custom_components.keepsake.memory.records import Bank, Memory
from custom_components.keepsake.recall.index import Index

NOW = datetime(2026, 3, 12, 12, tzinfo=ZoneInfo("Asia/Tokyo"))
WORDS = {language: load_words(language) for language in ("en", "pt-BR", "zh-Hans")}


def fact(memory_id, text, **fields):
    usual = {"bank": Bank.FACTS, "when": NOW - timedelta(days=40), "source": "test"}
    return Memory(id=memory_id, text=text, **usual | fields)


def turn(memory_id, text, **fields):
    return fact(memory_id, text, bank=Bank.HISTORY, **fields)


def index_of(*memories, language="en"):
    index = Index(language, WORDS[language])
    for memory in memories:
        index.add(memory)
    return index


def scores(index, query, **options):
    usual = {"audience": HOUSEHOLD, "now": NOW, "limit": 10}
    return {m.memory.id: m.score for m in index.search(query, **usual | options)}


def found(index, query, **options):
    return list(scores(index, query, **options))
