time: "{act} verso le {time} {days}"
below: "Quando {sensor} è sotto {value}, {act} verso le {time} {days}"
above: "Quando {sensor} è sopra {value}, {act} verso le {time} {days}"
sequence: "{act} entro {delay} da quando {cue}"
sequence_at_night: "Di sera e di notte, {act} entro {delay} da quando {cue}"
minutes:
  one: un minuto
  other: "{count} minuti"
decimal_mark: ","
days:
  every_day: ogni giorno
  weekdays: nei giorni feriali
  weekend: nel fine settimana
  some: "di {days}"
day_names: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
evidence:
  every_day: "{hits} giorni su {chances}"
  weekdays: "{hits} giorni feriali su {chances}"
  weekend: "{hits} giorni del fine settimana su {chances}"
  such_days: "{hits} di questi giorni su {chances}"
  times: "{hits} volte su {chances}"
acts:
  any:
    "on": "{name} si accende"
    "off": "{name} si spegne"
    open: "{name} si apre"
    closed: "{name} si chiude"
    locked: "{name} si blocca"
    unlocked: "{name} si sblocca"
    playing: "{name} avvia la riproduzione"
    heat: "{name} passa al riscaldamento"
    cool: "{name} passa al raffreddamento"
  door: &opening
    "on": "{name} si apre"
    "off": "{name} si chiude"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name} rileva qualcuno"
    "off": "{name} non rileva più nessuno"
  occupancy: *presence
  presence: *presence
other_act: "{name} passa a {state}"
with_level: "{act} a {level}"
adjusted: "{name} passa a {level}"
