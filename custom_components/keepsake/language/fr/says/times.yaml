say:
  weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  on_weekdays: [le lundi, le mardi, le mercredi, le jeudi, le vendredi, le samedi, le dimanche]
  rule_weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  halves: [[24, ""]]
  clock: {one: "à {hour}h{minute}", other: "à {hour}h{minute}"}
  full_hour: {one: "à {hour}h", other: "à {hour}h"}
  yesterday: hier
  today: aujourd'hui
  tomorrow: demain
  day: "{on_weekday} {date}"
  day_numbers: {1: 1er}
  date: "{day} {month}"
  date_with_year: "{day} {month} {year}"
  moment: "{day} {clock}"
  or: " ou "
  every:
    minutes: {one: chaque minute, other: "toutes les {count} minutes"}
    hours: {one: toutes les heures, other: "toutes les {count} heures"}
    days: {one: tous les jours, other: "tous les {count} jours"}
    weeks: {one: chaque semaine, other: "toutes les {count} semaines"}
    months: {one: chaque mois, other: "tous les {count} mois"}
    years: {one: chaque année, other: "tous les {count} ans"}
  workdays: jour ouvré
  weekends: samedi et dimanche
  nth: {1: premier, 2: deuxième, 3: troisième, 4: quatrième, 5: cinquième, -1: dernier}
  nth_day: "{nth} {day}"
  month_day: "{day}"
  last_day: dernier jour
  rule_days: "{rule}, le {days}"
  rule_months: "{rule} ({months})"
  starting: "{rule}, en commençant {start}"
  until: "{rule} (fin : {end})"
  count: {one: "{rule}, une seule fois", other: "{rule}, {count} fois en tout"}
ask:
  missing: "Quand ?"
  unclear: "J'ai un doute sur le moment. Quel jour, et à quelle heure ?"
  ambiguous: "Voulez-vous dire {options} ?"
  no_day: "Quel jour ?"
  no_clock: "À quelle heure ?"
  passed: "Ce serait {time}, et c'est déjà passé. Pour quand le voulez-vous ?"
