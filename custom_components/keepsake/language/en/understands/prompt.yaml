# A fact with one of these words is shown to a model with who said it.
first_person: I, I'm, I've, I'll, I'd, im, ive, me, my, mine, myself
# A fact with one of these is shown with its date.
relative_time: >-
  today, tonight, tomorrow, yesterday, ago, next week, next month, next year, last week, last month, last year, last night,
  this week, this weekend, this month, this year, this morning, this afternoon, this evening, years old, months old, weeks,
  currently, at the moment, for now, recently, soon
