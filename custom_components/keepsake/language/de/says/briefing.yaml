title:
  evening: "Tagesbriefing"
  morning: "Morgenbriefing"
quiet:
  evening: "Ein ruhiger Tag zu Hause: Es gibt nichts Neues."
  morning: "Guten Morgen. Heute ist nichts geplant oder fällig."
nothing: "Sonst ist heute nichts passiert."
more: "und {count} weitere"
headings:
  heads_up: "Gut zu wissen"
  to_do: "Zu erledigen"
  dates: "Wichtige Tage"
  calendar: "Im Kalender"
  weather: "Wetter"
  lists: "Auf deinen Listen"
  unread: "Fehlt in diesem Briefing"
  errors: "Was schiefging"
  events: "Rund ums Haus"
  memories: "Neu in meinem Gedächtnis"
  open: "Noch offen"
event: "{text} ({time})"
changes: "{name}: {count} Änderungen, zuletzt um {time} zu {state}"
repeated: {one: "{text}", other: "{text}, {count}-mal"}
overdue: {one: "{text} (war gestern fällig)", other: "{text} (seit {count} Tagen überfällig)"}
due_today: "{text} (heute fällig)"
due_in: {one: "{text} (morgen fällig)", other: "{text} (in {count} Tagen fällig)"}
dates:
  today: "Heute: {text}"
  tomorrow: "Morgen: {text}"
  in_days: "In {count} Tagen: {text}"
  month: "Im {month}: {text}"
guests: "Solange Gäste da sind, behalte ich das Briefing für mich."
spoken: {gap: " ", stop: ".", ends: [".", "!", "?", "…"]}
