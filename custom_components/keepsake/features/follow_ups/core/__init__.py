"""What there is to follow up, in plain Python."""
