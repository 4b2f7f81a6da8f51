"""Uploading an import and downloading an export."""

import io
import json
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

IMPORT, EXPORT = "/api/keepsake/import", "/api/keepsake/export"


@pytest.fixture
async def http(admin, hass_client):
    return await hass_client(admin.token)


async def test_an_export_imports_back(keepsake, admin, http, alex, sam):
    shed = await keepsake.call("remember", text="The key is in the shed")
    await keepsake.call("remember", sam, text="Sam has a diary", person=sam.person)

    download = await http.get(EXPORT)
    content = await download.read()
    assert "attachment" in download.headers["Content-Disposition"]
    assert b"diary" not in content
    assert "diary" in await (await http.get(f"{EXPORT}?person={sam.person}")).text()

    await keepsake.call("forget", alex, id=shed["id"])
    assert (await (await http.post(IMPORT, data=content)).json())["imported"] == 1
    assert await admin.texts() == ["The key is in the shed"]


async def test_an_upload_may_be_larger_than_a_request_usually_is(admin, http):
    content = json.dumps([{"text": "Olá"}]).encode() + b" " * 17 * 2**20
    response = await http.post(IMPORT, data=io.BytesIO(content))
    assert await response.json() == {"imported": 1, "skipped": 0, "reasons": {}}
    assert await admin.texts() == ["Olá"]


async def test_an_upload_is_kept_from_the_recorder(hass, admin, http):
    """The recorder stores every action's data, where forgetting can't reach it."""
    calls = async_capture_events(hass, "call_service")
    await http.post(IMPORT, data=b'[{"text": "Sam has a diary"}]')
    assert await admin.texts() == ["Sam has a diary"]
    assert "diary" not in str([call.data for call in calls])


async def test_a_file_may_be_saved_as_windows_saves_it(admin, http):
    for encoding in ("utf-8-sig", "utf-16"):
        lines = f'{{"text": "Olá {encoding}"}}\r\n{{"text": "你好 {encoding}"}}\r\n'
        await http.post(IMPORT, data=lines.encode(encoding))
        assert {f"Olá {encoding}", f"你好 {encoding}"} <= set(await admin.texts())


async def test_a_spreadsheet_goes_to_the_person_named(admin, resident, http, sam):
    content = "Notas;\r\nTexto;Cômodo\r\nO portão não fecha;Garagem\r\n".encode(
        "cp1252"
    )

    refused = await http.post(f"{IMPORT}?person=person.jo", data=content)
    await http.post(f"{IMPORT}?person={sam.person}", data=content)

    assert (await refused.json())["translation_key"] == "import_unknown_person"
    assert (await admin.texts(), await resident.texts()) == ([], ["O portão não fecha"])


async def test_a_bad_upload_is_refused_in_words_that_can_be_translated(admin, http):
    async def refusal(content):
        response = await http.post(IMPORT, data=content)
        assert response.status == 400
        return (await response.json())["translation_key"]

    assert await refusal(b"{ not json") == "import_unreadable"
    assert await refusal(b"\x89PNG\xff\x00\xfe\x81") == "upload_not_text"
    with patch("custom_components.keepsake.memory.importing.MAX_BYTES", 10):
        assert await refusal(b'[{"text": "Too much"}]') == "import_too_large"
    assert (await http.get(f"{EXPORT}?person=person.nobody")).status == 400
    assert await admin.texts() == []


async def test_both_are_for_admins(resident, hass_client, hass_client_no_auth):
    for http in (await hass_client(resident.token), await hass_client_no_auth()):
        assert (await http.get(EXPORT)).status == 401
        assert (await http.post(IMPORT, data=b'["Tea"]')).status == 401
