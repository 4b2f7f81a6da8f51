say:
  weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
  on_weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
  rule_weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
  months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
  halves: [[24, ""]]
  clock: {one: "all'{hour}:{minute}", other: "alle {hour}:{minute}"}
  full_hour: {one: "all'{hour}:00", other: "alle {hour}:00"}
  yesterday: ieri
  today: oggi
  tomorrow: domani
  day: "{on_weekday} {date}"
  date: "{day} {month}"
  date_with_year: "{day} {month} {year}"
  moment: "{day} {clock}"
  or: " o "
  every:
    minutes: {one: ogni minuto, other: "ogni {count} minuti"}
    hours: {one: ogni ora, other: "ogni {count} ore"}
    days: {one: ogni giorno, other: "ogni {count} giorni"}
    weeks: {one: ogni settimana, other: "ogni {count} settimane"}
    months: {one: ogni mese, other: "ogni {count} mesi"}
    years: {one: ogni anno, other: "ogni {count} anni"}
  workdays: dal lunedì al venerdì
  weekends: sabato e domenica
  # "Domenica" is feminine and the other days are not, so the ordinal goes with "volta".
  nth: {1: prima, 2: seconda, 3: terza, 4: quarta, 5: quinta, -1: ultima}
  nth_day: "{day} ({nth} volta nel mese)"
  month_day: "il giorno {day}"
  last_day: l'ultimo giorno
  rule_days: "{rule}, {days}"
  rule_months: "{rule} di {months}"
  starting: "{rule}, a partire da {start}"
  until: "{rule}, fino al giorno {end}"
  count: {one: "{rule}, una volta", other: "{rule}, {count} volte in tutto"}
ask:
  missing: "Quando?"
  unclear: "Non ho capito bene quando. Che giorno e a che ora?"
  ambiguous: "Intendi {options}?"
  no_day: "Che giorno?"
  no_clock: "A che ora?"
  passed: "Sarebbe {time}, che è già passato. Quando intendi?"
