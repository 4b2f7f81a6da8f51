"""What lets someone in is masked, also where nothing says "the password is"."""

import pytest

from custom_components.keepsake.memory.secrets import MASK, holds_secret, redact
from tests.memory.marked import parts


@pytest.mark.parametrize(
    "said",
    [
        "my login is sam and the password <green tea kettle>",
        "mein zugang ist alex at mail punkt de und das passwort <lila affe>",
        "mon identifiant c'est alex et le mot de passe <singe violet vaisselle>",
        "mi usuario de netflix es alex y la contraseña <mono morado>",
        "mijn inlog is alex en het wachtwoord <paarse aap vaatwasser>",
        "il mio utente netflix è alex e la password <scimmia viola>",
        "the answer to my security question is <fluffington>",
        "die antwort auf meine sicherheitsfrage ist <flauschi>",
        "la réponse à ma question secrète est <minouche>",
        "la respuesta a mi pregunta de seguridad es <pelusa>",
        "onthoud dat het antwoord op mijn beveiligingsvraag <pluisje> is",
        "la risposta alla mia domanda di sicurezza è <batuffolo>",
        "odpowiedź na moje pytanie pomocnicze to <puszek>",
        "to get into the school portal you type jsmith and then <Tiger2019>",
        "ins schulportal kommt man mit jschmidt und dann <Tiger2019>",
        "retiens que pour entrer dans le portail on tape jdupont puis <Tigre2019>",
        "for the cinema app its sam and the password <blue paper lantern>",
        "para entrar al portal se pone jgarcia y luego <Tigre2019>",
        "per entrare nel registro si mette mrossi e poi <Tigre2019>",
        "zapamiętaj że do librusa wchodzi się wpisując jkowalski a potem <Tygrys2019>",
        "notier dass der schlüsseltresor mit <sieben sieben eins neun> aufgeht",
        "noteer dat het sleutelkastje opengaat met <zeven zeven een negen>",
    ],
)
def test_just_the_value_is_masked(said):
    before, value, after = parts(said)
    assert redact(before + value + after) == before + MASK + after


@pytest.mark.parametrize(
    "text",
    [
        "my login is sam and the password expired",
        "the wifi is down and the password vanished",
        "my account is new and the password arrives tomorrow",
        "mein konto ist gesperrt und das passwort funktioniert nicht",
        "mein benutzer ist alex und das passwort steht im ordner",
        "mon compte est bloqué et le mot de passe aussi",
        "mi usuario es alex y la contraseña caducó",
        "the router is new and the password works",
        "the security question is annoying",
        "i forgot the answer to my security question",
        "open the tin with pliers and gloves",
    ],
)
def test_talk_of_a_login_is_not(text):
    assert not holds_secret(text)
