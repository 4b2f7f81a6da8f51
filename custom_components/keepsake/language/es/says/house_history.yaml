# No adjectives: a name doesn't tell its gender.
verbs:
  "on": {did: se encendió, didnt: no se encendió, was: estuvo funcionando, wasnt: no estuvo funcionando, is: funcionando}
  "off": {did: se apagó, didnt: no se apagó, was: estuvo sin encender, wasnt: no dejó de funcionar, is: sin encender}
  run: {did: funcionó, didnt: no funcionó, was: estuvo en marcha, wasnt: no estuvo en marcha, is: en marcha}
  finish: {did: terminó, didnt: no terminó ningún ciclo, was: estuvo en reposo, wasnt: no estuvo en reposo, is: en reposo}
  open: {did: se abrió, didnt: no se abrió, was: estuvo sin cerrar, wasnt: no se abrió, is: sin cerrar}
  close: {did: se cerró, didnt: no se cerró, was: estuvo sin abrir, wasnt: no se cerró, is: sin abrir}
  unlock: {did: se desbloqueó, didnt: no se desbloqueó, was: estuvo sin llave, wasnt: no estuvo sin llave, is: sin llave}
  lock: {did: se bloqueó, didnt: no se bloqueó, was: estuvo con llave, wasnt: no estuvo con llave, is: con llave}
  arm: {did: se armó, didnt: no se armó, was: estuvo vigilando, wasnt: no estuvo vigilando, is: vigilando}
  disarm: {did: se desarmó, didnt: no se desarmó, was: estuvo sin armar, wasnt: no estuvo sin armar, is: sin armar}
  arrive: {did: llegó a casa, didnt: no llegó a casa, was: estuvo en casa, wasnt: no estuvo en casa, is: en casa}
  leave: {did: salió de casa, didnt: no salió de casa, was: estuvo fuera, wasnt: no estuvo fuera, is: fuera}
  detect: {did: se activó, didnt: no se activó, was: detectó algo, wasnt: no detectó nada, is: detectando algo}
  clear: {did: dejó de detectar, didnt: no dejó de detectar, was: estuvo sin detectar nada, wasnt: no dejó de detectar, is: sin detectar nada}
  happen: {did: se activó, didnt: no se activó, was: se activó, wasnt: no se activó, is: en actividad}

causes:
  automation: "la automatización «{name}»"
  unnamed_automation: una automatización
  script: "el script «{name}»"
  scene: "la escena «{name}»"
  person: "{name}, a través de Home Assistant"
  command: una orden en Home Assistant sin usuario, como una petición por voz
  device: el propio dispositivo, o alguien con su interruptor o su aplicación
  reconnected: el propio dispositivo, al volver a conectarse
  by_hand: alguien, y no una automatización
  unknown: desconocida
  through: "{cause}, con el script «{name}»"
  triggered: "{cause}, a raíz de {trigger}"
  started: "{cause}, que inició {name}"
triggers:
  state: "un cambio de {name} a {state}"
  entity: "{name}"
  hidden: algo que no está expuesto al asistente
  time: la hora del día
  sunrise: la salida del sol
  sunset: la puesta del sol
  sun: la posición del sol
  start: un inicio de Home Assistant
  template: una plantilla
  message: un mensaje de otro sistema
  event: un evento, como la pulsación de un botón
  tag: la lectura de una etiqueta
  calendar: un calendario

say:
  last: "{name} {did} por última vez {when}."
  at: "{name} {did} {when}."
  lasted: "Duró {length}, hasta {when}."
  still: "Sigue {is}."
  ongoing: "{name} lleva {length} {is}. Empezó {when}."
  all_along: "{name} está {is} desde que hay registros. Empiezan {when}."
  not_since: "{name} {didnt} en el tiempo que cubren los registros. Empiezan {when}, y de antes no sé nada."
  count: "{name} {did} {times} {period}."
  count_and_last: "{name} {did} {times}, la última {when}."
  duration: "{name} {was} durante {length} {period}."
  overall: "En total, {length} {period}, contando el tiempo en que lo estuvo al menos uno."
  never_did: "{name} {didnt} {period}."
  never_was: "{name} {wasnt} {period}."
  why: "{name} {did} {when}. La causa fue {cause}."
  why_unknown: "{name} {did} {when}. No sé cuál fue la causa."
  lowest: "El mínimo de {name} fue {amount}, {when}."
  highest: "El máximo de {name} fue {amount}, {when}."
  mean: "El promedio de {name} fue {amount} {period}."
  used: "{name} midió {amount} {period}."
  more: {one: Hay uno más., other: "Hay {count} más."}
  more_happened: {one: Hubo otra cosa menor., other: "Hubo otras {count} cosas menores."}
  alarm: "{name} saltó {when}."
  note: "Anotado {when}: {text}."
  quiet: "No pasó nada destacable {period}."
  absence: "Saliste {left} y llegaste a casa {back}."
  absence_ongoing: "Saliste {left}."
  guests: "No cuento aquí el historial de la casa mientras está activado el modo invitados."
  no_absence: "No me consta que estuvieras fuera entonces."
  no_person: "No puedo saber cuándo estuviste fuera, porque no sé quién pregunta."
  not_here: "No cuento tus entradas y salidas donde otros pueden oírlo. Pregúntame en privado."
  known_from: "Los registros completos empiezan {when}, así que no sé todo lo anterior."
  from_notes: "Eso sale de mis propias notas, que pueden tener huecos."
  from_hours: "Eso sale de estadísticas por horas, así que es aproximado."
  offline: "{name} no estuvo disponible durante {length}, y de ese tiempo no sé nada."
  unknown: "No lo sé. No hay registros de {name} de ese periodo."
  not_recorded: "No lo sé, porque Home Assistant no registra el historial de {name}."
  nothing_known: "No lo sé. No hay registros de ese periodo."
  in_area: "{name} ({area})"
  today: hoy
  past_week: en los últimos 7 días
  while_out: mientras estabas fuera
  roughly: "{when}, hora más, hora menos"
  twice: dos veces
  times: {one: una vez, other: "{count} veces"}
  seconds: {one: 1 segundo, other: "{count} segundos"}
  minutes: {one: 1 minuto, other: "{count} minutos"}
  hours: {one: 1 hora, other: "{count} horas"}
  days: {one: 1 día, other: "{count} días"}
  length_joiner: " y "
  decimal_mark: ","
