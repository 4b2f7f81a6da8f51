kinds:
  safety: alerta de seguridad
  threshold: fuera de su límite
  left_open: sin cerrar
  left_on: sin apagar
  low_battery: batería baja
  freezing: riesgo de congelación
  entry: entrada en la casa vacía
  too_warm: temperatura demasiado alta
  problem: problemas
  unavailable: no disponible
  integration_down: caídas
  silent: sin enviar datos
  unusual_hour: actividad a horas inusuales
  unusual_value: lecturas inusuales
  error: errores
  own_error: errores
  automation_error: errores
  provider_outage: caídas
  update: actualizaciones
mute:
  kind: "{name} ({kind})"
  until: "{what}, en pausa hasta las {time}"
chat:
  muted: "Dejaré de avisarte sobre {name}. Para deshacerlo, di «vuelve a avisarme de …»."
  snoozed: "No mencionaré {name} durante un día."
  safety: "Seguiré avisándote sobre {name}: las alertas de seguridad no se pueden silenciar."
  unmuted: "Volveré a avisarte sobre {name}."
  list: "Silenciado: {mutes}."
  none: "No hay nada silenciado."
  hint: "No watched device has that name, so no alert was muted. Don't say that one was."
guests: "El modo invitados está activado, así que no leo recuerdos aquí."
alert:
  memory: "Me dijiste: {memory}"
  safety_title: "Alerta de seguridad"
  more: "Y {count} más, que puedes ver en el panel de Keepsake."
buttons:
  ok: "Entendido"
  snooze: "Posponer un día"
  never: "No avisar más"
  undo: "Deshacer"
pressed:
  noted: "Anotado. Solo volveré a avisar si empeora."
  snoozed: "Pospuesto un día."
  which: "¿De cuál no debo avisar más?"
  muted: "Silenciado: {what}."
  undone: "Ya no está silenciado."
  stale: "Ese botón ya no sirve."
  unsaved: "No pude guardarlo. Mira en Configuración → Reparaciones."
briefing:
  attention: "Conviene revisar"
  earlier: "Hoy, más temprano"
  over: "{name} ({kind}): volvió a la normalidad a las {time}."
  unusual: "Fuera de lo común"
  unusual_many: "Inusual para la hora: {names}."
  health: "Estado"
  open: "Sigue pendiente: {names}."
  other_errors: {one: "Hay otro error en el registro, de {names}.", other: "Hay otros {count} errores en el registro, de {names}."}
  updates: "Actualizaciones"
  updates_many: "Listas para instalar: {names}."
doing:
  caretaker: revisar la casa
  briefing: escribir el resumen
  weekly: repasar la semana
  habits: buscar hábitos
  approvals: aplicar una decisión
  automations: gestionar una automatización
  search: buscar en su memoria
  recall: buscar en su memoria
  dialogue: responder en una conversación
  conversation: responder en una conversación
  channels: enviar un mensaje
  panel: mostrar su panel
  memory: leer o guardar su memoria
  scheduler: ejecutar una tarea programada
working: hacer su trabajo
