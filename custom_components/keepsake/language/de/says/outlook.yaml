event: "{text}, {when}"
early: "Es geht früh los: {text}, {when}."
early_frost: "Es geht nach einer Frostnacht früh los: {text}, {when}. Plane Zeit für Eis und Glätte ein."
window: {one: "{weather}, und {names} ist offen.", other: "{weather}, und {names} sind offen."}
frost: "Heute Nacht wird Frost erwartet, bis {low} {unit}"
wet: {rain: "Für {when} ist Regen angesagt", snow: "Für {when} ist Schnee angesagt"}
when: {today: heute, tonight: heute Nacht, tomorrow: morgen}
sentence: "{text}."
forecast: {evening: "Morgen: {text}.", morning: "Heute: {text}."}
separator: ", "
degrees: "{high} {unit}"
range: "{low} bis {high} {unit}"
list: "{name}: {items}"
more: "{count} weitere"
unread: "Ich konnte {names} nicht lesen."
conditions:
  clear-night: klar
  cloudy: bewölkt
  exceptional: außergewöhnliches Wetter
  fog: Nebel
  hail: Hagel
  lightning: Gewitter
  lightning-rainy: Gewitter mit Regen
  partlycloudy: teilweise bewölkt
  pouring: Starkregen
  rainy: Regen
  snowy: Schnee
  snowy-rainy: Schneeregen
  sunny: sonnig
  windy: windig
  windy-variant: windig und bewölkt
