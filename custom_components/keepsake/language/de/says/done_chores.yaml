dated: "{text} ({day})"
