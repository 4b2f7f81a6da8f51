"""A model doesn't get to say that all is well beside what it hasn't seen."""

import pytest


@pytest.mark.parametrize(
    ("language", "kept", "claim"),
    [
        ("en", "A parcel came.", " All is well at home."),
        ("en", "A parcel came.", " Everything's running smoothly, with no issues."),
        ("en", "", "Nothing needs your attention."),
        ("pt-BR", "Chegou uma encomenda.", " Está tudo bem em casa."),
        ("zh-Hans", "来了一个包裹。", "家里一切正常。"),
    ],
)
async def test_it_is_dropped(hass, keepsake, clock, ollama, language, kept, claim):
    hass.config.language = language
    await keepsake.start(ai_task=ollama.ai_task)
    await keepsake.call(
        "remember", text="Pay the rates", bank="goals", due="2026-03-01"
    )
    ollama.default = kept + claim

    briefing = await keepsake.call("briefing", send=False)

    assert claim.strip() not in briefing["message"]
    assert kept in briefing["message"]
    assert "Pay the rates" in briefing["message"]
    assert briefing["written_by"] == ("model" if kept else "template")
