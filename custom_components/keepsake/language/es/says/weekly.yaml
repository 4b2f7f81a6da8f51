fields:
  tone: Tono
  behavior_rules: Reglas de conducta
  name: Nombre
  mission: Misión
  values: Valores
  habits: Hábitos
  detected_patterns: Patrones
  pending_items: Asuntos pendientes
  automation_suggestions: Sugerencias
  response_style: Estilo de respuesta
  preferred_temperature: Temperatura preferida
  interests: Intereses
  observed_patterns: Patrones
of_profile: "{field} ({name})"
changes:
  added: "{field}: se añadió «{after}»"
  removed: "{field}: se quitó «{before}»"
  altered: "{field}: «{before}» pasó a ser «{after}»"
  fading: "Un hábito se está perdiendo: {after}"
  resumed: "Ha vuelto un hábito: {after}"
  drifted: "Un hábito ha cambiado: {after}"
  faded: "Se desvaneció, porque no ha vuelto a salir: «{before}»"
  returned: "De nuevo en uso: «{after}»"
  merged: "Unido a su duplicado: «{before}»"
  merged_into: "Unidos: «{before}» decía lo mismo que «{after}», que se conserva"
  restored: "Vuelve a ser un recuerdo aparte: «{after}»"
  noted: "Añadido a la experiencia: «{after}»"
  withdrawn: "Retirado de la experiencia: «{before}»"
causes:
  first: Los archivos antes del primer repaso semanal
  by_hand: Editado a mano
  weekly_compile: Repaso semanal
  approval: Una decisión sobre la personalidad
  rollback: "Se volvió a la versión {restored}"
  undo: "Se deshizo la versión {undid}"
summary:
  one: 1 cambio
  other: "{count} cambios"
record: "Versión {version}: {cause} ({summary})"
reasons:
  no_answer: El modelo no dio una respuesta útil para esta parte de la semana.
  unread: La semana era demasiado larga, así que no se leyeron sus entradas más antiguas.
  shape: Esta edición no está bien formada.
  out_of_reach: Solo una persona puede cambiar esto.
  ownership: Esto pasaría algo de un residente a otra persona, o al revés.
  size: El texto es demasiado largo, o hay demasiadas ediciones en una sola respuesta.
  secret: El texto contiene una contraseña, un código o un token.
  evidence: No cita suficientes entradas de esta semana.
  unsupported: Las entradas citadas no dicen esto.
  already_there: El archivo ya lo dice.
  not_there: No hay nada así que quitar.
  edited_by_hand: Una persona escribió, cambió o quitó esto, y su versión prevalece.
  broken_file: Antes hay que corregir el archivo. Mira en Configuración, Reparaciones.
  too_many: Este archivo ya ha tenido sus ediciones de la semana.
experience: "Sigue fallando: {problem}"
suggestion: "Automatizar esto: {habit}"
why: "Un hábito: {habit} ({evidence})"
persona:
  why: Por lo que se dijo en casa esta semana.
  invalid: Este cambio en la personalidad no se puede hacer.
  unwritable: No se puede cambiar soul.json hasta que se corrija. Mira en Configuración, Reparaciones.
  behavior_rules:
    title: Una nueva regla de conducta
    summary: "El asistente seguirá esta regla en todas las conversaciones: «{text}»"
    undo: Deshaz esta decisión o borra la regla de soul.json.
  tone:
    title: Un tono nuevo
    summary: "El tono que escribiste para el asistente se reemplazará por: «{text}»"
    undo: Deshaz esta decisión o edita el tono en soul.json.
contradiction:
  question: "Dos de mis recuerdos se contradicen.\nEl antiguo: «{older}»\nEl nuevo: «{newer}»\n¿Cuál es el correcto? También puedes pedirme que olvide el equivocado."
  buttons: {older: El antiguo, newer: El nuevo, both: Los dos}
  chosen: "Gracias. Me quedo con «{text}»"
  kept: De acuerdo, me quedo con los dos.
  not_yours: Solo puede responder la persona a quien pertenecen estos recuerdos.
  gone: Uno de los dos ha cambiado desde que pregunté, así que los he dejado como están.
report:
  title: Tu semana con Keepsake
  learned: "Aprendido:"
  changed: "Cambiado:"
  suggested: "Sugerido, y a la espera de una decisión:"
  failures: "Lo que siguió fallando:"
  failure: "{problem} ({times} veces)"
  more: "y {count} más"
  undo: "Esta es la versión {version}. El panel de Keepsake muestra cada cambio y permite revertirlo."
  faded:
    one: Un recuerdo se desvaneció, porque no volvió a salir.
    other: "{count} recuerdos se desvanecieron, porque no volvieron a salir."
  returned:
    one: Un recuerdo desvanecido volvió a salir.
    other: "{count} recuerdos desvanecidos volvieron a salir."
  merged:
    one: Se unió un duplicado.
    other: "Se unieron {count} duplicados."
