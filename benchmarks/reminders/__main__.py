"""Measures the understanding of reminders on a data folder."""

import argparse
import sys
from collections import Counter, defaultdict
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from time import process_time

from custom_components.keepsake.features.reminders.core import requests
from custom_components.keepsake.features.reminders.core.reader import (
    load_request_reader,
)
from custom_components.keepsake.language.words import load_words

from .data import HALVES, LANGUAGES, Sentence, Time, half_of, read_sentences, read_times

NOW = datetime(2026, 3, 11, 10, 5, tzinfo=UTC)
PEOPLE = {"mom", "mum", "dad", "pai", "mãe", "ana", "joão", "妈妈", "爸爸"}
PLACES = {"work", "school", "trabalho", "escola", "公司", "学校"}
DEVICES = {"dishwasher", "washer", "door", "máquina", "portão", "洗衣机"}
PEOPLE |= {"mama", "papa", "mamma", "papà", "moeder", "vader", "mutter", "vater"}
PLACES |= {"arbeit", "schule", "werk", "lavoro", "scuola"}
NAMES = requests.KnownNames(
    *(lambda name, n=names: name.lower() in n for names in (PEOPLE, PLACES, DEVICES))
)
FRAMES = {
    "en": "remind me {} to water the plants",
    "pt": "me lembre {} de regar as plantas",
    "zh": "{}提醒我浇花",
    "de": "erinnere mich {} an die Blumen",
    "es": "recuérdame {} regar las plantas",
    "fr": "rappelle-moi {} d'arroser les plantes",
    "it": "ricordami {} di annaffiare le piante",
    "nl": "herinner me {} aan de planten",
}
COUNTRIES = {"de": "DE", "es": "ES", "fr": "FR", "it": "IT", "nl": "NL"}
KINDS = {
    requests.SetReminder: "set",
    requests.LeaveMessage: "set",
    requests.ReminderQuestion: "set",
    requests.ListReminders: "list",
    requests.CancelReminder: "cancel",
}


def read(language: str, text: str, now: datetime = NOW):
    """Read a sentence as a home in the country of the data's dates would."""
    reader = load_request_reader(load_words(language), COUNTRIES.get(language, "US"))
    return reader.read(text, now, NAMES)


def measure_sentences(sentences: list[Sentence], misses: list[str]) -> bool:
    """Print what each set's sentences become, and say if the targets hold."""
    rows = defaultdict(Counter)
    for sentence in sentences:
        request = read(sentence.language, sentence.text)
        kind, label = KINDS.get(type(request)), sentence.label
        asks = isinstance(request, requests.ReminderQuestion)
        row = rows[f"{sentence.source}, {sentence.language}"]
        row[label] += 1
        row[label, kind] += 1
        row[label, "asks"] += asks
        acts = request and not isinstance(request, requests.ReadMessages)
        if label == "unrelated":
            missed = acts and kind not in ("list", "cancel")
        else:
            missed = label != "nearby" and (kind != label or asks)
        if missed:
            misses.append(f"{label}: {sentence.text} -> {request}")
    print("| Sentences | Set or asked | Of those, asked | Listed | Cancelled ", end="")
    print("| Unrelated ones set or asked |\n|---|---|---|---|---|---|")
    for name, row in rows.items():
        cells = [f"{row[k, k]} of {row[k]}" for k in ("set", "list", "cancel")]
        cells.insert(1, str(row["set", "asks"]))
        cells.append(f"{row['unrelated', 'set']} of {row['unrelated']}")
        print(f"| {name} | {' | '.join(cells)} |")
    return all(
        row["set", "set"] >= 0.9 * row["set"] and not row["unrelated", "set"]
        for row in rows.values()
    )


def measure_times(times: list[Time], misses: list[str]) -> bool:
    """Print how many times are accepted and right, and say if the targets hold."""
    rows = defaultdict(Counter)
    for time in times:
        request = read(time.language, FRAMES[time.language].format(time.text), time.now)
        outcome = "asked" if request else "left"
        if isinstance(request, requests.SetReminder):
            moment = request.trigger.moment.replace(tzinfo=None).isoformat()
            right = {moment, *moment.split("T")} & set(time.any_of)
            outcome = "right" if right else "wrong"
        rows[time.language][outcome] += 1
        if outcome != "right":
            misses.append(f"{outcome}: {time} -> {request}")
    print("\n| Times | All | Accepted | Of those, right | Asked about |")
    print("|---|---|---|---|---|")
    total = sum(rows.values(), Counter())
    for name, row in (*rows.items(), ("All", total)):
        accepted = row["right"] + row["wrong"]
        cells = (name, row.total(), accepted, row["right"], row["asked"])
        print(f"| {' | '.join(map(str, cells))} |")
    return all(
        row["right"] >= 0.99 * (accepted := row["right"] + row["wrong"])
        and accepted >= 0.8 * row.total()
        for row in rows.values()
    )


def measure_speed(sentences: list[Sentence]) -> None:
    """Print the processor time of a sentence."""
    long = {
        "en": ["remind me " + "at 5 to ", "when i get to ", "move my reminder to "],
        "zh": ["提醒我三点", "设置一个提醒", "告诉我到家"],
    }
    groups = {
        "Unrelated": [
            (s.language, s.text) for s in sentences if s.label == "unrelated"
        ],
        "Reminders": [(s.language, s.text) for s in sentences if s.label == "set"],
        "Repeated words, up to 600 characters": [
            (language, (texts[0] + text * 200)[:length])
            for language, texts in long.items()
            for text in texts
            for length in (160, 600)
        ],
    }
    print("\n| Processor time, ms | Median | Longest |\n|---|---|---|")
    for name, group in groups.items():
        taken = []
        for language, text in group:
            start = process_time()
            read(language, text)
            taken.append((process_time() - start) * 1000)
        if taken:
            print(f"| {name} | {median(taken):.2f} | {max(taken):.0f} |")


def main() -> None:
    """Run what the command line asks for. Exits with 1 if a target is missed."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.reminders")
    parser.add_argument("folder", type=Path, help="holds reminders/ and commands/")
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--misses", action="store_true", help="list them")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    given = parser.parse_args()

    def is_chosen(each: Sentence | Time) -> bool:
        in_language = given.language in (None, each.language)
        return in_language and half_of(each.text) == given.half

    sentences = list(filter(is_chosen, read_sentences(given.folder)))
    times = list(filter(is_chosen, read_times(given.folder)))
    misses: list[str] = []
    met = [measure_sentences(sentences, misses), measure_times(times, misses)]
    measure_speed(sentences)
    if given.misses:
        print("", *misses, sep="\n")
    print(f"\nTargets met: sentences {met[0]}, times {met[1]}")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
