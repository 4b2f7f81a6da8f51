"""The door to people: Telegram and notifications."""
