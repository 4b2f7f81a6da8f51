"""Replays an automation on the recorder's history, as Home Assistant would run it."""
