"""Names that more than one floor needs."""

from typing import Final

DOMAIN: Final = "keepsake"
NAME: Final = "Keepsake"

CONF_AGENT: Final = "agent"
CONF_AI_TASK: Final = "ai_task"
CONF_NOTIFY: Final = "notify"
