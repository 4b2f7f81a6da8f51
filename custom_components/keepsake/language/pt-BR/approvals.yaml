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
