"""Files that survive a crash: the folder, its journal, and patches over edits."""
