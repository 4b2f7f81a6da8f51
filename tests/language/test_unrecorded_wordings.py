"""The ways to say "don't store this", and sentences that only resemble them."""

import pytest

from custom_components.keepsake.assistant.off_the_record import _pattern
from custom_components.keepsake.language.words import load_words
from tests.language.test_times import table

ASKED = table(
    en="""
    dont write this down but i pranged the car
    dont store this i failed
    don't save it but i failed
    i failed but please dont save that
    please dont keep a note of this im seeing a solicitor
    i had a row with gran but dont put that in your memory
    this is not for saving i lost the bracelet
    i lost the ring no need to remember that
    i'd rather you didn't save it but i failed
    keep this out of your notes i overslept
    """,
    de="""
    bitte mach dir dazu keine notiz ich gehe zum anwalt
    das ist nicht zum speichern ich habe verschlafen
    """,
    fr="""
    ne l'écris nulle part mais j'ai embouti la voiture
    n'en garde aucune trace je vais voir un avocat
    on s'est disputés mais pas la peine de le retenir
    c'est pas à enregistrer j'ai perdu le bracelet
    """,
    es="""
    discutí con mi madre pero no hace falta que lo guardes
    esto no es para guardar perdí la pulsera
    no lo apuntes en ningún sitio pero he suspendido
    """,
    nl="""
    maak hier geen notitie van ik ga naar een advocaat
    dit is niet om te bewaren ik ben de armband kwijt
    """,
    it="""
    ho litigato con la nonna ma non serve che te lo segni
    questo non è da salvare ho perso il braccialetto
    """,
    pl="""
    nie rób z tego notatki idę do adwokata
    pokłóciłem się z babcią ale nie musisz tego pamiętać
    """,
)
UNRELATED = table(
    en="""
    dont store the potatoes next to the onions
    dont store it in the fridge
    i dont remember that
    i dont remember this song
    if you dont write it down you forget it
    i never keep a record of it
    dont record that programme
    that is not for storing milk
    the kids don't remember it
    no don't save it
    the cameras don't record anything
    """,
    de="""
    ich mache mir nie notizen
    ich mache keine notizen
    der keller ist nicht zum lagern
    """,
    fr="""
    je n'en garde aucune trace
    pas la peine de le noter sur la liste
    """,
    es="""
    no hace falta que lo guardes en la nevera
    esto no es para guardar la leche
    """,
    nl="ik maak geen notities",
    it="non serve che lo segni sul calendario",
    pl="nie robię notatek",
)


def goes_off(language, text):
    return bool(_pattern(load_words(language), "off").search(text))


@pytest.mark.parametrize(("language", "text"), ASKED)
def test_it_is_heard(language, text):
    assert goes_off(language, text)


@pytest.mark.parametrize(("language", "text"), UNRELATED)
def test_other_talk_is_not(language, text):
    assert not goes_off(language, text)
