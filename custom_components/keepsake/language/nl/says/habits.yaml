time: "{act} rond {time}, {days}"
below: "{act} rond {time}, {days}, als {sensor} onder {value} is"
above: "{act} rond {time}, {days}, als {sensor} boven {value} is"
sequence: "{cue}, en binnen {delay} volgt: {act}"
sequence_at_night: "'s Avonds en 's nachts: {cue}, en binnen {delay} volgt: {act}"
minutes:
  one: een minuut
  other: "{count} minuten"
decimal_mark: ","
days:
  every_day: elke dag
  weekdays: op werkdagen
  weekend: in het weekend
  some: "op {days}"
day_names: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
evidence:
  every_day: "{hits} van de {chances} dagen"
  weekdays: "{hits} van de {chances} werkdagen"
  weekend: "{hits} van de {chances} weekenddagen"
  such_days: "{hits} van {chances} van zulke dagen"
  times: "{hits} van de {chances} keer"
acts:
  any:
    "on": "{name} gaat aan"
    "off": "{name} gaat uit"
    open: "{name} gaat open"
    closed: "{name} gaat dicht"
    locked: "{name} gaat op slot"
    unlocked: "{name} gaat van het slot"
    playing: "{name} begint te spelen"
    heat: "{name} gaat verwarmen"
    cool: "{name} gaat koelen"
  door: &opening
    "on": "{name} gaat open"
    "off": "{name} gaat dicht"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name} merkt iemand op"
    "off": "{name} merkt niemand meer op"
  occupancy: *presence
  presence: *presence
other_act: "{name} gaat op {state}"
with_level: "{act} op {level}"
adjusted: "{name} gaat op {level}"
