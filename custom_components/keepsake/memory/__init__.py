"""The memory folder: its files and the records in them."""
