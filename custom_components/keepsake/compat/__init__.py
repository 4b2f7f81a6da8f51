"""Names that Home Assistant does not promise, and what differs between releases."""
