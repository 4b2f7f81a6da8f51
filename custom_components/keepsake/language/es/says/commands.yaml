done: Hecho.
ask: "¿Hago «{phrase}»?"
left_alone: De acuerdo, no lo hago.
could_not: "Ahora mismo no pude hacer «{phrase}», y no cambié nada."
half_way:
  done: "Solo funcionó en parte. Hecho: {steps}."
  none_done: Solo funcionó en parte.
  failed: "Falló: {step}."
  partly: "Falló en algunos dispositivos: {step}."
  left: "Sin intentar: {steps}."
unlearned: "Lo siento. He dejado de usar mi regla para «{phrase}»."
taught:
  household: "Entendido. Cuando alguien diga «{phrase}», haré esto: {steps}."
  personal: "Entendido. Cuando digas «{phrase}», haré esto: {steps}."
  sensitive: No guardo atajos para cerraduras, alarmas, puertas de garaje ni válvulas. Pídemelo cada vez.
  reserved: "«{phrase}» puede significar otras cosas en una conversación, así que elige otra frase."
  unknown_speaker: "No sé quién habla aquí, así que no sé de quién es eso. Dilo con el nombre del dispositivo."
  not_understood: "No puedo hacer «{steps}», así que no he guardado «{phrase}». Usa el nombre de un dispositivo expuesto a Assist."
  impossible: "No he guardado «{phrase}», porque {problem}."
  untried: "Todavía no sé si puedo hacer «{steps}». Lo intentaré cuando oiga «{phrase}»."
  unavailable: "He guardado «{phrase}» para «{steps}», pero no funcionará hasta que el dispositivo vuelva a estar disponible."
  awaits_approval: "«{phrase}» es ahora una automatización, así que no cambia nada hasta que un administrador lo apruebe en el panel de Keepsake. Entonces hará esto: {steps}."
  everyones: "«{phrase}» es una automatización para todos, así que elige otra frase para ti."
  automation_stays: "«{phrase}» es una automatización y no pude pedir que se cambiara, así que se queda como está. {reason}"
briefing:
  title: Órdenes aprendidas
  learned: "Aprendí «{phrase}», y ahora lo hago sin el modelo: {steps}."
  more: "…y {count} más."
  stopped: "Desactivé la regla «{phrase}»: {problem}."
problems:
  corrected: alguien dijo que estaba mal
  renamed: algo que usa cambió de nombre
  removed: no se encuentra algo que usa
  unexposed: algo que usa no está expuesto a Assist
  tool: Home Assistant no tiene esa herramienta
  sensitive: afecta a una cerradura, una alarma, una puerta de garaje o una válvula
  unavailable: algo que usa no está disponible
  exported: ahora es una automatización
export:
  reason: "«{phrase}» es una orden que Keepsake conoce. Como automatización funciona sin Keepsake, para todos y en cualquier habitación."
  unfit: Solo se puede exportar una regla que esté activada, sea igual para todos, no tenga partes variables ni diga «aquí», y solo si Home Assistant tiene una acción para cada uno de sus pasos.
  stale: "Esta regla no se puede exportar: {problem}."
procedure: "Para «{request}» funcionaron estos pasos: {steps}."
does:
  HassTurnOn: encender {target}
  HassTurnOff: apagar {target}
  HassStopMoving: detener {target}
  HassMediaPause: pausar {target}
  HassMediaUnpause: reanudar {target}
  HassMediaNext: pasar a lo siguiente en {target}
  HassMediaPrevious: volver a lo anterior en {target}
  HassMediaPlayerMute: silenciar {target}
  HassMediaPlayerUnmute: activar el sonido de {target}
  HassMediaSearchAndPlay: reproducir en {target}
  HassVacuumStart: poner en marcha {target}
  HassVacuumCleanArea: limpiar con {target}
  HassVacuumReturnToBase: enviar {target} a su base
  HassLawnMowerStartMowing: poner en marcha {target}
  HassLawnMowerDock: enviar {target} a su base
  script: ejecutar {target}
  other: ajustar {target}
with_settings: "{line} ({settings})"
settings:
  brightness: "brillo al {value} %"
  temperature: "temperatura {value}"
  position: "posición al {value} %"
  percentage: "velocidad al {value} %"
  humidity: "humedad al {value} %"
  volume_level: "volumen al {value} %"
  volume_step: "volumen {value}"
  other: "{value}"
things:
  lights: las luces
  devices: los dispositivos
  in: "{things} de {place}"
step_separator: "; "
