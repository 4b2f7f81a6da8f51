kinds:
  safety: alerta de segurança
  threshold: fora do limite
  left_open: sem fechar
  left_on: luz acesa
  low_battery: baterias fracas
  freezing: perto de congelar
  entry: entrada na casa vazia
  too_warm: quente demais
  problem: problemas
  unavailable: indisponível
  integration_down: quedas
  silent: sem dar sinal
  unusual_hour: atividade em horários incomuns
  unusual_value: leituras incomuns
  error: erros
  own_error: erros
  automation_error: erros
  provider_outage: quedas
  update: atualizações
mute:
  kind: "{name} ({kind})"
  until: "{what}, adiado até {time}"
chat:
  muted: "Não vou mais avisar sobre {name}. Para desfazer, peça para eu voltar a avisar."
  snoozed: "Não vou falar de {name} por um dia."
  safety: "Vou continuar avisando sobre {name}: alertas de segurança não podem ser silenciados."
  unmuted: "Vou voltar a avisar sobre {name}."
  list: "Silenciados: {mutes}."
  none: "Nada está silenciado."
guests: "O modo visitas está ligado, então não leio memórias aqui."
alert:
  memory: "Você me disse: {memory}"
  safety_title: "Alerta de segurança"
  more: "E mais {count}, que você pode ver no painel do Keepsake."
buttons:
  ok: "Entendi"
  snooze: "Adiar um dia"
  never: "Nunca mais"
  undo: "Desfazer"
pressed:
  noted: "Anotado. Só aviso de novo se piorar."
  snoozed: "Adiado por um dia."
  which: "Sobre qual não devo mais avisar?"
  muted: "Silenciado: {what}."
  undone: "Não está mais silenciado."
  stale: "Esse botão não vale mais."
  unsaved: "Não consegui salvar. Veja em Configurações → Reparos."
briefing:
  attention: "Merece atenção"
  earlier: "Mais cedo"
  over: "{name} ({kind}): voltou ao normal {time}."
  unusual: "Fora do comum"
  unusual_many: "Incomum para o horário: {names}."
  health: "Saúde da casa"
  open: "Ainda em aberto: {names}."
  other_errors: {one: "Há mais um erro no log, de {names}.", other: "Há mais {count} erros no log, de {names}."}
  updates: "Atualizações"
  updates_many: "Prontas para instalar: {names}."
doing:
  caretaker: verificar a casa
  briefing: escrever o resumo do dia
  weekly: compilar a semana
  habits: procurar hábitos
  approvals: executar uma decisão
  automations: cuidar de uma automação
  search: pesquisar na memória
  recall: pesquisar na memória
  dialogue: responder em uma conversa
  conversation: responder em uma conversa
  channels: enviar uma mensagem
  panel: exibir o painel
  memory: ler ou gravar a memória
  scheduler: executar uma tarefa agendada
working: fazer o seu trabalho
