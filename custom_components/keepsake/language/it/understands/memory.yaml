sentences:
  recall_self:
    - "[<please>] [dimmi] (<what>|quello che|tutto quello che) [ti] (ricordi|sai|ricorda|sa) (di|su|su di) me"
  recall:
    - "[<please>] [dimmi] (<what>|quello che) [ti|si] (ricordi|ricorda) <about>{text}"
    - "[<please>] [ti] ricordi (qualcosa|niente|nulla) <about>{text}"
    - "[<please>] <what> ti (ho|avevo|abbiamo) (detto|raccontato) <about>{text}"
    - "[<please>] <what> hai (memorizzato|salvato|annotato|in memoria) <about>{text}"
  private:
    - "[<please>] (ricorda|ricordati|ricordalo|memorizza|salva|annota|segna|segnati|<can> (ricordare|ricordarti|memorizzare)) [questo] (in privato|privatamente|in segreto|solo per me|soltanto per me|come (privato|nota privata|ricordo privato)|in via riservata) [che] {text}"
    - "[<please>] (in privato|privatamente|in confidenza|[detto|che resti|resti] (tra|fra) ([di] noi|me e te)|solo per me) (ricorda|ricordati|memorizza|annota|segna|segnati) [che] {text}"
    - "[<please>] (tienilo (per te|privato|segreto|(tra|fra) noi)|tienitelo per te|tieni per te) [e|ma] [ricorda|ricordati] [che] {text}"
  remember:
    - "[<please>] [anzi|no|in realtà|correzione] (ricorda|ricordati|si ricordi|memorizza|memorizzi|annota|annotati|annoti|segna|segnati|appunta|appuntati|salva|scriviti|prendi nota [del fatto]|prenda nota|(tieni|tenga) (a mente|presente)|sappi|non (dimenticare|dimenticarti|ti dimenticare|scordare|scordarti|ti scordare|dimentichi)) [anche|bene|per favore] che {text}"
    - "[<please>] (<can> (ricordare|ricordarti|memorizzare|annotare|segnare|segnarti|prendere nota|tenere (a mente|presente))|ti <can> (ricordare|segnare)|(voglio|vorrei) che [tu] [ti] (ricordi|ricordassi|sappia|memorizzi)) [per favore] che {text}"
  remember_bare:
    - "[<please>] [anzi|no|in realtà|correzione] (ricorda|ricordati|memorizza|prendi nota|tieni a mente|annota|segnati) {text}"
  forget:
    - "[<please>] (dimentica|dimenticati|dimentichi|scorda|scordati|<can> (dimenticare|dimenticarti|scordare)) [pure] [che |il fatto che |[tutto ]<about>|[tutto] (quello|quel|ciò) che (sai|ricordi|[ti] ho detto) <about>]{text} [<thanks>]"
    - "[<please>] (cancella|elimina|rimuovi|cancelli|<can> (cancellare|eliminare)) [dalla [tua] memoria] ((il ricordo|i ricordi|la nota|l'informazione|le informazioni) (<about>|che )|[tutto] (quello|quel|ciò) che (sai|ricordi|hai (salvato|memorizzato)|[ti] ho detto) <about>){text} [<thanks>]"
    - "[<please>] (cancella|elimina|rimuovi|togli) dalla [tua] memoria [che] {text} [<thanks>]"
    - "[<please>] (cancella|elimina|rimuovi|togli) {text} dalla [tua] memoria [<thanks>]"
patterns:
  request: '^((ehi|senti|per\s+favore)\W+)?(ti\s+)?(puoi|potresti|può|potrebbe|riesci\s+a)\b|,\s*(ok|okay|va\s+bene|d''accordo|capito)\?'
  reminder: |
    ^(?:(?!\bche\b).)*?\b(ricorda|ricordati|memorizza|annota|segnati|nota|mente|privato|privatamente|per\s+me|per\s+te|noi)\W+
    (di|d'|quando|come|cosa|dove|perché|chi|se|del(l[aoe])?|dei|(a|ad|al|alla|ai)\s+(\w+\s+){1,8}?(di|che))\b
  not_a_fact: |
    ^(come|dove|perché|chi|qual[ei]?|me|noi|di\s+non|per\s+(dopo|la\s+prossima\s+volta|il\s+futuro)$)\b
    |^(quel(l[aoe])?|quei|la)\s+(volta|giorno|sera|estate|anno|viaggio)\s+(che|in\s+cui|quando|a|in)\b
    |^(quel(l[aoe])?|il|la)\s+(canzone|tizio|uomo|donna|signora|film|libro|storia|barzelletta|cosa|posto|ristorante)\s+(che|dove|di\s+cui|in\s+cui)\s+(\w+\s+){0,3}\w+$
  second_request: '(\be|[.,;])\s+((poi|per\s+favore|anche)\s+)*(accendi|spegni|riproduci|ricordami|dimmi|(metti|imposta)\s+(un\s+timer|la\s+sveglia|una\s+sveglia|un\s+po''?\s+di\s+musica))\b'
  opening: '\b(ricorda|ricordati|memorizza|annota|segnati|prendi\s+nota|tieni\s+(a\s+mente|presente)|non\s+dimenticare)\b'
  referring_back: '\b(quest[oa]|quell[oa]|quel|ciò|(ho|avevo)\s+(appena\s+)?detto|\w{3,}(rlo|rla|ilo|alo|telo))\b'
  long_enough: '\S+\s+\S+'
  pointing: '(?!)'
  verb: |
    \b(è|sono|siamo|era|erano|ho|ha|hanno|abbiamo|sta|stanno|sto|piace|piacciono|ama|amo|adora|adoro|odia|odio|preferisce|preferisco|serve|servono|vive|vivo|abita|abito|lavora|va|vanno|vado
    |prende|prendo|tiene|tengo|teniamo|scade|scadono|rinnova|apre|chiude|costa|arriva|finisce|appartiene|indossa|usa|viene|vengono|passa|inizia|comincia|mangia|mangio|beve|bevo|russa|morde|perde
    |può|posso|deve|devo|soffre|soffro|compie|si\s+(trova|trovano|chiama|chiamano))\b|\be'(\s|$)|\se\s+(in|nel\w*|sul\w*|sotto|dietro|dentro|allergic\w+)\b
  clause: |
    ^(?!(cosa|quando|qual[ei]?|se|di|quest[oaie]|quel(l[aoe])?|quei)\b)
    (?!(il|lo|la|i|gli|le|un|una|mio|mia)\s\S+\s(di|del\w*|a|al\w*|in|nel\w*|da|dal\w*|con|per)[\s']\S+$)
    ((il|lo|la|i|gli|le|un|una|mio|mia)\s)?+(\S+\s+\S+\s+\S)
  preference: '\b(piace|piacciono|am[oa]|ador[oa]|odi[oa]|detest[oa]|preferisc[oe]|preferiamo|preferit[oaie]|non\s+sopport[oa])\b'
  correction: '^\W*(\w+\W+){0,2}(anzi|correzione|no|realtà)\W+(ricorda|memorizza|annota|segna|prendi|tieni)|\b(ricorda(ti)?|che)\W+in\s+realtà\b'
  lead_in: '^in\srealtà,?\s|^che\s|^(questo|quanto\ssegue|una\scosa):\s|,?\s(per\s(favore|piacere|cortesia)|grazie(\smille)?)$|,\s*(ok|okay|va\sbene|d''accordo|capito)$'
  not_forgetting: '\b(dimentica|scorda)(ti)?\s*[,.;!]|\b(dimentica|scorda)(ti)?\s+(di\s+\w+(are|ere|ire)\b|(questo|quello)\s*[,.;!])'
  not_a_topic: |
    ^(tutto|quest[oaie]|quell[oaie]|ciò|lui|lei|loro|me|pure|tutto\s+(quanto|questo|(quello|ciò)\s+che\s+(sai|ricordi))|per\s+favore|grazie
    |(te\s+)?l'ho\s+(detto|chiesto)|(quello|ciò)\s+che\s+(ti\s+)?ho\s+(appena\s+)?(detto|chiesto)
    |(questa|la\s+nostra|la)\s+(conversazione|chat|domanda|richiesta)|(l')?ultim[oa]\s+(cosa|comando|richiesta|domanda|messaggio))
    (\s+(allora|ora|adesso|per\s+ora|per\s+favore|grazie))?$
