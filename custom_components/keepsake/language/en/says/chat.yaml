help: "Write to me as you would talk to me. Try “Remember that the spare key is in the shed”."
commands:
  briefing: today so far
  status: how the house and I are doing
  memories: the latest memories, or those on a topic that you add
  goals: the open goals
  help: this list
known: "I know you as {name}. What you say here is private to you."
unknown: "I don't know who you are yet. What you say here is private to this Telegram account, and becomes yours once it is linked. An admin can link you under Settings → Repairs in Home Assistant."
in_group: "This is a group, so I only use what the whole household may know."
problem: "Something in the house needs attention. /briefing has more."
no_problem: "I know of nothing wrong in the house."
agent: "Answers come from {agent}."
agent_away: "{agent} is unavailable, but I can still remember, recall and forget."
memories: {one: "1 memory", other: "{count} memories"}
goals: {one: "1 open goal", other: "{count} open goals"}
paused: "I'm paused, so I start nothing by myself."
repairs:
  one: "1 thing is waiting under Settings → Repairs."
  other: "{count} things are waiting under Settings → Repairs."
latest: "The latest memories:"
found: "I remember:"
no_memories: "I don't remember anything yet."
no_goals: "There are no open goals."
due: "due {date}"
private: private
inferred: my guess
too_many: "I'm still working through your earlier messages, so I've skipped this one. Please send it again in a moment."
failed: "Something went wrong, and I couldn't answer that. Please try again."
interrupted: "Home Assistant stopped before I could answer your last message. If you asked for something, check whether it was done, and send it again if not."
unknown_command: "I don't know that command. /help lists mine."
unreadable: "I can only read text and captions, and listen to voice messages."
voice:
  no_engine: "I can't listen to voice messages yet. An admin can choose a speech-to-text service under Settings → Voice assistants."
  too_long: "That voice message is too long for me. Please keep it under {minutes} minutes."
  unclear: "I couldn't make out that voice message. Please try again, or write it."
late:
  question: "You sent this at {when}, and it has only reached me now: “{text}”\n\nDo you still want it?"
  go: "Yes, go ahead"
  drop: "No"
  going_ahead: "Going ahead."
  dropped: "All right, I've left it."
  expired: "That is no longer waiting. Send it again if you still want it."
  not_yours: "Only the person who sent it can answer that."
