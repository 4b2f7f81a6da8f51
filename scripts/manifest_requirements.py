"""List what `hass --skip-pip` needs for Keepsake, given Home Assistant's folder."""

import json
import runpy
import sys
from pathlib import Path

KEEPSAKE = Path(__file__).parents[1] / "custom_components/keepsake/manifest.json"
# Loaded or imported at every start, or used by the tests, beside the entity platforms.
INTEGRATIONS = {
    *("analytics", "assist_pipeline", "backup", "demo", "frontend", "hardware"),
    *("hassio", "marketplace", "ollama", "recorder", "stream", "telegram_bot"),
    *("cloud", "llama_cpp", "local_calendar", "local_todo", "usb"),
    *("anthropic", "google_generative_ai_conversation", "openai_conversation"),
}


def requirements(core: Path) -> set[str]:
    """Follow the manifests' dependencies and gather their requirements."""
    platforms = runpy.run_path(str(core / "generated/entity_platforms.py"))
    domains = INTEGRATIONS | set(platforms["EntityPlatforms"])
    waiting = [KEEPSAKE, *(core / f"components/{d}/manifest.json" for d in domains)]
    found: set[str] = set()
    while waiting:
        if not (path := waiting.pop()).exists():
            continue  # Not every release has every integration.
        manifest = json.loads(path.read_text(encoding="utf-8"))
        found.update(manifest.get("requirements", ()))
        for domain in set(manifest.get("dependencies", ())) - domains:
            domains.add(domain)
            waiting.append(core / f"components/{domain}/manifest.json")
    return found


if __name__ == "__main__":
    print("\n".join(sorted(requirements(Path(sys.argv[1])))))
