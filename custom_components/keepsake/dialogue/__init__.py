"""One turn of conversation."""
