"""What the gate keeps of a model's findings."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.features.extraction.core.admission import (
    BANKS,
    gate_for,
    read_findings,
)
from custom_components.keepsake.language.words import load_languages
from custom_components.keepsake.memory.records import Bank, Memory

NOW = datetime(2027, 3, 1, tzinfo=UTC)
ALEX = {"person": "person.alex", "speaker": "Alex"}


def memory(text, bank=Bank.PREFERENCES, **more):
    fields = {"id": text, "when": NOW, "source": "test"} | ALEX | more
    return Memory(bank=bank, text=text, **fields)


def admit(said, text, quote=None, *, known=(), language="en", by=ALEX, **more):
    item = {"kind": "preference", "text": text, "quote": quote or said} | more
    (finding,) = read_findings({"memories": [item]})
    turn = memory(said, Bank.HISTORY, **by)
    return gate_for(load_languages().get(language)).admit(finding, [turn], known)


@pytest.mark.parametrize(
    ("language", "said", "text", "quote"),
    [
        (
            "en",
            "I really love green tea!",
            "Alex loves green tea",
            "i really love green tea",
        ),
        ("en", "I’m vegan, what can I cook?", "Alex is vegan", "I'm vegan"),
        ("en", "Always keep the bedroom at 19", "Keep the bedroom at 19", None),
        ("en", "I like the bedroom at 19", "Alex likes the bedroom at 19", None),
        ("zh-Hans", "我很喜欢喝绿茶，你呢？", "Alex喜欢喝绿茶", "喜欢喝绿茶"),
        ("en", "Did you know that I'm allergic to nuts?", "Allergic to nuts", None),
        ("en", "Did I tell you my sister moved?", "Alex's sister moved", None),
        ("en", "what should i cook since i am vegan", "Alex is vegan", "i am vegan"),
        ("en", "What can I cook, given that I'm vegan?", "Alex is vegan", "I'm vegan"),
        ("en", "Dim the lights because I get migraines", "Alex gets migraines", None),
        ("en", "What I really love is sailing", "Alex loves sailing", None),
        ("en", "Will is my brother", "Will is Alex's brother", None),
        ("zh-Hans", "你知道我对花生过敏吗？", "Alex对花生过敏", None),
        ("pt-BR", "Você sabia que eu adoro jazz?", "Alex adora jazz", None),
        ("pt-BR", "Apague a luz porque tenho enxaqueca", "Alex tem enxaqueca", None),
        ("pt-BR", "Hoje em dia prefiro chá", "Alex prefere chá", None),
        ("pt-BR", "Ela é vet e se chama Ana", "A vet se chama Ana", None),
        ("pt-BR", "Eu adoro chá verde", "Alex adora chá verde", None),
    ],
)
def test_what_a_resident_said_is_kept(language, said, text, quote):
    kept = admit(said, text, quote, language=language)
    assert (kept.text, kept.fields["person"]) == (text, "person.alex")
    assert gate_for(load_languages().get(language)).is_worth_reading(said)


@pytest.mark.parametrize(
    ("language", "said", "text", "quote"),
    [
        ("en", "What a nice day", "Alex loves tea", "I love tea"),
        ("en", "I love teamwork", "Alex loves tea", "I love tea"),
        ("en", "That sounds lovely to me", "Alex's sister lives in Lisbon", None),
        ("en", "Do I like green tea?", "Alex likes green tea", "I like green tea"),
        ("en", "make it 25 tonight", "Alex likes it at 25", "make it 25"),
        (
            "en",
            "Just this once, I want it warm",
            "Alex likes it warm",
            "I want it warm",
        ),
        ("en", "Set the heating to 25", "Alex likes the heating at 25", None),
        ("en", "Imagine I love opera", "Alex loves opera", "I love opera"),
        ("en", "I love my PIN [redacted]", "Alex loves the PIN", None),
        ("en", "I wish I had a dog", "Alex has a dog", "I had a dog"),
        ("en", "Did I tell you whether I like tea?", "Alex likes tea", "I like tea"),
        ("en", "Is it because I like tea?", "Alex likes tea", "I like tea"),
        ("en", "Is tofu good since I am vegan?", "Alex thinks tofu good", None),
        ("zh-Hans", "你知道我喜欢喝什么吗", "Alex喜欢喝", None),
        ("en", "I want pizza now", "Alex likes pizza", None),
        ("zh-Hans", "今晚把温度调到25度", "喜欢温度25度", None),
        ("pt-BR", "Hoje quero o quarto em 25", "Alex gosta do quarto em 25", None),
    ],
)
def test_the_rest_is_dropped(language, said, text, quote):
    assert admit(said, text, quote, language=language) is None


def test_a_twisted_wording_gives_way_to_the_persons_own():
    assert (
        admit("I don't like jazz", "Alex likes jazz", "like jazz").text
        == "I don't like jazz"
    )
    said = "I like the bedroom at 19"
    assert admit(said, "Alex likes the bedroom at 21").text == said
    for language, said, twisted in (
        ("en", "My sister lives in Lisbon", "Alex's sister lives in Madrid"),
        ("en", "My sister loves jazz", "Alex loves jazz"),
        ("en", "I like tea but not coffee", "Alex does not like tea"),
        ("en", "I used to love jazz", "Alex loves jazz"),
        ("zh-Hans", "我妹妹喜欢爵士乐", "Alex喜欢爵士乐"),
        ("pt-BR", "Minha irmã adora jazz", "Alex adora jazz"),
    ):
        assert admit(said, twisted, language=language).text == said


def test_an_unknown_speaker_teaches_only_what_is_about_the_home():
    nobody = {"person": None, "speaker": None}
    assert admit("I love green tea", "Loves green tea", by=nobody) is None
    assert admit("Our dog is called Biscuit", "The dog is called Biscuit", by=nobody)


def test_nine_rewordings_are_one_memory():
    known = [memory("Alex likes green tea")]
    for text in (
        "I love green tea",
        "I really enjoy green tea",
        "Green tea is my favourite",
        "I am a big fan of green tea",
        "I adore green tea",
        "I prefer green tea",
        "I always like green tea",
        "I am fond of green tea",
    ):
        assert admit(text, text, known=known).text == known[0].text
    text = "I like drinking green tea"
    assert admit(text, text, known=known, same_as=1).text == known[0].text


@pytest.mark.parametrize(
    ("old", "new", "replaces"),
    [
        ("Alex likes green tea", "I dislike green tea", True),
        (
            "Alex likes the bedroom at 19 degrees",
            "I like the bedroom at 21 degrees",
            True,
        ),
        ("Alex likes green tea", "I like black tea", False),
    ],
)
def test_a_difference_is_not_swallowed_even_if_the_model_says_so(old, new, replaces):
    kept = admit(new, new, known=[memory(old)], same_as=1)
    assert (kept.text, kept.fields.get("replaces")) == (new, old if replaces else None)


@pytest.mark.parametrize("claim", [{}, {"same_as": 1}, {"replaces": 1}])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Mum is on warfarin", "Mum is now in hospital"),
        ("Bin 1 is for paper", "Bin 2 is now for paper"),
        ("Luca plays chess", "Lucas plays chess"),
        ("Alex prefers tea to coffee", "I prefer coffee to tea"),
        ("Alex likes green tea", "I like green tea with honey"),
        ("Alex's sister likes jazz", "I like jazz"),
    ],
)
def test_a_models_word_alone_neither_joins_nor_replaces(old, new, claim):
    kept = admit(new, new, known=[memory(old)], kind="fact", **claim)
    assert (kept.text, kept.fields.get("replaces")) == (new, None)


def test_an_unknown_speakers_secret_is_not_learned():
    said = "The party is in the barn, but keep it quiet"
    by = {"person": None, "speaker": None}
    assert admit(said, *["The party is in the barn"] * 2, by=by) is None


def test_what_is_inferred_is_marked_and_replaces_nothing_stated():
    said, guess = "I cycle to work by the river", "Alex owns a cycle"
    assert admit(said, guess, inferred=True).fields["inferred"]
    old = "Alex sold the cycle"
    assert not admit(said, guess, inferred=True, replaces=1, known=[memory(old)])
    kept = admit(
        said, guess, inferred=True, replaces=1, known=[memory(old, inferred=True)]
    )
    assert kept.fields["replaces"] == old


def test_private_talk_neither_copies_nor_changes_a_household_memory():
    known = [memory("The bins go out at 7", Bank.FACTS, person=None)]
    assert admit("The bins go out at 7", "The bins go out at 7", known=known) is None
    assert "replaces" not in admit(*["The bins go out at 8"] * 2, known=known).fields


def test_each_bank_gets_its_own_fields_if_the_turn_bears_them_out():
    said = "The router hung and a reboot fixed it"
    more = {"problem": "Router hung", "solution": "Buy a new modem"}
    assert admit(said, said, kind="experience", **more).fields["details"] == {
        "problem": "Router hung",
        "quote": said,
    }
    said = "I want to run a marathon"
    for due, kept in (
        ("2027-09-01", "2027-09-01"),
        ("soon", None),
        ("2001-01-01", None),
    ):
        assert (
            admit(said, said, kind="goal", due=due).fields["details"].get("due") == kept
        )
    felt = admit(
        "I am so proud of Jo", "Pride", kind="emotion", feeling="Proud", intensity=99
    )
    assert felt.fields["details"] == {"feeling": "proud", "quote": felt.text}
    said = "My sister is staying with us tonight"
    assert admit(said, said, kind="fact").fields["expires"] == NOW + timedelta(days=2)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=4,
)
SAID = "I love green tea. We (all) hate 19° rooms, 我喜欢绿茶"
ITEMS = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(list(BANKS)) | JUNK,
        "text": st.just("green tea") | JUNK,
        "quote": st.builds(
            lambda a, b: SAID[a:b], st.integers(0, 50), st.integers(0, 50)
        )
        | JUNK,
    },
    optional=dict.fromkeys(
        ("inferred", "same_as", "replaces", "due", "feeling", "intensity"), JUNK
    ),
)


@seed(4)
@settings(max_examples=200, deadline=None, database=None)
@given(JUNK | st.fixed_dictionaries({"memories": st.lists(ITEMS | JUNK, max_size=3)}))
def test_no_answer_gets_past_without_a_true_quote(answer):
    findings = []
    with suppress(ValueError):
        findings = read_findings(answer)
    admission = gate_for(load_languages().get("en"))
    for finding in findings:
        if kept := admission.admit(finding, [memory(SAID, Bank.HISTORY)], []):
            assert kept.fields["details"]["quote"] in SAID
