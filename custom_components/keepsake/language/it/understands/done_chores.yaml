verbs: |
  \b(cambiato|sostituito|rinnovato|pulito|ripulito|lavato|sciacquato|spolverato|lucidato|aspirato|spazzato|svuotato|riempito|rabboccato|scaricato|spurgato|sfiatato
  |decalcificato|sbrinato|sturato|disinfettato|arieggiato|girato|annaffiato|innaffiato|bagnato|concimato|tagliato|tosato|rasato|potato|rastrellato|rinvasato|piantato|seminato|trattato
  |revisionato|oliato|ingrassato|affilato|stretto|gonfiato|ricaricato|caricato|testato|controllato|ispezionato|calibrato|aggiustato|riparato|sistemato|dipinto|verniciato|imbiancato|sigillato
  |installato|montato|spazzolato|sverminato|stirato|steso|riordinato|dato\s(da\s(mangiare|bere)|l'acqua|l'antiparassitario)|passato(?=\s(l'aspirapolvere|lo\sstraccio|il\smocio))
  |(portato\s(fuori|giù)|buttato|messo\sfuori)(?=\s(la\s(spazzatura|plastica|carta|differenziata)|l'(immondizia|umido)|il\s(cane|vetro|bidone)|i\sbidoni))
  |fatto(?=\s(il\s(bucato|tagliando|backup|pieno|bagno\sal)|la\s(spesa|lavatrice|revisione|manutenzione)|le\spulizie|i\spiatti)))\b
before: '^((io|noi)\s)?(ho|abbiamo)(\s(appena|già|finalmente|anche))*\s$'
after: '^\s(?!(questo|quello|tutto)$)(?!(a|ad|in|per|con|da|su|di)\b)\w'
other_talk: |
  [?,;:.]|\b(e|ma|però|quindi|perché|se|quando|o|non|vero|per\sfavore)\b
  |\b(idea|programm[ai]|piani|argomento|capelli|denti|faccia|mani|dito|vestiti|lavoro|e?mail|posta|messaggi|ora|meteo|notizie)$
  |\b(temperatura|termostato|volume|canale|luminosità|colore|modalità|impostazion[ei]|password|codice|nome|numero|indirizzo)$
edges: '^((ehi|ok|okay|allora|ah|oh|senti|a\sproposito|per\sla\scronaca)\W+)+|[\s.!]+$'
