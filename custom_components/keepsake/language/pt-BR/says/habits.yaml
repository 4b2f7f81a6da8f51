time: "{act} por volta das {time} {days}"
below: "Quando {sensor} está abaixo de {value}, {act} por volta das {time} {days}"
above: "Quando {sensor} está acima de {value}, {act} por volta das {time} {days}"
sequence: "{act} em até {delay} depois que {cue}"
sequence_at_night: "À noite, {act} em até {delay} depois que {cue}"
minutes:
  one: um minuto
  other: "{count} minutos"
decimal_mark: ","
days:
  every_day: todos os dias
  weekdays: nos dias úteis
  weekend: nos fins de semana
  some: "({days})"
day_names: [segundas, terças, quartas, quintas, sextas, sábados, domingos]
evidence:
  every_day: "{hits} de {chances} dias"
  weekdays: "{hits} de {chances} dias úteis"
  weekend: "{hits} de {chances} dias de fim de semana"
  such_days: "{hits} de {chances} dias assim"
  times: "{hits} de {chances} vezes"
acts:
  any:
    "on": "{name} liga"
    "off": "{name} desliga"
    open: "{name} abre"
    closed: "{name} fecha"
    locked: "{name} tranca"
    unlocked: "{name} destranca"
    playing: "{name} começa a tocar"
    heat: "{name} passa a aquecer"
    cool: "{name} passa a resfriar"
  door: &opening
    "on": "{name} abre"
    "off": "{name} fecha"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name} detecta alguém"
    "off": "{name} deixa de detectar"
  occupancy: *presence
  presence: *presence
other_act: "{name} muda para {state}"
# A level is a brightness or a set temperature.
with_level: "{act} em {level}"
adjusted: "{name} passa para {level}"
