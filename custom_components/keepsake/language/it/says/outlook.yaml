event: "{text}, {when}"
early: "Si comincia presto: {text}, {when}."
early_frost: "Si comincia presto dopo una notte di gelo: {text}, {when}. Calcola un po' di tempo per il ghiaccio."
window: {one: "{weather}, e c'è da chiudere {names}.", other: "{weather}, e ci sono da chiudere {names}."}
frost: "Stanotte è previsto gelo, fino a {low} {unit}"
wet: {rain: "È prevista pioggia {when}", snow: "È prevista neve {when}"}
when: {today: oggi, tonight: stanotte, tomorrow: domani}
sentence: "{text}."
forecast: {evening: "Domani: {text}.", morning: "Oggi: {text}."}
separator: ", "
degrees: "{high} {unit}"
range: "da {low} a {high} {unit}"
list: "{name}: {items}"
more: "altri {count}"
unread: "Non ho potuto leggere {names}."
conditions:
  clear-night: sereno
  cloudy: nuvoloso
  exceptional: tempo eccezionale
  fog: nebbia
  hail: grandine
  lightning: temporali
  lightning-rainy: temporali con pioggia
  partlycloudy: parzialmente nuvoloso
  pouring: pioggia forte
  rainy: pioggia
  snowy: neve
  snowy-rainy: nevischio
  sunny: soleggiato
  windy: ventoso
  windy-variant: ventoso e nuvoloso
