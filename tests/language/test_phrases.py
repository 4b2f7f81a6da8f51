"""Another language's times need only data."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.language.times import TimeReader
from custom_components.keepsake.language.words import Lazily, Words, load_words

NOW = datetime(2026, 3, 11, 10, 5, tzinfo=UTC)
GERMAN = [
    "um halb {1..12:hour}{to=30}",
    "um {1..20:minute} nach halb {1..12:hour}{to=30}",
    "freitag{weekday=4}[abend{part=evening}]",
    "am {ordinal:day}",
    "in {1..99:amount} minute[n]{unit=minutes}{role=offset}",
]
POLISH = ["za {1..9:amount} godziny{unit=hours}{role=offset}"]
SAMPLES = {
    "de": (GERMAN, "spellout-cardinal-r", "spellout-ordinal-n"),
    "pl": (POLISH, "spellout-cardinal-feminine", "spellout-cardinal-feminine-genitive"),
}


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "Freitagabend um halb acht", "13 19:30"),
        ("de", "um fünf nach halb drei", "11 14:35"),
        ("de", "am einundzwanzigsten", "21 09:00"),
        ("de", "in einer Minute", "11 10:06"),
        ("pl", "za dwie godziny", "11 12:05"),
    ],
)
def test_halves_compounds_and_inflected_numbers(language, text, expected):
    pieces, cardinal, ordinal = SAMPLES[language]
    numbers = {"cardinal": [cardinal], "ordinal": [ordinal], "year": [cardinal]}
    data = load_words("en").data("times") | {
        "pieces": pieces,
        "numbers": numbers | {"language": language},
    }
    reader = TimeReader(Words(language, Lazily(lambda _: data)), None)
    assert f"{reader.read(text, NOW).certain.moment:%d %H:%M}" == expected
