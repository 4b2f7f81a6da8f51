"""The manual that ships with the integration, and the links to it."""

import re

from homeassistant.components import frontend
from homeassistant.helpers import issue_registry as ir

from custom_components.keepsake.const import DOMAIN
from custom_components.keepsake.home.help import MANUAL
from scripts import help_page


def test_the_shipped_manual_is_current():
    is_current = MANUAL.read_text(encoding="utf-8") == help_page.render()
    assert is_current, "python -m scripts.help_page"


async def test_setup_links_to_help_before_keepsake_is_added(
    hass, keepsake, hass_client_no_auth
):
    flow = await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    link = flow["description_placeholders"]["help_start"]
    path, topic = re.search(r'href="(.*?)#(.*?)"', link).groups()

    response = await (await hass_client_no_auth()).get(path)

    assert f'id="{topic}"' in await response.text()


async def test_a_repair_links_to_troubleshooting(hass, keepsake):
    await keepsake.start()
    link = ir.async_get(hass).async_get_issue(DOMAIN, "no_pipeline").learn_more_url
    panel, topic = link.removeprefix("homeassistant://").split("#")

    assert frontend.async_panel_exists(hass, panel)
    assert f'id="{topic}"' in MANUAL.read_text(encoding="utf-8")
