"""Search over memories, by keyword and by meaning."""
