time: "{act}, {days} gegen {time}"
below: "{act}, {days} gegen {time}, wenn {sensor} unter {value} liegt"
above: "{act}, {days} gegen {time}, wenn {sensor} über {value} liegt"
sequence: "{cue}, und höchstens {delay} später: {act}"
sequence_at_night: "Abends und nachts: {cue}, und höchstens {delay} später: {act}"
minutes:
  one: eine Minute
  other: "{count} Minuten"
decimal_mark: ","
days:
  every_day: jeden Tag
  weekdays: unter der Woche
  weekend: am Wochenende
  some: "{days}"
day_names: [montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags]
evidence:
  every_day: "an {hits} von {chances} Tagen"
  weekdays: "an {hits} von {chances} Wochentagen"
  weekend: "an {hits} von {chances} Wochenendtagen"
  such_days: "an {hits} von {chances} solchen Tagen"
  times: "in {hits} von {chances} Fällen"
acts:
  any:
    "on": "{name} geht an"
    "off": "{name} geht aus"
    open: "{name} wird geöffnet"
    closed: "{name} wird geschlossen"
    locked: "{name} wird abgeschlossen"
    unlocked: "{name} wird aufgeschlossen"
    playing: "{name} startet die Wiedergabe"
    heat: "{name} wird auf Heizen gestellt"
    cool: "{name} wird auf Kühlen gestellt"
  door: &opening
    "on": "{name} wird geöffnet"
    "off": "{name} wird geschlossen"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name} bemerkt jemanden"
    "off": "{name} bemerkt niemanden mehr"
  occupancy: *presence
  presence: *presence
other_act: "{name} wird auf {state} gestellt"
with_level: "{act} ({level})"
adjusted: "{name} wird auf {level} gestellt"
