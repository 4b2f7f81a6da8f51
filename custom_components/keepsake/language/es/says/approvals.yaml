card:
  reason: "Motivo: {reason}"
  touches: Afecta a {names}.
  more: "{count} más"
  if_ignored: "Si el {day} nadie lo ha aprobado, caduca y no cambia nada."
outcome:
  pending: "A la espera de un administrador: {title}."
  approved: "Aprobado: {title}. {result}"
  applying: "En curso: {title}."
  applied: "Hecho: {title}."
  declined: "Rechazado: {title}. No ha cambiado nada."
  expired: "Caducado: {title}. No ha cambiado nada."
  failed: "No se hizo: {title}. {result}"
  undoing: "Deshaciendo: {title}."
  undone: "Deshecho: {title}."
rolled_back: "{failure} Todo ha quedado como estaba."
not_rolled_back: "{failure} Tampoco pude dejarlo todo como estaba: {trouble}"
unexpected: Ocurrió un error inesperado ({error}); los detalles están en el registro de Home Assistant.
refused:
  not_admin: Solo un administrador puede decidir eso.
  not_found: Esa propuesta ya no existe.
  unknown_kind: Keepsake no puede atender ahora una propuesta del tipo «{kind}».
  declined_before: Un administrador ya lo rechazó. Puede reabrirlo en Decisiones de Keepsake.
  too_many: "Ya hay {count} propuestas pendientes. Un administrador tiene que decidir antes sobre algunas."
  altered: La propuesta no es la que se mostró, así que la aprobación no vale.
  outdated: Lo que cambiaría ya no es lo que se mostró, así que la aprobación no vale. Proponlo de nuevo.
  not_by_voice: Eso no se puede aprobar por voz. Un administrador puede hacerlo en Decisiones de Keepsake o en Telegram.
  not_undoable: No hay nada que deshacer de esa propuesta.
  not_reopenable: Esa propuesta no se puede reabrir.
  undo_failed: No pude deshacerlo. {failure}
  gave_up: Esto ha fallado dos veces. No lo intentes de nuevo; dile a la persona qué salió mal.
policy:
  broken: "No se puede proponer ni aprobar nada hasta que se corrija la política de guidelines.json: {mistake}"
  unknown: no existe ningún ajuste llamado {name}.
  flag: "{name} debe ser true o false."
  days: "{name} debe ser un número entero de 1 a 365."
  list: "{name} debe ser una lista de textos."
button:
  approve: Aprobar
  decline: Rechazar
  undo: Deshacer
  not_admin: Solo un administrador puede decidir esto. Vincula esta cuenta de Telegram a la persona de un administrador en las opciones de Keepsake.
notice:
  count: "{count}, en Decisiones de Keepsake"
  title: Keepsake espera una decisión
  decide: Aprobar o rechazar
  where: "Decide en Home Assistant: {link}"
briefing: A la espera de una decisión
chat:
  ask: Todavía no ha cambiado nada. ¿Lo apruebas?
  for_admin: Todavía no ha cambiado nada. Tiene que aprobarlo un administrador, en Decisiones de Keepsake o en Telegram.
  spoken: "{title}: antes tiene que aprobarlo un administrador, en Decisiones del panel de Keepsake."
  more:
    one: Hay otra propuesta pendiente. Pregúntame «¿qué hay pendiente?» para verla.
    other: "Hay {count} propuestas pendientes más. Pregúntame «¿qué hay pendiente?» para verlas."
  nothing: No hay nada pendiente de decisión.
  ask_undo: "El último cambio fue: {title}. ¿Lo deshago?"
  nothing_to_undo: No hay ningún cambio en una automatización que pueda deshacer.
