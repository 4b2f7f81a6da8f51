"""Run in-process tests on the newer Home Assistant, with the live environment's Python.

pytest-homeassistant-custom-component has no release for it. So pytest and its plugins
are borrowed from the unit environment, which comes last on the path.
"""

import site
import sys
from pathlib import Path

# Home Assistant renames httpx on import, and has to do so before a plugin imports it.
from homeassistant.components import logger
from homeassistant.components.logger import helpers

if __name__ == "__main__":
    unit = Path(sys.prefix).with_name("unit")
    site.addsitedir(str(next(unit.glob("lib/python*/site-packages"))))
    # The plugin imports this name from where it used to be.
    logger._clear_logger_overwrites = helpers._clear_logger_overwrites  # noqa: SLF001

    import pytest

    quiet = "ignore::pytest.PytestAssertRewriteWarning"
    sys.exit(pytest.main(["-W", quiet, *sys.argv[1:]]))
