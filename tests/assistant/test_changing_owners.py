"""What Keepsake holds only while it runs follows an owner too."""

from tests.scripted.telegram import SAM


async def test_why_follows_a_login_to_its_person_and_leaves_with_them(
    hass, keepsake, people, ollama, hass_ws_client
):
    sam, login = await people.add("Sam", login=False), await people.login("sam")
    await keepsake.start(agent=ollama.agent)
    ollama.queue("I see.")
    await keepsake.say("my diary is lost", login)

    async def why(resident):
        token = await hass.auth.async_create_refresh_token(
            resident.user, "http://localhost/"
        )
        client = await hass_ws_client(hass, hass.auth.async_create_access_token(token))
        await client.send_json_auto_id({"type": "keepsake/turns/list"})
        return [t["text"] for t in (await client.receive_json())["result"]["turns"]]

    assert await why(login) == ["my diary is lost"]
    await people.link(sam.person, login)
    assert await why(login) == ["my diary is lost"]
    await people.delete(sam)
    assert await why(await people.add("Sam")) == []


async def test_a_namesake_is_not_told_of_the_last_exchange(keepsake, people, ollama):
    sam = await people.add("Sam")
    await keepsake.start(agent=ollama.agent)
    ollama.queue("I see.", "Hello.")
    await keepsake.say("my diary is lost", sam)

    await people.delete(sam)
    await keepsake.say("what did I just tell you", await people.add("Sam"))

    assert "diary" not in ollama.requests[-1].text


async def test_a_chat_reads_for_its_renamed_person_and_not_for_a_namesake(
    keepsake, people, telegram
):
    sam, target = await people.add("Sam"), telegram.notify[SAM]
    links = [{"person": sam.person, "notify": [target]}]
    await keepsake.start({"people": {"links": links}}, notify=[target])
    delivery = keepsake.runtime.home.delivery

    await people.rename(sam, "person.max")
    await keepsake.settle()
    assert delivery.audience_of(target).person == "person.max"

    await people.delete(sam)
    await keepsake.settle()
    assert delivery.audience_of(target).person is None
