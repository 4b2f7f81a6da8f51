"""The two things that the caretaker asks of a model. It does without either."""

import re
from collections.abc import Sequence
from contextlib import suppress

from homeassistant.util import dt as dt_util

from ...language.rewording import reworded
from ...language.words import load_languages
from ...memory.household import Soul
from ...memory.secrets import redact
from ...models.answers import json_value, plain_text
from ...models.prompts import as_data, prompt
from ...models.writer import NoAnswerError, Writer
from ...storage.documents import Document
from .core.findings import Finding
from .error_log import reporting

_NUMBER = re.compile(r"-?\d+")


class ModelAdvice:
    """Has a model word an alert, or weigh a borderline finding."""

    def __init__(self, writer: Writer, soul: Document[Soul]) -> None:
        self._writer = writer
        self._soul = soul

    async def async_word(
        self, findings: Sequence[Finding], language: str
    ) -> str | None:
        """Return a wording that keeps every name and number, or None."""
        # An error is quoted to be searched for, so its words have to stay as they are.
        if not all(finding.entity_ids for finding in findings):
            return None
        words = load_languages().get(language)
        names = [reworded(finding.name, words) for finding in findings]
        facts = [redact(reworded(finding.text, words)) for finding in findings]

        def check(answer: str) -> str:
            text = plain_text(answer, limit=2 * sum(map(len, facts)) + 100)
            if any(name.casefold() not in text.casefold() for name in names):
                raise ValueError("a finding is left out")
            if set(_NUMBER.findall(text)) != set(_NUMBER.findall(" ".join(facts))):
                raise ValueError("a number is changed")
            return text

        instructions = prompt(
            "alert",
            tone=as_data(self._soul.value.tone),
            language=language,
            findings="\n".join(map(as_data, facts)),
        )
        with reporting(), suppress(NoAnswerError):
            return await self._writer.async_ask(
                "alert", instructions, check, attempts=1
            )
        return None

    async def async_weigh(self, findings: Sequence[Finding]) -> set[str]:
        """Return the keys of the findings that shouldn't wait for the briefing."""

        def check(answer: str) -> set[str]:
            value = json_value(answer)
            if not isinstance(value, dict) or not isinstance(value.get("now"), list):
                raise ValueError("no list")  # noqa: TRY004 - the writer expects this
            return {f.key for n, f in enumerate(findings, 1) if n in value["now"]}

        listed = (f"{n}. {as_data(redact(f.text))}" for n, f in enumerate(findings, 1))
        instructions = prompt(
            "borderline", time=f"{dt_util.now():%H:%M}", findings="\n".join(listed)
        )
        with reporting(), suppress(NoAnswerError):
            return await self._writer.async_ask(
                "borderline", instructions, check, attempts=1
            )
        return set()
