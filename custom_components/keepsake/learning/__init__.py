"""What Keepsake learns by counting: baselines, habits and command rules."""
