event: "{text}, {when}"
early: "Dzień zacznie się wcześnie: {text}, {when}."
early_frost: "Wczesny początek dnia po mroźnej nocy: {text}, {when}. Dolicz czas na skrobanie szyb."
window: {one: "{weather}, a to jest otwarte: {names}.", other: "{weather}, a otwarte są: {names}."}
frost: "Na tę noc zapowiadany jest mróz, do {low} {unit}"
wet: {rain: "Zapowiadany jest deszcz {when}", snow: "Zapowiadany jest śnieg {when}"}
when: {today: na dziś, tonight: na tę noc, tomorrow: na jutro}
sentence: "{text}."
forecast: {evening: "Jutro: {text}.", morning: "Dziś: {text}."}
separator: ", "
degrees: "{high} {unit}"
range: "od {low} do {high} {unit}"
list: "{name}: {items}"
more: "jeszcze {count}"
unread: "Nie udało się odczytać: {names}."
conditions:
  clear-night: bezchmurnie
  cloudy: pochmurno
  exceptional: wyjątkowe warunki
  fog: mgła
  hail: grad
  lightning: burze
  lightning-rainy: burze z deszczem
  partlycloudy: częściowe zachmurzenie
  pouring: ulewa
  rainy: deszcz
  snowy: śnieg
  snowy-rainy: deszcz ze śniegiem
  sunny: słonecznie
  windy: wietrznie
  windy-variant: wietrznie i pochmurno
