"""Reads the data folder. Two thirds of it were read while the cues were written."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from custom_components.keepsake.features.commands.core.rule import RuleCall
from custom_components.keepsake.features.commands.core.slots import as_number
from custom_components.keepsake.language.command_wording import CommandWording
from custom_components.keepsake.language.words import load_words

_ASKING = ("HassGet", "HassClimateGet", "HassTimerStatus", "HassRespond", "HassNever")


@dataclass(frozen=True, slots=True)
class Sentence:
    """A text, and what ought to be done about it."""

    text: str
    intent: str
    calls: tuple[RuleCall, ...] = ()
    """Empty for anything but a device command."""

    @property
    def held_out(self) -> bool:
        """Whether it stayed unread while the cues were written."""
        return zlib.crc32(self.text.encode()) % 3 == 2

    @property
    def is_command(self) -> bool:
        """Whether it is an order to the home."""
        return self.intent.startswith(("iot_", "Hass")) and not self.is_chat

    @property
    def is_chat(self) -> bool:
        """Whether it is talk or a question. "Book a taxi" is neither."""
        return self.intent != "general_commandstop" and self.intent.startswith(
            ("general_", "qa_", *_ASKING)
        )


@dataclass(frozen=True, slots=True)
class Corpus:
    """The sentences of one file."""

    name: str
    language: str
    sentences: list[Sentence]
    areas: frozenset[str] = frozenset()


@cache
def wording_for(language: str | None) -> CommandWording:
    """Return a language's cues."""
    return CommandWording(load_words(language or "en"))


def read_commands(folder: Path) -> Iterator[Corpus]:
    """Yield each file of labelled requests."""
    for file in sorted(folder.glob("*.jsonl")):
        rows = [
            json.loads(line) for line in file.read_text("utf-8").splitlines() if line
        ]
        tag = re.search(r"_([a-z]{2}(?:-\w+)?)$", file.stem)
        sentences = {row["text"]: _sentence(row) for row in rows}.values()
        areas = {c.args.get("area") for one in sentences for c in one.calls} - {None}
        yield Corpus(file.stem, tag[1] if tag else "en", [*sentences], frozenset(areas))


def read_talk(folder: Path) -> Iterator[Corpus]:
    """Yield the talk in the recall sets, none of which was read for the cues."""
    for file in sorted(folder.glob("*.jsonl")):
        texts, language = [], "en"
        for line in file.read_text("utf-8").splitlines():
            home = json.loads(line)
            language = home["language"]
            texts += [item["text"] for item in (*home["memories"], *home["queries"])]
        turns = (
            turn.strip()
            for text in texts
            for turn in re.split(r"[A-Z]\w+:(?=\S)", text)
        )
        talk = [Sentence(turn, "general_talk") for turn in dict.fromkeys(turns) if turn]
        yield Corpus(file.stem, language, talk)


def _sentence(row: dict) -> Sentence:
    intent, slots = row["intent"], dict(row["slots"])
    if not (sentence := Sentence(row["text"], intent)).is_command:
        return sentence
    area = slots.pop("area", None) or slots.pop("house_place", None)
    args = {key: value for key, value in slots.items() if as_number(value) is not None}
    # Any other slot goes into the target's name, so that the sentence can be learned
    # and the rules have more chances to go wrong.
    if rest := [f"{slots[key]}" for key in sorted(slots.keys() - args.keys())]:
        args["name"] = " / ".join(rest)
    if area:
        args["area"] = area
    touched = {f"{area}.{args.get('name')}".casefold(): ""}
    return Sentence(row["text"], intent, (RuleCall(intent, args, touched),))
