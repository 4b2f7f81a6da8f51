time: "{act} vers {time} {days}"
below: "Quand {sensor} est en dessous de {value}, {act} vers {time} {days}"
above: "Quand {sensor} est au-dessus de {value}, {act} vers {time} {days}"
sequence: "Quand {cue}, {act} en {delay} au plus"
sequence_at_night: "Le soir et la nuit, quand {cue}, {act} en {delay} au plus"
minutes:
  one: une minute
  other: "{count} minutes"
decimal_mark: ","
days:
  every_day: chaque jour
  weekdays: en semaine
  weekend: le week-end
  some: "le {days}"
day_names: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
evidence:
  every_day: "{hits} jours sur {chances}"
  weekdays: "{hits} jours de semaine sur {chances}"
  weekend: "{hits} jours de week-end sur {chances}"
  such_days: "{hits} de ces jours sur {chances}"
  times: "{hits} fois sur {chances}"
acts:
  any:
    "on": "{name} s'allume"
    "off": "{name} s'éteint"
    open: "{name} s'ouvre"
    closed: "{name} se ferme"
    locked: "{name} se verrouille"
    unlocked: "{name} se déverrouille"
    playing: "{name} lance la lecture"
    heat: "{name} passe en mode chauffage"
    cool: "{name} passe en mode climatisation"
  door: &opening
    "on": "{name} s'ouvre"
    "off": "{name} se ferme"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name} détecte quelqu'un"
    "off": "{name} ne détecte plus rien"
  occupancy: *presence
  presence: *presence
other_act: "{name} passe à {state}"
with_level: "{act} à {level}"
adjusted: "{name} passe à {level}"
