"""Learning from conversations: facts, and a digest of each day."""
