done: Pronto.
ask: "Quer que eu execute “{phrase}”?"
left_alone: Tudo bem, não vou fazer.
could_not: "Não consegui executar “{phrase}” agora, e não mudei nada."
half_way:
  done: "Só funcionou em parte. Feito: {steps}."
  none_done: Só funcionou em parte.
  failed: "Falhou: {step}."
  partly: "Falhou para alguns dispositivos: {step}."
  left: "Não tentei: {steps}."
unlearned: "Desculpe. Parei de usar a regra de “{phrase}”."
taught:
  household: "Entendi. Quando alguém disser “{phrase}”, vou fazer isto: {steps}."
  personal: "Entendi. Quando você disser “{phrase}”, vou fazer isto: {steps}."
  sensitive: Não guardo atalhos para fechaduras, alarmes, portões de garagem ou válvulas. Peça a cada vez.
  reserved: "“{phrase}” pode ter outros sentidos numa conversa. Escolha outra frase, por favor."
  unknown_speaker: Não sei quem está falando aqui, então não sei de quem é isso. Diga o nome do dispositivo, por favor.
  not_understood: "Não consigo fazer “{steps}”, então não guardei “{phrase}”. Use o nome de um dispositivo exposto ao Assist."
  impossible: "Não guardei a regra “{phrase}”, porque {problem}."
  untried: "Ainda não sei se consigo fazer “{steps}”. Vou tentar quando ouvir “{phrase}”."
  unavailable: "Guardei “{phrase}” para “{steps}”, mas só vai funcionar quando o dispositivo estiver disponível de novo."
  awaits_approval: "“{phrase}” agora é uma automação, então nada muda até um administrador aprovar no painel do Keepsake. Depois ela vai fazer isto: {steps}."
  everyones: "“{phrase}” é uma automação para todos. Escolha outra frase para você, por favor."
  automation_stays: "“{phrase}” é uma automação, e não consegui pedir a mudança, então ela fica como está. {reason}"
briefing:
  title: Comandos aprendidos
  learned: "Aprendi “{phrase}” e agora faço sem o modelo: {steps}."
  more: "…e mais {count}."
  stopped: "Desativei a regra “{phrase}”: {problem}."
problems:
  corrected: alguém disse que estava errada
  renamed: algo que ela usa mudou de nome
  removed: algo que ela usa não foi encontrado
  unexposed: algo que ela usa não está exposto ao Assist
  tool: o Home Assistant não tem essa ferramenta
  sensitive: ela mexe em fechadura, alarme, portão de garagem ou válvula
  unavailable: algo que ela usa está indisponível
  exported: ela virou uma automação
export:
  reason: "“{phrase}” é um comando que o Keepsake conhece. Como automação, funciona sem o Keepsake, para todos e em qualquer cômodo."
  unfit: Só dá para exportar uma regra ativada, igual para todos, sem parte variável e sem “aqui”, e só se o Home Assistant tiver uma ação para cada passo.
  stale: "Não dá para exportar esta regra: {problem}."
procedure: "Para “{request}”, estes passos funcionaram: {steps}."
does:
  HassTurnOn: ligar {target}
  HassTurnOff: desligar {target}
  HassStopMoving: parar {target}
  HassMediaPause: pausar {target}
  HassMediaUnpause: retomar {target}
  HassMediaNext: avançar a faixa em {target}
  HassMediaPrevious: voltar a faixa em {target}
  HassMediaPlayerMute: silenciar {target}
  HassMediaPlayerUnmute: reativar o som de {target}
  HassMediaSearchAndPlay: tocar em {target}
  HassVacuumStart: iniciar {target}
  HassVacuumCleanArea: limpar com {target}
  HassVacuumReturnToBase: mandar {target} para a base
  HassLawnMowerStartMowing: iniciar {target}
  HassLawnMowerDock: mandar {target} para a base
  script: executar {target}
  other: ajustar {target}
with_settings: "{line} ({settings})"
settings:
  brightness: "brilho {value}%"
  temperature: "temperatura {value}"
  position: "posição {value}%"
  percentage: "velocidade {value}%"
  humidity: "umidade {value}%"
  volume_level: "volume {value}%"
  volume_step: "volume {value}"
  other: "{value}"
things:
  lights: as luzes
  devices: os dispositivos
  in: "{things} em {place}"
step_separator: "; "
