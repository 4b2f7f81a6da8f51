say:
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  on_weekdays: [am Montag, am Dienstag, am Mittwoch, am Donnerstag, am Freitag, am Samstag, am Sonntag]
  rule_weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  halves: [[12, vormittags], [24, nachmittags]]
  clock: {one: "um {hour}:{minute} Uhr", other: "um {hour}:{minute} Uhr"}
  full_hour: {one: "um {hour} Uhr", other: "um {hour} Uhr"}
  yesterday: gestern
  today: heute
  tomorrow: morgen
  day: "{on_weekday}, {date}"
  date: "{day}. {month}"
  date_with_year: "{day}. {month} {year}"
  moment: "{day} {clock}"
  or: " oder "
  every:
    minutes: {one: jede Minute, other: "alle {count} Minuten"}
    hours: {one: jede Stunde, other: "alle {count} Stunden"}
    days: {one: jeden Tag, other: "alle {count} Tage"}
    weeks: {one: jede Woche, other: "alle {count} Wochen"}
    months: {one: jeden Monat, other: "alle {count} Monate"}
    years: {one: jedes Jahr, other: "alle {count} Jahre"}
  workdays: Montag bis Freitag
  weekends: Samstag und Sonntag
  nth: {1: ersten, 2: zweiten, 3: dritten, 4: vierten, 5: fünften, -1: letzten}
  nth_day: "{nth} {day}"
  month_day: "{day}."
  last_day: letzten Tag
  rule_days: "{rule} am {days}"
  rule_months: "{rule} im {months}"
  starting: "{rule}, erstmals {start}"
  until: "{rule}, Ende: {end}"
  count: {one: "{rule}, einmal", other: "{rule}, insgesamt {count}-mal"}
ask:
  missing: "Wann?"
  unclear: "Bei der Zeit bin ich nicht sicher. Welchen Tag und welche Uhrzeit meinst du?"
  ambiguous: "Meinst du {options}?"
  no_day: "An welchem Tag?"
  no_clock: "Um wie viel Uhr?"
  passed: "Das wäre {time}, und das ist schon vorbei. Wann meinst du?"
