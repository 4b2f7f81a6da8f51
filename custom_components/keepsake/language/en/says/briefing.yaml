title:
  evening: "Daily briefing"
  morning: "Morning briefing"
quiet:
  evening: "A quiet day at home: nothing new to report."
  morning: "Good morning. Nothing is planned or due today."
nothing: "Nothing else happened today."
more: "and {count} more"
headings:
  heads_up: "Heads up"
  to_do: "To do"
  dates: "Dates to remember"
  calendar: "On the calendar"
  weather: "Weather"
  lists: "On your lists"
  unread: "Missing from this briefing"
  errors: "What went wrong"
  events: "Around the house"
  memories: "New in my memory"
  open: "Still open"
event: "{text} ({time})"
changes: "{name}: {count} changes, last to {state} at {time}"
repeated: {one: "{text}", other: "{text}, {count} times"}
overdue: {one: "{text} (was due yesterday)", other: "{text} ({count} days overdue)"}
due_today: "{text} (due today)"
due_in: {one: "{text} (due tomorrow)", other: "{text} (due in {count} days)"}
dates:
  today: "Today: {text}"
  tomorrow: "Tomorrow: {text}"
  in_days: "In {count} days: {text}"
  month: "In {month}: {text}"
guests: "I'll keep the briefing to myself while guests are here."
spoken: {gap: " ", stop: ".", ends: [".", "!", "?", "…"]}
