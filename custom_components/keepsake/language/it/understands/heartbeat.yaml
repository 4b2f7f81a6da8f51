sentences:
  stop:
    - "[<please>] (smetti|smettila) di (parlarne|parlarmene|tirarlo fuori|ricordarmelo|chiedermelo) [<thanks>]"
    - "[<please>] non (parlarne|parlarmene|ne parlare|me ne parlare|tirarlo fuori|tirarlo|chiedermelo|me lo chiedere|nominarlo) [mai] più [fuori] [<thanks>]"
    - "[<please>] (non ne voglio più parlare|non voglio più parlarne|basta con (questo argomento|questa storia)) [<thanks>]"
busy: |
  \b(sono|siamo)\s+((molto|troppo|un\s+po'?|davvero)\s+)?(occupat[oaie]|impegnat[oaie]|di\s+(fretta|corsa)|in\s+(riunione|chiamata|call)|al\s+(telefono|volante))\b
  |\b(sto|stiamo)\s+(guidando|lavorando)\b|\b(ho|abbiamo)\s+(da\s+fare|fretta)\b|\bnon\s+ho\s+tempo\b|\bvado\s+di\s+fretta\b
  |\bnon\s+(mi\s+)?(disturbar|interromper)(e|mi)\b|\bnon\s+(ora|adesso)\b|\blasciami\s+(in\s+pace|stare)\b|\b(stai\s+zitt[oa]|fai\s+silenzio)\b
happy: 'felice|felicità|gioia|content[oa]|contentezza|orgoglio(s[oa])?|fier[oa]|entusiast[ao]|entusiasmo|emozionat[oa]|grat[oa]|gratitudine|sollevat[oa]|sollievo|allegr[oai]a?|soddisfatt[oa]|soddisfazione'
naming: |
  (\b(il|lo|la|i|gli|le|del|della|dei|delle)\s+|\b(l|dell)')((mi[oae]|miei|nostr[oaie])\s+)?((nuov|vecchi|prim|prossim|ultim)[oaie]\s+)?(?P<thing>[a-zà-ù]{4,20})\b
dull: >-
  tempo meteo previsioni temperatura luce luci lampada data notizie casa stanza soggiorno salotto cucina camera bagno ingresso corridoio
  porta finestra finestre tapparelle mattina mattino pomeriggio sera notte settimana weekend mese anno giorno giornata stesso stessa meglio altro altra altri
  cosa cose resto momento risposta nome obiettivi ricordi riscaldamento musica volume timer sveglia allarme spesa lista capitale differenza
  significato primo prima ultimo ultima prossimo prossima preferito preferita miei nostro nostra quale
