# The article before a number depends on its sound ("il 7", "l'8"), so these do without it.
say:
  day: "{on_weekday} {day} {month} {year}"
  bare: "{weekday} {day} {month} {year}"
  yearly: "il giorno {day} {month}"
  weekend: "nel fine settimana di {weekday} {day} {month} {year}"
  bare_weekend: "fine settimana di {weekday} {day} {month} {year}"
  week: "nella settimana di {weekday} {day} {month} {year}"
  bare_week: "settimana di {weekday} {day} {month} {year}"
  month: "a {month} {year}"
  bare_month: "{month} {year}"
parts:
  morning: "{day} di mattina"
  afternoon: "{day} di pomeriggio"
  evening: "{day} di sera"
  night: "{day} di notte"
