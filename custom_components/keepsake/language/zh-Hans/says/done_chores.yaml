dated: "{day}{text}"
