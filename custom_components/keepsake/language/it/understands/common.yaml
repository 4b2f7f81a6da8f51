spaced: true
script: {letter: "", shared_with: []}
expansions:
  please: "(per favore|per piacere|per cortesia|ehi|hey|ok|okay|e|ah|oh|senti|allora|dai|ascolta|keepsake) [per favore|per piacere]"
  thanks: "(per favore|per piacere|per cortesia|grazie [mille])"
  can: "(puoi|potresti|può|potrebbe|riesci a|ti dispiace|devi|dovresti)"
  what: "(cosa|che cosa|che)"
  # The last forms run into the next word, so a template puts no space after this.
  about: "((di|del|dello|della|dei|degli|delle|su|sul|sullo|sulla|sui|sugli|sulle|circa|riguardo [a|al|allo|alla|ai|agli|alle]|a proposito (di|del|della|dei|delle)) |dell'|sull'|riguardo all')"
signs:
  words: >-
    il lo gli le un una uno di del dello della dei degli delle dell nel nello nella nei nelle nell sul sulla sull alla alle allo
    dal dalla che chi cosa dove quando perche non piu gia sono siamo sei ho hai abbiamo hanno mio mia miei mie tuo tua suo sua
    nostro nostra questo questa quello quella io tu lui lei noi voi loro mi ti ci si te la e con tra fra anche ma pero molto sempre
    mai niente nulla nessuno tutti oggi domani ieri stasera sto sta stato stata essere fa fatto prende prendo soffre soffro piace
    devo deve puoi posso resta resti dire dirlo dirglielo detto tienilo tienitelo ricorda ricordati ricordami dimentica cancella
    salvare salvarlo registrare registrarlo torna nonna nonno mamma moglie marito figlio figlia grazie mangia mangio sedia rotelle
  stems: >-
    codice codici combinazione d'ordine d'accesso chiave lucchett cassafort serratur antifurt allarm cancello bancomat segret
    confidenzial confidenza riservat memorizz dirlo dirglielo tienilo tienitelo allergico allergica allergici allergiche intolleran
    celiac insulina malatt incinta gravidanz farmac diabetico diabetica epiless asmatic rotelle
# "È" is left out: without its accent it is "and".
bare_letters: "àa ée ìi òo ùu"
