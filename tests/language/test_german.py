"""What German asks of the readers: a late verb, compounds and capitals on nouns."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.keepsake.assistant.memory_sentences import understand
from custom_components.keepsake.features.reminders.core.reader import (
    load_request_reader,
)
from custom_components.keepsake.features.reminders.core.requests import KnownNames
from custom_components.keepsake.language.times import load_time_reader
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.restating import restating_for
from custom_components.keepsake.memory.secrets import MASK, redact
from custom_components.keepsake.memory.superseding import Relation, relate
from tests.memory.marked import parts

WORDS = load_words("de")
NOW = datetime(2026, 3, 4, 12, tzinfo=ZoneInfo("Europe/Berlin"))
NAMES = KnownNames("papa".__eq__, "arbeit".__eq__, "waschmaschine".__eq__)


@pytest.mark.parametrize(
    ("said", "moment", "repeat"),
    [
        ("heute abend um fünf vor halb acht", "26-03-04 19:25", None),
        ("um dreiviertel sechs", "26-03-04 17:45", None),
        ("morgen früh um sieben", "26-03-05 07:00", None),
        ("heute nacht um zwei", "26-03-05 02:00", None),
        ("am 3.4. um 7.30 Uhr", "26-04-03 07:30", None),
        ("in dreissig minuten", "26-03-04 12:30", None),
        ("an ostern nächstes jahr", "27-03-28 09:00", None),
        ("jeden morgen um sieben", "26-03-05 07:00", "FREQ=DAILY"),
        ("täglich bis freitag", "26-03-05 09:00", "FREQ=DAILY;UNTIL=20260306T225959Z"),
    ],
)
def test_times(said, moment, repeat):
    when = load_time_reader(WORDS).read(said, NOW).certain
    assert (f"{when.moment:%y-%m-%d %H:%M}", when.repeat) == (moment, repeat)


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("stell eine erinnerung für 17 uhr ein, paket abholen", "paket abholen"),
        ("erinnere mich um 18 uhr schalte die heizung ein", "schalte die heizung ein"),
        ("sag papa dass das essen fertig ist", "das essen ist fertig"),
        (
            "melde dich wenn die waschmaschine fertig ist",
            "die waschmaschine ist fertig",
        ),
    ],
)
def test_a_reminders_text_stands_by_itself(said, text):
    assert load_request_reader(WORDS).read(said, NOW, NAMES).text == text


def test_a_reminder_is_picked_by_the_start_of_a_compound():
    request = load_request_reader(WORDS).read("lösch die arzterinnerung", NOW, NAMES)
    assert request.which.about == "arzt"


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("dass anna um sieben aufsteht", "anna steht um sieben auf"),
        ("dass die Tonne dienstags geleert wird", "die Tonne wird dienstags geleert"),
        ("dass Sam allergisch ist gegen Nüsse", "Sam ist allergisch gegen Nüsse"),
        ("der Ball ist im Keller versteckt", "der Ball ist im Keller versteckt"),
    ],
)
def test_a_fact_is_stored_as_a_main_clause(said, fact):
    assert understand(WORDS, f"merk dir {said}").slots["text"] == fact


@pytest.mark.parametrize(
    "said",
    [
        "merk dir dass das wlan-passwort <blauer elefant> ist",
        "merk dir dass das passwort für den router <blauer elefant> lautet",
        "merk dir dass die pin für mein handy <4821> ist",
        "<4821> ist der Code für die Haustür",
        "merk dir dass das passwort auf dem router steht",
        "der fehlercode ist 4021",
        "Das Passwort ist abgelaufen",
        "s passwort isch <Sunneblueme42>",
    ],
)
def test_just_the_secret_is_masked(said):
    before, value, after = parts(said)
    assert redact(before + value + after) == before + (value and MASK) + after


@pytest.mark.parametrize(
    ("new", "relation"),
    [
        ("Ich habe das Zelt in den Keller gebracht", Relation.REPLACES),
        ("Das Zelt liegt jetzt auf dem Dachboden", Relation.REPLACES),
        ("Ich habe die Leiter in den Keller gebracht", Relation.UNRELATED),
    ],
)
def test_a_thing_with_a_capital_can_be_moved(new, relation):
    read = restating_for(WORDS).reader.read
    assert relate(read("Das Zelt liegt im Schuppen"), read(new)) is relation


async def test_what_no_memory_names_is_left_to_the_model(hass, keepsake, ollama, alex):
    hass.config.language = "de"
    await keepsake.start(agent=ollama.agent)
    await keepsake.say("Merk dir, dass das Zelt im Schuppen liegt", alex)
    assert "Schuppen" in await keepsake.say("Was weißt du über das Zelt?", alex)
    reply = await keepsake.say("Was weißt du über das Zelt der Nomaden?", alex)
    assert "gemerkt" not in reply


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("am muttertag", "26-05-10"),
        ("an erntedank", "26-10-04"),
        ("am buß- und bettag", "26-11-18"),
        ("am totensonntag", "26-11-22"),
        ("am ersten advent", "26-11-29"),
        ("am vierten advent", "26-12-20"),
        ("am ersten advent 2028", "28-12-03"),
    ],
)
def test_a_holiday_that_keeps_to_a_weekday(said, day):
    when = load_time_reader(WORDS).read(said, NOW).certain
    assert f"{when.moment:%y-%m-%d}" == day


@pytest.fixture
async def home(hass, keepsake, alex):
    hass.config.language = "de"
    return await keepsake.start()


@pytest.mark.parametrize(
    "said", ["bitte nicht speichern", "ab jetzt nichts mehr speichern", "hör mal weg"]
)
async def test_a_bare_request_for_a_pause_gets_just_the_notice(home, alex, said):
    assert await home.say(said, alex) == WORDS.say("discretion.off")
    assert await home.say("hör wieder zu", alex) == WORDS.say("discretion.back")


@pytest.mark.parametrize(
    "said", ["ach vergiss das wieder", "stopp das solltest du nicht speichern"]
)
async def test_a_fact_is_taken_back(home, alex, said):
    await home.say("merk dir dass das garagentor klemmt", alex)
    assert await home.recall("garagentor", alex)
    await home.say(said, alex)
    assert not await home.recall("garagentor", alex)


async def test_a_reminder_is_taken_back(clock, home, alex):
    assert "„der kuchen“" in await home.say("erinner mich morgen an den kuchen", alex)
    await home.say("ach nee doch nicht", alex)
    listed = await home.call("manage_reminders", alex, operation="list")
    assert not listed["reminders"]
