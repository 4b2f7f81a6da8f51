help: "Scrivimi come mi parleresti. Prova con «Ricorda che la chiave di scorta è in garage»."
commands:
  briefing: la giornata finora
  status: come stiamo io e la casa
  memories: gli ultimi ricordi, o quelli sull'argomento che aggiungi
  goals: gli obiettivi aperti
  help: questo elenco
known: "Ti conosco come {name}. Quello che dici qui resta privato."
unknown: "Non so ancora chi sei. Quello che dici qui resta riservato a questo account Telegram, e diventa tuo quando l'account viene collegato. Un amministratore può collegarti in Impostazioni → Riparazioni di Home Assistant."
in_group: "Questo è un gruppo, quindi uso solo ciò che possono sapere tutti in casa."
problem: "In casa c'è qualcosa da controllare. Trovi di più con /briefing."
no_problem: "Non mi risultano problemi in casa."
agent: "Le risposte arrivano da {agent}."
agent_away: "{agent} non è disponibile, ma posso comunque memorizzare, ricordare e dimenticare."
memories: {one: "1 ricordo", other: "{count} ricordi"}
goals: {one: "1 obiettivo aperto", other: "{count} obiettivi aperti"}
paused: "Sono in pausa, quindi non faccio nulla di mia iniziativa."
repairs:
  one: "C'è 1 segnalazione in Impostazioni → Riparazioni."
  other: "Ci sono {count} segnalazioni in Impostazioni → Riparazioni."
latest: "Gli ultimi ricordi:"
found: "Ricordo:"
no_memories: "Non ricordo ancora nulla."
no_goals: "Non ci sono obiettivi aperti."
due: "scadenza: {date}"
private: privato
inferred: una mia supposizione
too_many: "Sto ancora leggendo i tuoi messaggi precedenti, quindi ho saltato questo. Rimandamelo tra un attimo."
failed: "Qualcosa è andato storto e non ho potuto rispondere. Riprova, per favore."
interrupted: "Home Assistant si è fermato prima che potessi rispondere al tuo ultimo messaggio. Se avevi chiesto qualcosa, controlla se è stato fatto, altrimenti rimandalo."
unknown_command: "Non conosco quel comando. Con /help vedi i miei."
unreadable: "Posso solo leggere testi e didascalie, e ascoltare messaggi vocali."
voice:
  no_engine: "Non posso ancora ascoltare i messaggi vocali. Un amministratore può scegliere un servizio di riconoscimento vocale in Impostazioni → Assistenti vocali."
  too_long: "Quel vocale è troppo lungo per me. Resta sotto i {minutes} minuti, per favore."
  unclear: "Non ho capito quel vocale. Riprova, oppure scrivimelo."
late:
  question: "Questo messaggio ({when}) mi è arrivato solo adesso: «{text}»\n\nVale ancora?"
  go: "Sì, procedi"
  drop: "No"
  going_ahead: "Procedo."
  dropped: "Va bene, lascio stare."
  expired: "Non è più in attesa. Rimandalo se ti serve ancora."
  not_yours: "Può rispondere solo chi l'ha inviato."
