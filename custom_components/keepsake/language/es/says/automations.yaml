title:
  create: Añadir la automatización «{name}»
  update: Cambiar la automatización «{name}»
  enable: Activar la automatización «{name}»
  disable: Desactivar la automatización «{name}»
  remove: Eliminar la automatización «{name}»
summary:
  create: "{new}"
  update: "A partir de ahora:\n{new}\n\nHasta ahora:\n{old}"
  enable: "Esto volverá a ocurrir:\n{new}"
  disable: "Esto dejará de ocurrir hasta que se vuelva a activar:\n{old}"
  remove: "Esto ya no ocurrirá:\n{old}"
  unreadable: (Home Assistant no entiende esta automatización tal como está escrita.)
  hidden: (Incluye entidades que no están expuestas a Assist.)
undo:
  create: Deshacer, en Decisiones de Keepsake, la elimina.
  update: Deshacer, en Decisiones de Keepsake, recupera la versión anterior.
  enable: Deshacer, en Decisiones de Keepsake, la vuelve a desactivar.
  disable: Deshacer, en Decisiones de Keepsake, la vuelve a activar.
  remove: Deshacer, en Decisiones de Keepsake, la recupera.
needs_include: >-
  Empezará a funcionar cuando configuration.yaml tenga la línea que carga las automatizaciones de Keepsake.
  Keepsake puede añadirla por ti en Configuración → Sistema → Reparaciones.
list:
  help: Ver o cambiar mis automatizaciones
  none: Todavía no me encargo de ninguna automatización. Dime qué debe pasar y cuándo.
  heading: "Las automatizaciones de las que me encargo:"
  enabled: "{name} (activada)"
  disabled: "{name} (desactivada)"
  unloaded: "{name} (sin cargar)"
  usage: "Para activar, desactivar o eliminar una: /automations enable, disable o remove, y luego su nombre. Para añadir o cambiar una, solo dímelo."
warning:
  sensitive: Esto afecta a la seguridad de tu casa ({names}). Revísalo con cuidado. No se puede aprobar por voz.
  unknown_reach: Una plantilla elige lo que hace, así que también podría llegar a cerraduras y alarmas. No se puede aprobar por voz.
  open_target: "Una plantilla elige sobre qué actúa, así que podría ser cualquiera de estos: {kinds}."
  duplicate: «{name}» ya hace esto más o menos en el mismo momento.
  own_loop: Cambia {entity}, que también la desencadena, así que podría activarse a sí misma sin parar.
  loop: Desencadena «{name}», que vuelve a desencadenarla a través de {entity}. Podrían entrar en bucle.
  conflict: «{name}» hace otra cosa con {entity} más o menos en el mismo momento.
  reversed: Desencadena «{name}», que enseguida revierte el cambio en {entity}.
  shared: «{name}» también controla {entity}, en sentido contrario. Una podría deshacer lo que hace la otra.
policy:
  action: La política del hogar no permite la acción {name}.
  trigger: La política del hogar no permite desencadenantes de tipo {name}.
  entity: La política del hogar no permite que las automatizaciones toquen {name}.
  event: La política del hogar no permite disparar eventos.
  templated: La política del hogar no permite que una plantilla elija una acción, un script o una escena. Indica su nombre, o escribe un dominio inofensivo antes de la plantilla, como en light.turn_ o notify.
  unreadable: No puedo leer sus pasos, así que no puedo comprobarlos.
  through: "En «{name}»: {breach}"
refused:
  no_config: "Falta `config`: indica los desencadenantes y las acciones de la automatización."
  no_id: "Falta `id`: indica el ID o el nombre de la automatización."
  not_a_mapping: "`config` debe ser una automatización con `triggers` y `actions`, como mapa, YAML o JSON."
  several: "`config` contiene varias automatizaciones. Propón una cada vez."
  syntax: "`config` no es YAML ni JSON ({detail})."
  tag: "`config` no puede usar etiquetas de YAML como {tag}."
  too_large: "`config` ocupa más de 64 KB, contando lo que representan sus alias."
  too_deep: "`config` tiene más de 20 niveles de anidación."
  repeated_key: "`config` repite `{name}` en un mismo lugar."
  value: "`config` contiene un valor que una automatización no admite: {value}"
  masked: "`config` contiene {mask} donde se ocultó un código o una contraseña. Indica el valor real."
  blueprint: Los planos pueden cambiar después de aprobarse. Escribe los desencadenantes y las acciones.
  empty: Una automatización necesita al menos un desencadenante y una acción.
  invalid: "Home Assistant rechaza esta automatización: {detail}"
  try: "{problem} Lo más parecido: {close}"
  no_entity: No existe la entidad {name}.
  no_exposed_entity: No hay ninguna entidad {name} expuesta a Assist.
  no_action: No existe la acción {name}.
  no_device_id: No existe el dispositivo {name}.
  no_area_id: No hay ningún área con el ID {name}.
  no_floor_id: No hay ninguna planta con el ID {name}.
  no_label_id: No hay ninguna etiqueta con el ID {name}.
  no_state: "{name} nunca tiene el estado «{state}». Puede tener: {possible}"
  reaches_hidden: El objetivo de {action} puede incluir entidades que no están expuestas a Assist. Nombra las entidades una por una.
  reads_hidden: "La plantilla {template} podría leer entidades que no están expuestas a Assist. Escribe el ID de cada entidad, como en states('sensor.exterior')."
  hears_hidden: Ese desencadenante de evento también se enteraría de entidades que no están expuestas a Assist. Usa un desencadenante de estado.
  wrong_domain: "{action} no tiene efecto sobre {name}. Usa {right}."
  nothing_there: En el objetivo de {action} no hay nada sobre lo que pueda actuar.
  bad_data: "{action} fallaría: {detail}"
  not_ours: "No me encargo de ninguna automatización «{name}», y nunca cambio las propias del hogar. Entre las mías están: {close}"
  none_yet: Todavía no me encargo de ninguna automatización, y nunca cambio las propias del hogar.
  ambiguous: "Hay varias automatizaciones llamadas «{name}». Indica el ID: {close}"
  unchanged: La automatización ya es exactamente así.
  exists: Esa automatización se ha añadido mientras tanto.
  gone: Esa automatización ya no existe.
  uses_hidden: «{name}» usa entidades que no están expuestas al asistente. Cámbiala con la acción keepsake.manage_automations, o deshazla en el panel de Keepsake.
  already_enabled: «{name}» ya está activada.
  already_disabled: «{name}» ya está desactivada.
  changed_since: Alguien la ha editado mientras tanto, y no sobrescribo ediciones.
  not_loaded: Home Assistant no ha cargado la automatización.
  still_loaded: Home Assistant sigue ejecutando una automatización con ese ID, de otro archivo.
  reload_failed: Home Assistant no pudo recargar las automatizaciones ({detail}).
  file_broken: "No se puede leer {file} ({detail}). Lo he dejado como está."
  file_not_a_list: "{file} debe ser una lista de automatizaciones, cada una precedida de un guion. Lo he dejado como está."
  file_entangled: Otras entradas de {file} dependen de esta o comparten su ID. Edítalo a mano.
  file_too_large: "{file} ocuparía más de 2 MB."
  file_unwritable: "No se puede escribir en {file} ({detail})."
  config_broken: "La configuración ya tiene un error, así que la he dejado como está: {detail}"
  config_rejected: "La comprobación de la configuración falló, así que he dejado configuration.yaml como estaba: {detail}"
  config_unusual: "No puedo añadir nada a este configuration.yaml sin riesgo. Añade tú esta línea: {line}"
backtest:
  ran: En {period} se habría ejecutado {times}.
  ran_by_hand: En {period} se habría ejecutado {times}; {by_hand} de ellas, a menos de 10 minutos de que alguien lo hiciera a mano.
  ran_alone: En {period} se habría ejecutado {times}, nunca a menos de 10 minutos de que alguien lo hiciera a mano.
  never: En {period} no se habría ejecutado nunca.
  at_most: En {period} se habría desencadenado {times}, pero no sé si se cumplían sus condiciones.
  unsure: Además, se desencadenó {times} sin que yo pueda saber si se cumplían sus condiciones.
  days: {one: el último día, other: "los últimos {count} días"}
  hours: las pocas horas de historial que hay
  times: {one: una vez, other: "{count} veces"}
  impossible: No pude probarla con el historial.
  no_history: No pude probarla con el historial, porque no hay ninguno registrado.
  too_much: No pude probarla con el historial, porque abarca demasiados cambios.
  no_trigger: Este desencadenante no se puede simular y no se cuenta ({trigger}).
  no_condition: Esta condición no se puede simular ({condition}).
  not_recorded: Lo que necesita saber de {name} no se registra.
  own_effect: También cambia {name}, cuyo estado consulta; la simulación usa lo que ocurrió de verdad.
  overlap: Ignora los desencadenantes mientras espera, así que quizá se habría ejecutado menos veces.
describe:
  when: "Cuándo: {triggers}"
  only_if: "Solo si: {conditions}"
  then: "Entonces:"
  name: "{action}: {triggers}"
  never: nunca, porque todos los desencadenantes están desactivados
  starts_on: Se activa cada vez que se inicia Home Assistant, aunque alguien la haya desactivado.
  starts_off: Se desactiva cada vez que se inicia Home Assistant.
  variables: "Variables: {values}"
  trigger_variables: "Variables de los desencadenantes: {values}"
  also: "Otros ajustes: {values}"
  mode:
    restart: Si se desencadena mientras aún se está ejecutando, se detiene y empieza de nuevo.
    queued: Si se desencadena mientras aún se está ejecutando, la nueva ejecución espera su turno ({max} en total como máximo).
    parallel: Si se desencadena mientras aún se está ejecutando, las ejecuciones siguen a la vez ({max} como máximo).
  disabled: desactivado, así que se omite
  enabled_if: solo si {conditions}
  despite_errors: continúa aunque esto falle
  timeout:
    go_on: durante {value} como máximo, y luego continuar de todos modos
    stop: durante {value} como máximo, y si no, detenerse aquí
  state_of: el estado de {subject}
  value_template: lo que la plantilla {attribute} obtiene de {subject}
  compare:
    eq: "{subject} es {value}"
    ne: "{subject} no es {value}"
    gt: "{subject} está por encima de {value}"
    gteq: "{subject} es como mínimo {value}"
    lt: "{subject} está por debajo de {value}"
    lteq: "{subject} es como máximo {value}"
    available: "{subject} está disponible"
    hour: la hora del día
    whole: sin decimales
    fallback: se toma como {value} si no tiene un número
  or: " o "
  or_clause: "; o "
  quote: «{text}»
  with_settings: "{text} ({settings})"
  attribute: "{attribute} de {subject}"
  lasting: "{text} durante {duration}"
  on_days: "{text}, si es {days}"
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  hours: {one: 1 hora, other: "{amount} horas"}
  minutes: {one: 1 minuto, other: "{amount} minutos"}
  seconds: {one: 1 segundo, other: "{amount} segundos"}
  sunrise: la salida del sol
  sunset: la puesta del sol
  earlier: "{duration} antes de {event}"
  later: "{duration} después de {event}"
  limit_above: por encima de {above}
  limit_below: por debajo de {below}
  limit_above_below: entre {above} y {below}
  trigger:
    anything: "{subject} cambia en algo, aunque sea un detalle"
    becomes: pasa a cumplirse que {conditions}
    sun: "{moment}"
    time: a las {times}
    state: "{subject} cambia"
    from: "{text} de {states}"
    not_from: "{text} de cualquier estado salvo {states}"
    to: "{text} a {states}"
    not_to: "{text} a cualquier estado salvo {states}"
    numeric: "{subject} pasa a estar {limits}"
    sentence: alguien dice {commands}
    template: la plantilla {template} pasa a ser verdadera
    enter: "{subject} entra en {zone}"
    leave: "{subject} sale de {zone}"
    start: Home Assistant se inicia
    shutdown: Home Assistant se detiene
    other: se activa el desencadenante {kind}
    other_of: se activa el desencadenante {kind} para {subject}
  condition:
    always: siempre
    and: ({conditions})
    or: ({conditions})
    not: no ({conditions})
    state: {one: "{subject} está en estado {states}", other: "{subject} están en estado {states}"}
    numeric: "{subject} está {limits}"
    after: es después de {after}
    before: es antes de {before}
    between: es entre {after} y {before}
    days: es {days}
    template: la plantilla {template} es verdadera
    trigger: la desencadenó {ids}
    zone: "{subject} está en {zone}"
    is_up: es de día
    is_set: el sol se ha puesto
    other: se cumple la condición {kind}
    other_of: se cumple la condición {kind} para {subject}
  kind:
    time_pattern: la hora coincide con un patrón
    turned_on: "{subject} se enciende"
    turned_off: "{subject} se apaga"
    is_on: "{subject} está en estado encendido"
    is_off: "{subject} está en estado apagado"
    opened: "{subject} se abre"
    closed: "{subject} se cierra"
  target:
    device_id: el dispositivo {name}
    area_id: el área {name}
    floor_id: la planta {name}
    label_id: la etiqueta {name}
    everything: toda la casa
    templated: lo que elija la plantilla {template}
    any_of: cualquiera entre {target}
    limited: "{kind} en {target}"
  domain:
    light: las luces
    switch: los interruptores
    fan: los ventiladores
    cover: las persianas y los portones
    lock: las cerraduras
    valve: las válvulas
    alarm_control_panel: las alarmas
    climate: los termostatos
    media_player: los reproductores
    homeassistant: todo
  step:
    if: "Si {conditions}:"
    otherwise: "Si no:"
    choose: "Hacer lo primero que se cumpla:"
    parallel: "A la vez:"
    sequence: "En orden:"
    repeat_count: "Repetir {value} veces:"
    repeat_for_each: "Para cada elemento de {value}:"
    repeat_while: "Repetir mientras {value}:"
    repeat_until: "Repetir hasta que se cumpla que {value}:"
    condition: Continuar solo si {conditions}
    delay: Esperar {value}
    wait_for_trigger: "Esperar a esto: {value}"
    wait_template: Esperar hasta que se cumpla que {value}
    variables: Definir variables ({value})
    unknown: Hacer un paso de otro tipo
    event: Disparar el evento {value}
    stop: Detener
    set_conversation_response: Responder {value}
  action:
    plain: Ejecutar la acción {action}
    aimed: Ejecutar la acción {action} en {target}
    templated: Ejecutar la acción que elija la plantilla {action}
    notify: Enviar {message} a {target}
    templated_on: Ejecutar en {target} la acción que elija la plantilla {action}
    script: Ejecutar el script {target}
  verb:
    turn_on: Encender {target}
    turn_off: Apagar {target}
    toggle: Alternar {target}
    scene_turn_on: Activar la escena {target}
    script_turn_on: Iniciar el script {target}, sin esperar a que termine
    open_cover: Abrir {target}
    close_cover: Cerrar {target}
    open_valve: Abrir {target}
    close_valve: Cerrar {target}
    lock_open: Abrir el pestillo de {target}
    lock: Bloquear {target}
    unlock: Desbloquear {target}
    alarm_disarm: Desarmar {target}
    alarm_arm_away: Armar {target} en modo ausente
    alarm_arm_home: Armar {target} en modo en casa
    alarm_arm_night: Armar {target} en modo noche
    press: Pulsar {target}
    media_play: Reproducir en {target}
    media_pause: Pausar {target}
    set_temperature: Ajustar {target}
    set_hvac_mode: Ajustar {target}
    set_cover_position: Ajustar {target}
    set_value: Ajustar {target}
    select_option: Ajustar {target}
    volume_set: Ajustar {target}
  setting:
    brightness_pct: brillo al {value} %
    temperature: a {value}°
    position: posición al {value} %
    brightness: brillo {value} de 255
    transition: con una transición de {value} s
    rgb_color: color {value} en rojo, verde y azul
    color_name: color {value}
    color_temp_kelvin: temperatura de color de {value} K
    volume_level: volumen {value} de 1
