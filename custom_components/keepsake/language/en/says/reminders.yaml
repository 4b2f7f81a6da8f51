title: Reminder
briefing: Reminders
someone: someone
set:
  reminder:
    you: "I'll remind you {when}: {text}."
    everyone: "I'll remind everyone {when}: {text}."
    other: "I'll remind {name} {when}: {text}."
  message:
    you: "I'll tell you {when}: {text}."
    everyone: "I'll tell everyone {when}: {text}."
    other: "I'll tell {name} {when}: {text}."
  counts_from_last: "It counts from the last time, so tell me when you do it again."
  already_so: "That is so already, so it's for the next time."
  state_unknown: "Home Assistant has no news of {name} at the moment, and it can only come once there is."
where:
  here: "I'll say it here."
  here_or_phone: "I'll say it here, or send it to you if you're out."
  targets: "It will go to {targets}."
  notifications: "Home Assistant's notifications"
  nowhere: "No phone or chat is linked to {name}, so I can only announce that something is waiting, and keep it in the Keepsake panel."
when:
  now: right away
  over: already due
  arrive_home: {you: when you get home, other: "when {name} gets home"}
  leave_home: {you: when you leave home, other: "when {name} leaves home"}
  arrive: {you: "when you get to {place}", other: "when {name} gets to {place}"}
  leave: {you: "when you leave {place}", other: "when {name} leaves {place}"}
  state: "when {name} is {state}"
  not_before: "{when}, but not before {start}"
  device:
    "on": "when {name} comes on"
    "off": "when {name} goes off"
    open: "when {name} opens"
    closed: "when {name} closes"
    locked: "when {name} is locked"
    unlocked: "when {name} is unlocked"
    started: "when {name} starts"
    finished: "when {name} is done"
    charged: "when {name} is charged"
delivered:
  reminder: {plain: "Reminder: {text}", from: "Reminder from {sender}: {text}"}
  message: {plain: "Message: {text}", from: "Message from {sender}: {text}"}
  again: "It's time again: {text}. The last time was {day}."
  for: "For {name}. {said}"
  late: "This is late: it was due {time}."
  missed: "This is late: it happened while Home Assistant was off."
  removed: "What this was waiting for has been removed from Home Assistant."
  notice: "Something is waiting for {name}. Open Keepsake, or ask it “any messages for me?”."
buttons:
  done: Done
  snooze: Snooze
  finished: "Done."
  snoozed: "It will come again {when}."
  gone: "This reminder is over."
  not_yours: "This reminder is someone else's."
line:
  own: "{text}, {when}"
  other: "{text}, for {name}, {when}"
  more: "and {count} more"
  separator: "; "
list: {one: "There is one reminder: {reminders}.", other: "There are {count} reminders: {reminders}."}
none: "There are no reminders."
none_such: "I can't find such a reminder."
cancelled: "I've cancelled {text}."
cancelled_all: "I've cancelled {count} reminders."
moved: "{text} will now come {when}."
done:
  once: "I've marked {text} as done."
  repeat: "I've marked {text} as done. The next reminder is {when}."
dropped: "All right, I haven't set it."
messages:
  none: "There are no messages."
  more: "Ask again for the other {count}."
  only_shared: "Others may be listening here, so ask from your own phone or chat for private ones."
ask:
  who: "Who is “{name}”: {names}?"
  speaker: "Who is speaking: {names}?"
  which: "There is {reminders}. Which one do you mean?"
  cancel_all: "Shall I cancel all {count} reminders?"
  share: "That sounds private, but I don't know who is speaking, so everyone at home could see and hear it. Shall I set it anyway?"
  forget: "I have the reminder {text}. Shall I forget it for good?"
refused:
  unknown_device: "I can't see a device called “{name}”. It has to be exposed to Assist."
  ambiguous_entity: "More than one device is called “{name}”, so I can't wait for that."
  reminder_unwatchable: "“{name}” doesn't report that, so I can't wait for it."
  unknown_place: "I don't know where “{name}” is. It has to be a zone in Home Assistant."
  reminder_nobody: "Home Assistant has no people yet, so I can't tell who that is."
  reminder_secret: "I haven't set that, because it holds what looks like a password or a code. Say it again without that."
  reminder_clock: "I haven't set that, because Home Assistant's clock looks wrong. Settings → Repairs says more."
  reminder_passed: "That time has passed, so I haven't set it."
  reminder_never: "That repeat would never come, so I haven't set it."
  reminders_too_fast: "No more than {limit} reminders an hour can be set. Try again later."
  too_many_reminders: "There is no room for more than {limit} reminders. Cancel some first."
  too_long: "A reminder can have at most {limit} characters."
  unknown_reminder: "That reminder is no longer there."
kin_fact: "My {kin} is {name}"
