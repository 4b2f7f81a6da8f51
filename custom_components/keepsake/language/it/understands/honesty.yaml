claims:
  saved: |
    \bho\s+((già|appena|anche|ora)\s+)?(salvat[oaie]|memorizzat[oaie]|annotat[oaie]|registrat[oaie]|segnat[oaie]|appuntat[oaie]|preso\s+nota)\b(?!\s+(niente|nulla|nessun|\w+\s+(cose|ricordi|fatti)\b))
    |\b(me\s+l[oa]\s+|me\s+ne\s+|l[oa]\s+|mi\s+|(?<!ti\s)(?<!lo\s)(?<!la\s)(?<!vi\s))(?<!te\slo\s)(?<!te\sla\s)(?<!ve\slo\s)ricorderò\b(?!\s+(tutto\s+)?(quello|ciò)\s+che)(?!\s+a\s)
    |\b(me\s+l[oa]\s+(segno|annoto|appunto)|me\s+l[oa]\s+sono\s+(segnat|annotat|appuntat)[oa]|mi\s+sono\s+(segnat|annotat|appuntat)[oa]|l[oa]\s+(salvo|memorizzo|annoto|salverò|memorizzerò))\b(?!\s*\?)
    |(^\W*(\w+,\s+)?|\b(informazione|preferenz[ae]|nota|ricordo|dato|tu[oa]\s.{1,40})\s+)((è|sono)\s+stat[oaie]\s+)(salvat|memorizzat|annotat|registrat)[oaie]\b
    |\b(salvat|aggiunt|memorizzat|mess|inserit)[oaie]\b.{0,30}\b(in|nella|alla|ai|nei|tra\s+i)\s+(mi[ae]i?\s+)?(memoria|ricordi|appunti)\b
    |\bho\s+aggiornato\s+(le\s+tue\s+preferenze|il\s+tuo\s+profilo|la\s+mia\s+memoria|i\s+miei\s+(appunti|ricordi)|le\s+mie\s+note)\b
    |^\W*((ok|okay|fatto|capito|perfetto|certo|va\s+bene)\W+)?((informazione|preferenza|nota|ricordo)\s+)?(salvat|memorizzat)[oa](\W*$|[:,!])
  forgotten: |
    \bl'ho\s+((già|appena)\s+)?(dimenticat|scordat)[oa]\b|\bho\s+((già|appena)\s+)?dimenticato\s+(tutto|quest|quel|ciò|che\b|l'informazione|il\s+ricordo)
    |\bho\s+(\w+\s+)?(cancellat|eliminat|rimoss|tolt)[oaie]\b.{0,60}\b(memoria|ricord[oi]|informazion[ei])\b
    |\b(ricord[oi]|informazion[ei])\b.{0,40}\bstat[oaie]\s+(cancellat|eliminat|rimoss|dimenticat)[oaie]\b
    |\b(consideral[oa]|è\s+stat[oa]|è\s+tutto)\s+dimenticat[oa]\b|\b(lo\s+dimenticherò|non\s+(me\s+)?lo\s+ricorderò\s+più)\b
    |^\W*((ok|okay|fatto|va\s+bene)\W+)?(dimenticato|ricordo\s+(cancellato|eliminato|rimosso))\W*$
  created: |
    \bho\s+((già|appena|anche|ora)\s+)?(creato|impostato|programmato|aggiunto|avviato|fissato|messo|configurato|fatto\s+partire)\b
      .{0,60}\b(automazione|timer|sveglia|routine|scena|script|obiettivo|evento|appuntamento|calendario|lista)\b(?!.*:(\s|$))
    |\b(automazione|timer|sveglia|routine|scena|script|obiettivo)\b.{0,40}\b(è\s+stat[oa]|è\s+ora|ora\s+è)\s+(creat|impostat|programmat|aggiunt|attiv|avviat)[oa]\b
    |^\W*((ok|okay|fatto)\W+)?(automazione|timer|sveglia|obiettivo)\s+(creat|impostat|aggiunt|avviat)[oa]\b
  reminded: |
    \b((te|ve)\s+l[oa]\s+|glie(lo|la)\s+|ti\s+|vi\s+|gli\s+|le\s+)(ricorderò|rammenterò)\b(?!\s+che\b)|\b(te\s+l[oa]|glielo)\s+ricordo\s+(io|alle|all'|domani|stasera|tra|fra|quando|appena|più\s+tardi|\w+dì|sabato|domenica)
    |\bti\s+ricordo\s+(io\b|(alle|domani|stasera|tra|fra)\b.{0,30}\bdi\b)|\bricorderò\s+a\s+\w+
    |\b(ti|vi|l[oa])\s+(avviserò|avvertirò|sveglierò|notificherò)\b|\b(ti|vi)\s+(avviso|avverto|sveglio|(farò|faccio)\s+sapere|(dirò|scriverò))\s+(io|quando|appena|non\s+appena|alle|all'|tra|fra|domani|stasera)
    |\b(manderò|invierò|mando|invio|imposterò)\s+(un\s+|una\s+)(promemoria|notifica|avviso)|\b(glielo\s+(dirò|dico|riferirò|farò\s+sapere)|(lo\s+)?(dirò|riferirò|farò\s+sapere)\s+a\s+\w+|avviserò\s+\w+)\b
    |\b(riceverai|ti\s+arriverà)\s+(un\s+|una\s+)(promemoria|notifica|avviso)\b(?!\s+da)
    |\bho\s+(\w+\s+)?(creato|impostato|programmato|aggiunto|messo|fissato)\b.{0,40}\bpromemoria\b
    |\bpromemoria\b.{0,40}\b(è|sono)\s+(stat[oi]\s+|ora\s+)?(creat|impostat|programmat|aggiunt|attiv|fissat)[oi]\b
    |^\W*(\w+\W+)?promemoria\s+(creato|impostato|aggiunto|programmato|fissato)\b
  operated: |
    \bho\s+((già|appena|anche|ora|subito)\s+)?(acces[oaie]|spent[oaie]|riacceso|apert[oaie]|chius[oaie]|bloccat[oa]|sbloccat[oa]|abbassat[oaie]|alzat[oaie]|(dis)?inserito\s+l'(allarme|antifurto))\b(?!\s+(un\s+occhio|gli\s+occhi))
    |\bho\s+((già|appena|anche|ora)\s+)?(impostato|regolato|portato|messo|aumentato|ridotto|diminuito|(dis)?attivato)\s+(il\s+|la\s+|le\s+|l')(\w+\s+){0,2}(termostato|riscaldamento|temperatura|luminosità|volume|luc[ei]|condizionatore|clima|allarme)\b
    |\b(è|sono)\s+stat[oaie]\s+(acces|spent)[oaie]\b(?!\s+(da|dalle|per\s+(?!te)|tutt[oa]|\w+\s+volte|alle))
    |^\W*((ok|okay|fatto|certo|subito|va\s+bene)\W+)(accendo|spengo|acces[oaie]|spent[oaie])\b
    |^\W*((ok|okay|fatto|certo)\W+)?(luc[ei]|riscaldamento|lampada|tv|condizionatore)\s+(acces|spent)[oaie]\W*$
  changed: |
    (\bho\s+((già|appena|anche|ora|subito)\s+)*
      |(^\W*(\w+,\s+)?|\b(tutto|ricord[oi]|not[ae]|informazion[ei]|profilo|preferenz[ae]|impostazion[ei]|automazione|promemoria|lista|obiettivo|modific(a|he))\s+)(è|sono)\s+stat[oaie]\s+
      |\bconsideral[oa]\s+
      |^\W*((ok|okay|fatto|certo|capito|va\s+bene|ecco)\W+)?((tutto|ricordo|nota|profilo|preferenz[ae]|impostazion[ei]|automazione|promemoria|lista|memoria)\s+)?(?=\w+(\s+con\s+successo)?\W*$))
    (aggiornat|cambiat|corrett(?!o\W*$)|sistemat|modificat|sostituit|rinominat|spostat|riprogrammat|rimandat|posticipat|annullat|rimoss|cancellat|eliminat|svuotat|aggiunt|disattivat|attivat|disabilitat|abilitat|reimpostat|inviat|mandat|prenotat|ordinat|applicat|sovrascritt|provvedut)[oaie]\b
      (?!\s+(niente|nulla|idea|la\s+mia\s+risposta)\b)
    |\bho\s+(\w+\s+)?(fatto|apportato|effettuato)\s+(la|le|questa|quella)\s+(modific(a|he)|correzione)\b|\bl'ho\s+(già\s+)?(fatto|impostat[oa]|corrett[oa])\b|\bho\s+corretto\b|\bconsideralo\s+fatto\b|\bci\s+ho\s+pensato\s+io\b
    |\b(lo\s+)(aggiorno|correggo|modifico|aggiornerò|correggerò)(\s+(subito|ora|adesso))?[.!]*$|\bla\s+mia\s+memoria\s+è\s+(ora\s+)?aggiornata\b
presents: ':\s*\n\s*\S|:\s*["“«].{40}|\b(versione|bozza|poesia|storia|ricetta|strofa|formulazione|paragrafo)\b'
taking_note: |
  ^\W*((ok|okay|capito|grazie|va\s+bene|perfetto)\W+)?(annotato|segnato|ricevuto|(ne\s+)?prendo\s+nota)\b(\W*$|,)
  |\b(terrò|tengo)\s+(a\s+mente|presente|conto)\b|\bnon\s+(me\s+)?(lo|ne)\s+(dimenticherò|scorderò)\b
nothing_new: '^\W*(grazie(\s+mille)?|ottimo|bene|perfetto|ok|okay|va\s+bene|ricorda(te)?lo|non\s+dimenticar(te)?lo)\W*$'
success: |
  ^\W*(fatto|tutto\s+fatto|ecco\s+fatto|ecco|ok|okay|certo|certamente|subito|capito|va\s+bene|d'accordo|nessun\s+problema|perfetto)\b
  |\b(ora|adesso)\s+(è|sono)\s+\w+|\b(è|sono)\s+(ora\s+\w+|(acces|spent|apert|chius|bloccat|sbloccat)[oaie](\s+(ora|adesso))?\W*$)
  |\bcon\s+successo\b|\bho\s+(impostato|cambiato|avviato|fermato)\b
admission: |
  \b(non\s+(ci\s+)?(sono\s+riuscit[oa]|riesco|posso|ho\s+potuto|è\s+(stato\s+)?possibile|sono\s+in\s+grado|ha\s+(funzionato|risposto)|risponde|(lo\s+)?(salvo|salverò|memorizzo))|impossibile|fallit[oa])\b
# "Né" is escaped so that it keeps its accent: "ne" is "of it".
denial: |
  \b(non|mai|nulla|niente|n\u00e9)\b(?!\s+(ti\s+)?((me\s+)?(l[oa]|ne)\s+(dimenticherò|scorderò)|preoccupar|temere|c'è\s+problema|dimenticar|di\s+che|paura|problem))
  |\b(come|quello\s+che|ciò\s+che|cose\s+che|cosa)\s+(ti\s+)?(?=ho\b|$)|^ecco\s+(cosa|quello|ciò|i|le|gli)\b|^(se|quando|appena|una\s+volta)\b
  |\b(controlla|verifica|assicurati)\s+(che|se|di)\b
condition: |
  \bse\s+(me\s+lo\s+|mi\s+|lo\s+)?(dici|chiedi|dai|vuoi|preferisci|desideri|confermi|ti\s+va)\b|\bfammi\s+sapere\s+e\b|\b(vuoi|vuole|desideri|preferisci)\s+che\b|\bbasta\s+che\b|^(devo|posso|hai|dimmi)\b
earlier: '\b(in\s+precedenza|poco\s+fa|ieri|l''altra\s+volta|l''ultima\s+volta|scors[oa]|(giorn[oi]|settiman[ae]|mes[ei]|tempo|or[ae])\s+fa|prima(?=\W*$|,))\b'
outcome: '\b((ora|adesso)\s+(\S+\s+){0,4}(è|sono)|(è|sono)\s+(ora|adesso))\s+(acces|spent|apert|chius|bloccat|sbloccat|impostat)[oaie]\b|\b(accendo|spengo|sto\s+(accendendo|spegnendo))\s+(subito\s+)?(il|la|le|lo|i|gli|l)\b'
asking_back: '\b(hai|avevi)\s+((già|mai|per\s+caso)\s+)?(\w+(ato|uto|ito)|acceso|spento|aperto|chiuso|messo|fatto|aggiunto)\b|\bcome\s+(lo\s+sai|fai\s+a\s+saperlo)\b|\bchi\s+ha\s+(acceso|spento|aperto|chiuso|impostato)\b'
