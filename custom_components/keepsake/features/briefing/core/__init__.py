"""What a briefing works out without Home Assistant."""
