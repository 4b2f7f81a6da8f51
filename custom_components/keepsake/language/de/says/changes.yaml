settings: "Die Einstellungen von Keepsake wurden geändert: {names}"
from_to: "{name}, von {before} auf {after}"
separator: "; "
other_setting: eine weitere Einstellung
decimal_mark: ","
values:
  "on": "an"
  "off": "aus"
  unset: nicht gesetzt
files:
  soul: Die Persönlichkeit des Assistenten wurde geändert
  users: Die Profile der Bewohner wurden geändert
  insights: Gewohnheiten, Muster oder offene Punkte wurden geändert
  guidelines: Die Hausregeln wurden geändert
  monitored_entities: Die Liste der überwachten Geräte wurde geändert
  rules: Die gelernten Befehle wurden von Hand bearbeitet
  reminders: Die Erinnerungen wurden von Hand bearbeitet
  banks: Notizen wurden von Hand bearbeitet
  daily: Ein Tagesprotokoll wurde von Hand bearbeitet
  archive: Ein früheres Tagesprotokoll wurde von Hand bearbeitet
  other: Eine Datei im Gedächtnisordner wurde von Hand bearbeitet
