event: "{text}, {when}"
early: "An early start: {text}, {when}."
early_frost: "An early start after a frosty night: {text}, {when}. Allow time for ice."
window: {one: "{weather}, and {names} is open.", other: "{weather}, and {names} are open."}
frost: "Frost is forecast tonight, down to {low} {unit}"
wet: {rain: "Rain is forecast {when}", snow: "Snow is forecast {when}"}
when: {today: today, tonight: tonight, tomorrow: tomorrow}
sentence: "{text}."
forecast: {evening: "Tomorrow: {text}.", morning: "Today: {text}."}
separator: ", "
degrees: "{high} {unit}"
range: "{low} to {high} {unit}"
list: "{name}: {items}"
more: "{count} more"
unread: "I couldn't read {names}."
conditions:
  clear-night: clear
  cloudy: cloudy
  exceptional: exceptional weather
  fog: fog
  hail: hail
  lightning: thunderstorms
  lightning-rainy: thunderstorms with rain
  partlycloudy: partly cloudy
  pouring: heavy rain
  rainy: rain
  snowy: snow
  snowy-rainy: sleet
  sunny: sunny
  windy: windy
  windy-variant: windy and cloudy
