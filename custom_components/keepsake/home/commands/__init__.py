"""The door through which rules reach devices: Home Assistant's Assist API."""
