"""The rules of hassfest and HACS for the manifest, and wheels for Home Assistant OS."""

import ast
import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from awesomeversion import AwesomeVersion
from homeassistant.const import __version__ as oldest_release
from homeassistant.generated.entity_platforms import EntityPlatforms
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image

from scripts.live.process import CHECKOUT, INTEGRATION

MANIFEST = json.loads((INTEGRATION / "manifest.json").read_text())
# Those that hassfest lets any integration import without declaring them.
ALWAYS_THERE = {
    *EntityPlatforms,
    *("automation", "device_automation", "frontend", "group"),
    *("homeassistant", "media_source", "panel_custom", "persistent_notification"),
    *("person", "script", "sun", "system_health", "system_log"),
    *("websocket_api", "zone"),
}


def core(environment):
    folder = Path(sys.prefix).with_name(environment)
    return next(folder.glob("lib/python*/site-packages/homeassistant"))


def test_the_manifest_has_what_hassfest_and_hacs_require():
    assert list(MANIFEST) == ["domain", "name", *sorted(list(MANIFEST)[2:])]
    assert MANIFEST["domain"] == INTEGRATION.name
    assert {"codeowners", "iot_class", "issue_tracker"} <= set(MANIFEST)
    assert MANIFEST["config_flow"] is True
    assert MANIFEST["documentation"].startswith("https://")
    assert AwesomeVersion(MANIFEST["version"]).strategy == "SemVer"


def test_hacs_asks_for_the_oldest_release_that_is_tested():
    hacs = json.loads((CHECKOUT / "hacs.json").read_text())
    assert hacs == {"name": MANIFEST["name"], "homeassistant": oldest_release}


def test_hacs_would_drop_nothing():
    assert not [path for path in INTEGRATION.rglob("*") if path.is_symlink()]
    assert (CHECKOUT / "memory_templates").resolve() == INTEGRATION / "memory_templates"


@pytest.mark.parametrize(("name", "size"), [("icon.png", 256), ("icon@2x.png", 512)])
def test_the_brand_icon_has_the_standard_size(name, size):
    with Image.open(INTEGRATION / "brand" / name) as icon:
        assert (icon.format, icon.size) == ("PNG", (size, size))


def imported_integrations(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom | ast.Import):
            for alias in node.names:
                name = f"{getattr(node, 'module', '')}.{alias.name}"
                yield from re.findall(r"homeassistant\.components\.(\w+)", name)


def test_every_imported_integration_is_declared():
    needed = set(MANIFEST.get("dependencies", ()))
    optional = set(MANIFEST.get("after_dependencies", ()))
    assert not needed & optional
    for domain in needed | optional:
        assert (core("unit") / "components" / domain).is_dir(), domain
    platforms = {path.stem for path in INTEGRATION.iterdir()}
    used = {
        d for path in INTEGRATION.rglob("*.py") for d in imported_integrations(path)
    }
    assert sorted(used - needed - optional - platforms - ALWAYS_THERE) == []


@pytest.mark.parametrize("environment", ["unit", "live"])
def test_the_requirements_are_the_ones_tested_and_packaged(environment):
    pins = (CHECKOUT / "requirements" / f"{environment}.txt").read_text()
    pinned = dict(re.findall(r"^(\S+)==(\S+)", pins, re.MULTILINE))
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert "://" not in pins
    for line in MANIFEST["requirements"]:
        requirement = Requirement(line)
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier
        assert line in project["dependencies"]


def resolve_for_the_pi(requirements, environment):
    command = [sys.executable, "-m", "uv", "pip", "compile", "-"]
    command += ["--only-binary", ":all:", "--python", sys.executable]
    command += ["--python-platform", "aarch64-unknown-linux-musl"]
    command += ["--constraints", core(environment) / "package_constraints.txt"]
    wanted = "\n".join(requirements)
    return subprocess.run(
        command, input=wanted, capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize("environment", ["unit", "live"])
def test_the_requirements_have_wheels_for_home_assistant_os(environment):
    result = resolve_for_the_pi(MANIFEST["requirements"], environment)
    assert result.returncode == 0, result.stderr


def test_a_requirement_without_such_a_wheel_would_be_noticed():
    assert "has no wheels" in resolve_for_the_pi(["torch==2.9.1"], "live").stderr
