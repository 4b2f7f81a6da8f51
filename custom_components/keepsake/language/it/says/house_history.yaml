# A participle would have to agree with the name, whose gender isn't known. So these use "avere", or a phrase that doesn't change.
verbs:
  "on": {did: ha registrato un'accensione, didnt: non ha registrato accensioni, was: ha funzionato, wasnt: non ha funzionato, is: in funzione}
  "off": {did: ha registrato uno spegnimento, didnt: non ha registrato spegnimenti, was: ha avuto lo stato «spento», wasnt: non ha mai avuto lo stato «spento», is: nello stato «spento»}
  run: {did: ha funzionato, didnt: non ha funzionato, was: ha funzionato, wasnt: non ha funzionato, is: in funzione}
  finish: {did: ha finito, didnt: non ha finito nessun ciclo, was: ha riposato, wasnt: non ha avuto pause, is: a riposo}
  open: {did: ha registrato un'apertura, didnt: non ha registrato aperture, was: ha avuto lo stato «aperto», wasnt: non ha mai avuto lo stato «aperto», is: nello stato «aperto»}
  close: {did: ha registrato una chiusura, didnt: non ha registrato chiusure, was: ha avuto lo stato «chiuso», wasnt: non ha mai avuto lo stato «chiuso», is: nello stato «chiuso»}
  unlock: {did: ha registrato uno sblocco, didnt: non ha registrato sblocchi, was: ha avuto la serratura sbloccata, wasnt: non ha mai avuto la serratura sbloccata, is: con la serratura sbloccata}
  lock: {did: ha registrato una chiusura a chiave, didnt: non ha registrato chiusure a chiave, was: ha avuto la serratura bloccata, wasnt: non ha mai avuto la serratura bloccata, is: con la serratura bloccata}
  arm: {did: ha registrato un inserimento, didnt: non ha registrato inserimenti, was: ha avuto lo stato «inserito», wasnt: non ha mai avuto lo stato «inserito», is: nello stato «inserito»}
  disarm: {did: ha registrato un disinserimento, didnt: non ha registrato disinserimenti, was: ha avuto lo stato «disinserito», wasnt: non ha mai avuto lo stato «disinserito», is: nello stato «disinserito»}
  arrive: {did: ha fatto rientro a casa, didnt: non ha fatto rientro a casa, was: risulta a casa, wasnt: non risulta a casa, is: a casa}
  leave: {did: ha lasciato la casa, didnt: non ha lasciato la casa, was: risulta fuori casa, wasnt: non risulta fuori casa, is: fuori casa}
  detect: {did: ha rilevato qualcosa, didnt: non ha rilevato nulla, was: ha rilevato qualcosa, wasnt: non ha rilevato nulla, is: in rilevamento}
  clear: {did: ha smesso di rilevare, didnt: non ha smesso di rilevare, was: non ha rilevato nulla, wasnt: ha rilevato qualcosa senza sosta, is: a riposo}
  happen: {did: ha dato un segnale, didnt: non ha dato segnali, was: ha dato un segnale, wasnt: non ha dato segnali, is: in funzione}

causes:
  automation: "l'automazione «{name}»"
  unnamed_automation: un'automazione
  script: "lo script «{name}»"
  scene: "la scena «{name}»"
  person: "{name}, tramite Home Assistant"
  command: un comando in Home Assistant senza utente, come una richiesta vocale
  device: il dispositivo stesso, o qualcuno con il suo interruttore o la sua app
  reconnected: il dispositivo stesso, quando è tornato in linea
  by_hand: una persona, non un'automazione
  unknown: sconosciuta
  through: "{cause}, con lo script «{name}»"
  triggered: "{cause}, che ha avuto come attivazione {trigger}"
  started: "{cause}, su avvio di {name}"
triggers:
  state: "il passaggio di {name} a {state}"
  entity: "{name}"
  hidden: qualcosa che non è esposto all'assistente
  time: l'orario
  sunrise: l'alba
  sunset: il tramonto
  sun: la posizione del sole
  start: l'avvio di Home Assistant
  template: un template
  message: un messaggio da un altro sistema
  event: un evento, come la pressione di un pulsante
  tag: la scansione di un tag
  calendar: un calendario

say:
  last: "{name} {did} l'ultima volta {when}."
  at: "{name} {did} {when}."
  lasted: "È durato {length}, fino a {when}."
  still: "È ancora {is}."
  ongoing: "{name} è {is} da {length}. È cominciato {when}."
  all_along: "{name} è {is} fin dall'inizio della cronologia, che comincia {when}."
  not_since: "{name} {didnt} nel periodo coperto dalla cronologia. Comincia {when}, e di prima non so nulla."
  count: "{name} {did} {times} {period}."
  count_and_last: "{name} {did} {times}, l'ultima {when}."
  duration: "{name} {was} per {length} {period}."
  overall: "In tutto {length} {period}, contando il tempo in cui valeva per almeno uno."
  never_did: "{name} {didnt} {period}."
  never_was: "{name} {wasnt} {period}."
  why: "{name} {did} {when}. La causa: {cause}."
  why_unknown: "{name} {did} {when}. Non so quale sia stata la causa."
  lowest: "Il minimo di {name} è stato {amount}, {when}."
  highest: "Il massimo di {name} è stato {amount}, {when}."
  mean: "La media di {name} è stata {amount} {period}."
  used: "{name} ha misurato {amount} {period}."
  more: {one: Ce n'è un altro., other: "Ce ne sono altri {count}."}
  more_happened: {one: C'è stato anche un fatto minore., other: "Ci sono stati anche {count} fatti minori."}
  alarm: "{name} ha dato l'allarme {when}."
  note: "Annotato {when}: {text}."
  quiet: "Non è successo nulla di rilevante {period}."
  absence: "Hai lasciato la casa {left} e hai fatto rientro {back}."
  absence_ongoing: "Hai lasciato la casa {left}."
  guests: "Con la modalità ospiti attiva, qui non racconto la cronologia della casa."
  no_absence: "Non mi risulta che in quel periodo fossi fuori."
  no_person: "Non posso dire quando eri fuori, perché non so chi me lo chiede."
  not_here: "Non racconto i tuoi spostamenti dove altri possono sentire. Chiedimelo in privato."
  known_from: "La cronologia completa comincia solo {when}, quindi non so tutto quello che è successo prima."
  from_notes: "Questo viene dai miei appunti, che possono avere dei buchi."
  from_hours: "Questo viene dalle statistiche orarie, quindi è approssimativo."
  offline: "{name} non era disponibile per {length}, e di quel periodo non so nulla."
  unknown: "Non lo so. Non ci sono dati di {name} per quel periodo."
  not_recorded: "Non lo so, perché Home Assistant non registra la cronologia di {name}."
  nothing_known: "Non lo so. Non ci sono dati per quel periodo."
  in_area: "{name} ({area})"
  today: oggi
  past_week: negli ultimi 7 giorni
  while_out: mentre eri fuori
  roughly: "{when}, ora più ora meno"
  twice: due volte
  times: {one: una volta, other: "{count} volte"}
  seconds: {one: 1 secondo, other: "{count} secondi"}
  minutes: {one: 1 minuto, other: "{count} minuti"}
  hours: {one: 1 ora, other: "{count} ore"}
  days: {one: 1 giorno, other: "{count} giorni"}
  length_joiner: " e "
  decimal_mark: ","
