event: "{text}, {when}"
early: "Vroeg op: {text}, {when}."
early_frost: "Vroeg op na een nacht met vorst: {text}, {when}. Reken op krabben en gladheid."
window: {one: "{weather}, en {names} staat open.", other: "{weather}, en {names} staan open."}
frost: "Vannacht wordt vorst verwacht, tot {low} {unit}"
wet: {rain: "Er wordt {when} regen verwacht", snow: "Er wordt {when} sneeuw verwacht"}
when: {today: vandaag, tonight: vannacht, tomorrow: morgen}
sentence: "{text}."
forecast: {evening: "Morgen: {text}.", morning: "Vandaag: {text}."}
separator: ", "
degrees: "{high} {unit}"
range: "{low} tot {high} {unit}"
list: "{name}: {items}"
more: "nog {count}"
unread: "Ik kon {names} niet lezen."
conditions:
  clear-night: helder
  cloudy: bewolkt
  exceptional: uitzonderlijk weer
  fog: mist
  hail: hagel
  lightning: onweer
  lightning-rainy: onweer met regen
  partlycloudy: half bewolkt
  pouring: zware regen
  rainy: regen
  snowy: sneeuw
  snowy-rainy: natte sneeuw
  sunny: zonnig
  windy: winderig
  windy-variant: winderig en bewolkt
