cues: [quando, que, qual, quais, quant, quem, como, aconteceu, ultima vez, minim, maxim, perdi]
variants: []

rules:
  opening: "[ei|oi|ok|então|ah|e|é|hum] [keepsake] [por favor] [[você] (pode|poderia) me (dizer|falar)|me (diz|diga|fala|fale|conta)|[você] sabe|[eu] (quero|queria|gostaria de) saber]"
  closing: "(por favor|obrigado|obrigada|mesmo|no total|ao todo|hein|aí)"
  it: "{name:subject}"
  que: "[(é|foi) que|que]"
  last: "([pela|da|na|a] última vez|por último)"
  when: "(quando|[a|às] que horas|[em] que (hora|horário|dia)|(há|faz) quanto tempo)"
  what_was: "(qual|quais) [foi|foram|é|era]"
  someone: "(eu|nós|a gente|alguém)"
  be: "(foi|foram|ficou|ficaram|esteve|estiveram|estava[m]|passou|(está|estão|tá|fica[m]){present=1})"
  a: "(o|a)[s]"
  ou: "(ou|aram|(a[m]|ar){present=1})"
  state:
    - "(ligad|aces|acendid)<a>{verb=on}|(desligad|apagad)<a>{verb=off}"
    - "(usad<a>|utilizad<a>|funcionando|rodando|trabalhando|em uso|aquecendo|tocando){verb=run}"
    - "abert<a>{verb=open}|fechad<a>{verb=close}|(destrancad|destravad)<a>{verb=unlock}|(trancad|travad)<a>{verb=lock}"
    - "armad<a>{verb=arm}|desarmad<a>{verb=disarm}|(acionad|ativad|detectad)<a>{verb=detect}"
    - "em casa{verb=arrive}|fora [de casa]{verb=leave}"
  acts:
    - "(lig<ou>|liguei|ligamos|acend(eu|eram|i|(e|er){present=1})){verb=on}|(deslig<ou>|desliguei|apag<ou>|apaguei){verb=off}"
    - "((funcion|rod|trabalh|começ|inici|lav|limp|aspir|us)<ou>|usei|usamos){verb=run}|(termin|acab|par)<ou>{verb=finish}"
    - "abr(iu|iram|i|(e|ir){present=1}){verb=open}|(fech<ou>|fechei){verb=close}|(destranc|destrav)<ou>{verb=unlock}|((tranc|trav)<ou>|tranquei){verb=lock}"
    - "arm<ou>{verb=arm}|desarm<ou>{verb=disarm}|((dispar|toc|acion)<ou>|detectou [movimento]){verb=detect}"
  moves: "((cheg|volt)<ou> [(em|a|para|pra) casa]{verb=arrive}|sa(iu|íram|i{present=1}) [de casa]{verb=leave})"
  i_move: "[eu] ((cheguei|voltei) [(em|a|para|pra) casa]{verb=arrive}|saí [de casa]{verb=leave}|(fiquei|estive|estou) <state>){self=1}"
  does: "([se] <acts>|<moves>|<be> <state>)"
  event: "(<it> <does>|[<someone>] <does> <it>|<be> <it> <state>|<i_move>|(houve|teve) <it>{verb=detect}) [sozinh<a>] [<last>]"
  measure: "(temperatura[s]{measure=temperature}|umidade{measure=humidity}|potência{measure=power})"
  low: "(mínim<a>|menor|mais baix<a>)"
  high: "(máxim<a>|maior|mais alt<a>|pico de)"
  both: "(<low> e [a] <high>|<high> e [a] <low>)"
  resource: "((energia [elétrica]|eletricidade|luz|kwh){measure=energy}|água{measure=water}|gás{measure=gas})"
  use: "(gast(ou|aram|amos|ei)|consum(iu|iram|imos|i)|us(ou|aram|amos|ei))"
  home: "([aqui] (em|na) casa|aqui){home=1}"
  hours: "(minuto[s]{hours=0.0166667}|hora[s]{hours=1}|dia[s]{hours=24}|semana[s]{hours=168}|(mês|meses){hours=720})"

recent: ["(n<a>|durante <a>|d<a>) últim<a> [{1..999:amount}] <hours>"]
since: ["desde [as|a|o]"]
period_padding: ["até agora"]
while_out:
  - "(enquanto|quando) [eu|nós|a gente] (estava|estive|tava|estávamos|estivemos|fiquei|ficamos) (fora [de casa]|ausente[s]|no trabalho|viajando)"
  - "(enquanto|quando) [eu|nós|a gente] não (estava|tava|estávamos) [em casa|aqui]"
  - "(desde|depois) que [eu|nós] (saí|saímos) [de casa]"
  - "(na|durante [a]) (minha|nossa) ausência"

questions:
  since:
    - "(há|faz) quanto tempo <que> (<it> (está|estão|tá) <state>|(está|estão|tá) <state> <it>)"
    - "<it> (está|estão|tá) <state> (há|faz) quanto tempo"
  when:
    - "<when> <que> [<last>] <event>"
    - "(quando|qual) foi a última vez [em] que <event>"
    - "<event> <when>"
    - "quando foi o último <it>{verb=detect}"
  why:
    - "(por que|porque|por qual motivo) <que> <event>"
    - "(quem|[o] que|qual automação) <que> (<acts> <it>|deixou <it> <state>|fez <it> <acts>) [<last>]"
    - "<event> (por que|porque)"
  count:
    - "quantas vezes <que> <event>"
    - "<event> quantas vezes"
  often:
    - "com que frequência <event>"
  duration:
    - "[por|durante] (quanto tempo|quantas horas|quantos minutos) <que> <event>"
    - "<event> [por] (quanto tempo|quantas horas)"
    - "<it> <be> [por] (quanto tempo|quantas horas) <state>"
  lowest:
    - "[<what_was>] [<a>] (<measure> <low>|<low> <measure>) [registrada] [<it>]"
    - "<what_was> [<a>] ([valor] <low>|<low> valor) <it>"
    - "<what_was> <it> <low>"
  highest:
    - "[<what_was>] [<a>] (<measure> <high>|<high> <measure>) [registrada] [<it>]"
    - "<what_was> [<a>] ([valor] <high>|<high> valor) <it>"
    - "<what_was> <it> <high>"
  range:
    - "[<what_was>] [<a>] (<measure> <both>|<both> [de|da] [<measure>]) [<it>]"
  mean:
    - "[<what_was>] [a] (<measure> média|média [de|da] [<measure>]) [<it>]"
  used:
    - "quant<a> [de] <resource> <que> ([nós|a gente|eu|a casa|<it>] <use>|<use> <it>)"
    - "quanto <que> (<it> <use>|<use> <it>) (de <resource>|{measure=energy})"
    - "quanto [nós|a gente|eu] <use> de <resource>"
    - "<what_was> o (consumo|gasto) (de <resource> [<it>]|<it>{measure=energy})"
  happened:
    - "[o] que <que> (aconteceu|houve|rolou|se passou) [<home>|(n<a>|em) <it>]"
    - "(aconteceu|houve) (algo|alguma coisa) [<home>|(n<a>|em) <it>]"
    - "o que [eu] perdi [<home>]"

name_fillers: [o, a, os, as, do, da, dos, das, de, "no", na, nos, nas, em, meu, minha, nosso, nossa]
plural_ending: s
kinds:
  light: [luz, luzes, lâmpada, iluminação]
  heating: [aquecimento, aquecedor, calefação]
  cooling: [ar-condicionado, ar, refrigeração]
  thermostat: [termostato]
  fan: [ventilador]
  door: [porta]
  window: [janela]
  garage: [garagem, portão, portão da garagem, porta da garagem]
  blind: [persiana, cortina]
  lock: [fechadura]
  vacuum: [aspirador, robô aspirador, aspirador de pó]
  lawn_mower: [cortador de grama]
  tv: [tv, televisão]
  motion: [movimento, sensor de movimento]
  doorbell: [campainha]
  smoke: [detector de fumaça, alarme de fumaça]
  alarm_control_panel: [alarme]
  temperature: [temperatura]
  humidity: [umidade]
device_parts:
  [
    status, estado, estado de operação, situação, funcionando, em funcionamento, em execução, potência,
    consumo, consumo de energia, energia, energia total, medidor, tomada, interruptor, sensor, contato,
    power, energy, state, running,
  ]
resting_words:
  [
    desligado, desligada, parado, parada, ocioso, ociosa, inativo, inativa, pronto, pronta, concluído,
    concluída, finalizado, finalizada, terminado, terminada, fim, espera, aguardando, agendado,
  ]
paused_words: [pausa, pausado, pausada, erro]

# These forms have no gender, since a device's name doesn't tell its own.
verbs:
  "on": {did: ligou, didnt: não ligou, was: funcionou, wasnt: não funcionou, is: em funcionamento}
  "off": {did: desligou, didnt: não desligou, was: ficou sem funcionar, wasnt: não ficou sem funcionar, is: sem funcionar}
  run: {did: funcionou, didnt: não funcionou, was: funcionou, wasnt: não funcionou, is: em funcionamento}
  finish: {did: terminou, didnt: não terminou nenhum ciclo, was: ficou em repouso, wasnt: não ficou em repouso, is: em repouso}
  open: {did: abriu, didnt: não abriu, was: ficou na posição aberta, wasnt: não ficou na posição aberta, is: na posição aberta}
  close: {did: fechou, didnt: não fechou, was: ficou na posição fechada, wasnt: não ficou na posição fechada, is: na posição fechada}
  unlock: {did: destrancou, didnt: não destrancou, was: ficou sem trancar, wasnt: não ficou sem trancar, is: sem trancar}
  lock: {did: trancou, didnt: não trancou, was: ficou com a tranca fechada, wasnt: não ficou com a tranca fechada, is: com a tranca fechada}
  arm: {did: armou, didnt: não armou, was: ficou no modo armado, wasnt: não ficou no modo armado, is: no modo armado}
  disarm: {did: desarmou, didnt: não desarmou, was: ficou no modo desarmado, wasnt: não ficou no modo desarmado, is: no modo desarmado}
  arrive: {did: chegou em casa, didnt: não chegou em casa, was: ficou em casa, wasnt: não esteve em casa, is: em casa}
  leave: {did: saiu de casa, didnt: não saiu de casa, was: ficou fora, wasnt: não esteve fora, is: fora de casa}
  detect: {did: disparou, didnt: não disparou, was: detectou algo, wasnt: não detectou nada, is: detectando algo}
  clear: {did: voltou ao normal, didnt: não voltou ao normal, was: ficou sem detectar nada, wasnt: não ficou sem detectar nada, is: sem detectar nada}
  happen: {did: disparou, didnt: não disparou, was: disparou, wasnt: não disparou, is: em uso}

causes:
  automation: "a automação “{name}”"
  unnamed_automation: uma automação
  script: "o script “{name}”"
  scene: "a cena “{name}”"
  person: "{name}, pelo Home Assistant"
  command: um comando sem usuário no Home Assistant, como um pedido por voz
  device: o próprio dispositivo, ou alguém no interruptor ou aplicativo dele
  reconnected: o próprio dispositivo, ao voltar a ficar disponível
  by_hand: alguém, e não uma automação
  unknown: desconhecida
  through: "{cause}, com o script “{name}”"
  triggered: "{cause}, cujo gatilho foi {trigger}"
  started: "{cause}, a pedido de {name}"
triggers:
  state: "a mudança de {name} para {state}"
  entity: "{name}"
  hidden: algo que não está exposto ao assistente
  time: o horário
  sunrise: o nascer do sol
  sunset: o pôr do sol
  sun: a posição do sol
  start: a inicialização do Home Assistant
  template: um template
  message: uma mensagem de outro sistema
  event: um evento, como o toque em um botão
  tag: a leitura de uma tag
  calendar: um calendário

say:
  last: "{name} {did} pela última vez {when}."
  at: "{name} {did} {when}."
  lasted: "Durou {length}, e terminou {when}."
  still: "Ainda está {is}."
  ongoing: "{name} está {is} há {length}. Isso começou {when}."
  all_along: "{name} está {is} desde o início dos registros, {when}."
  not_since: "{name} {didnt} no período que os registros cobrem. Eles começam {when}, e não sei o que houve antes."
  count: "{name} {did} {times} {period}."
  count_and_last: "{name} {did} {times}, a última {when}."
  duration: "{name} {was} por {length} {period}."
  overall: "O total foi de {length} {period}, contando o tempo com pelo menos um deles."
  never_did: "{name} {didnt} {period}."
  never_was: "{name} {wasnt} {period}."
  why: "{name} {did} {when}. A causa foi {cause}."
  why_unknown: "{name} {did} {when}. Não sei qual foi a causa."
  lowest: "O mínimo de {name} foi {amount}, {when}."
  highest: "O máximo de {name} foi {amount}, {when}."
  mean: "A média de {name} foi {amount} {period}."
  used: "{name} mediu {amount} {period}."
  more: {one: Há mais um., other: "Há mais {count}."}
  more_happened: {one: Houve mais uma coisa menor., other: "Houve mais {count} coisas menores."}
  alarm: "{name} disparou {when}."
  note: "Anotado {when}: {text}."
  quiet: "Nada de importante aconteceu {period}."
  absence: "Você saiu {left} e chegou em casa {back}."
  absence_ongoing: "Você saiu {left}."
  guests: "Não conto o histórico da casa aqui enquanto o modo de visitas está ligado."
  no_absence: "Não tenho registro de que você tenha saído nesse período."
  no_person: "Não sei quando você esteve fora, porque não sei quem está perguntando."
  not_here: "Não conto suas saídas e chegadas onde outros podem ouvir. Pergunte em particular."
  known_from: "Os registros completos só começam {when}, então não sei tudo o que houve antes."
  from_notes: "Isso vem das minhas anotações, que podem ter lacunas."
  from_hours: "Isso vem das estatísticas por hora, então é aproximado."
  offline: "{name} ficou indisponível por {length}, e não sei o que houve nesse tempo."
  unknown: "Não sei. Não há registro de {name} nesse período."
  not_recorded: "Não sei, porque o Home Assistant não grava o histórico de {name}."
  nothing_known: "Não sei. Não há registro desse período."
  in_area: "{name} ({area})"
  today: hoje
  past_week: nos últimos 7 dias
  while_out: enquanto você estava fora
  roughly: "{when}, com margem de uma hora"
  twice: duas vezes
  times: {one: uma vez, other: "{count} vezes"}
  seconds: {one: 1 segundo, other: "{count} segundos"}
  minutes: {one: 1 minuto, other: "{count} minutos"}
  hours: {one: 1 hora, other: "{count} horas"}
  days: {one: 1 dia, other: "{count} dias"}
  length_joiner: " e "
  decimal_mark: ","
