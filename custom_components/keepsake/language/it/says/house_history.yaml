# These are masculine singular, and `agreement` fits them to a device's name. A person's gender isn't known, so theirs use "avere".
verbs:
  "on": {did: si è acceso, didnt: non si è acceso, was: è rimasto acceso, wasnt: non è mai stato acceso, is: è acceso}
  "off": {did: si è spento, didnt: non si è spento, was: è rimasto spento, wasnt: non è mai stato spento, is: è spento}
  run: {did: è entrato in funzione, didnt: non è entrato in funzione, was: ha funzionato, wasnt: non ha funzionato, is: è in funzione}
  finish: {did: ha finito, didnt: non ha finito nessun ciclo, was: è rimasto fermo, wasnt: non è mai stato fermo, is: è fermo}
  open: {did: si è aperto, didnt: non si è aperto, was: è rimasto aperto, wasnt: non è mai stato aperto, is: è aperto}
  close: {did: si è chiuso, didnt: non si è chiuso, was: è rimasto chiuso, wasnt: non è mai stato chiuso, is: è chiuso}
  unlock: {did: è stato sbloccato, didnt: non è stato sbloccato, was: è rimasto sbloccato, wasnt: non è mai stato sbloccato, is: è sbloccato}
  lock: {did: è stato chiuso a chiave, didnt: non è stato chiuso a chiave, was: è rimasto chiuso a chiave, wasnt: non è mai stato chiuso a chiave, is: è chiuso a chiave}
  arm: {did: è stato inserito, didnt: non è stato inserito, was: è rimasto inserito, wasnt: non è mai stato inserito, is: è inserito}
  disarm: {did: è stato disinserito, didnt: non è stato disinserito, was: è rimasto disinserito, wasnt: non è mai stato disinserito, is: è disinserito}
  arrive: {did: ha fatto ritorno a casa, didnt: non ha fatto ritorno a casa, was: risulta a casa, wasnt: non risulta a casa, is: è a casa}
  leave: {did: ha lasciato casa, didnt: non ha lasciato casa, was: risulta fuori casa, wasnt: non risulta fuori casa, is: è fuori casa}
  detect: {did: è scattato, didnt: non è scattato, was: ha rilevato qualcosa, wasnt: non ha rilevato nulla, is: rileva qualcosa}
  clear: {did: è tornato a riposo, didnt: non è tornato a riposo, was: non ha rilevato nulla, wasnt: ha rilevato qualcosa senza sosta, is: è a riposo}
  happen: {did: si è attivato, didnt: non si è attivato, was: si è attivato, wasnt: non si è attivato, is: è attivo}
# The words that change for each kind of name in `names`. The first kind that fits counts.
agreement:
  feminine_plural: {è: sono, ha: hanno, rileva: rilevano, acceso: accese, spento: spente, aperto: aperte, chiuso: chiuse, sbloccato: sbloccate, inserito: inserite, disinserito: disinserite,
    entrato: entrate, rimasto: rimaste, stato: state, fermo: ferme, scattato: scattate, tornato: tornate, attivato: attivate, attivo: attive}
  masculine_plural: {è: sono, ha: hanno, rileva: rilevano, acceso: accesi, spento: spenti, aperto: aperti, chiuso: chiusi, sbloccato: sbloccati, inserito: inseriti, disinserito: disinseriti,
    entrato: entrati, rimasto: rimasti, stato: stati, fermo: fermi, scattato: scattati, tornato: tornati, attivato: attivati, attivo: attivi}
  feminine: {acceso: accesa, spento: spenta, aperto: aperta, chiuso: chiusa, sbloccato: sbloccata, inserito: inserita, disinserito: disinserita,
    entrato: entrata, rimasto: rimasta, stato: stata, fermo: ferma, scattato: scattata, tornato: tornata, attivato: attivata, attivo: attiva}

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
  triggered: "{cause}, scattata per {trigger}"
  started: "{cause}, su comando di {name}"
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
  lasted: "In tutto {length}, fino a {when}."
  still: "In questo momento {is}."
  ongoing: "{name} {is} da {length}, cioè da {when}."
  all_along: "{name} {is} fin dall'inizio della cronologia, che comincia {when}."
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
  absence: "Eri fuori da {left} a {back}."
  absence_ongoing: "Sei fuori da {left}."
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
