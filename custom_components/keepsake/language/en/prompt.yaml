# A fact with one of these words is shown to a model with who said it.
first_person: I, I'm, I've, I'll, I'd, im, ive, me, my, mine, myself
# A fact with one of these is shown with its date.
relative_time: >-
  today, tonight, tomorrow, yesterday, ago, next week, next month, next year, last week, last month, last year, last night,
  this week, this weekend, this month, this year, this morning, this afternoon, this evening, years old, months old, weeks,
  currently, at the moment, for now, recently, soon
vital_cut:
  one: "1 vital fact doesn't fit into the prompt, and only a search finds it."
  other: "{count} vital facts don't fit into the prompt, and only a search finds them."
window_remedy: "The agent's context window leaves Keepsake {tokens} tokens. Raise it in the agent's options or on its server, or expose fewer entities."
