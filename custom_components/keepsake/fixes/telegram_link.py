"""Links a Telegram account to a resident."""

from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig

from ..assistant.telegram_chats import NEW_SENDER
from ..channels.telegram import chat_of
from ..const import DOMAIN
from ..home.issues import split_issue_id
from ..runtime.feature import Flows
from ..settings import read_settings
from ..settings.people import PeopleSettings

PERSON_FORM = probatio.Schema(
    {probatio.Required("person"): EntitySelector(EntitySelectorConfig(domain="person"))}
)


class LinkSenderFlow(RepairsFlow):
    """Asks whose account it is."""

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Go to the one form."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Link the account, and its private chat, to the chosen person."""
        if user_input is not None and self.hass.states.get(user_input["person"]):
            self._link(user_input["person"], split_issue_id(self.issue_id)[1] or "")
            return self.async_create_entry(data={})
        issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
        return self.async_show_form(
            step_id="confirm",
            data_schema=PERSON_FORM,
            errors={"person": "unknown_person"} if user_input else None,
            description_placeholders=issue.translation_placeholders if issue else None,
        )

    def _link(self, person: str, sender_id: str) -> None:
        row: dict[str, Any] = {"person": person, "telegram_id": sender_id}
        if private := [
            entity.entity_id
            for entity in er.async_get(self.hass).entities.values()
            if entity.domain == "notify"
            and (chat := chat_of(self.hass, entity.entity_id))
            and str(chat.chat_id) == sender_id
        ]:
            row["notify"] = private
        entries = self.hass.config_entries
        for entry in entries.async_entries(DOMAIN):
            links = read_settings(PeopleSettings, entry.options).with_link(row)
            options = {**entry.options, PeopleSettings.SECTION: {"links": links}}
            entries.async_update_entry(entry, options=options)
            entries.async_schedule_reload(entry.entry_id)


FLOWS: Flows = {NEW_SENDER: LinkSenderFlow}
