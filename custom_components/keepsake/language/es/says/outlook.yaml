event: "{text}, {when}"
early: "Toca madrugar: {text}, {when}."
early_frost: "Toca madrugar tras una noche de helada: {text}, {when}. Sal con tiempo por el hielo."
window: {one: "{weather}, y {names} sigue sin cerrar.", other: "{weather}, y {names} siguen sin cerrar."}
frost: "Se prevé helada esta noche, con mínimas de {low} {unit}"
wet: {rain: "Se prevé lluvia {when}", snow: "Se prevé nieve {when}"}
when: {today: hoy, tonight: esta noche, tomorrow: mañana}
sentence: "{text}."
forecast: {evening: "Mañana: {text}.", morning: "Hoy: {text}."}
separator: ", "
degrees: "{high} {unit}"
range: "de {low} a {high} {unit}"
list: "{name}: {items}"
more: "{count} más"
unread: "No pude leer {names}."
conditions:
  clear-night: despejado
  cloudy: nublado
  exceptional: tiempo excepcional
  fog: niebla
  hail: granizo
  lightning: tormentas
  lightning-rainy: tormentas con lluvia
  partlycloudy: parcialmente nublado
  pouring: lluvia intensa
  rainy: lluvia
  snowy: nieve
  snowy-rainy: aguanieve
  sunny: soleado
  windy: viento
  windy-variant: viento y nubes
