title:
  evening: "Dagoverzicht"
  morning: "Ochtendoverzicht"
quiet:
  evening: "Een rustige dag thuis: niets nieuws te melden."
  morning: "Goedemorgen. Er staat vandaag niets gepland."
nothing: "Verder is er vandaag niets gebeurd."
more: "en nog {count}"
headings:
  heads_up: "Let op"
  to_do: "Te doen"
  dates: "Niet vergeten"
  calendar: "In de agenda"
  weather: "Het weer"
  lists: "Op je lijsten"
  unread: "Ontbreekt in dit overzicht"
  errors: "Wat er misging"
  events: "In en om het huis"
  memories: "Nieuw in mijn geheugen"
  open: "Staat nog open"
event: "{text} ({time})"
changes: "{name}: {count} veranderingen, het laatst naar {state} om {time}"
repeated: {one: "{text}", other: "{text}, {count} keer"}
overdue: {one: "{text} (moest gisteren)", other: "{text} ({count} dagen te laat)"}
due_today: "{text} (moet vandaag)"
due_in: {one: "{text} (moet morgen)", other: "{text} (moet over {count} dagen)"}
dates:
  today: "Vandaag: {text}"
  tomorrow: "Morgen: {text}"
  in_days: "Over {count} dagen: {text}"
  month: "In {month}: {text}"
guests: "Zolang er gasten zijn, houd ik het overzicht voor me."
spoken: {gap: " ", stop: ".", ends: [".", "!", "?", "…"]}
