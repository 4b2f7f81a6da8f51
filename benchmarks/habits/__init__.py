"""Measures habit mining: `python -m benchmarks.habits <data folder or CSV file>`."""

import logging

# Importing Keepsake imports Home Assistant's camera, which misses a JPEG library.
logging.getLogger("homeassistant.components.camera.img_util").disabled = True
