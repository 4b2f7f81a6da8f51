files:
  well: "Tutti i file della memoria si possono leggere e scrivere."
  broken: "{problems}"
  remedy: "In Impostazioni → Riparazioni trovi ogni file e riga, e che cosa fare."
disk:
  well: "Ci sono {free} MB liberi."
  low: "Restano solo {free} MB liberi."
  remedy: "Libera spazio in Impostazioni → Sistema → Archiviazione."
assist:
  well: "Un assistente vocale parla con Keepsake."
  unused: "Nessun assistente vocale parla con Keepsake."
  remedy: "In Impostazioni → Assistenti vocali, scegli Keepsake come agente di conversazione."
agent:
  well: "{name} è disponibile."
  away: "{name} manca o non è disponibile."
  remedy: "Controlla l'integrazione dell'agente, oppure riconfigura Keepsake con un altro agente."
model:
  well: "Chiamate in background di oggi: {count}."
  none: "Nessun modello lavora in background, quindi i riepiloghi usano un testo predefinito."
  failing: "L'ultima volta il modello non ha dato una risposta utilizzabile."
  remedy: "Controlla che il modello sia in funzione, oppure riconfigura Keepsake con un'entità AI Task."
delivery:
  well: "Nessun messaggio in attesa."
  away: "Mancanti o non disponibili: {names}."
  waiting: "Messaggi in attesa di invio: {count}."
  remedy: "Controlla il bot Telegram o l'integrazione di notifica, oppure riconfigura la destinazione dei messaggi."
  test: "Questa è una prova di Keepsake. Riepiloghi e avvisi arriveranno qui."
