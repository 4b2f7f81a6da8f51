fields:
  tone: Tono
  behavior_rules: Regole di comportamento
  name: Nome
  mission: Missione
  values: Valori
  habits: Abitudini
  detected_patterns: Schemi
  pending_items: Questioni in sospeso
  automation_suggestions: Suggerimenti
  response_style: Stile delle risposte
  preferred_temperature: Temperatura preferita
  interests: Interessi
  observed_patterns: Schemi
of_profile: "{field} ({name})"
changes:
  added: "{field}: aggiunto «{after}»"
  removed: "{field}: rimosso «{before}»"
  altered: "{field}: da «{before}» a «{after}»"
  fading: "Un'abitudine sta svanendo: {after}"
  resumed: "Un'abitudine è tornata: {after}"
  drifted: "Un'abitudine si è spostata: {after}"
  faded: "Sbiadito, perché nulla l'ha richiamato: «{before}»"
  returned: "Di nuovo in uso: «{after}»"
  merged: "Unito al suo doppione: «{before}»"
  merged_into: "Unito: «{before}» diceva lo stesso di «{after}», che resta"
  restored: "Di nuovo un ricordo a sé: «{after}»"
  noted: "Aggiunto all'esperienza: «{after}»"
  withdrawn: "Tolto dall'esperienza: «{before}»"
causes:
  first: I file prima della prima revisione settimanale
  by_hand: Modifica a mano
  weekly_compile: Revisione settimanale
  approval: Una decisione sulla personalità
  rollback: "Ritorno alla versione {restored}"
  undo: "La versione {undid} è stata annullata"
summary:
  one: 1 modifica
  other: "{count} modifiche"
record: "Versione {version}: {cause} ({summary})"
reasons:
  no_answer: Il modello non ha dato una risposta utilizzabile per questa parte della settimana.
  unread: La settimana era troppo lunga, quindi le voci più vecchie non sono state lette.
  shape: Questa modifica non è ben formata.
  out_of_reach: Può cambiarlo solo una persona.
  ownership: Questo sposterebbe qualcosa tra un residente e qualcun altro.
  size: Il testo è troppo lungo, oppure ci sono troppe modifiche in una sola risposta.
  secret: Il testo contiene una password, un codice o un token.
  evidence: Non cita abbastanza voci di questa settimana.
  unsupported: Le voci citate non dicono questo.
  already_there: Il file lo dice già.
  not_there: Non c'è nulla di simile da rimuovere.
  edited_by_hand: L'ha scritto, cambiato o rimosso una persona, e vale la sua versione.
  broken_file: Prima va corretto il file. Vedi Impostazioni, Riparazioni.
  too_many: Questo file ha già avuto le sue modifiche della settimana.
experience: "Continua ad andare storto: {problem}"
suggestion: "Da automatizzare: {habit}"
why: "Un'abitudine: {habit} ({evidence})"
persona:
  why: Da ciò che è stato detto in casa questa settimana.
  invalid: Questa modifica alla personalità non si può fare.
  unwritable: soul.json non si può modificare finché non viene corretto. Vedi Impostazioni, Riparazioni.
  behavior_rules:
    title: Una nuova regola di comportamento
    summary: "L'assistente seguirà questa regola in ogni conversazione: «{text}»"
    undo: Annulla questa decisione, oppure elimina la regola da soul.json.
  tone:
    title: Un nuovo tono
    summary: "Il tono che hai scritto per l'assistente sarà sostituito con: «{text}»"
    undo: Annulla questa decisione, oppure modifica il tono in soul.json.
contradiction:
  question: "Due miei ricordi si contraddicono.\nPiù vecchio: «{older}»\nPiù recente: «{newer}»\nQual è quello giusto? Puoi anche dirmi di dimenticare quello sbagliato."
  buttons: {older: Il più vecchio, newer: Il più recente, both: Entrambi}
  chosen: "Grazie. Terrò per buono «{text}»"
  kept: Va bene, li tengo entrambi.
  not_yours: Può rispondere solo la persona a cui appartengono questi ricordi.
  gone: Uno dei due è cambiato da quando te l'ho chiesto, quindi li ho lasciati come sono.
report:
  title: La tua settimana con Keepsake
  learned: "Ho imparato:"
  changed: "È cambiato:"
  suggested: "Suggerimenti in attesa di una decisione:"
  failures: "È andato storto più volte:"
  failure: "{problem} ({times} volte)"
  more: "e altri {count}"
  undo: "Questa è la versione {version}. Il pannello di Keepsake mostra ogni modifica e permette di tornare indietro."
  faded:
    one: Un ricordo è sbiadito, perché nulla l'ha richiamato.
    other: "{count} ricordi sono sbiaditi, perché nulla li ha richiamati."
  returned:
    one: Un ricordo sbiadito è tornato in uso.
    other: "{count} ricordi sbiaditi sono tornati in uso."
  merged:
    one: Un doppione è stato unito.
    other: "{count} doppioni sono stati uniti."
