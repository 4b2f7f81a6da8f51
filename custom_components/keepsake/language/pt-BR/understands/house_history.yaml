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
