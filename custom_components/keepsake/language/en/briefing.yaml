title: "Daily briefing"
opening: "Here is your day at home."
quiet: "A quiet day at home: nothing to report, and nothing is waiting for you."
nothing: "Nothing happened today, and nothing is open."
more: "and {count} more"
headings:
  errors: "What went wrong"
  events: "Around the house"
  conversations: "What we talked about"
  memories: "New in my memory"
  open: "Still open"
event: "{text} ({time})"
changes: "{name}: {count} changes, last to {state} at {time}"
repeated: {one: "{text}", other: "{text}, {count} times"}
conversations: {one: "One conversation", other: "{count} conversations"}
overdue: {one: "{text} (was due yesterday)", other: "{text} ({count} days overdue)"}
due_today: "{text} (due today)"
due_in: {one: "{text} (due tomorrow)", other: "{text} (due in {count} days)"}
