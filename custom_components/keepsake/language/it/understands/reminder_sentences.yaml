keywords: [ricord, rammen, promemori, pro memori, memo, remind, dimentic, scord, avvis, avvert, notific, dimmi, dirmi, dici, "di a", "di' a", dire a, dica, digli, dille, sapere, riferisc, messagg, rimand, rinvi, posticip, anticip, fatt, annull, cancell, spost, cambi, facciamo, mettilo, lascia, non importa, anzi no, come non detto, ripensato,
  pinga, squillo, fischio, una voce, colpetto]
possessive: ""

rules:
  polite: "(per favore|per piacere|per cortesia|perfavore|gentilmente|cortesemente|ti prego [di]|ehi|hey|ciao|ok|okay|ah|oh|ehm|e|senti|ascolta|scusa|allora|dai|anche|ora|adesso|nabu|jarvis|alexa|keepsake|puoi|potresti|può|potrebbe|riesci a|ti dispiace[rebbe]|è possibile|(voglio|vorrei|ho bisogno|mi serve) che [tu]|fammi (un|il) favore [e|di])"
  please: "[per (favore|piacere|cortesia)]"
  can: "(puoi|potresti|può|potrebbe|devi|dovresti)"
  my: "[il|la|lo|l'] [mio|mia|nostro|nostra]"
  to: "(a|ad|al|alla|allo|all')"
  all: "(tutti [quanti|noi]|tutta la famiglia|[la] famiglia){everyone=1}"
  to_other: "<to> (<all>|[mio|mia|nostro|nostra] {name:person})"
  for_whom: "(per|a) (me|noi{everyone=1}|<all>|<my> {name:person})"
  make: "(impost(a|i|are|ami|armi)|cre(a|i|are|ami|armi)|aggiung(i|a|ere|imi)|mett(i|a|ere|imi|ermi)|inserisc(i|a)|inserire|programm(a|i|are)|fiss(a|i|are|ami)|segn(a|i|are|ami)|salv(a|are)|fa(i|re|mmi|rmi)|attiv(a|are)|sett(a|are)|pianific(a|are)|scriv(i|ere|imi)|mand(a|ami|armi|i)|invi(a|ami|armi)|dammi|lasciami|registra)"
  want: "(voglio|vorrei|mi serve|mi servirebbe|ho bisogno di|posso avere)"
  memo: "(pro[ ]memoria|memo|reminder)"
  a_reminder: "[un|il|un altro|una] [nuovo] (<memo>|avviso|notifica) [ricorrente]"
  when: "((quando|[non] appena|dopo che|una volta che|la prossima volta che|nel momento in cui){opener=1})"
  home: "(a|in) casa [dal lavoro|da scuola|dalla palestra|dall' ufficio]"
  at_place: "(a|ad|al|allo|alla|all'|in|nel|nella|da|dal|dalla) [mio|mia]"
  from_place: "(da|dal|dallo|dalla|dall'|di) [mio|mia]"
  i_arrive: "[io] ((arrivo|torno|rientro|ritorno|entro|arriverò|tornerò|rientrerò|(sono|sarò) (arrivat|tornat|rientrat)(o|a)){speaker=1}|arriviamo|torniamo|rientriamo|siamo (arrivat|tornat)(i|e))"
  i_am: "[io] ((sono|sarò){speaker=1}|siamo) [di nuovo]"
  i_leave: "[io] ((esco|uscirò|parto|vado via|me ne vado|sto uscendo|sono uscit(o|a)){speaker=1}|usciamo|partiamo|andiamo via){leaving=1}"
  arrives: "(arriva|torna|rientra|entra|arriverà|tornerà|rientrerà|arrivano|tornano|(è|sarà) (arrivat|tornat|rientrat)(o|a))"
  leaves: "(esce|uscirà|parte|va via|se ne va|è uscit(o|a)){leaving=1}"
  who: "<my> {name:who}"
  o: "(o|a|i|e)"
  is: "(è[']|sono|sarà|viene|è stat<o>|si è)"
  state:
    - "((finisce|finirà|termina|terminerà|si ferma|(ha|avrà|hanno) (finito|terminato)) [di (lavare|asciugare|girare|pulire)|il (ciclo|lavaggio|programma)]|<is> (finit|terminat|pront)<o>){state=finished}"
    - "(<is> [completamente] caric(o|a|ato|ata)|(finisce|ha finito) di (caricar|ricaricar)(e|si)){state=charged}"
    - "(si (accende|accenderà|attiva)|<is> acces<o>){state=on}|(si (spegne|spegnerà|disattiva)|<is> spent<o>){state=off}"
    - "(si (apre|aprirà)|<is> apert<o>){state=open}|(si (chiude|chiuderà)|<is> chius<o>){state=closed}"
    - "(si blocca|<is> (bloccat<o>|chius<o> a chiave)){state=locked}|(si sblocca|<is> sbloccat<o>){state=unlocked}"
    - "(parte|inizia|comincia|si avvia|<is> partit<o>){state=started}"
  device: "[il|la|lo|l'|i|le|gli] [mio|mia] {name:device}"
  one: "([il|un] [mio|nostro] [prossimo]|(([il mio|l'] ultimo)|quel|questo|quest' ultimo){latest=1}) <memo> [che ho [appena{latest=1}] (impostato|messo|creato)] [{words:which}]"
  many: "([tutti] (i|dei) [miei|nostri] [prossimi]|tutti [i]|miei|ogni) <memo> [attivi|impostati|salvati|programmati|in sospeso|in programma] [{words:which}]{all=1}"
  some: "(<one>|<many>)"
  saved: "(impostat(o|i)|salvat(o|i)|programmat(o|i)|attiv(o|i)|mess(o|i)|fissat(o|i)|in (programma|sospeso|arrivo))"
  cancel: "(annull(a|i|are)|cancell(a|i|are|ami)|elimin(a|i|are)|rimuov(i|a|ere)|togli[ere|mi]|lev(a|are)|disattiv(a|are)|dimentica|svuota|disdici|ferma|spegni|non (mi serve|mi servono|voglio) più)"
  move: "(spost(a|i|are|ami)|cambi(a|are)|modific(a|are)|riprogramm(a|are)|aggiorna)"
  postpone: "(rimand(a|i|are)|posticip(a|i|are)|rinvi(a|are)|ritarda)"

phrases:
  # A cue takes a "per" with it, so that the time after it is the reminder's own.
  cues:
    - "ricorda (a me e <to_other>|<to_other> e a me){several=1}"
    - "[(ricordati|ricorda) di] ((ricord|ramment)(a|ar)(mi|melo|mela|(ci|celo){everyone=1})|fa(mmi|rmi) ricordare|aiutami a ricordare) <please> [per]"
    - "(mi|me lo|me la|ci{everyone=1}) (ricorderesti|ricordassi|ricorderai|<can> <please> ricordare) <please> [per]"
    # "Mi ricordi il mare" is "you remind me of the sea".
    - "(mi|ci{everyone=1}) (ricordi|rammenti) <please> (di|[per]{kind=timed})"
    - "me l(o|a) ricordi <please> [per]"
    - "(ricorda|ricordi|ricordare|ricordalo|rammenta) (a me|a noi{everyone=1}|<to_other>)"
    - "ricorda(gli|le|glielo){pronoun=1}"
    - "([mi] [<can>] <make>|<want> [<make>]) <please> <a_reminder> [<for_whom>] [per|a]{sure=1}"
    - "([mi] [<can>] <make>|<want> [<make>]) <a_reminder> (per|che mi) (ricordarmi|ricordare|ricordi){sure=1}"
    - "(aggiungi|metti|inserisci|segna) {words:inner} (ai|nei|tra i|alla lista dei|come) [miei] <memo> [per]{sure=1}"
    - "(aggiungi|metti|inserisci|segna) (ai|nei|tra i|come) [miei] <memo>{sure=1}"
    - "[un] [nuovo] <memo> [<for_whom>] [per]"
    - "(voglio|vorrei|devo) essere (avvisat|avvertit)(o|a)"
    - "(ricordati|ricorda|ricordare|si ricordi|(devo|dobbiamo) (ricordarmi|ricordarci|ricordare)|mi devo ricordare) di{kind=note}"
    - "(non (farmi|mi far[e]|lasciarmi|farci) (dimenticare|scordare)|(fa'|fai) (in modo|sì) che [io] (mi ricordi|non (mi dimentichi|dimentichi|mi scordi))|assicurati che [io] (mi ricordi|non [mi] dimentichi))"
    - "(avvis|avvert)(a|i|ar|ir)(mi|ci{everyone=1}){kind=tell}"
    - "(pingami|(fammi|mi fai) (uno squillo|un fischio)|dammi (una voce|un colpetto)){kind=timed}"
    - "(dimmi|dirmi|notificami|fa(mmi|rmi) sapere|mi (avvisi|avverti|fai sapere|<can> (avvisare|avvertire))){kind=tell}"
    - "((dì[']|dici|dire|dica|riferisci|comunica|(fai|fa'|far|fare) sapere) <to_other>|(avvisa|avverti|avvisare|avvertire) (<all>|<my> {name:person})|(digli|dille){pronoun=1}){kind=message}"
    - "[lascia|lasciare|registra|dai] [un] messaggio (<to_other>|per (<all>|<my> {name:person})){kind=message}"
    - "lascia (detto <to_other>|<to_other> un messaggio){kind=message}"
  asides: ["(<polite>|di nuovo|poi|più tardi)"]
  closings: ["(per favore|per piacere|per cortesia|perfavore|grazie [mille]|ti prego|mi raccomando|va bene|ok|okay)"]
  lead_ins:
    - "(<polite>|quindi|mi raccomando|(ricordati|non (dimenticare|dimenticarti|scordarti)|assicurati) di|devi|dovresti|mi|per)"
    - "(<make>|<want>) (una sveglia|un allarme|un avviso)"
  connectors:
    - "((di|d'|per|[che] (devo|dobbiamo)|di dover[e]){connector=to}|(che|dicendo [che]|che dice|con scritto|con il testo){connector=that}|(del|dello|della|dell'|dei|degli|delle|su|sul|sulla|sull'|riguardo [a|al|alla|all']|chiamato){connector=about})"
  questions:
    - "[di nuovo|un po'] (cosa|cos'|che (cosa|cos'|ore|ora|giorno)|dove|dov'|chi|qual[e|i]|qual'|perché|come|com'|quand(o|')|quant(o|a|i|e)|se|a che ora)"
    - "(il|la|i|gli|l'|le) [mio|mia|miei|mie|nostro|nostra] (password|pin|combinazione|nome|cognome|numero|indirizzo|codice|targa|taglia|data|orario|titolo|trama|ricetta|ingredienti|regole|significato|capitale|differenza|impegni|appuntamenti|programma|agenda)"
    - "(un|una|mio|mia|[il|la] (tuo|tua)|molto|tanto|qualcuno|qualcosa|quel[la|lo]){untimed=1}"
  not_texts: ["(è|era|sono|erano|non (è|ha|funziona|suona)|ha suonato|più (forte|piano))"]
  question_words: []
  conditions: ["(quando|appena|se|qualora|nel caso|la prossima volta)"]
  standing_orders: ["(ogni [qual] volta|ogniqualvolta|tutte le volte)"]
  manners: ["(sempre|mai|d' ora in poi|in futuro|rispondere|rispondermi|parlare|parlarmi|chiamarmi|darmi|dirmi|me|noi|celsius|lista)"]
  belonging: ["(per|di|del|dell'|della|delle|da|dal|dalle|riguardo a)"]
  belonging_after: []
  not_messages:
    - "(una|un' altra) (barzelletta|storia|favola|fiaba)"
    - "(cosa|che (cosa|ore|tempo)|chi|come|perché|quando|dove|se)"
  pronouns: ["(questo|questa cosa|quello|allora)"]
  not_statements:
    - "(non|mai|perché|cosa|come|chi|quando|basta|smetti|timer|grazie|dimenticato|era|erano|avevi|hai|questo|quest(a|o) (canzone|posto|profumo))"
    - "(annulla|cancella|elimina|togli|accendi|spegni|metti|imposta|aggiungi|chiama|manda|tu){first=1}"
  triggers:
    - "<when> (<i_arrive>|<i_am>) <home>"
    - "<when> (<i_arrive> [dal lavoro|da scuola]|[io] rincaso{speaker=1}){open_ended=1}"
    - "<when> (<i_arrive>|<i_am>) <at_place> {name:place}"
    - "<when> <i_leave> ((di|da) casa|<from_place> {name:place}|{open_ended=1})"
    - "<when> <i_leave> (dal|dallo|dalla|dall') {name:place}{surely_place=1}"
    - "<when> <i_arrive> (al|allo|alla|all') {name:place}{surely_place=1}"
    - "<when> [io] lascio{speaker=1}{leaving=1} ([la] casa|[il|la|lo|l'] {name:place})"
    - "<when> [io] (finisco di lavorare|stacco [dal lavoro]){speaker=1}{place=lavoro}{leaving=1}"
    - "<when> (<who> (<arrives>|è|sarà) <home>|(<arrives>|è) <home> <who>|<arrives> <who> <home>)"
    - "<when> (<who> <arrives>|<arrives> <who>){open_ended=1}"
    - "<when> (<arrives> [<home>]|<leaves> [(di|da) casa]){open_ended=1}"
    - "<when> (<arrives> <home>|<leaves> (di|da) casa)"
    - "<when> [<who>] (<arrives>|è) <at_place> {name:place}"
    - "<when> (<who> <leaves> ((di|da) casa|<from_place> {name:place}|{open_ended=1})|<leaves> [(di|da) casa] <who>|<leaves> <from_place> {name:place})"
    - "(al [mio] (rientro|ritorno) [a casa]|al mio arrivo a casa|(appena|una volta) [arrivat(o|a)|tornat(o|a)] a casa|(tornando|rientrando) a casa)"
    - "(uscendo (di|da) casa|all' uscita (di|da) casa){leaving=1}"
    - "<when> <device> <state>"
    - "<when> <state> <device>"
    - "se (<device> (si apre{state=open}|si chiude{state=closed}|si accende{state=on}|si spegne{state=off}|si ferma{state=finished})|(si apre{state=open}|si chiude{state=closed}|si accende{state=on}|si spegne{state=off}|si ferma{state=finished}) <device>)"
  after_trigger: ["(di|d'|che|per|e|così|oggi|stasera|domani|più tardi|devo|dobbiamo|ricorda[mi|gli|le]|avvisami|digli|dille)"]
  openers: ["(<when>|se)"]
  closers: []
  managing:
    - "[ci sono|c'è|ho|abbiamo|ho ricevuto|sono arrivati] [dei|qualche|un] [nuov(o|i)] messaggi[o] [nuov(o|i)] [per me|in attesa]{do=messages}"
    - "(leggi[mi]|leggere|leggermi|mi leggi|fammi (sentire|vedere)|riproduci|controlla|mostra[mi]|dimmi|dammi|quali sono) [i] [miei] [nuovi] messaggi{do=messages}"
    - "((qualcuno [mi] ha|mi hanno|[mi] ha qualcuno) lasciato (un|dei|qualche) messaggi[o]|[i] miei messaggi|(che|quali) messaggi (ho|ci sono)){do=messages}"
    - "([mi] (mostr(a|i|are|ami|armi)|elenc(a|hi|are|ami|armi)|legg(i|ere|imi|ermi)|dimmi|dici|dirmi|visualizz(a|are)|controll(a|are)|apri[re]|ricordami)|(fammi|farmi|mi fai|voglio|vorrei|posso) (vedere|sentire|sapere|controllare)|vedi|[dimmi] (quali sono|qual['] è|quando (è|sono)|quand' è|a che ora è)) [la lista|l' elenco] <some>{do=list}"
    - "(dammi|mi dai) [la lista|l' elenco] <many>{do=list}"
    - "({words:which} (è|c'è)|c'è {words:which}) (nel|nei|tra i|fra i) [mio|miei] <memo>{do=list}"
    - "[dimmi|mostrami|fammi vedere|mi dici] (quali|che|quanti) [sono i] <memo> [ho|abbiamo|ci sono|sono|hai] [<saved>] [{words:which}]{do=list}"
    - "(ho|abbiamo|ci sono|c'è|hai) [già] [<saved>] [dei|qualche|un|alcun|altri] <memo> [<saved>] [{words:which}]{do=list}"
    - "([tutti] [i] miei <memo> [(di|per) {words:which}]|[la|l'] (lista|elenco) [dei] [miei] <memo>|i <memo> (di|per) {words:which}){do=list}"
    - "(cosa|che cosa|che) (devi ricordarmi|mi devi ricordare|ti ho chiesto di ricordarmi|(c'è|ho) (nei|tra i) [miei] <memo>) [{words:which}]{do=list}"
    - "[mi] <cancel> <some>{do=cancel}"
    - "(non (ricordarmi|mi ricordare) [più]|(smetti|smettila) di ricordarmi|non (serve|c'è bisogno) [più] (che mi ricordi|di ricordarmi)|non devi più ricordarmi) {words:which}{do=cancel}"
    - "[no] [aspetta|scusa|anzi] (annullalo|cancellalo|eliminalo|toglilo|annulla|lascia (stare|perdere)|non importa|anzi no|come non detto|ci ho ripensato){implied=1}{do=cancel}"
    - "((segn(a|are)|contrassegna|imposta) (<some> come (fatt|completat|finit)(o|i)|come (fatt|completat)(o|i) <some>)|(completa|spunta|ho (fatto|completato)) <one>|<one> è (fatto|completato)){do=done}"
    - "([è|tutto|già|l' ho|ho] [già] fatto|segnalo come (fatto|completato)){implied=1}{do=done}"
    - "(<postpone> [[il] <memo>{latest=1}]|(rimanda|posticipa|rinvia)lo){implied=1} [[di|per] {words:to}]{do=snooze}"
    - "((ricordami|ricordamelo|avvisami|me lo ricordi) ((di nuovo|ancora|nuovamente) [{words:to}]|più tardi|dopo)|(ricordamelo|riavvisami) {words:to}){implied=1}{do=snooze}"
    - "(<move>|<postpone>|anticipa) <one> [a|al|ad|per] {words:to}{do=move}"
    - "<move> <one>{do=move}"
    - "[no] [aspetta|scusa|anzi] ((spostalo|cambialo|mettilo|anticipalo) [a|al|per]|facciamo) {words:to} [invece]{implied=1}{do=move}"
    - "((<postpone>|sposta [avanti]) <one>|spostalo{implied=1}) [avanti] di {words:by}{do=move}"
    - "(anticip(a|are) <one>|anticipalo{implied=1}) di {words:by}{sign=-1}{do=move}"
  choice_edges: ["(il|lo|la|l'|i|gli|le|un|di|d'|del|dello|della|dell'|dei|degli|delle|per|su|sul|sulla|sull'|a|che|ho|mio|miei|riguardo [a|al|alla]|relativ(o|i) (a|al|alla|all')|quello|<saved>)"]
  not_choices: ["(e (imposta[ne]|crea[ne]|aggiungi|metti[ne]|ricordami)|poi|come si)"]
  before_name: ["(<polite>|è|sono [io]|io sono|per|a|intendo|il|la)"]
  places_in_list: ["[il|la|l'] ({ordinal:place}|prima{place=1}|seconda{place=2}|terza{place=3}|ultim(o|a){place=-1}) [<memo>]"]
  chores: ["[io|noi] (ho|abbiamo){recent=1} [appena|già] {words:what}"]
  chore_lead_ins: ["(<polite>|(ricorda[ti]|annota|segna[ti]) [che])"]
  chore_fillers:
    - "(<polite>|grazie|quindi|di nuovo|(ricordamelo|ricordami|ricordacelo) [di nuovo] [di (farlo|rifarlo)]|(va|deve essere) (fatto|rifatto|cambiat(o|a)|pulit(o|a))|(devo|bisogna|dobbiamo) (farlo|rifarlo)|lo (faccio|devo fare)|ripeti[lo]|è da fare)"
  not_chores: ["(non|mai|devo|dobbiamo|voglio|vorrei|posso|dovrei|se|bisogno|da fare|intenzione|voglia|fame|sete|sonno|dimenticato|provato a|ricordami|ho (un|una|un'|il|la|l'|lo|le|i))"]
  timed_statements: ["(è|sono|siamo|era|sarà|sarò|c'è|ho|ha|abbiamo|hanno|arriv(o|a|iamo)|torn(o|a|iamo)|esc(o|e)|part(o|e)|vien(e|i)|vengo|passo|inizia|comincia|finisce|apre|chiude|si (mangia|cena|pranza)|faccio|farò)"]
  send_now: ["(no|[no] [mandalo|invialo|diglielo|manda] (subito|adesso|ora)|[no] fa parte del messaggio) [grazie|per favore]"]
  send_later: ["((sì|certo|ok|okay|va bene|esatto) [aspetta]|[mandalo|consegnalo] (dopo|più tardi|a quell' ora)|aspetta) [grazie|per favore]"]
  never_mind:
    - "[no|ah|anzi] (ci ho ripensato|lascia (stare|perdere)|non importa|non serve|fa niente|non fa niente|niente|nulla|annulla[lo]|cancella[lo]|dimenticalo|come non detto|no [grazie]|stop|basta)"
