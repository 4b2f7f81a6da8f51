"""A language that declines its nouns finds a name in any case."""

import pytest

from custom_components.keepsake.features.reminders.core.kinship import ResidentNames
from custom_components.keepsake.features.reminders.devices import zone_called
from custom_components.keepsake.language.inflection import inflection_of, uninflected
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.code_requests import Wish, requests_in
from custom_components.keepsake.memory.facts.lexicon import lexicon_for
from custom_components.keepsake.memory.facts.outline import outline
from custom_components.keepsake.memory.restating import restating_for
from custom_components.keepsake.recall.terms import fold, terms

FORMS = [
    "pralka pralce pralkę pralek",
    "ogród ogrodzie ogrodu",
    "zamek zamka zamkiem",
    "Paweł Pawłowi Pawła",
    "tata tacie taty",
    "mama mamie mamy",
    "pies psa psem",
    "kupić kupiłem kupił",
]


@pytest.mark.parametrize("forms", FORMS)
def test_the_cases_of_a_word_are_one_term(forms):
    (base,) = set(terms(forms, "pl"))
    beginnings = tuple(inflection_of("pl-PL").beginnings(base))
    assert all(form.startswith(beginnings) for form in fold(forms).split())


@pytest.mark.parametrize("pair", ["mama mam", "Marek marca", "Mia mi", "Marta Marek"])
def test_other_words_stay_apart(pair):
    assert len(set(terms(pair, "pl"))) == 2


def test_another_language_keeps_its_names():
    assert uninflected("lucas and the doors", "en") == "lucas and the doors"


def test_a_resident_is_found_in_any_case_and_first_as_said():
    names = {"marek": ["Marek Nowak"], "kamil": ["Kamil"], "kamila": ["Kamila"]}
    residents = ResidentNames(load_words("pl"), names)
    assert residents.find("Markowi") == ["marek"]
    assert residents.find("Kamila") == ["kamila"]
    assert residents.find("Marcie") == []
    assert residents.may_be_resident("tacie")
    assert [residents.as_listed(kin) for kin in ("tacie", "Tata")] == ["tata", "Tata"]


def test_a_zone_is_found_in_any_case():
    zones, words = {"praca": "zone.work"}, load_words("pl")
    assert zone_called(zones, words, "pracy") == "zone.work"
    assert zone_called(zones, words, "szkoły") is None


def test_a_code_and_its_reader_are_found_in_any_case():
    def read(text):
        return next(requests_in(text, [load_words("pl")], {"person.a": "Ania"}))

    asked, shared = read("jaki jest kod na bramę"), read("udostępnij Ani kod do bramy")
    assert asked.subject == shared.subject != ()
    assert (shared.wish, shared.residents) == (Wish.ALLOW, ("person.a",))


@pytest.mark.parametrize(
    ("old", "new", "conflict"),
    [
        ("Ania ma alergię na orzechy", "Ania nie ma alergii na orzechy", True),
        ("lubię zieloną herbatę", "nie lubię zielonej herbaty", True),
        ("lubię zieloną herbatę", "nie lubię czarnej herbaty", False),
        ("Kamil lubi kawę", "Kamila nie lubi kawy", False),
    ],
)
def test_a_denial_is_seen_though_it_changes_the_case(old, new, conflict):
    assert restating_for(load_words("pl")).conflict(old, new) is conflict


def test_a_verbs_ending_stands_for_its_speaker():
    reader = restating_for(load_words("pl")).reader
    assert reader.read("nie lubię kawy", "Ania").subject == ("@Ania",)
    assert reader.read("Marek lubi kawę", "Ania").subject == ("marek",)


def words_of(text):
    return outline(lexicon_for(load_words("pl")), text).words


def test_a_name_in_a_fact_is_the_same_in_any_case():
    def name(text):
        return words_of(f"urodziny {text}")[1]

    assert name("Kuby").means(name("Kuba"))
    assert not name("Kamil").means(name("Kamila"))


@pytest.mark.parametrize(
    ("text", "placed"),
    [
        ("włożyłam ładowarkę do laptopa do szuflady", ["szuflady"]),
        ("zostawiłem klucz do garażu w kuchni", ["kuchni"]),
        ("klucz do garażu jest nowy", []),
        ("gdzie położyłem klucz do garażu", []),
    ],
)
def test_one_word_leads_to_a_place_or_to_an_owner(text, placed):
    assert [word.text for word in words_of(text) if word.has("placed")] == placed
