kinds:
  safety: avviso di sicurezza
  threshold: oltre il limite
  left_open: apertura prolungata
  left_on: ancora in funzione
  low_battery: batterie scariche
  freezing: rischio di gelo
  entry: ingresso nella casa vuota
  too_warm: temperatura troppo alta
  problem: problemi
  unavailable: non disponibile
  integration_down: interruzioni
  silent: nessun dato
  unusual_hour: attività a orari insoliti
  unusual_value: valori insoliti
  error: errori
  own_error: errori
  automation_error: errori
  provider_outage: interruzioni
  update: aggiornamenti
mute:
  kind: "{name} ({kind})"
  until: "{what}, in pausa (fine: {time})"
chat:
  muted: "Non ti avviso più per {name}. Se cambi idea, chiedimi di avvisarti di nuovo."
  snoozed: "Per un giorno non ti avviso per {name}."
  safety: "Continuerò ad avvisarti per {name}: gli avvisi di sicurezza non si possono silenziare."
  unmuted: "Ti avviserò di nuovo per {name}."
  list: "Avvisi silenziati: {mutes}."
  none: "Non ci sono avvisi silenziati."
  hint: "No watched device has that name, so no alert was muted. Don't say that one was."
guests: "La modalità ospiti è attiva, quindi qui non leggo i ricordi."
alert:
  memory: "Mi avevi detto: {memory}"
  safety_title: "Avviso di sicurezza"
  more: "Altri avvisi, che trovi nel pannello di Keepsake: {count}."
buttons:
  ok: "Ho capito"
  snooze: "Rimanda a domani"
  never: "Mai più"
  undo: "Annulla"
pressed:
  noted: "D'accordo. Ti avviso di nuovo solo se peggiora."
  snoozed: "Rimandato di un giorno."
  which: "Per quale non devo più avvisarti?"
  muted: "Avviso silenziato: {what}."
  undone: "L'avviso è di nuovo attivo."
  stale: "Quel pulsante non è più valido."
  unsaved: "Non ho potuto salvarlo. Guarda in Impostazioni → Riparazioni."
briefing:
  attention: "Da controllare"
  earlier: "Oggi, poco prima"
  over: "{name} ({kind}): tutto di nuovo normale alle {time}."
  unusual: "Fuori dal solito"
  unusual_many: "Attività insolita per l'orario: {names}."
  health: "Stato di salute"
  open: "Ancora da risolvere: {names}."
  other_errors: {one: "Nel registro c'è un altro errore, da {names}.", other: "Nel registro ci sono altri {count} errori, da {names}."}
  updates: "Aggiornamenti"
  updates_many: "Da installare: {names}."
doing:
  caretaker: controllava la casa
  briefing: scriveva il riepilogo
  weekly: riassumeva la settimana
  habits: cercava abitudini
  approvals: eseguiva una decisione
  automations: gestiva un'automazione
  search: cercava nella memoria
  recall: cercava nella memoria
  dialogue: rispondeva in una conversazione
  conversation: rispondeva in una conversazione
  channels: inviava un messaggio
  panel: mostrava il pannello
  memory: leggeva o salvava la memoria
  scheduler: eseguiva un'attività pianificata
working: faceva il suo lavoro
