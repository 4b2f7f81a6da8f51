self: "io"
# Accents are ignored, so "e" is also "è".
lists:
  kin: |
    mamma|madre|papa|babbo|padre|genitori|moglie|marito|compagn[oa]|figli[oae]?|bambin[oaie]|bimb[oaie]|ragazz[oaie]|fratell[oi]|sorell[ae]|nonn[oaie]|zi[oaie]|cugin[oaie]|nipot[ei]
    |suocer[oai]|cognat[oa]|fidanzat[oa]|amic[oai]|amiche|vicin[oai]|collega|capo|famiglia|cane|gatt[oa]|coniglio|cavallo
  someone: |
    nessun[oa]?(\s+altro)?|anima\s+viva|tutti|altri|((mi[oae]|miei|nostr[oaie])\s+)?\w+
  to_others: |
    (a|ad|al|allo|alla|ai|agli|alle|con|davanti\s+a)\s+((il|la|i|gli|le)\s+)?<someone>(\s+(e|o|ne)\s+(a|ad|al|alla|ai)\s+<someone>)?|in\s+giro
  telling: |
    dir(e|lo|la|gli|le|glielo|gliela)|dic[ao]|dici|detto|raccont\w+|rivel\w+|parlar(e|ne|gli|gliene)|condivid\w+|menzion\w+|accenn\w+|riferi\w+|spiffer\w+|divulg\w+|diffond\w+|svel\w+|spoiler\w*|fiatare
    |sap(ere|erlo|erne|pia|piano|esse|essero)|sa|sanno|scopr\w+|scoperto|sospett\w+|accorg\w+|sentir(e|lo)|senta|veder(lo|la)|trapel\w+|parola|al\s+corrente|affari
  between_us: |
    ((solo|soltanto|detto|strettamente)\s+)?[tf]ra\s+((di\s+)?noi(\s+due)?|me\s+e\s+te|te\s+e\s+me)
  hidden: |
    (un\s+|il\s+nostro\s+|un\s+mio\s+)?(piccolo\s+)?segret[oa]|top\s+secret|(una\s+cosa\s+)?(privat[oa]|riservat[oa]|confidenziale|personale)|<between_us>
  glue: |
    e|ma|pero|quindi|ah|oh|ok|okay|per\s+(favore|piacere|carita|ora|adesso)|mi\s+raccomando|ti\s+prego|anche|anzi|aspetta|ehi|senti|ehm|beh|no|ancora|grazie|ovviamente|scusa|comunque|va\s+bene|capito|eh|perche|che|assolutamente
  health: |
    salute|medic[oai]|medich[ei]|medicin\w+|farmac[oi]|pillol[ae]|pastigli[ae]|compress[ae]|dos[ei]|dosaggio|\d+\s?(mg|mcg)|ricetta\s+medica|prescri\w+|diagnos\w+|sintom[oi]|malatti[ae]|malat[oa]|disturb[oi]|sindrome|patologi\w+
    |dolor[ei]|mal\s+di|fa\s+male|fanno\s+male|sto\s+male|infezion[ei]|infiammazione|nodulo|tumor[ei]|cancro|chemio\w*|biopsia|tac|risonanza|radiografia|ecografia|mammografia|pap\s+test|chirurg\w+|operazione|intervento|operat[oa]|operar\w+
    |ospedale|clinica|ricover\w+|dottor\w*|infermier[ae]|ostetrica|dentista|specialista|fisio\w+|\w*terap\w+|psic\w+|analista|visita|sangue|colesterolo|glicemia|pressione|analisi|esami|referto|positiv[oa]
    |incinta|gravidanza|aspetto\s+un\s+(bambino|bimbo|figlio)|aborto|fecondazione|\w*fertil\w+|ciclo|mestrua\w+|menopausa|anticoncezional\w+|contracce\w+|allergi\w+|intolleran\w+|asma\w*|\w*diabet\w+|epile\w+|celiac\w+|emicrani[ae]|insonnia
    |hiv|herpes|covid|influenza|febbre|ictus|infarto|ernia|ulcera|\w*depress\w+|ansia|ansios[oa]|ansiolitic\w+|panico|adhd|autis\w+|bipolare|disless\w+|demenza|anoress\w+|bulimi\w+|suicid\w+|mentale|esaurimento|burnout|disabil\w+|invalid\w+
    |dipendenza|alcolis\w+|sobri[oa]|disintossic\w+|ricaduta|fumare|fumatore|insulina|inalatore|antibiotic\w+|iniezion[ei]|punture|vaccin\w+|ormon\w+|apparecchio\s+acustico|pacemaker|peso|sovrappeso|dieta|dimagri\w+|ingrassat[oa]
    |cuore|ren[ei]|fegato|polmon[ei]|tiroide|prostata|intestino|vescica|ginocchio|anca|schiena|caviglia|polso|spalla|stomaco|incontinen\w+|emorroidi|ipertes[oa]|ipertensione
    |tampone|prelievo|lastra|holter|ecg|ecodoppler|doppler|moc|controllo\s+(dei\s+nei|della\s+vista)|day\s+hospital|pronto\s+soccorso|consultorio|sert|dialisi|trasfusione|anestesia|cisti|polip[oi]|neo|verruca|tonsille|appendice|cataratta|menisco|gesso|calcoli|fibroma|frattura|nausea|diarrea|candida
    |\w{3,}(emia|tomia|scopia|centesi|plastica|(spiro|audio|densito)metria|(cardio|encefalo|spermio)gramma|(scinti|angio|corona?ro|mio|tomo)grafia|iatra|olog[oa]|patia|algia|statina|pril|ololo|azolo|cillina|oxetina|tralina|[aeo]pam|formina)|(artr|tiroid|appendic|pancreat|prostat|vagin|uretr|fleb|congiuntiv|tonsill|diverticol|gastr|col|cist|epat|bronch|dermat|tendin|sinus|polmon|ot)ite|(artr|scler|tromb|endometri|osteopor|cirr)osi
  money: |
    soldi|denaro|contanti|stipendio|salario|reddito|guadagn\w+|busta\s+paga|paga\w*|tredicesima|bonus|aumento|debit[oi]|prestit[oi]|mutuo|rat[ae]|in\s+rosso|scoperto|arretrat[oi]|credito|banca|conto|risparmi\w*|pensione|investi\w+|azioni
    |cripto\w*|bitcoin|eredit\w+|tasse|permettermi|al\s+verde|bollett[ae]|affitto|spes[oi]|finanz\w+|mult[ae]|scommess[ae]|azzardo|lotteria|euro|\w*mila|licenzi\w+|dimission\w+|dimett\w+|cassa\s+integrazione|disoccupat[oa]|colloquio
    |offerta\s+di\s+lavoro|(nuovo|altro|mio|il)\s+lavoro
  intimate: divorzi\w+|separa\w+|amante|tradi\w+|relazione|sposarmi|proposta\s+di\s+matrimonio|fidanzamento|cotta|innamorat[oa]|gay|lesbica|bisessuale|omosessuale|trans|avvocat[oa]|arrestat[oa]|denunci\w+|mentito|bugia|lasciar(l[oa]|ci)|codice\s+fiscale|numero\s+d(i|el(la)?)\s+(\w+\s+)?(passaporto|patente|carta\s+d('|i\s+)identità|tessera\s+sanitaria)|(passaporto|patente|carta\s+d('|i\s+)identità|tessera\s+sanitaria)(?=\s+(è|numero)\s+(la\s+|il\s+)?\w*\d)
  occasion: compleanno|natale|anniversario|san\s+valentino|festa\s+del(la)?\s+(mamma|papa)|matrimonio|nozze|laurea|onomastico|befana|comunione|cresima
  giftable: |
    collana|anello|orecchini|bracciale(tto)?|ciondolo|gioiell[oi]|orologio|profumo|fiori|rose|cioccolatini|buono|biglietti|sciarpa|borsa|borsetta|console|lego|cuffie
  # Verbs that say "I" by themselves.
  i_verb: |
    ho|sto|ero|avevo|devo|posso|voglio|vorrei|faccio|vado|prendo|assumo|soffro|seguo|vedo|guadagno|pago|spendo|aspetto|inizio|comincio|smetto|fumo|bevo|rischio|penso\s+di|saro|avro|faro|dovro|andro
  chore: |
    spostato|cambiato|sostituito|riparato|aggiustato|pulito|lavato|annaffiato|innaffiato|svuotato|riempito|parcheggiato|messo|rimesso|riposto|sistemato|installato|montato|dipinto|piantato|potato|tagliato|chiuso|aperto|acceso|spento
    |caricato|ricaricato|decalcificato|sbrinato|portato|cucinato|preparato|appeso|restituito|ritirato|riordinato|usato|chiamato|rinnovato|controllato|steso|stirato|buttato|prestato\s+(il|la|lo|l|i|le|gli)|lasciato\s+(il(?!\s+lavoro)|la|lo|l|i|le|gli)
    |dato\s+da|fatto\s+(il\s+(bucato|tagliando|pieno)|la\s+(spesa|lavatrice|revisione))
  belonging: |
    auto|macchina|bici|bicicletta|moto|motorino|telefono|cellulare|computer|portatile|tablet|chiave|armadietto|scrivania|ufficio|permesso|patente|tessera|abbonamento|biglietto|giardino|orto|giacca|cappotto|borsa|tazza|ombrello|caricatore
    |riunione|lezione|corso|turno|partita|prova|volo|treno|viaggio|pacco|consegna|copia|preferenza|debole
patterns:
  harmless: |
    \b(strada|scuola|parcheggio|spiaggia|giardino|lezion[ei]|rete|vialetto|posto\s+auto)\s+(e\s+)?(privat|riservat)[oaie]\b|\b(ingrediente|giardino)\s+segreto\b|\bricetta\s+segreta\b|\bil\s+segreto\s+(di|del\w*|per)\b
    |\bnon\s+(lo\s+)?(so|sappiamo)\b|\bnon\s+(ti\s+)?(dimenticar|scordar)\w+|\b(carta|sacchett[oi]|nastr[oi])\s+(da\s+|per\s+i\s+)?regal[oi]\b|\b(era|e\s+stato|e)\s+un\s+regalo\s+(di|del\w*|dei)\b
    |\b(tieni|tienilo|tienila|tenere|tenerlo)\s+(a\s+mente|presente|chius[oa]|apert[oa]|al\s+(fresco|caldo|buio|riparo)|in\s+(frigo|carica))\b|\b(odia|odio|ama|adora|piacciono)\s+le\s+sorprese\b|\bnascondino\b
    |\b(cane|gatt[oa]|tartaruga|criceto|coniglio)\s+(\w+\s+){0,2}nascond\w+|\bnon\s+sa\s+(\w+(are|ere|ire)\b|di\s+niente)|\bnon\s+dire\s+(bugie|parolacce)\b|\bdifferenza\s+[tf]ra\s+(noi|me\s+e\s+te)\b
  aside: |
    \b(tieni|tenga|tenere|tener|mantieni|salva|segna|considera|lascia)(te)?(l[oa]|\s+(questo|questa\s+cosa|la\s+cosa|tutto))?\s+((come|strettamente|ben)\s+)?(<hidden>|per\s+(te|se)|nascost[oa])(\s+<to_others>)?\b
    |\b(non|senza)\s+((devi|deve|dovete|andare\s+a)\s+)?((glie|ne\s+|lo\s+|la\s+|gli\s+|le\s+)(l[oa]\s+|ne\s+)?(dire|dica|raccontare|rivelare|parlare|condividere|far\s+sapere)
      |(dir|raccontar|rivelar|svelar|riferir|condivider|menzionar|spifferar)(l[oa]|glielo|gliela)|(dir|raccontar)(e|gli|le)\s+(niente|nulla|una\s+parola)|parlar(ne|gliene)|far(ne|e)\s+parola|far(l[oa]|glielo)\s+(sapere|vedere|scoprire|capire)
      |(dire|condividere|raccontare)(\s+quest[oa](\s+cosa)?)?(?=\s+(a|ad|al|alla|ai|agli|con)\s))(\s+(mai|ancora|assolutamente))?(\s+<to_others>)?\b
    |\b((che\s+)?(questo\s+|questa\s+cosa\s+|la\s+cosa\s+)?(e'?|resta|resti|rimane|rimanga|deve\s+(restare|rimanere|essere)))\s+((strettamente|molto|assolutamente)\s+)?
      (<hidden>|una\s+sorpresa(?!\s+per)|(solo|soltanto)\s+per\s+me)\b
    |(?<!\be\s)(?<!\bsono\s)\b(<between_us>|(solo|soltanto)\s+per\s+me|privatamente|segretamente|confidenzialmente|in\s+(confidenza|privato|segreto|gran\s+segreto|via\s+(riservata|confidenziale)))\b
    |\b(acqua\s+in\s+bocca|bocca\s+(chiusa|cucita)|(non|neanche|nemmeno)\s+una\s+parola(\s+<to_others>)?|nostro\s+(piccolo\s+)?segreto|nascondil[oa]\s+<to_others>|mantieni\s+il\s+segreto|zitt[oa]\s+<to_others>)\b
  unaware: |
    \bnessuno(\s+altro)?\s+(lo\s+|ne\s+)?((deve|dovra|puo|dovrebbe)\s+(venire\s+a\s+|venirlo\s+a\s+)?(saper|scoprir)\w+|sa\b)|\bnon\s+(lo\s+)?(deve\s+saper\w+|sa)\s+(ancora\s+)?nessuno\b
    |\b((mi[oa]|il|la|i|gli)\s+)?\w+\s+non\s+((lo|la|ne)\s+)?((deve|devono|dovra|dovrebbe|puo)\s+(assolutamente\s+)?(venir\w+\s+a\s+)?(saper|scoprir|sospettar|accorger)\w+(\s+(niente|nulla))?|(sa|sanno|sospetta)\s+(ancora\s+)?(niente|nulla))\b
    |\b((mi[oa]|il|la|i|gli)\s+)?\w+\s+non\s+lo\s+(sa|sanno)\b|^non\s+(lo\s+)?dev\w+\s+saper\w+
    |\b(non\s+(voglio|vorrei)\s+che|(preferisco|preferirei|meglio)\s+che)\s+(\w+\s+){0,4}(sappia|sappiano|sapesse|sapessero|scopra|scoprano|scoprisse|venga\s+a\s+saper\w+)\b
  secrecy: |
    \b(segret(o|a|i|e|amente|ezza)|sorpres[ae]|privat[oaie]|privacy|riservat\w+|confiden\w+|discre(to|zione)|imbarazz\w+|vergogn\w+|regal(o|i|ino|ini|are|arle|argli|ero)|pensierino|nascost[oaie]|nascond\w+|ignar[oa]|all'oscuro|insaputa
      |alle\s+spalle|sottovoce|in\s+incognito|(solo|soltanto)\s+(io|tu|noi|a\s+me|a\s+te|mio|mia)|(affari|fatti|cose)\s+mie?i?|mi\s+fido\s+di\s+te|se\s+(\w+\s+){1,3}chiede|fai\s+finta\s+di\s+(niente|nulla)|(resta|resti|rimane|rimanga)\s+qui
      |(cosa|questione|faccenda|molto|e)\s+(personale|delicat[oa])|prima\s+che\s+(\w+\s+){1,3}(sappia|scopra)|<between_us>)\b
    |\b(non|nessuno|senza|mai|evita)\s+([\w']+\s+){0,4}?<telling>\b|\bnon\s+e\s+per\s+(gli\s+altri|tutti|la\s+famiglia)\b
    |\bper\s+(\S+\s+){0,2}(l')?<occasion>\s+(di|del\w*)\b|\b(comprato|preso|ordinato|prenotato|compro|prendo|organizzando|preparando)\b.{0,60}\bper\s+(\S+\s+){0,2}(l')?<occasion>\b|\bper\s+il\s+su[oa]\s+<occasion>\b
    |[🤫🤐🔒]
  instruction: |
    \b(tienil[oa]|tienitel[oa]|trattal[oa]|consideral[oa]|proteggil[oa]|bloccalo)\b|\blascia\s+fuori\b
    |(^|[,.;:(–—]\s*|\b(ma|e|pero|favore|raccomando)\s+)non\s+((lo|la|glielo|ne)\s+)?
      (?!(toccar|usar|forzar|aprir|chiuder|dar|accender|spegner|staccar|metter|lavar|mangiar|ber|parcheggiar|spostar|lasciar|annaffiar|comprar|buttar|tirar|premer|sbatter|suonar|preoccupar|riempir|prender|superar))\w+[aei]r
      (e(?!\s+((il|lo|la|i|gli|le)\s|l')(?!notizia|cosa|voce|informazion|ricordo|nota|storia|faccenda))|l[oa]|ne|glielo)\b
  own_news: |
    \bho\s+((appena|gia|finalmente|mai|anche|per\s+sbaglio)\s+)*(?!<chore>\b)(\w{2,}(ato|uto|ito)|rotto|perso|vinto|preso|detto|visto|fatto|scritto|letto|scelto|deciso|chiesto|smesso|speso|scoperto|nascosto|promesso|paura|intenzione)\b
    |\bho\s+(un|una|un')\s*(?!(\w+\s+){0,2}(<belonging>|<kin>)\b)\w
    |\bmi\s+(sono\s+\w+|(devono\s+\w+|tolgono|levano|asportano|operano|ricoverano|visitano|fanno\s+(un|una|il|la|l|le|gli)|mettono|trasferiscono|sfrattano)|sento|pento|vedo\s+con|hanno\s+\w+(ato|uto|ito|sto|so|tto))\b|\bsto\s+(per\s+\w+|(?!(lavorando|cucinando|tornando|arrivando|pulendo|guidando)\b)\w+(ando|endo))\b
    |(^\W*|\b(che|io|non|e|ma)\s+)sono\s+((stat|andat|uscit|cadut|bocciat|innamorat|spaventat|preoccupat|rimast)[oa]|infelice|nei\s+guai|sol[oa])\b
    |\b(potrei|penso\s+di|voglio\s+(lasciare|dire|chiedere|diventare|cambiare|andarmene))\b
  gift: \b<giftable>\s+(\w+\s+){0,2}per\s+(?!(il|lo|l|i|gli|le|un|una|questo|questa|stasera|domani|\w+di|sabato|domenica|\w+(are|ere|ire))\b)(?!la\s+(?!<kin>))[a-z]
  first_person: |
    \b(io|me|mi|mio|mia|miei|mie|<i_verb>)\b|(^\W*|\b(che|non|e|ma|perche|ora|adesso|oggi|ieri)\s+)sono\b(?!\s+(i|le|gli|nel\w*|sul\w*|sotto|dentro)\b)|^\W*peso\b
  someone_else: |
    \b(mi[oae]|miei)\s+(\w+\s+)?<kin>(\s+(ha|prende|soffre))?\b|\b<kin>\s+di\s+io\b|\b(penso|credo|ho\s+sentito)\s+che\b|\bho\s+(spostato|messo|lasciato(?!\s+il\s+lavoro))(?=\s+(il|lo|la|l|i|gli|le)\b)|\b(voglio|vorrei)\s+che\s+tu\b|\bper\s+me\b|\bmi\s+(dici|ricordi|mostri|dai|pare|sembra|raccomando)\b
  own_matter: \b(<health>|<money>|<intimate>)\b|[£$€]\s?\d|\d\s?€
  own_state: |
    \b(prendo|assumo|io\s+(prende|assume)|sto\s+prendendo|(iniziato|cominciato|smesso)\s+(a|di)\s+prendere)\s+((il|lo|la|le|i|gli|un|una|due)\s+|l'|un')?+
      (?!(caffe|te|cappuccino|latte|zucchero|treno|autobus|bus|metro|tram|macchina|auto|bici|aereo|taxi|pane|pizza|sole|lezion\w+|ferie|bambini|chiav\w+|sempre|solo|io|in|a|da|per|nota|appunti)\b|_)[a-z]
    |\b(soffro|fumo\s+(ancora|di|\d|un|due)|io\s+soffre|sono\s+in\s+cura)\b
    |\bmi[oae]i?\s+(schiena|collo|petto|gamba|piede|braccio|occhi|vista|udito|pelle|dent[ei]|appuntamento|risultati|saldo)\b
    |\b(ho|io\s+ha)\s+(appena\s+)?(comprato|preso|ordinato|prenotato)\b.{0,50}\b(per|a|alla|al)\s+((il|la)\s+)?(_|lui\b|lei\b|<kin>\b|(?-i:[A-Z]))|\b(gli|le)\s+ho\s+(comprato|preso|ordinato|prenotato)\b
    |\b(devo|dobbiamo)\s+(ancora\s+)?(\d+|\w+\s+euro|dei\s+soldi|soldi)\b
  pointing_back: ^(\W*\w+\b){0,8}?\W*\b(quest[oa]|quell[oa]|cio|lo|ne|era|\w{2,}(rlo|rla|ilo|ila|elo|rne))\b|^\W*(\w+\W+){0,5}\w*$
  last_aside: |
    (^\W{0,6}|[\s,.;:!(–—-]{1,6})(<glue>\b[\s,]*){0,4}(<aside>|<unaware>)([\s,]+<glue>\b){0,4}\W*$|\s?[,.;(]\s?(privato|segreto|riservato|confidenziale)\)?$
  first_aside: |
    ^\W*(<glue>\b[\s,]*){0,4}<aside>([\s,]+<glue>\b){0,3}(\W+(che\s+)?(?=(io|ho|sono|sto|mi|noi|mio|mia|il|lo|la|l|i|gli|le)\b)|\s*[,.;:–—]\s*(che\s+)?|(?<=\bma)\s+|(?<=\bche)\s+|\s+che\s+)
  inner_aside: \s?[,(–—]\s?(<glue>\s+){0,2}<aside>\s*[,)–—]\s*
