title: Recordatorio
briefing: Recordatorios
someone: alguien
set:
  reminder:
    you: "Te lo recordaré {when}: {text}."
    everyone: "Se lo recordaré a todos {when}: {text}."
    other: "Se lo recordaré a {name} {when}: {text}."
  message:
    you: "Te lo diré {when}: {text}."
    everyone: "Se lo diré a todos {when}: {text}."
    other: "Se lo diré a {name} {when}: {text}."
  counts_from_last: "Se cuenta desde la última vez, así que dímelo cuando vuelvas a hacerlo."
  already_so: "Eso ya es así, de modo que queda para la próxima vez."
  state_unknown: "Home Assistant no tiene datos de {name} por ahora, y el aviso solo podrá llegar cuando los tenga."
where:
  here: "Lo diré aquí."
  here_or_phone: "Lo diré aquí, o te lo enviaré si estás fuera."
  targets: "Llegará a {targets}."
  notifications: "las notificaciones de Home Assistant"
  nowhere: "{name} no tiene ningún teléfono ni chat vinculado, así que solo puedo anunciar que hay algo pendiente y guardarlo en el panel de Keepsake."
when:
  now: ahora mismo
  over: ya vencido
  arrive_home: {you: cuando llegues a casa, other: "cuando {name} llegue a casa"}
  leave_home: {you: cuando salgas de casa, other: "cuando {name} salga de casa"}
  arrive: {you: "cuando llegues a {place}", other: "cuando {name} llegue a {place}"}
  leave: {you: "cuando salgas de {place}", other: "cuando {name} salga de {place}"}
  state: "cuando {name} pase a {state}"
  not_before: "{when}, como pronto {start}"
  device:
    "on": "cuando {name} se encienda"
    "off": "cuando {name} se apague"
    open: "cuando {name} se abra"
    closed: "cuando {name} se cierre"
    locked: "cuando {name} se bloquee"
    unlocked: "cuando {name} se desbloquee"
    started: "cuando {name} se ponga en marcha"
    finished: "cuando {name} termine"
    charged: "cuando {name} termine de cargarse"
delivered:
  reminder: {plain: "Recordatorio: {text}", from: "Recordatorio de {sender}: {text}"}
  message: {plain: "Mensaje: {text}", from: "Mensaje de {sender}: {text}"}
  again: "Toca otra vez: {text}. La última vez fue {day}."
  for: "Para {name}. {said}"
  late: "Llega con retraso: tocaba {time}."
  missed: "Llega con retraso: ocurrió mientras Home Assistant estaba apagado."
  removed: "Aquello que esperaba este recordatorio se ha eliminado de Home Assistant."
  notice: "Hay algo pendiente para {name}. Abre Keepsake o pregúntale «¿hay algún mensaje para mí?»."
buttons:
  done: Hecho
  snooze: Posponer
  finished: "Hecho."
  snoozed: "Volverá {when}."
  gone: "Este recordatorio ya terminó."
  not_yours: "Este recordatorio es de otra persona."
line:
  own: "{text}, {when}"
  other: "{text}, para {name}, {when}"
  more: "y {count} más"
  separator: "; "
list: {one: "Hay un recordatorio: {reminders}.", other: "Hay {count} recordatorios: {reminders}."}
none: "No hay recordatorios."
none_such: "No encuentro ese recordatorio."
cancelled: "He cancelado {text}."
cancelled_all: "He cancelado {count} recordatorios."
moved: "Ahora {text} llegará {when}."
done:
  once: "He marcado {text} como hecho."
  repeat: "He marcado {text} como hecho. El próximo recordatorio es {when}."
dropped: "De acuerdo, no lo he puesto."
messages:
  none: "No hay mensajes."
  more: "Pregunta otra vez para oír el resto ({count})."
  only_shared: "Aquí pueden estar escuchando otros, así que pide los privados desde tu propio teléfono o chat."
ask:
  who: "¿Quién es «{name}»: {names}?"
  speaker: "¿Quién habla: {names}?"
  which: "Tengo {reminders}. ¿A cuál te refieres?"
  cancel_all: "¿Cancelo los {count} recordatorios?"
  share: "Eso parece privado, pero no sé quién habla, así que todos en casa podrían verlo y oírlo. ¿Lo pongo de todos modos?"
  forget: "Tengo el recordatorio {text}. ¿Lo olvido para siempre?"
refused:
  unknown_device: "No veo ningún dispositivo llamado «{name}». Tiene que estar expuesto a Assist."
  ambiguous_entity: "Hay más de un dispositivo llamado «{name}», así que no puedo esperar a eso."
  reminder_unwatchable: "«{name}» no informa de eso, así que no puedo esperar a que ocurra."
  unknown_place: "No sé dónde está «{name}». Tiene que ser una zona de Home Assistant."
  reminder_nobody: "Home Assistant aún no tiene personas, así que no sé quién es."
  reminder_secret: "No lo he puesto, porque contiene algo que parece una contraseña o un código. Repítelo sin eso."
  reminder_clock: "No lo he puesto, porque el reloj de Home Assistant parece estar mal. Hay más información en Configuración → Reparaciones."
  reminder_passed: "Esa hora ya pasó, así que no lo he puesto."
  reminder_never: "Esa repetición no llegaría nunca, así que no la he puesto."
  reminders_too_fast: "No se pueden poner más de {limit} recordatorios por hora. Inténtalo más tarde."
  too_many_reminders: "No caben más de {limit} recordatorios. Cancela antes algunos."
  too_long: "Un recordatorio puede tener {limit} caracteres como máximo."
  unknown_reminder: "Ese recordatorio ya no existe."
kin_fact: "Mi {kin} es {name}"
