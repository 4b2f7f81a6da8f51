title:
  evening: "Resumen del día"
  morning: "Resumen de la mañana"
quiet:
  evening: "Un día tranquilo en casa: no hay novedades."
  morning: "Buenos días. Hoy no hay nada previsto ni pendiente."
nothing: "Hoy no ha pasado nada más."
more: "y {count} más"
headings:
  heads_up: "Atención"
  to_do: "Por hacer"
  dates: "Fechas para recordar"
  calendar: "En el calendario"
  weather: "El tiempo"
  lists: "En tus listas"
  unread: "Lo que falta en este resumen"
  errors: "Lo que salió mal"
  events: "En casa"
  memories: "Nuevo en mi memoria"
  open: "Sigue pendiente"
event: "{text} ({time})"
changes: "{name}: {count} cambios, el último a {state} ({time})"
repeated: {one: "{text}", other: "{text}, {count} veces"}
overdue: {one: "{text} (vencía ayer)", other: "{text} ({count} días de retraso)"}
due_today: "{text} (vence hoy)"
due_in: {one: "{text} (vence mañana)", other: "{text} (vence en {count} días)"}
dates:
  today: "Hoy: {text}"
  tomorrow: "Mañana: {text}"
  in_days: "En {count} días: {text}"
  month: "En {month}: {text}"
guests: "Me guardo el resumen mientras haya invitados."
spoken: {gap: " ", stop: ".", ends: [".", "!", "?", "…"]}
