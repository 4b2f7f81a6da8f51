event: "{text}, {when}"
early: "O dia começa cedo: {text}, {when}."
early_frost: "O dia começa cedo, depois de uma noite de geada: {text}, {when}. Saia com folga por causa do gelo."
window: {one: "{weather}, e há uma janela aberta: {names}.", other: "{weather}, e há janelas abertas: {names}."}
frost: "Há previsão de geada esta noite, com mínima de {low} {unit}"
wet: {rain: "Há previsão de chuva {when}", snow: "Há previsão de neve {when}"}
when: {today: hoje, tonight: esta noite, tomorrow: amanhã}
sentence: "{text}."
forecast: {evening: "Amanhã: {text}.", morning: "Hoje: {text}."}
separator: ", "
degrees: "{high} {unit}"
range: "de {low} a {high} {unit}"
list: "{name}: {items}"
more: "mais {count}"
unread: "Não consegui ler {names}."
conditions:
  clear-night: céu limpo
  cloudy: nublado
  exceptional: tempo excepcional
  fog: neblina
  hail: granizo
  lightning: trovoadas
  lightning-rainy: chuva com trovoadas
  partlycloudy: parcialmente nublado
  pouring: chuva forte
  rainy: chuva
  snowy: neve
  snowy-rainy: chuva com neve
  sunny: sol
  windy: vento
  windy-variant: vento e nuvens
