ready:
  detail: La ricerca per significato funziona.
  remedy: Non serve fare nulla.
loading:
  detail: Il modello di ricerca si sta avviando. Intanto si usano le parole chiave.
  remedy: Aspetta un momento.
downloading:
  detail: "Download del modello di ricerca in corso: {done} di {size} MB. Intanto si usano le parole chiave."
  remedy: Aspetta. Se è lento, scegli un mirror nelle opzioni di Keepsake, in Ricerca.
"off":
  detail: La ricerca per significato è disattivata, quindi si cercano solo le parole chiave.
  remedy: Per attivarla, scegli un codificatore nelle opzioni di Keepsake, in Ricerca.
indexed:
  detail: "Ricordi ricercabili: {indexed}."
  remedy: Non serve fare nulla.
indexing:
  detail: "Indicizzati per significato: {indexed}. Per ora trovati solo per parola chiave: {pending}."
  remedy: Aspetta. L'indicizzazione continua in background finché il codificatore funziona.
chroma_up:
  detail: I vettori sono sul server Chroma.
  remedy: Non serve fare nulla.
model_download_failed:
  detail: Non è stato possibile scaricare il modello di ricerca ({reason}).
  remedy: Controlla la connessione a internet e lo spazio libero su disco, oppure scegli un mirror nelle opzioni di Keepsake, in Ricerca.
model_unusable:
  detail: Il modello di ricerca non si può eseguire ({reason}).
  remedy: Il modello integrato viene riscaricato da solo. Se ne usi un altro, nelle opzioni di Keepsake, in Ricerca, scegli il codificatore integrato e svuota il campo della cartella del modello.
embeddings_endpoint_down:
  detail: Il server di embedding non funziona ({reason}).
  remedy: Controlla che sia in funzione e che indirizzo, modello e chiave nelle opzioni di Keepsake siano giusti.
chroma_down:
  detail: Il server Chroma non funziona ({reason}).
  remedy: Controlla che sia in funzione e che il suo indirizzo nelle opzioni di Keepsake sia giusto.
