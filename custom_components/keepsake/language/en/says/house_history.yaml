verbs:
  "on": {did: came on, didnt: didn't come on, was: was on, wasnt: wasn't on, is: "on"}
  "off": {did: went off, didnt: didn't go off, was: was off, wasnt: wasn't off, is: "off"}
  run: {did: ran, didnt: didn't run, was: ran, wasnt: didn't run, is: running}
  finish: {did: finished, didnt: didn't finish a run, was: was idle, wasnt: wasn't idle, is: idle}
  open: {did: opened, didnt: didn't open, was: was open, wasnt: wasn't open, is: open}
  close: {did: closed, didnt: didn't close, was: was closed, wasnt: wasn't closed, is: closed}
  unlock: {did: unlocked, didnt: didn't unlock, was: was unlocked, wasnt: wasn't unlocked, is: unlocked}
  lock: {did: locked, didnt: didn't lock, was: was locked, wasnt: wasn't locked, is: locked}
  arm: {did: got armed, didnt: didn't get armed, was: was armed, wasnt: wasn't armed, is: armed}
  disarm: {did: got disarmed, didnt: didn't get disarmed, was: was disarmed, wasnt: wasn't disarmed, is: disarmed}
  arrive: {did: got home, didnt: didn't come home, was: was at home, wasnt: wasn't at home, is: at home}
  leave: {did: left home, didnt: didn't leave home, was: was out, wasnt: wasn't out, is: out}
  detect: {did: triggered, didnt: didn't trigger, was: detected something, wasnt: detected nothing, is: triggered}
  clear: {did: cleared, didnt: didn't clear, was: was clear, wasnt: wasn't clear, is: clear}
  happen: {did: triggered, didnt: didn't trigger, was: triggered, wasnt: didn't trigger, is: triggered}

causes:
  automation: "the automation “{name}”"
  unnamed_automation: an automation
  script: "the script “{name}”"
  scene: "the scene “{name}”"
  person: "{name}, through Home Assistant"
  command: a command in Home Assistant with no user, such as a voice request
  device: the device itself, or someone using its own switch or app
  reconnected: the device itself, as it came back online
  by_hand: someone, and not an automation
  unknown: unknown
  through: "{cause}, with the script “{name}”"
  triggered: "{cause}, triggered by {trigger}"
  started: "{cause}, started by {name}"
triggers:
  state: "{name} changing to {state}"
  entity: "{name}"
  hidden: something that isn't exposed to the assistant
  time: the time of day
  sunrise: sunrise
  sunset: sunset
  sun: the sun's position
  start: Home Assistant starting
  template: a template
  message: a message from another system
  event: an event, such as a button being pressed
  tag: a tag being scanned
  calendar: a calendar

say:
  last: "{name} last {did} {when}."
  at: "{name} {did} {when}."
  lasted: "That lasted {length}, until {when}."
  still: "It is still {is}."
  ongoing: "{name} has been {is} for {length}. That began {when}."
  all_along: "{name} has been {is} for as long as the records go back. They begin {when}."
  not_since: "{name} {didnt} in the time that the records cover. They begin {when}, and I don't know about earlier."
  count: "{name} {did} {times} {period}."
  count_and_last: "{name} {did} {times}, most recently {when}."
  duration: "{name} {was} for {length} {period}."
  overall: "It was {length} {period}, counting the time when at least one was."
  never_did: "{name} {didnt} {period}."
  never_was: "{name} {wasnt} {period}."
  why: "{name} {did} {when}. The cause was {cause}."
  why_unknown: "{name} {did} {when}. I don't know what caused it."
  lowest: "The lowest for {name} was {amount}, {when}."
  highest: "The highest for {name} was {amount}, {when}."
  mean: "{name} averaged {amount} {period}."
  used: "{name} measured {amount} {period}."
  more: {one: There is one more., other: "There are {count} more."}
  more_happened: {one: There was one smaller thing., other: "There were {count} smaller things."}
  alarm: "{name} went off {when}."
  note: "Noted {when}: {text}."
  quiet: "Nothing notable happened {period}."
  absence: "You left {left} and got home {back}."
  absence_ongoing: "You left {left}."
  guests: "I don't tell the house's history here while guest mode is on."
  no_absence: "I have no record of you being out then."
  no_person: "I can't tell when you were out, because I don't know who is asking."
  not_here: "I don't tell your comings and goings where others can hear. Ask me in private."
  known_from: "The full records only begin {when}, so I don't know everything before that."
  from_notes: "That is from my own notes, which may have gaps."
  from_hours: "That is from hourly statistics, so it is rough."
  offline: "{name} was unavailable for {length}, and I don't know about that time."
  unknown: "I don't know. There is no record of {name} for that time."
  not_recorded: "I don't know, because Home Assistant doesn't record the history of {name}."
  nothing_known: "I don't know. There is no record of that time."
  in_area: "{name} ({area})"
  today: today
  past_week: in the last 7 days
  while_out: while you were out
  roughly: "{when}, give or take an hour"
  twice: twice
  times: {one: once, other: "{count} times"}
  seconds: {one: 1 second, other: "{count} seconds"}
  minutes: {one: 1 minute, other: "{count} minutes"}
  hours: {one: 1 hour, other: "{count} hours"}
  days: {one: 1 day, other: "{count} days"}
  length_joiner: " "
  decimal_mark: "."
