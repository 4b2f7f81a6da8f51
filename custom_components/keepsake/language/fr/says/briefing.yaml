title:
  evening: "Briefing du jour"
  morning: "Briefing du matin"
quiet:
  evening: "Une journée calme à la maison : rien de nouveau à signaler."
  morning: "Bonjour. Rien de prévu ni d'échéance aujourd'hui."
nothing: "Il ne s'est rien passé d'autre aujourd'hui."
more: "et {count} de plus"
headings:
  heads_up: "À noter"
  to_do: "À faire"
  dates: "Dates à retenir"
  calendar: "À l'agenda"
  weather: "Météo"
  lists: "Sur vos listes"
  unread: "Absent de ce briefing"
  errors: "Ce qui n'a pas marché"
  events: "Dans la maison"
  memories: "Nouveau dans ma mémoire"
  open: "Toujours en cours"
event: "{text} ({time})"
changes: "{name} : {count} changements, le dernier vers {state} à {time}"
repeated: {one: "{text}", other: "{text}, {count} fois"}
overdue: {one: "{text} (c'était pour hier)", other: "{text} ({count} jours de retard)"}
due_today: "{text} (pour aujourd'hui)"
due_in: {one: "{text} (pour demain)", other: "{text} (dans {count} jours)"}
dates:
  today: "Aujourd'hui : {text}"
  tomorrow: "Demain : {text}"
  in_days: "Dans {count} jours : {text}"
  month: "En {month} : {text}"
guests: "Je garde le briefing pour moi tant qu'il y a des invités."
spoken: {gap: " ", stop: ".", ends: [".", "!", "?", "…"]}
