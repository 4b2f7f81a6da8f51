time: "{act} około {time} {days}"
below: "Gdy {sensor} wskazuje mniej niż {value}, {act} około {time} {days}"
above: "Gdy {sensor} wskazuje więcej niż {value}, {act} około {time} {days}"
sequence: "{act} w ciągu {delay} po tym, jak {cue}"
sequence_at_night: "Wieczorem i w nocy {act} w ciągu {delay} po tym, jak {cue}"
minutes:
  one: minuty
  other: "{count} minut"
decimal_mark: ","
days:
  every_day: codziennie
  weekdays: w dni robocze
  weekend: w weekendy
  some: "{days}"
day_names: [w poniedziałki, we wtorki, w środy, w czwartki, w piątki, w soboty, w niedziele]
evidence:
  every_day: "{hits} z {chances} dni"
  weekdays: "{hits} z {chances} dni roboczych"
  weekend: "{hits} z {chances} dni weekendowych"
  such_days: "{hits} z {chances} takich dni"
  times: "{hits} z {chances} razy"
acts:
  any:
    "on": "{name} włącza się"
    "off": "{name} wyłącza się"
    open: "{name} otwiera się"
    closed: "{name} zamyka się"
    locked: "{name} blokuje się"
    unlocked: "{name} odblokowuje się"
    playing: "{name} zaczyna odtwarzać"
    heat: "{name} przechodzi na grzanie"
    cool: "{name} przechodzi na chłodzenie"
  door: &opening
    "on": "ktoś otwiera „{name}”"
    "off": "ktoś zamyka „{name}”"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name} kogoś wykrywa"
    "off": "{name} przestaje kogokolwiek wykrywać"
  occupancy: *presence
  presence: *presence
other_act: "{name} przechodzi w stan {state}"
with_level: "{act} na {level}"
adjusted: "{name} przestawia się na {level}"
