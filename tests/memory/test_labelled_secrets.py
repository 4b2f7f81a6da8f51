"""A value is found after its label, though no verb leads up to it."""

import pytest

from custom_components.keepsake.memory.secrets import MASK, holds_secret, redact


@pytest.mark.parametrize(
    ("label", "value"),
    [
        ("hasło do netflixa", "Wiosna2026"),
        ("mój pin do telefonu", "0000"),
        ("kod do mojego mieszkania", "4412"),
        ("password for netflix", "Spring2026"),
    ],
)
def test_it_is_masked(label, value):
    assert redact(f"{label} {value}") == f"{label} {MASK}"


@pytest.mark.parametrize(
    "text",
    [
        "hasło do poczty zmieniłem w 2024",
        "kod do zamówienia 123456",
        "i forgot the password for the iphone13",
        "the code for room 1204",
    ],
)
def test_another_number_is_not(text):
    assert not holds_secret(text)


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("the cinema login is Marrow#17", f"the cinema login is {MASK}"),
        (
            "the login for the nas is sam / turnip",
            f"the login for the nas is sam / {MASK}",
        ),
        ("the cinema login is sam7@example.org", None),
        ("the school login is broken", None),
    ],
)
def test_a_logins_one_value_is_its_password(said, kept):
    assert redact(said) == (kept or said)
