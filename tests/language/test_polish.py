"""What Polish asks of the readers: a 24-hour clock, "w nocy", and cases."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.keepsake.language.times import load_time_reader
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.own_words import faithful_wording

WORDS = load_words("pl")
NOW = datetime(2026, 3, 4, 12, tzinfo=ZoneInfo("Europe/Warsaw"))


@pytest.fixture
async def home(hass, keepsake, alex):
    hass.config.language = "pl"
    return await keepsake.start()


@pytest.mark.parametrize(
    ("said", "moment"),
    [
        ("jutro o szóstej trzydzieści", None),
        ("w dni robocze o szóstej", None),
        ("jutro o 5:30", None),
        ("jutro o drugiej w nocy", None),
        ("jutro o 6:30", "03-05 06:30"),
        ("jutro o trzeciej", "03-05 15:00"),
        ("dziś o drugiej w nocy", "03-05 02:00"),
        ("jutro o jedenastej w nocy", "03-05 23:00"),
    ],
)
def test_a_time_with_two_readings_is_not_guessed(said, moment):
    reading = load_time_reader(WORDS).read(said, NOW)
    assert reading.when
    assert (reading.certain and f"{reading.certain.moment:%m-%d %H:%M}") == moment


@pytest.mark.parametrize(
    ("said", "reworded"),
    [
        ("zosia jest nieuczulona na mleko", "Zosia jest uczulona na mleko"),
        ("rzuciłem palenie", "Alex pali"),
        ("kiedyś grałem w tenisa", "Alex gra w tenisa"),
        ("mój brat ma astmę", "Alex ma astmę"),
        ("chyba mam alergię na koty", "Alex ma alergię na koty"),
    ],
)
def test_a_twisted_rewording_gives_way_to_what_was_said(said, reworded):
    assert faithful_wording(reworded, [said], WORDS) == said


@pytest.mark.parametrize(
    ("known", "said"),
    [
        ("ania ma urodziny w maju", "zapamiętaj że urodziny kuby są w lipcu"),
        ("babcia ma alergię na orzechy", "zapamiętaj że babcia ma alergię na sezam"),
        ("opony letnie są u teścia", "nie zapomnij o oponach"),
    ],
)
async def test_a_true_fact_is_not_called_into_question(home, alex, known, said):
    await home.say(f"zapamiętaj że {known}", alex)
    await home.say(said, alex)
    assert not home.last.continue_conversation
    assert known in await home.recall(known, alex)


async def test_do_not_store_this_points_back_and_ahead(home, alex):
    await home.say("zapamiętaj że rower jest w piwnicy", alex)
    reply = await home.say("nie zapisuj tego", alex)
    assert WORDS.say("discretion.taken_back") in reply
    assert WORDS.say("discretion.off") in reply
    await home.say("zapamiętaj że namiot jest na strychu", alex)
    await home.settle()
    assert not home.files_with("piwnicy")
    assert not home.files_with("strychu")


async def test_a_message_waits_for_someone_who_is_not_named_again(home, alex, sam):
    await home.say("powiedz samowi jak wróci że paczka jest u sąsiada", alex)
    listed = await home.call("manage_reminders", sam, operation="list")
    assert [each["entity_id"] for each in listed["reminders"]] == [sam.person]
