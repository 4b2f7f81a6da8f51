"""Which memories need cues, and which of a model's cues are worth keeping."""
