time: "{act} around {time} {days}"
below: "When {sensor} is below {value}, {act} around {time} {days}"
above: "When {sensor} is above {value}, {act} around {time} {days}"
sequence: "{act} within {delay} after {cue}"
sequence_at_night: "In the evening and at night, {act} within {delay} after {cue}"
minutes:
  one: a minute
  other: "{count} minutes"
decimal_mark: "."
days:
  every_day: each day
  weekdays: on weekdays
  weekend: at weekends
  some: "on {days}"
day_names: [Mondays, Tuesdays, Wednesdays, Thursdays, Fridays, Saturdays, Sundays]
evidence:
  every_day: "{hits} of {chances} days"
  weekdays: "{hits} of {chances} weekdays"
  weekend: "{hits} of {chances} weekend days"
  such_days: "{hits} of {chances} such days"
  times: "{hits} of {chances} times"
# By device class, then by domain, then `any`.
acts:
  any:
    "on": "{name} goes on"
    "off": "{name} goes off"
    open: "{name} opens"
    closed: "{name} closes"
    locked: "{name} is locked"
    unlocked: "{name} is unlocked"
    playing: "{name} starts playing"
    heat: "{name} is set to heat"
    cool: "{name} is set to cool"
  door: &opening
    "on": "{name} opens"
    "off": "{name} closes"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name} notices someone"
    "off": "{name} goes quiet"
  occupancy: *presence
  presence: *presence
other_act: "{name} is set to {state}"
# A level is a brightness or a set temperature.
with_level: "{act} at {level}"
adjusted: "{name} is set to {level}"
