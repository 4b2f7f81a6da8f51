dated: "{text} {day}"
