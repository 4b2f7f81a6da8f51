time: "{act} hacia las {time} {days}"
below: "Cuando {sensor} está por debajo de {value}, {act} hacia las {time} {days}"
above: "Cuando {sensor} está por encima de {value}, {act} hacia las {time} {days}"
sequence: "{act} en menos de {delay} cuando {cue}"
sequence_at_night: "Al anochecer y de noche, {act} en menos de {delay} cuando {cue}"
minutes:
  one: un minuto
  other: "{count} minutos"
decimal_mark: ","
days:
  every_day: todos los días
  weekdays: entre semana
  weekend: los fines de semana
  some: "los {days}"
day_names: [lunes, martes, miércoles, jueves, viernes, sábados, domingos]
evidence:
  every_day: "{hits} de {chances} días"
  weekdays: "{hits} de {chances} días entre semana"
  weekend: "{hits} de {chances} días de fin de semana"
  such_days: "{hits} de {chances} días así"
  times: "{hits} de {chances} veces"
acts:
  any:
    "on": "{name} se enciende"
    "off": "{name} se apaga"
    open: "{name} se abre"
    closed: "{name} se cierra"
    locked: "{name} se bloquea"
    unlocked: "{name} se desbloquea"
    playing: "{name} empieza a reproducir"
    heat: "{name} se pone a calentar"
    cool: "{name} se pone a enfriar"
  door: &opening
    "on": "{name} se abre"
    "off": "{name} se cierra"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name} detecta a alguien"
    "off": "{name} deja de detectar"
  occupancy: *presence
  presence: *presence
other_act: "{name} pasa a {state}"
with_level: "{act} a {level}"
adjusted: "{name} se ajusta a {level}"
