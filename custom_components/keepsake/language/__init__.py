"""What Keepsake says and understands, as data: one folder per language."""
