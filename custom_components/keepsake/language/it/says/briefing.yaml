title:
  evening: "Riepilogo del giorno"
  morning: "Riepilogo del mattino"
quiet:
  evening: "Giornata tranquilla a casa: niente di nuovo da segnalare."
  morning: "Buongiorno. Oggi non c'è nulla in programma né in scadenza."
nothing: "Oggi non è successo nient'altro."
more: "e altri {count}"
headings:
  heads_up: "Attenzione"
  to_do: "Da fare"
  dates: "Date da ricordare"
  calendar: "In calendario"
  weather: "Meteo"
  lists: "Nelle tue liste"
  unread: "Manca in questo riepilogo"
  errors: "Cosa è andato storto"
  events: "In casa"
  memories: "Novità nella mia memoria"
  open: "Ancora in sospeso"
event: "{text} ({time})"
changes: "{name}: {count} cambiamenti, l'ultimo a {state} alle {time}"
repeated: {one: "{text}", other: "{text}, {count} volte"}
overdue: {one: "{text} (scadeva ieri)", other: "{text} (in ritardo di {count} giorni)"}
due_today: "{text} (scade oggi)"
due_in: {one: "{text} (scade domani)", other: "{text} (scade tra {count} giorni)"}
dates:
  today: "Oggi: {text}"
  tomorrow: "Domani: {text}"
  in_days: "Tra {count} giorni: {text}"
  month: "Nel mese di {month}: {text}"
guests: "Finché ci sono ospiti, il riepilogo lo tengo per me."
spoken: {gap: " ", stop: ".", ends: [".", "!", "?", "…"]}
