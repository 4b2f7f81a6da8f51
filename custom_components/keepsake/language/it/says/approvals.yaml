card:
  reason: "Perché: {reason}"
  touches: Riguarda {names}.
  more: "altri {count}"
  if_ignored: Se nessuno la approva entro {day}, la proposta scade e non cambia nulla.
outcome:
  pending: "In attesa di un amministratore: {title}."
  approved: "Proposta approvata: {title}. {result}"
  applying: "In corso: {title}."
  applied: "Fatto: {title}."
  declined: "Proposta rifiutata: {title}. Non è cambiato nulla."
  expired: "Proposta scaduta: {title}. Non è cambiato nulla."
  failed: "Non eseguito: {title}. {result}"
  undoing: "Annullamento in corso: {title}."
  undone: "Annullato: {title}."
rolled_back: "{failure} È tornato tutto com'era."
not_rolled_back: "{failure} Non ho nemmeno potuto rimettere tutto com'era: {trouble}"
unexpected: C'è stato un errore imprevisto ({error}); i dettagli sono nel registro di Home Assistant.
refused:
  not_admin: Può deciderlo solo un amministratore.
  not_found: Quella proposta non c'è più.
  unknown_kind: Al momento Keepsake non può gestire una proposta di tipo «{kind}».
  declined_before: Un amministratore l'ha già rifiutata. Può riaprirla in Decisioni, nel pannello di Keepsake.
  too_many: "Ci sono già {count} proposte in attesa. Prima un amministratore deve deciderne qualcuna."
  altered: La proposta non è quella che è stata mostrata, quindi l'approvazione non vale.
  outdated: Ciò che cambierebbe non è più quello che è stato mostrato, quindi l'approvazione non vale. Proponila di nuovo.
  not_by_voice: Non si può approvare a voce. Un amministratore può farlo in Decisioni, nel pannello di Keepsake, o su Telegram.
  not_undoable: Per quella proposta non c'è nulla da annullare.
  not_reopenable: Quella proposta non si può riaprire.
  undo_failed: Non ho potuto annullarla. {failure}
  gave_up: È già fallito due volte. Non riprovare; spiega alla persona che cosa è andato storto.
policy:
  broken: "Non si può proporre né approvare nulla finché le regole in guidelines.json non vengono corrette: {mistake}"
  unknown: non esiste un'impostazione chiamata {name}.
  flag: "{name} deve essere true o false."
  days: "{name} deve essere un numero intero da 1 a 365."
  list: "{name} deve essere un elenco di testi."
button:
  approve: Approva
  decline: Rifiuta
  undo: Annulla
  not_admin: Può deciderlo solo un amministratore. Collega questo account Telegram alla persona di un amministratore nelle opzioni di Keepsake.
notice:
  count: "{count}, in Decisioni nel pannello di Keepsake"
  title: Keepsake aspetta una decisione
  decide: Approva o rifiuta
  where: "Decidi in Home Assistant: {link}"
briefing: In attesa di una decisione
chat:
  ask: Non è ancora cambiato nulla. Approvi?
  for_admin: Non è ancora cambiato nulla. Serve l'approvazione di un amministratore, in Decisioni nel pannello di Keepsake o su Telegram.
  spoken: "{title}: prima serve l'approvazione di un amministratore, in Decisioni nel pannello di Keepsake."
  more:
    one: C'è un'altra proposta in attesa. Chiedimi «cosa c'è in attesa?» per vederla.
    other: "Ci sono altre {count} proposte in attesa. Chiedimi «cosa c'è in attesa?» per vederle."
  nothing: Non c'è nulla in attesa di una decisione.
  ask_undo: "L'ultima modifica è stata: {title}. La annullo?"
  nothing_to_undo: Non ci sono modifiche alle automazioni che io possa annullare.
