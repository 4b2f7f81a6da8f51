follow_up: '^(e|ma|invece)\b|\b(lui|lei|loro|su[oae]|suoi|quell[oaie]|questo|lì|là|ne)\b|\bcome\s+(lo\s+sai|fai\s+a\s+saperlo)\b'
activities: [bere, mangiare, giocare, guardare, ascoltare]
light_words: >-
  piace piacciono amo ama adoro adora preferisco preferisce appassionato fan grande preferito preferita odio odia detesto detesta sopporto sopporta
  mai sempre solito davvero proprio veramente tantissimo moltissimo tanto abbastanza utente residente voglio vuole vorrei vorrebbe gradi grazie ottimo bello
favourite: [preferito, preferita, preferiti, preferite]
patterns:
  one_off: |
    \b(stasera|stanotte|stamattina|oggi|domani|stavolta|quest[oa]\s+(volta|mattina|pomeriggio|sera|notte|weekend|fine\s+settimana)|per\s+(ora|adesso|il\s+momento|un\s+po|un'ora|una\s+volta|cambiare)
    |al\s+momento|in\s+questo\s+momento|ho\s+voglia|mi\s+va\b|(voglio|vorrei)\b.{0,40}\b(ora|adesso))\b
  lasting: '\b(sempre|mai|di\s+solito|solitamente|ogni|tutt[ie]\s+(i|le)\s+(giorni|sere|mattine|notti)|in\s+genere|generalmente|di\s+norma|d''ora\s+in\s+(poi|avanti)|da\s+(oggi|ora|adesso|domani)|ho\s+scoperto|allergic[oa])\b'
  order: '^(per\s+favore\W+)?(fai|fammi|metti|mettimi|imposta|porta(?=\s+(il|la|a)\s)|regola|accendi|spegni|alza|abbassa|scrivi|scrivimi|mostra|mostrami|dammi|riproduci)\b'
  standing: '^\W*(per\s+favore\W+)?(d''ora\s+in\s+(poi|avanti)|da\s+(oggi|ora|adesso)\b|non\s+\w+(re|rmi)\s+mai\b|\w+[aie]\s+sempre\b)'
  aside: |
    \b(?:(?<=\w\s)perché|(?<=,\s)perché|siccome|dato\s+che|visto\s+che|lo\s+sai\s+che|sapevi\s+che|ti\s+ho\s+detto\s+che)
    \s+((?:io|mi|mi[oae]|ho|sono|sto|noi|abbiamo|siamo|(?:il|la|i|le)\s+(?:mi[oae]|miei|nostr[oaie]))\b[^?!,]*)
  not_asked: '^(quello\s+che|ciò\s+che|che\s+bello|come\s+(sai|sempre|ti\s+dicevo))\b[^?]*$|^quando\b[^?]*\b(preferisco|mi\s+piace|di\s+solito|sempre)\b[^?]*$'
  stating: '\b((mi|ci)\s+(piace|piacciono)|amo|adoro|preferisco|odio|detesto|dormo|amiamo|adoriamo|preferiamo|odiamo|dormiamo)\b'
  supposing: '\b(e\s+se|immagina|immaginiamo|supponi|supponiamo|mettiamo\s+che|metti\s+che|fa(i|cciamo)?\s+finta|ipoteticamente|per\s+ipotesi|se\s+(io\s+)?(fossi|avessi|potessi|fossimo|avessimo)|magari\s+\w+ssi|vorrei\s+(tanto\s+)?essere|scherzo|scherzavo|sto\s+scherzando)\b'
  qualifier: |
    \b(una\s+volta|un\s+tempo|da\s+(piccol|giovan|bambin)[oae]|moglie|marito|compagn[oa]|madre|padre|mamma|papà|genitori|nonn[oaie]|figli[oae]?|nipot[ei]|sorell[ae]|fratell[oi]|bambin[oaie]|zi[oaie]|cugin[oaie]
    |suocer[oai]|cognat[oa]|amic[oai]|amiche|fidanzat[oa]|ragazz[oa]|vicin[ai]|collega|capo|cane|gatt[oa]
    |forse|magari|probabilmente|quasi|raramente|credo|penso|spero|pensa|crede|dic(e|ono)|sostiene|sembra|pare|secondo|ero|era|\w{3,}(av|ev)[oa]|\w{2,}r(ei|ebbe))\b
  # The subject is mostly left out, so the usual verbs are here too.
  personal: |
    \b(io|me|mi|mio|mia|miei|mie|ho|sto|amo|adoro|odio|detesto|preferisco|voglio|vorrei|posso|devo|faccio|vado|prendo|bevo|mangio|dormo|vivo|abito|soffro|sopporto|riesco|tifo|guido|ero|avevo)\b
    |(^\W*|\b(non|che|ma|e)\s+)(sono|lavoro|porto|uso|gioco|studio|suono)\b(?!\s+(le|i|gli|in|nel\w*|sul\w*)\b)
  negation: '\b(non|no|mai|n\u00e9|mica|manco|affatto|nulla|tutt''altro|nemmeno|neanche|neppure|niente|nessun[oa]?|senza|odi[oa]|odiano|detest[oa]|evit[oa]|smesso)\b'
  asking: |
    ^\W*((e|ma|allora|ehi|senti|scusa|ok|okay|ah|per\s+favore)\W+)*
    ((chi|cosa|cos|quando|quand|dove|dov|perché|come|com|qual[ei]?|quant[oaie]?|che\s+(cosa|cos|or[ae]|giorno|tempo|\w+\s+(è|ha|ho|sono|porta))|(a|in|di|da|con|per)\s+(che|chi|qual[ei]|quanto|dove))\b
    |(sai|sapresti|ti\s+ricordi|hai|puoi|potresti|dimmi|mi\s+(dici|sai\s+dire)|è\s+vero|per\s+caso|secondo\s+te|c'è\s+qualc\w+)\b)
  long_question: '(\S+\s+){14}'
  courtesy: |
    ^\W*((sì|no|ok|okay|certo|bene|benissimo|va\s+bene|d'accordo|giusto|esatto|ottimo|perfetto|bello|fantastico|grazie|mille|tante|prego|per\s+(favore|piacere)|ciao|salve|ehi
    |arrivederci|a\s+dopo|buon\s*giorno|buona\s*(sera|notte|giornata)|ehm|mh+|oh|ah|beh|boh|allora|e|scusa|fa\s+niente|non\s+importa|lascia\s+(stare|perdere)|figurati|(ho\s+)?capito|procedi|fallo|forse|non\s+ora|basta\s+così|è\s+tutto|keepsake)\b\W*)*$
  imperative: |
    ^\W*((ok|okay|ehi|ora|adesso|e|per\s+favore)\W+)*(fai|fammi|metti|imposta|accendi|spegni|cambia|sposta|scrivi|mostra|dammi|riproduci|apri|chiudi|blocca|sblocca|avvia|ferma|aggiungi|togli|rimuovi|trova|cerca
    |ricordami|manda|invia|chiama|annulla|cancella|alza|abbassa|dimmi|suggerisci|consiglia|organizza|ordina|prenota|aiutami|elenca|non\s+((mi|ti|ci|l[oaie])\s+)?\w{2,}[aei]r(e|ti|ci|tel[oa]|l[oaie]|mi))(mi|l[oaie])?\b
