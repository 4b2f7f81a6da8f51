kinds:
  safety: Sicherheitswarnung
  threshold: Grenzwert erreicht
  left_open: offen gelassen
  left_on: angelassen
  low_battery: schwache Batterien
  freezing: Frostgefahr
  entry: Zutritt zum leeren Zuhause
  too_warm: zu warm
  problem: Probleme
  unavailable: nicht verfügbar
  integration_down: Ausfälle
  silent: meldet sich nicht
  unusual_hour: Aktivität zu ungewöhnlicher Zeit
  unusual_value: ungewöhnliche Werte
  error: Fehler
  own_error: Fehler
  automation_error: Fehler
  provider_outage: Ausfälle
  update: Updates
mute:
  kind: "{name} ({kind})"
  until: "{what}, stumm bis {time}"
chat:
  muted: "Zu {name} melde ich dir nichts mehr. Um das aufzuheben, sag „Melde mir … wieder“."
  snoozed: "Zu {name} melde ich einen Tag lang nichts."
  safety: "Zu {name} melde ich mich weiterhin: Sicherheitswarnungen lassen sich nicht stummschalten."
  unmuted: "Zu {name} melde ich mich ab jetzt wieder."
  list: "Stummgeschaltet: {mutes}."
  none: "Nichts ist stummgeschaltet."
guests: "Der Gästemodus ist an, deshalb lese ich hier keine Notizen vor."
alert:
  memory: "Du hast mir gesagt: {memory}"
  safety_title: "Sicherheitswarnung"
  more: "Weitere Meldungen im Keepsake-Panel: {count}."
buttons:
  ok: "Verstanden"
  snooze: "Einen Tag Ruhe"
  never: "Nie melden"
  undo: "Rückgängig"
pressed:
  noted: "Gut. Ich melde mich nur wieder, wenn es schlimmer wird."
  snoozed: "Für einen Tag stumm."
  which: "Was davon soll ich nie mehr melden?"
  muted: "Stummgeschaltet: {what}."
  undone: "Nicht mehr stummgeschaltet."
  stale: "Diese Schaltfläche gilt nicht mehr."
  unsaved: "Das konnte ich nicht speichern. Sieh unter Einstellungen → Reparaturen nach."
briefing:
  attention: "Bitte nachsehen"
  earlier: "Im Lauf des Tages"
  over: "{name} ({kind}): seit {time} wieder normal."
  unusual: "Ungewöhnlich"
  unusual_many: "Ungewöhnlich für die Uhrzeit: {names}."
  health: "Zustand"
  open: "Noch offen: {names}."
  other_errors: {one: "Ein weiterer Fehler steht im Protokoll, von {names}.", other: "{count} weitere Fehler stehen im Protokoll, von {names}."}
  updates: "Updates"
  updates_many: "Bereit zur Installation: {names}."
doing:
  caretaker: beim Prüfen des Hauses
  briefing: beim Schreiben des Briefings
  weekly: beim Wochenrückblick
  habits: bei der Suche nach Gewohnheiten
  approvals: beim Umsetzen einer Entscheidung
  automations: beim Verwalten einer Automation
  search: beim Durchsuchen des Gedächtnisses
  recall: beim Durchsuchen des Gedächtnisses
  dialogue: beim Antworten in einem Gespräch
  conversation: beim Antworten in einem Gespräch
  channels: beim Senden einer Nachricht
  panel: beim Anzeigen des Panels
  memory: beim Lesen oder Speichern des Gedächtnisses
  scheduler: bei einer geplanten Aufgabe
working: bei der Arbeit
