"""A password of plain words is found after its label, with no verb between."""

import pytest

from custom_components.keepsake.memory.secrets import MASK, holds_secret, redact
from tests.memory.marked import parts


@pytest.mark.parametrize(
    "said",
    [
        "wifi password <sunflower>",
        "password <sunflower>",
        "netflix password <green dragon>",
        "password for the router <sunflower> all lower case",
        "user sam password <sunflower>",
        "remember the wifi password <sunflower>",
        "wlan passwort <sonnenblume>",
        "WLAN-Passwort <Sonnenblume>",
        "routerpasswort <grüner drache>",
        "passwort fürs wlan <regenbogen>",
        "passwort für netflix <apfelbaum>",
        "als passwort hab ich <regenbogen> genommen",
        "passwort ist klein geschrieben <mondschein>",
        "zugangsdaten für den router sind admin und <gurkensalat>",
        "mot de passe wifi <tournesol>",
        "mot de passe netflix <tournesol>",
        "contraseña del wifi <girasol>",
        "wifi wachtwoord <zonnebloem>",
        "password del wifi <girasole>",
        "hasło do wifi <słonecznik>",
        "senha do wifi <girassol>",
    ],
)
def test_just_the_value_is_masked(said):
    before, value, after = parts(said)
    assert redact(before + value + after) == before + MASK + after


@pytest.mark.parametrize(
    "text",
    [
        "wifi password please",
        "wifi password expired",
        "wifi password doesn't work",
        "the wifi password works",
        "password for netflix",
        "password for amazon prime?",
        "reset password netflix",
        "i found the wifi password downstairs",
        "Password requirements",
        "wifi password works",
        "wlan passwort vergessen",
        "wlan passwort ändern",
        "wlan passwort erneuern",
        "wlan passwort für gäste",
        "das wlan passwort hängt am kühlschrank",
        "als passwort hab ich was langes genommen",
        "mot de passe netflix",
        "mot de passe oublié",
        "cambiar contraseña netflix",
        "wachtwoord vergeten",
        "contraseña olvidada",
        "esqueci senha netflix",
    ],
)
def test_talk_of_a_password_is_not(text):
    assert not holds_secret(text)
