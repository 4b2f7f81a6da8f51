help: "Escríbeme como me hablarías. Prueba con «Recuerda que la llave de repuesto está en el garaje»."
commands:
  briefing: lo que va de día
  status: cómo estamos la casa y yo
  memories: los últimos recuerdos, o los del tema que añadas
  goals: los objetivos pendientes
  help: esta lista
known: "Te conozco como {name}. Lo que digas aquí es privado, solo para ti."
unknown: "Todavía no sé quién eres. Lo que digas aquí es privado de esta cuenta de Telegram, y pasará a ser tuyo cuando se vincule. Un administrador puede vincularte en Configuración → Reparaciones de Home Assistant."
in_group: "Esto es un grupo, así que solo uso lo que puede saber todo el hogar."
problem: "Hay algo en la casa que necesita atención. Tienes más en /briefing."
no_problem: "Que yo sepa, no hay ningún problema en la casa."
agent: "Las respuestas vienen de {agent}."
agent_away: "{agent} no está disponible, pero aún puedo guardar, buscar y olvidar recuerdos."
memories: {one: "1 recuerdo", other: "{count} recuerdos"}
goals: {one: "1 objetivo pendiente", other: "{count} objetivos pendientes"}
paused: "Estoy en pausa, así que no inicio nada por mi cuenta."
repairs:
  one: "Hay 1 asunto pendiente en Configuración → Reparaciones."
  other: "Hay {count} asuntos pendientes en Configuración → Reparaciones."
latest: "Los últimos recuerdos:"
found: "Recuerdo esto:"
no_memories: "Todavía no recuerdo nada."
no_goals: "No hay objetivos pendientes."
due: "fecha límite: {date}"
private: privado
inferred: suposición mía
too_many: "Todavía estoy con tus mensajes anteriores, así que me he saltado este. Vuelve a enviarlo en un momento."
failed: "Algo salió mal y no pude responder. Inténtalo de nuevo."
interrupted: "Home Assistant se detuvo antes de que pudiera responder a tu último mensaje. Si pediste algo, comprueba si se hizo y, si no, vuelve a enviarlo."
unknown_command: "No conozco ese comando. En /help están los míos."
unreadable: "Solo puedo leer textos y pies de foto, y escuchar mensajes de voz."
voice:
  no_engine: "Todavía no puedo escuchar mensajes de voz. Un administrador puede elegir un servicio de voz a texto en Configuración → Asistentes de voz."
  too_long: "Ese mensaje de voz es demasiado largo para mí. Procura que dure menos de {minutes} minutos."
  unclear: "No entendí ese mensaje de voz. Inténtalo de nuevo o escríbelo."
late:
  question: "Esto ({when}) no me ha llegado hasta ahora: «{text}»\n\n¿Todavía lo quieres?"
  go: "Sí, adelante"
  drop: "No"
  going_ahead: "Voy con ello."
  dropped: "De acuerdo, lo dejo."
  expired: "Eso ya no está pendiente. Vuelve a enviarlo si todavía lo quieres."
  not_yours: "Solo puede responder quien lo envió."
