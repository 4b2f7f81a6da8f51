say:
  weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
  on_weekdays: [op maandag, op dinsdag, op woensdag, op donderdag, op vrijdag, op zaterdag, op zondag]
  rule_weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
  months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
  halves: [[6, "'s nachts"], [12, "'s ochtends"], [18, "'s middags"], [24, "'s avonds"]]
  clock: {one: "om {hour}:{minute}", other: "om {hour}:{minute}"}
  full_hour: {one: "om {hour12} uur {half}", other: "om {hour12} uur {half}"}
  yesterday: gisteren
  today: vandaag
  tomorrow: morgen
  day: "{on_weekday} {date}"
  date: "{day} {month}"
  date_with_year: "{day} {month} {year}"
  moment: "{day} {clock}"
  or: " of "
  every:
    minutes: {one: elke minuut, other: "elke {count} minuten"}
    hours: {one: elk uur, other: "elke {count} uur"}
    days: {one: elke dag, other: "elke {count} dagen"}
    weeks: {one: elke week, other: "elke {count} weken"}
    months: {one: elke maand, other: "elke {count} maanden"}
    years: {one: elk jaar, other: "elke {count} jaar"}
  workdays: maandag tot en met vrijdag
  weekends: zaterdag en zondag
  nth: {1: eerste, 2: tweede, 3: derde, 4: vierde, 5: vijfde, -1: laatste}
  nth_day: "de {nth} {day}"
  month_day: "de {day}e"
  last_day: de laatste dag
  rule_days: "{rule} op {days}"
  rule_months: "{rule} van {months}"
  starting: "{rule}, voor het eerst {start}"
  until: "{rule}, tot en met {end}"
  count: {one: "{rule}, één keer", other: "{rule}, {count} keer in totaal"}
ask:
  missing: "Wanneer?"
  unclear: "Ik weet niet zeker welk tijdstip je bedoelt. Op welke dag, en hoe laat?"
  ambiguous: "Bedoel je {options}?"
  no_day: "Op welke dag?"
  no_clock: "Hoe laat?"
  passed: "Dat zou {time} zijn, en dat is al voorbij. Wanneer bedoel je?"
