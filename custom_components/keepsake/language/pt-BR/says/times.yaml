say:
  weekdays: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo]
  on_weekdays: [na segunda-feira, na terça-feira, na quarta-feira, na quinta-feira, na sexta-feira, no sábado, no domingo]
  rule_weekdays: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo]
  months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
  halves: [[24, ""]]
  clock: {one: "à {hour}h{minute}", other: "às {hour}h{minute}"}
  full_hour: {one: "à {hour}h", other: "às {hour}h"}
  yesterday: ontem
  today: hoje
  tomorrow: amanhã
  day: "{on_weekday}, {date}"
  date: "{day} de {month}"
  date_with_year: "{day} de {month} de {year}"
  moment: "{day} {clock}"
  or: " ou "
  every:
    minutes: {one: a cada minuto, other: "a cada {count} minutos"}
    hours: {one: a cada hora, other: "a cada {count} horas"}
    days: {one: todo dia, other: "a cada {count} dias"}
    weeks: {one: toda semana, other: "a cada {count} semanas"}
    months: {one: todo mês, other: "a cada {count} meses"}
    years: {one: todo ano, other: "a cada {count} anos"}
  workdays: de segunda a sexta
  weekends: sábado e domingo
  nth: {1: primeira, 2: segunda, 3: terceira, 4: quarta, 5: quinta, -1: última}
  nth_day: "na {nth} ocorrência de {day}"
  month_day: "no dia {day}"
  last_day: no último dia
  rule_days: "{rule}, {days}"
  rule_months: "{rule} de {months}"
  starting: "{rule}, começando {start}"
  until: "{rule}, até {end}"
  count: {one: "{rule}, uma vez", other: "{rule}, {count} vezes ao todo"}
ask:
  missing: "Quando?"
  unclear: "Não tenho certeza do horário. Em que dia e a que horas?"
  ambiguous: "Você quer dizer {options}?"
  no_day: "Em que dia?"
  no_clock: "A que horas?"
  passed: "Isso seria {time}, que já passou. Para quando você quer?"
