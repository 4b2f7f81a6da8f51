card:
  reason: "Motivo: {reason}"
  touches: Envolve {names}.
  more: mais {count}
  if_ignored: Se ninguém aprovar até {day}, a proposta expira e nada muda.
outcome:
  pending: "Aguardando um administrador: {title}."
  approved: "Aprovado: {title}. {result}"
  applying: "Em andamento: {title}."
  applied: "Feito: {title}."
  declined: "Recusado: {title}. Nada mudou."
  expired: "Expirou: {title}. Nada mudou."
  failed: "Não foi feito: {title}. {result}"
  undoing: "Desfazendo: {title}."
  undone: "Desfeito: {title}."
rolled_back: "{failure} Tudo voltou a ser como antes."
not_rolled_back: "{failure} Também não consegui restaurar tudo: {trouble}"
unexpected: Algo inesperado deu errado ({error}); os detalhes estão no log do Home Assistant.
refused:
  not_admin: Só um administrador pode decidir isso.
  not_found: Essa proposta não existe mais.
  unknown_kind: O Keepsake não consegue tratar uma proposta do tipo “{kind}” agora.
  declined_before: Um administrador já recusou isso. É possível reabrir a proposta nas Decisões do Keepsake.
  too_many: Já há {count} propostas aguardando. Um administrador precisa decidir algumas antes.
  altered: A proposta não é a que foi mostrada, então a aprovação não vale.
  outdated: O que ela mudaria já não é o que foi mostrado, então a aprovação não vale. Proponha de novo.
  not_by_voice: Isso não pode ser aprovado por voz. Um administrador pode aprovar nas Decisões do Keepsake ou pelo Telegram.
  not_undoable: Não há nada a desfazer nessa proposta.
  not_reopenable: Essa proposta não pode ser reaberta.
  undo_failed: Não consegui desfazer. {failure}
  gave_up: Isto já falhou duas vezes. Não tente de novo; diga à pessoa o que deu errado.
policy:
  broken: "Nada pode ser proposto ou aprovado até a política em guidelines.json ser corrigida: {mistake}"
  unknown: não existe uma configuração chamada {name}.
  flag: "{name} precisa ser true ou false."
  days: "{name} precisa ser um número inteiro de 1 a 365."
  list: "{name} precisa ser uma lista de textos."
button:
  approve: Aprovar
  decline: Recusar
  undo: Desfazer
  not_admin: Só um administrador pode decidir. Vincule esta conta do Telegram a um administrador nas opções do Keepsake.
notice:
  count: "{count}, nas Decisões do Keepsake"
  title: O Keepsake aguarda uma decisão
  decide: Aprovar ou recusar
  where: "Decida no Home Assistant: {link}"
briefing: Aguardando decisão
chat:
  ask: Nada mudou ainda. Você aprova?
  for_admin: Nada mudou ainda. Um administrador precisa aprovar, nas Decisões do Keepsake ou pelo Telegram.
  spoken: "{title}: um administrador precisa aprovar antes, em Decisões, no painel do Keepsake."
  more:
    one: Há mais uma proposta aguardando. Pergunte “o que está pendente?” para vê-la.
    other: Há mais {count} propostas aguardando. Pergunte “o que está pendente?” para vê-las.
  nothing: Não há nada aguardando decisão.
  ask_undo: "A última mudança foi: {title}. Quer que eu desfaça?"
  nothing_to_undo: Não há nenhuma mudança de automação que eu possa desfazer.
