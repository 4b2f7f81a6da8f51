"""Find what Home Assistant's log holds against Keepsake."""

import re

_RECORD_START = re.compile(r"^(?=\d{4}-\d\d-\d\d \d\d:\S+ [A-Z]+ )", re.MULTILINE)
# A folder that merely has the project's name says nothing about who is to blame.
_ABOUT_KEEPSAKE = re.compile(
    r"custom_components.keepsake|\bkeepsake\b(?![/-])", re.IGNORECASE
)
_TROUBLE = re.compile(
    r"\A\S+ \S+ (ERROR|CRITICAL) |Detected (blocking|that|code)|was never awaited"
)


def complaints(log: str) -> list[str]:
    """Return the errors and the warnings of misuse that involve Keepsake."""
    return [
        record.strip()
        for record in _RECORD_START.split(log)
        if _TROUBLE.search(record) and _ABOUT_KEEPSAKE.search(record)
    ]
