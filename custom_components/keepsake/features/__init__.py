"""What Keepsake offers, one folder for each feature."""
