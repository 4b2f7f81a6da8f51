"""Setting Keepsake up, and changing its settings."""

from typing import Any, override

import probatio
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.core import callback
from homeassistant.helpers.selector import (
    EntitySelector,
    EntitySelectorConfig,
    TextSelector,
)

from .const import CONF_AGENT, CONF_AI_TASK, CONF_NOTIFY, DOMAIN, NAME
from .home.help import async_help_link
from .home.location import async_folder_error, permear_uses
from .home.pipelines import own_agents, preferred_agent
from .options import upgrading
from .options.form import options_form
from .options.submission import Submission
from .settings.general import DEFAULT_FOLDER, MemorySettings

_FORM = probatio.Schema(
    {
        probatio.Optional(CONF_AGENT): EntitySelector(
            EntitySelectorConfig(domain="conversation")
        ),
        probatio.Optional(CONF_AI_TASK): EntitySelector(
            EntitySelectorConfig(domain="ai_task")
        ),
        probatio.Optional(CONF_NOTIFY): EntitySelector(
            EntitySelectorConfig(domain="notify", multiple=True)
        ),
    }
)


class KeepsakeConfigFlow(ConfigFlow, domain=DOMAIN):
    """One form, which works as it stands."""

    MINOR_VERSION = upgrading.MINOR_VERSION

    _chosen: dict[str, Any]

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> KeepsakeOptionsFlow:
        """Return the options flow."""
        return KeepsakeOptionsFlow()

    @override
    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose the agent, the AI Task entity and where messages go."""
        errors = self._errors(user_input or {})
        if user_input is None or errors:
            shown = user_input or {CONF_AGENT: preferred_agent(self.hass)}
            return await self._async_show("user", shown, errors)
        self._chosen = {CONF_AGENT: preferred_agent(self.hass)} | user_input
        if permear_uses(self.hass, DEFAULT_FOLDER):
            return await self.async_step_folder()
        return self.async_create_entry(title=NAME, data=self._chosen)

    async def async_step_folder(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose another folder, because PERMEAR is using the usual one."""
        errors = {}
        if user_input is not None:
            if not (error := await async_folder_error(self.hass, user_input["folder"])):
                options = {MemorySettings.SECTION: user_input}
                return self.async_create_entry(
                    title=NAME, data=self._chosen, options=options
                )
            errors["folder"] = error
        form = probatio.Schema(
            {probatio.Required("folder", default=DOMAIN): TextSelector()}
        )
        return self.async_show_form(step_id="folder", data_schema=form, errors=errors)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change those choices."""
        entry = self._get_reconfigure_entry()
        errors = self._errors(user_input or {})
        if user_input is None or errors:
            shown = user_input or dict(entry.data)
            return await self._async_show("reconfigure", shown, errors)
        data = {CONF_AGENT: entry.data.get(CONF_AGENT)} | user_input
        return self.async_update_reload_and_abort(entry, data=data)

    async def _async_show(
        self, step: str, values: dict[str, Any], errors: dict[str, str]
    ) -> ConfigFlowResult:
        return self.async_show_form(
            step_id=step,
            data_schema=self.add_suggested_values_to_schema(_FORM, values),
            errors=errors,
            description_placeholders=await async_help_link(self.hass, "readme"),
        )

    def _errors(self, given: dict[str, Any]) -> dict[str, str]:
        errors = {
            field: "unknown_entity"
            for field, chosen in given.items()
            for entity_id in (chosen if isinstance(chosen, list) else [chosen])
            if self.hass.states.get(entity_id) is None
        }
        if given.get(CONF_AGENT) in own_agents(self.hass):
            errors[CONF_AGENT] = "own_agent"
        return errors


class KeepsakeOptionsFlow(OptionsFlowWithReload):
    """One form: the everyday options, and the rest in closed sections."""

    _submission: Submission

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Show the options. A section that is left out keeps its values."""
        placeholders = await async_help_link(self.hass, "options")
        errors = {}
        if user_input is None:
            self._submission = Submission(self.config_entry.options)
        elif mistake := await self._submission.async_enter(self.hass, user_input):
            errors["base"] = mistake.key
            placeholders |= await mistake.async_placeholders(self.hass)
        else:
            return self.async_create_entry(data=self._submission.options)
        return self.async_show_form(
            step_id="init",
            data_schema=options_form(self._submission.asked),
            errors=errors,
            description_placeholders=placeholders,
        )
