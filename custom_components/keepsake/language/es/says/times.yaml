say:
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  on_weekdays: [el lunes, el martes, el miércoles, el jueves, el viernes, el sábado, el domingo]
  rule_weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  halves: [[24, ""]]
  clock: {one: "a la {hour}:{minute}", other: "a las {hour}:{minute}"}
  full_hour: {one: "a la {hour}:00", other: "a las {hour}:00"}
  yesterday: ayer
  today: hoy
  tomorrow: mañana
  day: "{on_weekday} {date}"
  date: "{day} de {month}"
  date_with_year: "{day} de {month} de {year}"
  moment: "{day} {clock}"
  or: " o "
  every:
    minutes: {one: cada minuto, other: "cada {count} minutos"}
    hours: {one: cada hora, other: "cada {count} horas"}
    days: {one: todos los días, other: "cada {count} días"}
    weeks: {one: cada semana, other: "cada {count} semanas"}
    months: {one: cada mes, other: "cada {count} meses"}
    years: {one: cada año, other: "cada {count} años"}
  # These follow the "el" of `rule_days`.
  workdays: lunes, martes, miércoles, jueves y viernes
  weekends: sábado y el domingo
  nth: {1: primer, 2: segundo, 3: tercer, 4: cuarto, 5: quinto, -1: último}
  nth_day: "{nth} {day}"
  month_day: "día {day}"
  last_day: último día
  rule_days: "{rule}, el {days}"
  rule_months: "{rule} de {months}"
  starting: "{rule}, empezando {start}"
  until: "{rule} (fin: {end})"
  count: {one: "{rule}, una vez", other: "{rule}, {count} veces en total"}
ask:
  missing: "¿Cuándo?"
  unclear: "No tengo claro el momento. ¿Qué día y a qué hora?"
  ambiguous: "¿Quieres decir {options}?"
  no_day: "¿Qué día?"
  no_clock: "¿A qué hora?"
  passed: "Eso sería {time}, que ya pasó. ¿Para cuándo lo quieres?"
