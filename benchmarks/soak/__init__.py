"""A year of a home, with outages, through the whole integration."""
