"""A verb agrees with a device's name, where a language asks for that."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.features.house_history.core.subjects import (
    AskedEntity,
    Behaviour,
)
from custom_components.keepsake.features.house_history.core.wording import (
    HistoryWording,
)
from custom_components.keepsake.language.words import load_words


@pytest.mark.parametrize(
    ("name", "behaviour", "did"),
    [
        ("Porta d'ingresso", Behaviour.OPENING, "si è aperta"),
        ("Portone", Behaviour.OPENING, "si è aperto"),
        ("Tapparelle sala", Behaviour.OPENING, "si sono aperte"),
        ("Scuri cucina", Behaviour.OPENING, "si sono aperti"),
        ("Lavatrice", Behaviour.APPLIANCE, "è entrata in funzione"),
        ("Clima camera", Behaviour.APPLIANCE, "è entrato in funzione"),
        ("Andrea", Behaviour.PERSON, "ha fatto ritorno a casa"),
    ],
)
def test_an_italian_verb_agrees_with_the_name(name, behaviour, did):
    wording = HistoryWording(load_words("it"), datetime(2026, 3, 4, tzinfo=UTC))
    entity = AskedEntity(entity_id="sensor.a", name=name, behaviour=behaviour)
    assert wording.about("at", entity, True, when="ieri") == f"{name} {did} ieri."
