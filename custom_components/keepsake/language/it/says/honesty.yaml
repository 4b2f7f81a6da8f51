done: "Fatto."
looked: "Ho cercato, ma l'assistente non aveva nulla da dire in proposito."
unsure: "L'assistente si è interrotto mentre ci lavorava, quindi non so dire se è stato fatto."
nothing_done: "L'assistente non è riuscito a usare i suoi strumenti, quindi non è stato fatto nulla."
partly_done: "L'assistente ne ha fatto una parte, ma non è riuscito a fare il resto."
failed: "Non ha funzionato: {reason}."
failed_for: "Non ha funzionato per {target}: {reason}."
reasons:
  argument: "la richiesta non corrisponde a nulla che io possa fare o raggiungere"
  permission: "non ho il permesso di farlo"
  environment: "il dispositivo o il servizio ha segnalato un errore"
  network: "il dispositivo o il servizio non ha risposto"
  result: "il risultato non è quello richiesto"
corrections:
  saved: "Per chiarezza: non l'ho salvato. Di' «ricorda che …» e lo farò."
  forgotten: "Per chiarezza: non ho dimenticato nulla. Di' «dimentica …» e lo farò."
  created: "Per chiarezza: non ho creato né impostato nulla."
  operated: "Per chiarezza: non ho cambiato nulla in casa."
  reminded: "Per chiarezza: non ho impostato nessun promemoria. Di' «ricordami di … alle …» e lo farò."
  changed: "Per chiarezza: non ho cambiato nulla."
log:
  tool: "Lo strumento {tool} non ha funzionato: {failure}"
  agent: "{agent} non ha risposto: {failure}"
  failures:
    argument: un argomento sbagliato
    permission: permesso negato
    environment: un errore da parte sua
    network: un problema di rete
    result: un risultato inutilizzabile
