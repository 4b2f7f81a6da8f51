# Model-written commands, and sentences that look like them but must not be taken for them.
# In a pair, the first is taught and the second is not.
en:
  rooms: [kitchen, bedroom, living room, office, hall, bathroom]
  things: [lights, fan, lamp, TV, heater]
  switch:
    - ["turn on the {room} {thing}", "turn off the {room} {thing}"]
    - ["switch the {thing} off in the {room}", "switch the {thing} on in the {room}"]
    - ["{room} {thing} on", "{room} {thing} off"]
  level: ["set the {room} {thing} to {number}%", "{room} {thing} {number}"]
  sayings: [movie time, make it cosy, good night, "I'm home", party mode, time to read]
  negated: ["don't {it}", "do not {it}", "please don't {it}", "never {it}", "no {it}", "not {it}", "could you not {it}", "{it}, not now"]
  asked: ["did you {it}?", "did you {it}", "should I {it}?", "why {it}?", "what does {it} do", "is it {it}", "how do I {it}"]
  asked_by_tone: ["{room} {thing} on?", "is the {room} {thing} on"]
  reminisced: ["as a kid I always said {it}", "yesterday I asked you to {it}", "my dad used to {it}", "remember when we would {it}"]
  polite: ["please {it}", "{it}, please", "Could you {it}?", "Can you please {it}", "Hey, {it}. Thanks!", "would you kindly {it}, thank you"]
zh-Hans:
  rooms: [厨房, 卧室, 客厅, 书房, 走廊, 浴室]
  things: [灯, 风扇, 台灯, 电视, 暖气]
  switch:
    - ["打开{room}的{thing}", "关闭{room}的{thing}"]
    - ["把{room}{thing}关了", "把{room}{thing}开了"]
    - ["{room}开{thing}", "{room}关{thing}"]
  level: ["把{room}的{thing}调到{number}%", "{room}{thing}设为{number}"]
  sayings: [电影时间, 晚安, 我回来了, 派对模式, 该看书了, 睡觉]
  negated: ["不要{it}", "别{it}", "请不要{it}", "不用{it}", "先别{it}", "能不能别{it}", "不{it}"]
  asked: ["{it}吗", "{it}了吗？", "你有没有{it}", "是不是{it}", "为什么{it}", "要不要{it}", "{it}呢", "请问{it}吗"]
  asked_by_tone: ["{room}开{thing}？", "{room}的{thing}开着吗"]
  reminisced: ["小时候我总是{it}", "昨天我让你{it}", "我爸以前常常{it}", "记得我们那时{it}"]
  polite: ["请{it}", "帮我{it}", "麻烦你{it}，谢谢", "{it}吧", "能不能{it}？", "{it}好吗？", "可以帮我{it}吗？"]
pt-BR:
  rooms: [cozinha, suíte, sala, varanda, copa, lavanderia]
  things: [luz, ventoinha, luminária, TV, estufa]
  switch:
    - ["ligue a {thing} da {room}", "desligue a {thing} da {room}"]
    - ["apaga a {thing} na {room}", "acende a {thing} na {room}"]
    - ["{thing} da {room} ligada", "{thing} da {room} desligada"]
  level: ["coloque a {thing} da {room} em {number}%", "{thing} da {room} {number}"]
  sayings: [hora do filme, boa noite, cheguei, modo festa, hora de ler, deixa aconchegante]
  negated: ["não {it}", "nao {it}", "por favor não {it}", "nunca {it}", "nem {it}", "pode não {it}", "{it} não"]
  asked: ["por que {it}?", "será que {it}", "devo dizer {it}?", "o que faz {it}", "quem disse {it}", "é {it}?"]
  asked_by_tone: ["{thing} da {room} ligada?", "a {thing} da {room} está ligada"]
  reminisced: ["quando era criança eu sempre dizia {it}", "ontem eu pedi {it}", "meu pai costumava dizer {it}", "lembro de {it}"]
  polite: ["por favor, {it}", "{it}, por favor", "Oi, {it}. Obrigada!", "{it} pra mim", "por gentileza {it}", "{it}, valeu"]
