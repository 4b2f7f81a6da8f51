fields:
  tone: Tom
  behavior_rules: Regras de comportamento
  name: Nome
  mission: Missão
  values: Valores
  habits: Hábitos
  detected_patterns: Padrões
  pending_items: Pendências
  automation_suggestions: Sugestões
  response_style: Estilo de resposta
  preferred_temperature: Temperatura preferida
  interests: Interesses
  observed_patterns: Padrões
of_profile: "{field} ({name})"
changes:
  added: "{field}: entrou “{after}”"
  removed: "{field}: saiu “{before}”"
  altered: "{field}: “{before}” passou a ser “{after}”"
  fading: "Um hábito está sumindo: {after}"
  resumed: "Um hábito voltou: {after}"
  drifted: "Um hábito mudou: {after}"
  faded: "Deixada de lado, pois não voltou a aparecer: “{before}”"
  returned: "De volta ao uso: “{after}”"
  merged: "Unida à sua duplicata: “{before}”"
  merged_into: "Unidas: “{before}” dizia o mesmo que “{after}”, que fica"
  restored: "Voltou a ser uma lembrança separada: “{after}”"
  noted: "Adicionado à experiência: “{after}”"
  withdrawn: "Retirado da experiência: “{before}”"
causes:
  first: Os arquivos antes da primeira revisão semanal
  by_hand: Editado à mão
  weekly_compile: Revisão semanal
  approval: Uma decisão sobre a persona
  rollback: "Volta à versão {restored}"
  undo: "A versão {undid} foi desfeita"
summary:
  one: 1 alteração
  other: "{count} alterações"
record: "Versão {version}: {cause} ({summary})"
reasons:
  no_answer: O modelo não deu uma resposta aproveitável para esta parte da semana.
  unread: A semana foi longa demais, e os registros mais antigos não foram lidos.
  shape: Esta edição está malformada.
  out_of_reach: Só uma pessoa pode alterar isto.
  ownership: Isto levaria algo de um morador para outra pessoa.
  size: O texto é longo demais, ou há edições demais em uma resposta.
  secret: O texto contém uma senha, um código ou um token.
  evidence: Não cita registros suficientes desta semana.
  unsupported: Os registros citados não dizem isto.
  already_there: O arquivo já diz isto.
  not_there: Não há nada assim para remover.
  edited_by_hand: Uma pessoa escreveu, alterou ou removeu isto, e vale a versão dela.
  broken_file: O arquivo precisa ser corrigido antes. Veja Configurações, Reparos.
  too_many: Este arquivo já recebeu as edições da semana.
experience: "Continua dando errado: {problem}"
suggestion: "Automatizar: {habit}"
why: "Um hábito: {habit} ({evidence})"
persona:
  why: Com base no que a casa disse nesta semana.
  invalid: Esta alteração da persona não pode ser feita.
  unwritable: O soul.json só pode ser alterado depois de corrigido. Veja Configurações, Reparos.
  behavior_rules:
    title: Uma nova regra de comportamento
    summary: "O assistente seguirá esta regra em todas as conversas: “{text}”"
    undo: Desfaça esta decisão ou apague a regra do soul.json.
  tone:
    title: Um novo tom
    summary: "O tom que você escreveu para o assistente será trocado por: “{text}”"
    undo: Desfaça esta decisão ou edite o tom no soul.json.
contradiction:
  question: "Duas das minhas lembranças se contradizem.\nMais antiga: “{older}”\nMais recente: “{newer}”\nQual está certa? Você também pode me pedir para esquecer a errada."
  buttons: {older: A mais antiga, newer: A mais recente, both: As duas}
  chosen: "Obrigado. Vou seguir “{text}”"
  kept: Certo, vou manter as duas.
  not_yours: Só a pessoa dona destas lembranças pode responder.
  gone: Uma das duas mudou desde que perguntei, então deixei como estão.
report:
  title: Sua semana com o Keepsake
  learned: "O que aprendi:"
  changed: "O que mudou:"
  suggested: "Sugestões à espera de uma decisão:"
  failures: "O que continuou dando errado:"
  failure: "{problem} ({times} vezes)"
  more: "e mais {count}"
  undo: "Esta é a versão {version}. O painel do Keepsake mostra cada alteração e permite desfazê-la."
  faded:
    one: Uma lembrança foi deixada de lado, pois não voltou a aparecer.
    other: "{count} lembranças foram deixadas de lado, pois não voltaram a aparecer."
  returned:
    one: Uma lembrança deixada de lado voltou a aparecer.
    other: "{count} lembranças deixadas de lado voltaram a aparecer."
  merged:
    one: Uma duplicata foi unida.
    other: "{count} duplicatas foram unidas."
