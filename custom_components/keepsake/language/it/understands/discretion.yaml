sentences:
  share_last:
    - "[<please>] (condividilo|condividila|<can> condividerlo|condividi (questo|quello|(questo|quel) ricordo|questa cosa)) [pure] con (tutti|tutta la (famiglia|casa)|la famiglia|gli altri) [in casa|a casa] [<thanks>]"
  share:
    - "[<please>] (condividi|<can> condividere) [il [mio] ricordo <about>|quello che [ti] ho detto <about>|che ]{text} con (tutti|tutta la (famiglia|casa)|la famiglia|gli altri) [in casa|a casa] [<thanks>]"
    - "[<please>] (condividi|<can> condividere) con (tutti|tutta la (famiglia|casa)|la famiglia|gli altri) [il [mio] ricordo <about>|quello che [ti] ho detto <about>|che ]{text} [<thanks>]"
patterns:
  # "Non registrare la partita" is about the television, so the verb's object has to be the talk, or absent.
  "off": |
    \b(in\s+via\s+(del\s+tutto\s+)?(confidenziale|riservata|ufficiosa)|fuori\s+(dal\s+)?verbale|ufficiosamente|a\s+microfoni\s+spenti|modalit[àa]'?\s+(privata|incognito|confidenziale)|off\s+the\s+records?)\b
    |\b(non|senza(?=\s+\w+lo\b))\s+((devi|deve|dovresti)\s+|voglio\s+che\s+(tu\s+)?(?=lo\b))?
      ((te\s+)?l[oa]\s+(salv|registr|memorizz|annot|appunt|segn)(are|i)\b|(te\s+lo|lo)\s+ricordare\b|(salvar|registrar|memorizzar|annotar|appuntar|segnar|ricordar)(te)?l[oa]\b
      |((te\s+)?l[oa]\s+scrivere|scriver(te)?l[oa])\b(?!\s+(a|ad|al\w*|ai|in|nel\w*|su\w*|così|con|tutt[oa]|maiuscol\w+)\b)
      |((tener|metter|conservar)(e|l[oa])|l[oa]\s+(tenere|mettere|conservare))\s+in\s+memoria\b|(lasciar|tener)ne\s+traccia\b
      |(salvare|registrare|memorizzare|annotare|ricordare|ricordarti|salvi|registri|memorizzi|(tenere|lasciare)\s+traccia|segnarti|annotarti|prendere\s+nota|mettere\s+a\s+verbale)
        (\s+(di\s+)?(quest[oa]\b(?!\s+(film|programma|partita|puntata|canzone|scena|file|foto|numero))|quello\s+che|ci[òo]\s+che|quanto|niente|nulla|(la|questa)\s+(conversazione|chat))|(?=\s*($|[,.;:!]|(ma|per[òo]|che|per\s+favore|grazie|ho|sono|mi|sto)\b))))
    |\b(smetti|smettila)\s+di\s+(registrare|memorizzare)(?=\s*($|[,.;:!]|per\b))|\bnon\s+(va|deve\s+essere)\s+(salvat|registrat|memorizzat)[oa]\b
    |\bnon\s+(serve|occorre|c'[èe]'?\s+bisogno)\s+che\s+(tu\s+)?(te\s+)?lo\s+(segni|salvi|registri|memorizzi|annoti|ricordi)\b(?!\s+(a|in|nel\w*|su\w*)\b)
    |\bnon\s+(serve|occorre|c'[èe]'?\s+bisogno\s+di)\s+(segnar|salvar|registrar|memorizzar|annotar)(te)?lo\b(?!\s+(a|in|nel\w*|su\w*)\b)
    |\b(questo|questa\s+cosa)\s+non\s+[èe]'?\s+da\s+(salvare|registrare|memorizzare|ricordare|annotare|segnare)\b
  only_off: |
    ^\W*((ok|okay|ehi|senti|per\s+favore|parliamo|andiamo|passiamo|passa|vai|attiva|la|in|possiamo|parlare|siamo|questo|[èe]|ora|adesso|da|d'ora|poi)\W+)*(<off>)
    (\W+(ora|adesso|per\s+ora|per\s+un\s+po|per\s+favore|grazie|ok|okay|conversazione|cosa|dico|diciamo|ti|sto\s+per\s+dir(e|ti)|segue))*\W*$
  back: |
    ^\W*((ok|okay|va\s+bene|per\s+favore|ora|adesso|puoi|pu[òo])\W+)*
    ((torna|tornare|torniamo|torni|ricomincia(re)?|riprendi|riprendere)\s+(pure\s+)?a\s+(registrare|memorizzare|salvare|ricordare|verbale)
    |(registra|registrare|memorizza|memorizzare|salvare)\s+(pure\s+)?di\s+nuovo|di\s+nuovo\s+(a\s+verbale|registrare)|(esci\s+dalla|disattiva\s+la|fine(\s+della)?)\s+modalit[àa]'?\s+(privata|incognito|confidenziale))
    (\W+(ora|adesso|pure|per\s+favore|grazie))*\W*$
  filler: |
    oh|ah|ops|aspetta|anzi|no|scusa(mi)?|ehm|ok|okay|ehi|senti|e|ma|per[òo]|allora|dai|grazie|keepsake|per\s+(favore|piacere|cortesia)|a\s+proposito|in\s+realt[àa]
    |ripensandoci|ci\s+ho\s+ripensato|lascia\s+(stare|perdere)|un\s+attimo|puoi|potresti|va\s+bene|pure
  last_words: |
    (l'|quest')ultim[oa]\s+(cosa|parte|frase|messaggio)(\s+che\s+(ti\s+)?ho\s+(detto|scritto))?|(tutto\s+)?(quello\s+che|quel\s+che|ci[òo]\s+che|quanto)\s+(ti\s+|t')?ho\s+(appena\s+(detto|scritto)|(detto|scritto)(\s+(prima|adesso|ora|poco\s+fa))?)
  take_back: |
    ^\W*((<filler>)\W+){0,6}
    (((quello|questo|<last_words>)\s+)?(era|doveva\s+(essere|restare|rimanere))\s+(confidenziale|<off>)
      |non\s+(salvare|registrare|memorizzare|ricordare)\s+(<last_words>)|non\s+dovevi\s+(salvar|registrar|memorizzar)lo
      |(dimentica|dimenticati|dimenticare|dimentichi|scorda|scordati|cancella|cancellare|elimina|eliminare|ritiro)\s+(di\s+)?(<last_words>|che\s+(te\s+)?l'ho\s+detto)
      |(fai|fa'?|facciamo)\s+(finta\s+che|come\s+se)\s+(io\s+)?non\s+(ti\s+|te\s+l'|l')?(abbia|avessi)\s+(mai\s+)?detto(\s+(niente|nulla))?
      |(come\s+non\s+detto|anzi|ripensandoci|ci\s+ho\s+ripensato|ho\s+sbagliato|lascia\s+(stare|perdere))(\W+(<filler>)){0,3}\W+((cancella|dimentica)(lo)?|non\s+(salvar|memorizzar|segnar)(te)?lo))
    (\W+(<filler>)){0,4}\W*$
  keep: |
    (^\W*|[.,;:!?—]\s*|\b(per\s+(favore|piacere)|puoi|potresti|devi|voglio\s+che\s+tu)\s+|\b(e|ma|quindi|per[òo])\s+(?=\w+l[oa]\b|non\s+dimentic))
    ((ok|okay|ehi|ah|oh|e|senti|allora|ora|adesso|anche|keepsake)\s+)*
    ((ricorda|ricordati|ricordare|ricordarti|si\s+ricordi)(?!\s+(quando|come|cosa|dove|perch[ée]|chi|se)\b)|(memorizza|salva|annota|segna|appunta)(re|ti|rti)?|(ricorda|memorizza|salva|annota|segna|appunta|scrivi)r?(te)?l[oa]
    |prendi\s+nota|prendere\s+nota|(tieni|tienilo|tenere)\s+(a\s+mente|presente)|sappi\s+che|non\s+(dimenticar|scordar)(e|ti|lo|telo)
    |(aggiungi|imposta|segna)\b.{0,60}\bobiettiv[oi]|(dillo|fallo\s+sapere|fai\s+sapere|d[iì]'?)\s+(a\s+tutti|agli\s+altri))\b
    |^\W*nuovo\s+obiettivo\b|\b(nostro\s+(nuovo\s+)?obiettivo|obiettivo\s+di\s+famiglia)\b
