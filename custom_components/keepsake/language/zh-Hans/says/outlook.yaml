event: "{when}：{text}"
early: "要早起：{when}，{text}。"
early_frost: "要早起：{when}，{text}。夜里有霜冻，路上可能结冰，请提前出门。"
window: {one: "{weather}，{names}还开着。", other: "{weather}，{names}还开着。"}
frost: "预计今晚有霜冻，最低 {low} {unit}"
wet: {rain: "预计{when}有雨", snow: "预计{when}有雪"}
when: {today: 今天, tonight: 今晚, tomorrow: 明天}
sentence: "{text}。"
forecast: {evening: "明天：{text}。", morning: "今天：{text}。"}
separator: "，"
degrees: "{high} {unit}"
range: "{low} 到 {high} {unit}"
list: "{name}：{items}"
more: "另外 {count} 项"
unread: "没能读取{names}。"
conditions:
  clear-night: 晴
  cloudy: 阴
  exceptional: 异常天气
  fog: 有雾
  hail: 冰雹
  lightning: 雷电
  lightning-rainy: 雷雨
  partlycloudy: 多云
  pouring: 大雨
  rainy: 有雨
  snowy: 有雪
  snowy-rainy: 雨夹雪
  sunny: 晴
  windy: 有风
  windy-variant: 多云有风
