"""Follow-ups: a word about a goal or a recent topic, at the end of a reply."""
