settings: "Keepsake's settings changed: {names}"
from_to: "{name}, from {before} to {after}"
separator: "; "
other_setting: another setting
decimal_mark: "."
values:
  "on": "on"
  "off": "off"
  unset: not set
# By the name of the file, or of its folder.
files:
  soul: The assistant's persona changed
  users: The residents' profiles changed
  insights: The habits, patterns or open items changed
  guidelines: The house rules changed
  monitored_entities: The list of watched devices changed
  rules: The learned commands were edited by hand
  reminders: The reminders were edited by hand
  banks: Memories were edited by hand
  daily: A day's log was edited by hand
  archive: An earlier day's log was edited by hand
  other: A file in the memory folder was edited by hand
