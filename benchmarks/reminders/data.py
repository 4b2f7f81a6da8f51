"""Loads the sentences and times, and splits them into two halves."""

import json
import re
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import yaml

LANGUAGES = ("en", "zh", "pt", "de", "es", "fr", "it", "nl")
HALVES = ("development", "held-out")
_XSID = {
    "reminder/set_reminder": "set",
    "reminder/show_reminders": "list",
    "reminder/cancel_reminder": "cancel",
}
_REMIND = re.compile("remind|提醒|erinner|herinner|ricorda|promemoria", re.IGNORECASE)


@dataclass(frozen=True)
class Sentence:
    """A sentence, and what it asks: set, list, cancel, unrelated or nearby."""

    source: str
    language: str
    text: str
    label: str


@dataclass(frozen=True)
class Time:
    """A time expression, and its right readings."""

    language: str
    text: str
    now: datetime
    any_of: list[str]


def half_of(text: str) -> str:
    """Split by the text, so that a repeated sentence is never in both halves."""
    return HALVES[zlib.crc32(text.encode()) % 2]


def _lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def read_times(folder: Path) -> list[Time]:
    """Read Recognizers-Text's expressions."""
    return [
        Time(
            row["language"],
            row["text"],
            datetime.fromisoformat(row["now"]).replace(tzinfo=UTC),
            row["any_of"],
        )
        for row in _lines(folder / "reminders/times.jsonl")
        if row["language"] in LANGUAGES
    ]


def read_sentences(folder: Path) -> list[Sentence]:
    """Read xSID, HWU64 and the Portuguese sentences."""
    sentences = []
    for row in _lines(folder / "reminders/xsid.jsonl"):
        text, intent = row["text"], row["intent"]
        label = _XSID.get(intent, "unrelated")
        if intent == "alarm/set_alarm" and _REMIND.search(text):
            label = "nearby"
        if row["language"] in LANGUAGES:
            sentences.append(Sentence("xSID", row["language"], text, label))
    for row in _lines(folder / "commands/hwu64.jsonl"):
        text, label = row["text"], "unrelated"
        # It has no intent for reminders, and files them with events and alarms.
        if row["intent"] == "calendar_set":
            label = "set" if _REMIND.search(text) else "nearby"
        elif row["intent"] in ("alarm_set", "lists_createoradd"):
            label = "nearby" if _REMIND.search(text) else label
        sentences.append(Sentence("HWU64", "en", text, label))
    own = yaml.safe_load(Path(__file__).with_name("portuguese.yaml").read_text())
    for label, texts in own.items():
        sentences += [Sentence("Model-labelled", "pt", text, label) for text in texts]
    return sentences
