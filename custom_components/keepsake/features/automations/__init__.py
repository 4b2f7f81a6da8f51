"""Home Assistant's automations: read, checked, described, replayed and installed."""
