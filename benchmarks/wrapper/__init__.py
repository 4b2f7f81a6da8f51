"""What a turn through Keepsake costs over one with the bare agent."""
