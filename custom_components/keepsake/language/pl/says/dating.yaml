# A bare form follows a preposition, so it leaves out the weekday, which would need that one's case.
say:
  day: "{on_weekday} {day} {month} {year}"
  bare: "{day} {month} {year}"
  yearly: "{day} {month}"
  weekend: "w weekend {day} {month} {year}"
  bare_weekend: "weekend {day} {month} {year}"
  week: "w tygodniu od {day} {month} {year}"
  bare_week: "tygodnia od {day} {month} {year}"
  month: "w ciągu {month} {year}"
  bare_month: "{month} {year}"
parts:
  morning: "{day} rano"
  afternoon: "{day} po południu"
  evening: "{day} wieczorem"
  night: "{day} w nocy"
