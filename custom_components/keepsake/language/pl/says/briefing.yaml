title:
  evening: "Podsumowanie dnia"
  morning: "Poranne podsumowanie"
quiet:
  evening: "Spokojny dzień w domu: nic nowego."
  morning: "Dzień dobry. Na dziś nie ma żadnych planów ani terminów."
nothing: "Poza tym nic się dziś nie wydarzyło."
more: "i jeszcze {count}"
headings:
  heads_up: "Uwaga"
  to_do: "Do zrobienia"
  dates: "Ważne daty"
  calendar: "W kalendarzu"
  weather: "Pogoda"
  lists: "Na twoich listach"
  unread: "Czego tu brakuje"
  errors: "Co poszło nie tak"
  events: "W domu"
  memories: "Nowe w mojej pamięci"
  open: "Nadal otwarte"
event: "{text} ({time})"
changes: "{name}: liczba zmian {count}, ostatnia na {state} o {time}"
repeated: {one: "{text}", other: "{text}, {count} razy"}
overdue: {one: "{text} (termin minął wczoraj)", other: "{text} ({count} dni po terminie)"}
due_today: "{text} (termin dziś)"
due_in: {one: "{text} (termin jutro)", other: "{text} (termin za {count} dni)"}
dates:
  today: "Dziś: {text}"
  tomorrow: "Jutro: {text}"
  in_days: "Za {count} dni: {text}"
  month: "W ciągu {month}: {text}"
guests: "Póki są goście, zachowam podsumowanie dla siebie."
spoken: {gap: " ", stop: ".", ends: [".", "!", "?", "…"]}
