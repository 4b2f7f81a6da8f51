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
