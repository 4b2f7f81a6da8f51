kinds:
  safety: safety alert
  threshold: past its limit
  left_open: left open
  left_on: left on
  low_battery: low batteries
  freezing: near freezing
  entry: entry into the empty home
  too_warm: too warm
  problem: problems
  unavailable: unavailable
  integration_down: outages
  silent: not reporting
  unusual_hour: activity at unusual hours
  unusual_value: unusual readings
  error: errors
  own_error: errors
  automation_error: errors
  provider_outage: outages
  update: updates
mute:
  kind: "{name} ({kind})"
  until: "{what}, snoozed until {time}"
chat:
  muted: "I'll stop telling you about {name}. To undo that, ask me to tell you about it again."
  snoozed: "I won't mention {name} for a day."
  safety: "I'll keep telling you about {name}: safety alerts can't be muted."
  unmuted: "I'll tell you about {name} again."
  list: "Muted: {mutes}."
  none: "Nothing is muted."
  # For the model, so it stays in English.
  hint: "No watched device has that name, so no alert was muted. Don't say that one was."
guests: "Guest mode is on, so I'm not reading out memories here."
alert:
  memory: "You told me: {memory}"
  safety_title: "Safety alert"
  more: "And {count} more, which you can see in Keepsake's panel."
buttons:
  ok: "Got it"
  snooze: "Snooze a day"
  never: "Never this"
  undo: "Undo"
pressed:
  noted: "Noted. I'll only speak up again if it gets worse."
  snoozed: "Snoozed for a day."
  which: "Which one should I never mention?"
  muted: "Muted: {what}."
  undone: "No longer muted."
  stale: "That button no longer applies."
  unsaved: "I couldn't save that. Look under Settings → Repairs."
briefing:
  attention: "Needs a look"
  earlier: "Earlier today"
  over: "{name} ({kind}): back to normal by {time}."
  unusual: "Out of the ordinary"
  unusual_many: "Unusual for the hour: {names}."
  health: "Health"
  open: "Still open: {names}."
  other_errors: {one: "One other error is in the log, from {names}.", other: "{count} other errors are in the log, from {names}."}
  updates: "Updates"
  updates_many: "Ready to install: {names}."
# What Keepsake was doing, by a part of the path of the code that failed. The first that fits wins.
doing:
  caretaker: checking the house
  briefing: writing the briefing
  weekly: compiling the week
  habits: looking for habits
  approvals: carrying out a decision
  automations: managing an automation
  search: searching its memory
  recall: searching its memory
  dialogue: answering in a conversation
  conversation: answering in a conversation
  channels: sending a message
  panel: serving its panel
  memory: reading or saving its memory
  scheduler: running a scheduled job
working: doing its work
