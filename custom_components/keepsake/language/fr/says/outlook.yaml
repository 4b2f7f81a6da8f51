event: "{text}, {when}"
early: "La journée commence tôt : {text}, {when}."
early_frost: "La journée commence tôt après une nuit de gel : {text}, {when}. Prévoyez du temps pour le givre."
window: {one: "{weather}, et {names} est en position ouverte.", other: "{weather}, et {names} sont en position ouverte."}
frost: "Du gel est prévu cette nuit, jusqu'à {low} {unit}"
wet: {rain: "De la pluie est prévue {when}", snow: "De la neige est prévue {when}"}
when: {today: aujourd'hui, tonight: cette nuit, tomorrow: demain}
sentence: "{text}."
forecast: {evening: "Demain : {text}.", morning: "Aujourd'hui : {text}."}
separator: ", "
degrees: "{high} {unit}"
range: "de {low} à {high} {unit}"
list: "{name} : {items}"
more: "{count} de plus"
unread: "Je n'ai pas pu lire {names}."
conditions:
  clear-night: ciel dégagé
  cloudy: nuageux
  exceptional: temps exceptionnel
  fog: brouillard
  hail: grêle
  lightning: orages
  lightning-rainy: orages et pluie
  partlycloudy: éclaircies
  pouring: fortes pluies
  rainy: pluie
  snowy: neige
  snowy-rainy: pluie et neige mêlées
  sunny: ensoleillé
  windy: venteux
  windy-variant: venteux et nuageux
