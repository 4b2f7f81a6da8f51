"""What is special to Spanish. The sentences are model-written."""

import pytest

PASSPORTS = "recuerda que los pasaportes están en el cajón"


@pytest.fixture
async def home(hass, clock, keepsake, alex, sam):
    hass.config.language = "es"
    clock.set("2026-03-04 12:00")
    return await keepsake.start()


async def test_an_allergy_is_no_place(home, alex):
    await home.say("recuerda que la abuela es alérgica a los frutos secos", alex)
    await home.say("recuerda que la abuela es alérgica al marisco", alex)
    reply = await home.say("a qué es alérgica la abuela", alex)
    assert "frutos secos" in reply
    assert "marisco" in reply


async def test_a_change_of_place_is_no_chore(home, alex, sam):
    await home.say(PASSPORTS, alex)
    await home.say("cambié los pasaportes a la caja fuerte", alex)
    reply = await home.say("dónde están los pasaportes", sam)
    assert "caja fuerte" in reply
    assert "cajón" not in reply


async def test_a_negative_order_changes_no_fact(home, alex):
    await home.say(PASSPORTS, alex)
    await home.say("no olvides los pasaportes", alex)
    assert not home.last.continue_conversation
    reply = await home.say("ya no hace falta que recuerdes lo de los pasaportes", alex)
    assert reply.endswith("¿Lo olvido para siempre?")


async def test_only_my_own_move_replaces_my_home(home, alex, sam):
    await home.say("recuerda que vivo en Madrid", alex)
    await home.say("mi hermana se mudó a Lugo", alex)
    await home.say("me mudé a Teruel", sam)
    assert "Madrid" in await home.say("dónde vivo", alex)
    await home.say("me mudé a Sevilla", alex)
    reply = await home.say("dónde vivo", alex)
    assert "Sevilla" in reply
    assert "Madrid" not in reply


async def test_a_reminder_with_no_text_asks_for_one(home, alex):
    await home.say("avísame en 10 minutos", alex)
    assert "12:10: «sacar la pizza»" in await home.say("sacar la pizza", alex)


async def test_a_code_is_named_by_what_it_opens(home, alex, sam):
    await home.say("recuerda que para entrar al portal hay que marcar 66120", alex)
    await home.say("sí", alex)
    assert "66120" not in await home.say("dime el código del portal", sam)
    await home.say("pásale el código del portal a sam", alex)
    await home.say("sí", alex)
    assert await home.say("dime el código del portal", sam) == "Portal: 66120"
