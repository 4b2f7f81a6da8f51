say:
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  on_weekdays: [on Monday, on Tuesday, on Wednesday, on Thursday, on Friday, on Saturday, on Sunday]
  rule_weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  # Each name holds until the hour before it.
  halves: [[12, am], [24, pm]]
  # `one` is for one o'clock. {hour} runs to 23.
  clock: {one: "at {hour12}:{minute} {half}", other: "at {hour12}:{minute} {half}"}
  full_hour: {one: "at {hour12} {half}", other: "at {hour12} {half}"}
  yesterday: yesterday
  today: today
  tomorrow: tomorrow
  day: "{on_weekday} {date}"
  # `day_numbers` may spell single days of the month, as French does with {1: 1er}.
  date: "{day} {month}"
  date_with_year: "{day} {month} {year}"
  moment: "{day} {clock}"
  or: " or "
  every:
    minutes: {one: every minute, other: "every {count} minutes"}
    hours: {one: every hour, other: "every {count} hours"}
    days: {one: every day, other: "every {count} days"}
    weeks: {one: every week, other: "every {count} weeks"}
    months: {one: every month, other: "every {count} months"}
    years: {one: every year, other: "every {count} years"}
  workdays: Monday to Friday
  weekends: Saturday and Sunday
  nth: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, -1: last}
  nth_day: "the {nth} {day}"
  month_day: "day {day}"
  last_day: the last day
  rule_days: "{rule} on {days}"
  rule_months: "{rule} of {months}"
  starting: "{rule}, starting {start}"
  until: "{rule}, until {end}"
  count: {one: "{rule}, once", other: "{rule}, {count} times in all"}
ask:
  missing: "When?"
  unclear: "I'm not sure of the time. Which day and time do you mean?"
  ambiguous: "Do you mean {options}?"
  no_day: "On which day?"
  no_clock: "At what time?"
  passed: "That would be {time}, which has passed. When do you mean?"
