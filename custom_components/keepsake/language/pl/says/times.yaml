say:
  weekdays: [poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela]
  on_weekdays: [w poniedziałek, we wtorek, w środę, w czwartek, w piątek, w sobotę, w niedzielę]
  rule_weekdays: [w poniedziałek, we wtorek, w środę, w czwartek, w piątek, w sobotę, w niedzielę]
  # In the genitive, as after a day's number.
  months: [stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października, listopada, grudnia]
  halves: [[24, ""]]
  clock: {one: "o {hour}:{minute}", other: "o {hour}:{minute}"}
  full_hour: {one: "o {hour}:00", other: "o {hour}:00"}
  yesterday: wczoraj
  today: dziś
  tomorrow: jutro
  day: "{on_weekday} {date}"
  date: "{day} {month}"
  date_with_year: "{day} {month} {year}"
  moment: "{day} {clock}"
  or: " czy "
  every:
    minutes: {one: co minutę, few: "co {count} minuty", other: "co {count} minut"}
    hours: {one: co godzinę, few: "co {count} godziny", other: "co {count} godzin"}
    days: {one: codziennie, other: "co {count} dni"}
    weeks: {one: co tydzień, few: "co {count} tygodnie", other: "co {count} tygodni"}
    months: {one: co miesiąc, few: "co {count} miesiące", other: "co {count} miesięcy"}
    years: {one: co roku, few: "co {count} lata", other: "co {count} lat"}
  workdays: od poniedziałku do piątku
  weekends: w sobotę i niedzielę
  nth: {1: pierwszy, 2: drugi, 3: trzeci, 4: czwarty, 5: piąty, -1: ostatni}
  nth_day: "{day} ({nth} taki dzień)"
  month_day: "{day}. dnia"
  last_day: ostatniego dnia
  rule_days: "{rule} {days}"
  rule_months: "{rule} {months}"
  starting: "{rule}, pierwszy raz {start}"
  until: "{rule}, koniec {end}"
  count: {one: "{rule}, jeden raz", other: "{rule}, łącznie {count} razy"}
ask:
  missing: "Kiedy?"
  unclear: "Nie mam pewności co do pory. O który dzień i godzinę chodzi?"
  ambiguous: "Czy ma być {options}?"
  no_day: "Którego dnia?"
  no_clock: "O której godzinie?"
  passed: "To wypada {time}, a ta pora już minęła. Na kiedy ma być?"
