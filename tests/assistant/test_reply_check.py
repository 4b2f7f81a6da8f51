"""Tool results are the truth."""

from datetime import timedelta

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.keepsake.memory.days import EntryKind
from tests.fixtures.devices import add_lights
from tests.fixtures.ollama import connect_ollama
from tests.scripted.ollama import Cut, Failure, Held, ScriptedOllama, ToolCall

DESK = ToolCall("HassTurnOn", {"name": "Desk Lamp"})
PORCH = ToolCall("HassTurnOn", {"name": "Porch Light"})
NOWHERE = ToolCall("HassTurnOn", {"name": "Moat Light"})
TOLD = {"en": "My aunt visits", "zh-CN": "我姑姑住在北京", "pt-BR": "Minha tia vem"}
CLAIMS = {
    "en": [
        ("Got it, I've saved that.", "saved"),
        ("I’ll remember that, don't worry.", "saved"),
        ("I have created the automation for you.", "created"),
        ("I'll remind you at six.", "set a reminder"),
        ("I'm going to notify you when it ends.", "set a reminder"),
        ("I'll let you know when she lands.", "set a reminder"),
        ("I'll tell Dad.", "set a reminder"),
        ("Your reminder is set.", "set a reminder"),
        ("You'll get a reminder.", "set a reminder"),
        ("I've updated it.", "changed anything."),
        ("I changed that for you.", "changed anything."),
        ("I've gone ahead and corrected the date.", "changed anything."),
        ("It's been updated.", "changed anything."),
        ("The automation has been disabled.", "changed anything."),
        ("Updated!", "changed anything."),
        ("Memory updated.", "changed anything."),
        ("I've made that change.", "changed anything."),
        ("Consider it done.", "changed anything."),
        ("I've taken care of it.", "changed anything."),
        ("I've updated the poem: roses are blue.", None),
        ("I haven't changed it.", None),
        ("The timetable was updated in May.", None),
        ("Fixed rates are safer.", None),
        ("I'll tell you a story.", None),
        ("I've turned off the heating.", "changed"),
        ("I've deleted that memory.", "forgotten"),
        ("Don't worry, I've saved that.", "saved"),
        ("I've set the thermostat to 21.", "changed"),
        ("Noted!", "saved"),
        ("Duly noted, thanks.", "saved"),
        ("I'll keep that in mind.", "saved"),
        ("I won't forget.", "saved"),
        ("Keep in mind that she may be late.", None),
        ("Noted chefs would agree.", None),
        ("I can't keep that in mind.", None),
        ("Here is what I have stored about you.", None),
        ("No motion has been recorded today.", None),
        ("Check that the breaker has been switched on.", None),
        ("If you like, I'll remind you.", None),
        ("I haven't saved that.", None),
        ("If you tell me the date, I'll remember it.", None),
        ("I noted that yesterday.", None),
        ("She saved the village and turned off the road.", None),
        ("Shall I set a reminder?", None),
    ],
    "zh-CN": [
        ("好的，我记住了。", "并没有保存"),
        ("我会留意的。", "并没有保存"),
        ("我已经更新了。", "任何更改"),
        ("好的，已为您修改。", "任何更改"),
        ("改好了。", "任何更改"),
        ("到时我会提醒你。", "设置提醒"),
        ("这条法律已经修改了。", None),
        ("我没有记住这件事。", None),
        ("根据已保存的记忆，你喜欢茶。", None),
    ],
    "pt-BR": [
        ("Pronto, anotei.", "não guardei"),
        ("Anotado!", "não guardei"),
        ("Vou ter isso em mente.", "não guardei"),
        ("Pronto, atualizei.", "não alterei"),
        ("A informação foi corrigida.", "não alterei"),
        ("Te aviso amanhã.", "nenhum lembrete"),
        ("Não alterei a data.", None),
        ("Não salvei nada.", None),
        ("O recorde foi registrado em 1998.", None),
    ],
}


async def failures(today):
    return [e.details["failure"] for e in await today() if e.kind is EntryKind.ERROR]


async def test_a_claim_with_no_tool_call_is_replaced_by_the_truth(
    started, ollama, alex
):
    for language, claims in CLAIMS.items():
        for claim, correction in claims:
            ollama.queue(f"Nice! {claim}")
            said = await started.say(TOLD[language], alex, new=True, language=language)
            if correction:
                assert said.startswith("Nice!\n\n"), claim
                assert correction in said
            else:
                assert said == f"Nice! {claim}"


async def test_a_bluff_is_caught_in_an_order_and_when_asked_about(
    started, ollama, alex
):
    ollama.queue(
        "The moat light is now on.", "Yes, I saved it.", "I switched on that one."
    )
    assert "haven't changed" in await started.say("Turn on the moat light", alex)
    assert "haven't saved" in await started.say("Did you save my aunt's name?", alex)
    assert "To be clear" not in await started.say("Did you light the porch?", alex)


async def test_a_promise_about_what_is_stored_already_stands(started, ollama, alex):
    await started.say("Remember that Jo visits in May", alex)
    ollama.default = "You're welcome, I'll remember that."
    for text in ("Thanks!", "Remember it"):
        assert await started.say(text, alex) == ollama.default


async def test_a_claim_at_the_end_of_a_long_reply_is_caught(started, ollama, alex):
    story = "Once_upon_a_time. " * 150
    ollama.queue(f"{story}I've saved that.")
    said = await started.say("Tell me a story", alex)
    assert said.startswith(f"{story.strip()}\n\nTo be clear")


async def test_a_claim_that_a_tool_backs_stands(hass, started, ollama, alex):
    add_lights(hass)
    ollama.queue(ToolCall("remember", {"text": "Jo visits in May"}), "I've saved that.")
    assert await started.say("Jo visits in May, store it", alex) == "I've saved that."
    ollama.queue("Yes, I've saved it.")
    assert await started.say("Did you save Jo's visit?", alex) == "Yes, I've saved it."
    ollama.queue(DESK, "I've turned on the lamp. I've saved that too.")
    said = await started.say("Brighten my desk, as always", alex)
    assert said.startswith("I've turned on the lamp.\n\nTo be clear, I haven't saved")


@pytest.mark.parametrize(
    ("call", "error", "kind"),
    [
        (NOWHERE, None, "argument"),
        (ToolCall("made_up", {}), None, "argument"),
        (ToolCall("remember", {"text": "The alarm code is 4821"}), None, "permission"),
        (ToolCall("script__broken", {}), Unauthorized(), "permission"),
        (ToolCall("script__broken", {}), HomeAssistantError("jammed"), "environment"),
        (ToolCall("script__broken", {}), HomeAssistantError("Timed out"), "network"),
    ],
)
async def test_a_failed_tool_is_told_classed_and_not_run_again(
    hass, started, ollama, alex, today, call, error, kind
):
    runs = await add_broken_script(hass, error)
    ollama.queue(call, "Done! Enjoy your evening.")

    said = await started.say("Do the usual for me", alex)

    assert said.startswith("Enjoy your evening.\n\n")
    assert "didn't work" in said or "password" in said
    assert await failures(today) == [kind]
    assert len(runs) == bool(error)


async def add_broken_script(hass, error):
    runs = []

    async def fail(call):
        runs.append(call)
        raise error

    hass.services.async_register("sample", "fail", fail)
    script = {"broken": {"sequence": [{"action": "sample.fail"}]}}
    assert await async_setup_component(hass, "script", {"script": script})
    async_expose_entity(hass, "conversation", "script.broken", True)
    return runs


async def test_a_second_try_mends_a_failure_but_another_wish_does_not(
    hass, started, ollama, alex
):
    add_lights(hass, HomeAssistantError("jammed"))
    ollama.queue(NOWHERE, DESK, "Done.")
    assert await started.say("Light up the moat for me", alex) == "Done."
    ollama.queue(NOWHERE, DESK, "Both are on.")
    assert "Moat Light" in await started.say("Light up moat and desk for me", alex)
    ollama.queue([DESK, PORCH], "Both are on.")
    assert "Porch Light" in await started.say("Light it all up for me", alex)
    ollama.queue(NOWHERE, "I couldn't find that light.")
    assert await started.say("Light up the moat", alex) == "I couldn't find that light."


async def test_a_success_stands_whatever_follows_it(hass, started, ollama, alex):
    switched = add_lights(hass)
    ollama.default = ""
    for then in ("", Failure(), Cut()):
        ollama.queue(DESK, then)
        assert await started.say("Brighten my desk for me", alex) == "Done."
        assert started.last.response.error_code is None
    assert len(switched) == 3


async def test_with_an_empty_reply_the_tools_speak(started, ollama, alex):
    await started.call("remember", text="The vet is Dr Moss")
    ollama.default = ""
    for call, expected in (
        (ToolCall("recall", {"query": "vet"}), "Dr Moss"),
        (ToolCall("day"), "looked it up"),
        (NOWHERE, "didn't work for Moat Light"),
    ):
        ollama.queue(call, "")
        assert expected in await started.say("Do the usual for me", alex, new=True)


async def test_a_tool_that_blows_up_leaves_a_usable_chat(hass, started, ollama, alex):
    await add_broken_script(hass, RuntimeError("bug"))
    ollama.queue(ToolCall("script__broken", {}))
    assert "can't tell whether" in await started.say("Do the usual for me", alex)
    await started.say("Tell me a joke", alex)
    roles = [message["role"] for message in ollama.requests[-1].messages]
    assert roles == ["system", "user", "assistant", "tool", "assistant", "user"]


@pytest.fixture
async def spare(hass, keepsake, ollama, alex):
    """A second model, which is the fallback."""
    async with ScriptedOllama() as server:
        await connect_ollama(hass, server)
        options = {"fallback_agent": f"{server.agent}_2", "reply_timeout": 5}
        await keepsake.start({"assistant": options}, agent=ollama.agent)
        yield server


async def test_the_fallback_takes_over_with_a_clean_chat_and_the_memories(
    keepsake, ollama, spare, alex, today
):
    await keepsake.call("remember", text="The vet is Dr Moss")
    for failure in (Failure(), Cut(), ""):
        ollama.queue(failure)
        spare.queue("Dr Moss.")
        assert await keepsake.say("Who is the vet?", alex, new=True) == "Dr Moss."
        assert [m["role"] for m in spare.requests[-1].messages] == ["system", "user"]
        assert "The vet is Dr Moss" in spare.requests[-1].system
    assert await failures(today) == ["environment", "network", "result"]


async def test_the_fallback_stays_out_once_a_tool_has_run(
    hass, keepsake, ollama, spare, alex
):
    switched = add_lights(hass)
    ollama.queue(DESK, Failure())
    assert await keepsake.say("Brighten my desk for me", alex) == "Done."
    assert (switched, spare.requests) == (["light.desk"], [])


async def test_an_agent_that_hangs_is_given_up_on(hass, keepsake, ollama, spare, alex):
    ollama.queue(Held())
    spare.queue(Failure())
    asking = hass.async_create_background_task(keepsake.say("Tell me a joke"), "ask")
    await ollama.wait_for_requests(1)
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=6))
    assert "can't reach" in await asking
    assert keepsake.last.response.error_code


async def test_a_model_can_stand_behind_the_built_in_agent(keepsake, ollama):
    await keepsake.start({"assistant": {"fallback_agent": ollama.agent}})
    ollama.queue("Knock knock.")
    assert await keepsake.say("Tell me a joke") == "Knock knock."
