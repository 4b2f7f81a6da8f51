courtesy:
  before: ehi|hey|ciao|ok|okay|allora|senti|ascolta|ehm|dai|keepsake|assistente|scusa|scusami
  request: >-
    puoi|potresti|può|potrebbe|mi puoi|mi potresti|riesci a|riusciresti a|ti dispiace|ti dispiacerebbe|ti va di|
    voglio che tu|vorrei che tu|fammi il favore di|mi fai il favore di|ti prego di|ti chiedo di
  anywhere: per favore|per piacere|per cortesia|perfavore|cortesemente|gentilmente
  after: grazie|grazie mille|grazie tante|mille grazie|ti ringrazio|per me
  tag: se puoi|se non ti dispiace|ti prego|ti dispiace
  particle: ""

script: ""

negations: no|non|mai

small_words: il|lo|la|l|i|gli|le|un|uno|una|di|del|della|dell|in|per|a|è|ora|adesso

teaching:
  opening: '(?:(?:ok|okay|ehi|senti|per favore|d[''’]ora in (?:poi|avanti)|da (?:ora|adesso|oggi)(?: in poi)?)[, ]+)*(?:quando|se|ogni volta che|tutte le volte che) (?:(?:io|noi|qualcuno) )?(?:ti )?(?:dico|diciamo|dice|dir[òo])\b'
  closing: '\s+(?:allora|per favore|tu|devi|voglio che tu)$'
  link: '^(?:(?:allora|per favore|tu|devi|dovresti|voglio che tu|intendo|vuol dire|significa)\s+)+'
  joint: '\s*[,;]\s+(?:ed?\s+)?(?:poi\s+)?|\s+(?:e poi|e dopo|ed?|poi)\s+'

# An elided word stands apart here: "l allarme".
lists:
  device: >-
    luc[ei]|illuminazione|lampad[ae]|lampadin[ae]|lampadario|farett[oi]|applique|abat jour|plafoniera|piantana|led|luminosità|colore|
    ventilator[ei]|ventola|riscaldamento|termosifon[ei]|calorifer[oi]|stuf(?:a|etta)|termostato|temperatura|condizionator[ei]|climatizzatore|clima|aria|
    (?:de)?umidificatore|purificatore|umidità|tapparell[ae]|persian[ae]|tend[ae]|serrand[ae]|venezian[ae]|avvolgibil[ei]|finestr[ae]|port[ae]|portone|cancello|garage|
    serratura|valvol[ae]|irrigazione|irrigatori|interruttor[ei]|pres[ae]|spina|ciabatta|caricatore|tv|tivù|tele|televisione|televisore|radio|cass[ae]|altoparlant[ei]|stereo|
    volume|suono|audio|musica|lettore|riproduzione|canzone|brano|traccia|playlist|timer|sveglia|allarme|aspirapolvere|robot|robottino|roomba|pulizia|pulizie|
    tagliaerba|tosaerba|caffè|bollitore|forno|lavastoviglie|lavatrice|asciugatrice|caldaia|scaldabagno|scena|script|modalità|dispositiv[oi]|schermo|velocità
  appliance: luc[ei]|illuminazione|lampad[ae]|luminosità|pres[ae]|aspirapolvere|roomba|termostato|riscaldamento|condizionatore|tapparell[ae]|volume
  opinion: piace|piacciono|adoro|amo|odio|preferit[oaie]|grazie|bell[oaie]|nuov[oaie]|vecchi[oae]?|rott[oaie]|era|erano|lui|lei|loro|perché|penso|credo|mai|sempre|ho|abbiamo
  room: >-
    cucina|camera|cameretta|bagno|stanza|salotto|soggiorno|sala|salone|ingresso|corridoio|studio|ufficio|portico|veranda|giardino|terrazz[oa]|balcone|
    cantina|taverna|soffitta|mansarda|piano|pavimento|casa|appartamento|prato|tappeto
  colour: ross[oaie]|verd[ei]|blu|azzurr[oaie]|giall[oaie]|arancion[ei]|viola|rosa|bianc(?:o|a|hi|he)|ciano|magenta|ambra
  comparative: (?:più|meno) (?:luminos|chiar|scur|cald|fredd|fresc|alt|bass|fort|pian|veloc|lent|soffus|intens)\w+
  level: acces[oaie]|spent[oaie]|apert[oaie]|chius[oaie]|su|giù|massimo|minimo|metà|<comparative>|<colour>|\d[\d.]*
  clitic: (?:mi|ci|l[oaie]|mel[oaie])?
  order: >-
    (?:(?:ri)?accend(?:i|ere|er|a)|spegn(?:i|ere|er)|speng(?:a|i)|(?:dis|ri)?attiv(?:a|are|ar)|(?:dis)?abilit(?:a|are)|sblocc(?:a|are)|disinserisci|disinserire|
    silenzi(?:a|are)|aument(?:a|are|ar)|diminui(?:sci|re)|abbass(?:a|are|ar|i)|alz(?:a|are|ar|i)|attenu(?:a|are)|aspir(?:a|are)|annunci(?:a|are)|riproduci|riprodurre|illumin(?:a|are))<clitic>
  verb: >-
    <order>|(?:apri|aprire|apra|chiud(?:i|ere|a)|mett(?:i|ere|a)|impost(?:a|are|i)|regol(?:a|are)|cambi(?:a|are)|port(?:a|are)|rendi|fai|fa|fare|fam|faccia|avvi(?:a|are)|
    ferm(?:a|are|i)|arrest(?:a|are)|interromp(?:i|ere)|stoppa|blocc(?:a|are)|inserisci|inserire|riprend(?:i|ere)|continua|ripeti|salt(?:a|are)|annull(?:a|are)|cancell(?:a|are)|
    riduci|ridurre|tir(?:a|are)|aggiung(?:i|ere)|togli(?:ere)?|rimuov(?:i|ere)|mand(?:a|are)|rimanda|pulisci|pulire|lava|pass(?:a|are)|(?:ri)?scald(?:a|are)|raffredd(?:a|are)|rinfresca|
    prepar(?:a|are)|lanci(?:a|are)|esegui(?:re)?|suon(?:a|are)|stacc(?:a|are)|attacca|collega|scollega|caric(?:a|are)|riavvia|seleziona|sposta|torna|vai|crea|elimina|setta|colora|solleva|inizia)<clitic>
  drink: caffè|caffettino|espresso|cappuccino|macchiato|tè|tisana
  duration: second[oi]|minut[oi]|or[ae]|mezz ora
  lead: >-
    ^(?:(?!(?:io|noi|lui|lei|loro|il|lo|la|l|i|gli|le|un|una|mio|mia|che|chi|non|mai|di|a|si|se|devo|vado|deve|ho|ha|per)\b)\w+ )?
  wish: voglio|vorrei|vogliamo|vorremmo|mi serve|ho bisogno di|ho voglia di|mi va|posso avere|è ora di|è l ora d\w+|mi piacerebbe
  someone: io|noi|lui|lei|loro|ho|abbiamo|ha|hanno|sono|siamo|sto|stiamo

cues:
  question:
    - '^(?:(?:e|ma) )?(?:cosa|cos|che (?:cosa|cos|ore|ora|giorno|tempo|temperatura|\w+ (?:e|ha|ho|hai|sono|c e))|qual|quale|quali|chi|dove|dov|com|come(?! (?:sempre|al solito|prima|sai))|perché(?! non)|quant[oaie]?|a che|in che|di chi|da quanto)\b'
    - '^quand[o]? (?:e|era|sono|ho|hai|ha|abbiamo|si e|arriva|viene|scade|torna|parte|inizia|finisce|passa|devo)\b(?!.* (?:<order>|preferisco|mi piace|voglio)\b)'
    - '^(?:c e|ci sono) (?!(?:troppa|troppo|poca|buio)\b)(?:qual\w+|nessun\w*|ancora|del\w*|dei|\w+ (?:acces|apert)\w+)\b|^(?:sai|sapresti|ti ricordi|hai|secondo te|mi chiedo|è vero che|per caso)\b'
    - '^(?:dimmi|mi dici|mi sai dire|mostrami|fammi sapere|(?:controlla|verifica|guarda|vedi) se)\b|\b(?:lo stato|tempo rimanente|o no|oppure no|vero$)\b'
    - '^(?:è|sono) (?:ancora )?(?:acces|spent|apert|chius)[oaie]\b|^(?:il|la|le|l|lo|i|gli) (?:\S+ ){1,4}(?:è|sono) (?:ancora )?(?:acces|spent|apert|chius)[oaie]$'
  imperative:
    - '^(?:mi )?(?:accendi|spegni|apri|chiudi|metti|alzi|abbassi)\b|^(?:imposta|attiva|disattiva|alza|abbassa|aumenta|diminuisci)\b'
  verb_first:
    - '^(?!(?:porta|fa|lava|passa|torna|continua)\b)<verb>\b'
  lesson:
    - '^(?:.{0,20} )?(?:quando|se|volta che|volte che) (?:\w+ ){0,2}(?:dico|diciamo|dice) .* <verb> \w+'
  task:
    - '<lead>(?:scrivi|scrivere|componi|riassumi|riassumere|traduci|tradurre|analizza|confronta|indaga|diagnostica|calcola|pianifica|progetta|organizza|automatizza|scopri)(?:mi|re)? \w+'
    - '^(?:aiutami|aiutaci|aiutarmi|mi aiuti) ad? \w+|^spiegami passo'
    - '<lead>(?:crea|fai|fammi|prepara|aggiungi|imposta|scrivi|cambia|modifica|correggi|aggiorna|elimina|cancella|rimuovi|disattiva)(?:re|mi)?\b.*\b(?:automazion[ei]|routine|programma settimanale|un piano|resoconto|itinerario|budget)\b'
    - '^(?:ogni (?:volta|giorno|notte|mattina|sera|settimana)|tutte le (?:volte|sere|mattine|notti)|tutti i giorni)\b.*\b(?:<order>|avvisami|apri|chiudi|imposta|manda)\b'
  story:
    - '\b(?:da (?:piccol|bambin|ragazz|giovan)[oaie]|quando ero|una volta|un tempo|all epoca|ieri|(?:giorni|settimane|mesi|anni|tempo) fa|scors[oa]|l altro giorno|ti ricordi quando)\b'
    - '\b(?:ho|ha|abbiamo|hanno|avevo|aveva) (?:(?:sempre|mai|già|appena|anche) )?(?:\w{2,}(?:ato|uto|ito)|acceso|spento|aperto|chiuso|messo|fatto|detto|visto|preso)\b|\b(?:ero|era|erano|eravamo|\w{3,}(?:avo|evo|avamo|evamo|avano|evano))\b'
    - '\b(?:adoro|odio|preferisco|detesto|amo|mi piace|mi piacciono|di solito|penso che|credo che)\b|\b\w{3,}(?:o|iamo) (?:sempre|spesso|mai)\b'
    - '^(?:immagina|supponi|supponiamo|e se|magari|mi[oa] \w+ (?:dice|ama|odia|adora))\b'
  sociable:
    - '\b(?:come (?:stai|va|ti senti|è andata)|tutto bene|(?:ne|cosa) pensi|ti piace|secondo te|hai mai|tu[oa] \w* ?preferit[oa]|indovina|dovrei|barzelletta|una (?:storia|favola|fiaba))\b'
  long:
    - '^(?:\S+ ){26}'
  command:
    - '^(?:(?:ora|adesso|mi|ci) )?<order>\b'
    - '<lead><verb>(?: (?!<someone>\b)\S+){0,7} (?:<device>|<colour>)\b'
    - '<lead>(?:metti|imposta|porta|regola|rendi|fai)(?: (?!<someone>\b)\S+){1,7} (?:<comparative>|(?:a|al) <level>|in pausa)\b'
    - '<lead>(?:pulisci|pulire|aspira|lava|scalda|riscalda|rinfresca|raffredda)(?: \S+){0,4} <room>\b'
    - '<lead>(?:fai|fammi|fare|farmi|prepara|preparami|preparare|prepararmi)(?: \S+){0,4} <drink>\b'
    - '^(?:apri|chiudi|ferma|metti in pausa|pausa|riprendi|salta|suona|torna indietro|vai avanti)(?: \S+){0,3}$|^(?:prossim[oa] <device>|<device> (?:successiv[oa]|precedente))\b'
    - '<lead>(?:aggiungi|metti|togli|rimuovi|cancella|spunta|segna)\b.* lista\b'
    - '^parla (?:\w+ )?<comparative>'
  hint:
    - '^(?!.*\b(?:<someone>|<opinion>|è)\b)(?=.*\b<device>\b)(?=.*\b(?:<level>|<order>|più|meno|via|<duration>)\b)(?:\S+ ?){1,10}$'
    - '^(?:\w+ )?(?:<wish>)\b(?: \S+){0,5} (?:<drink>|<appliance>|musica|ventilatore)\b'
    - '^(?:<wish>|bisogna|si può|è possibile|perché non) (?:\w+ )?<verb>(?: \S+){0,4} (?:<device>|<room>)\b'
    - '^(?:qui |qua )?(?:è|fa|c è) (?:(?:troppo|molto|un po|proprio) )?(?:buio|scuro|troppa luce|poca luce|sporco)(?: qui| qua| qui dentro| in <room>)?$|^non (?:ci )?(?:vedo|si vede)(?: niente| nulla)?$'
    - '^(?:<comparative>|silenzio|zitt[oa]|avanti|indietro|successiv[oa]|precedente|luc[ei]|(?:un )?<drink>|(?:più|meno|basta|niente) (?:luce|musica))$'
    - '^(?:\S+ ){0,2}<room> (?:al? )?<level>(?: %| per cento| gradi)?$'
    - '\b(?:<device>|<room>) (?:va|vanno|deve essere|devono essere|è da|ha bisogno di) (?:una )?(?:puli|aspira|acce|spe|abbassa|alza)'
    - '^(?:tra|fra) (?:\S+ ){1,2}<duration>\b.* <order>\b'
    - '^(?:è )?ora di (?:dormire|andare a (?:letto|dormire))$'
  talk:
    - '^(?=.*\b(?:<someone>|mio|mia|miei|mie|nostr[oaie]|mi)\b)(?:\S+ ){4}'
    - '^(?:\S+ ){9}'
    - '^(?:io )?(?:sono|mi sento) (?:molto |così |tanto |un po |proprio )?(?:triste|felice|sol[oa]|annoiat[oa]|preoccupat[oa]|stressat[oa]|content[oa]|giù)\b'
  follow_up:
    - '^(?:e|ed|anche|ma|poi|ora (?:il|la|le|quell\w)|no|sì|certo|anzi|invece|non quell\w|oppure|o|idem|intendevo|volevo dire|fallo|procedi|annulla$)\b'
    - '\b(?:altr[oaie]|quell[oaie]|di nuovo|ancora|invece|anche|pure|stess[oaie]|il resto|entramb[ie]|tutt[ie] e due|come prima|lì$|là$)\b'
    - '\b(?:accendi|riaccendi|spegni|apri|chiudi|metti|rimetti|alza|abbassa|ferma|imposta|cambia|attiva|disattiva|porta|aumenta|fal)(?:me)?l[oaie]\b'
  conditional:
    - '\b(?:se|a meno che|quando|appena|mentre|finché|fino a quando|dopo|prima|a seconda|domani|più tardi|solit[oaie]|preferit[oaie]|casual[ei]|a caso|sorprendimi|inverti|commuta|che (?:è|sono)|come piace a me)\b'
    - '\b(?:tra|fra|per) (?:\S+ ){0,3}<duration>\b|\balle (?:\d|due|tre|quattro|cinque|sei|sette|otto|nove|dieci|undici)|\ba mezza?(?:notte|ogiorno)|\d:\d'
  pleasantry:
    - '^(?:grazie(?: mille)?|ciao|salve|ehi|ok|okay|per favore|va bene|bene|perfetto|ottimo|bravo)$'
  negated:
    - '\b(?:non|mai|nemmeno|neanche)\b'
  relative:
    - '\b(?:più|meno|po|poco|pochino|leggermente|troppo|troppa|freddo|caldo|aument\w+|diminu\w+|alz\w+|abbass\w+|riduci|ridurre|attenu\w+|raddoppia|dimezza|aggiungi|tacca)\b'
    - '\bdi (?:\d|un|due|tre|cinque|dieci)|(?:^| )[-+](?! ?\d)|^[-+]|\+'
  absolute:
    - '\b(?:a|al|allo|all) (?:-?\d|massimo|minimo|metà|zero|uno|due|tre|quattro|cinque|sei|sette|otto|nove|dieci|\w+dici|dici\w+|vent\w+|trent\w+|\w+ant\w+|cento)|\b(?:del tutto|completamente)\b'
  contrast:
    - '\b(?:accend|acces|speg|spent|apr|apert|chiud|chius|attiv|disattiv|avvi|ferm|paus|riprend|aument|diminu|alz|abbass|prossim|successiv|precedent|massim|minim|tutt|fin[ei])'
    - '\b(?:su|giù|più|meno|mattina|pomeriggio|sera|<colour>|zero|uno|due|tre|quattro|cinque|sei|sette|otto|nove|dieci|\w+dici|dici\w+|vent(?:i|uno|otto)\w*|trent\w+|\w+anta\w*|cento|metà)\b|\S*\d\S*'
  here:
    - '\b(?:qui|qua|quest[oa]? (?:stanza|camera|piano|area|luce|lampada))\b'
  personal:
    - '\b(?:mio|mia|miei|mie)\b'
  sensitive:
    - '\b(?:serratur[ae]|s?blocca(?:re)?|a chiave|(?:dis)?inserisci|allarme|antifurto|cancell(?:o|i|etto)|portone|portoncino|apri(?:porta|cancello|portone|garage)|basculante|elettroserratura|(?:porta|serranda|saracinesca|apertura|apri|motore) (?:del )?(?:garage|box)|(?:elettro)?valvol[ae])\b'
  amends:
    - '\b(?:intendevo|volevo dire|ho detto|altr[oa]|invece|annulla|rimetti\w*|<device>|<room>)\b'
  bare_no:
    - '^(?:no ?,? ?)+$'
  wrong:
    - '^(?:(?:oh|ma|no|,) )*(?:(?:questo|così) )?(?:è |era )?(?:tutto )?(?:sbagliato|errato)\b|\b(?:hai|ti sei) sbagliato\b|\b\w+ sbagliat[oaie]$'
    - '\bnon (?:è|era) (?:giusto|corretto|quest[oa]|quell[oa]|così|ciò)\b|\bnon (?:ti )?ho (?:chiesto|detto)\b|\bnon (?:volevo|intendevo)\b|\b(?:intendevo|volevo dire)\b|\b(?:così )?non va bene$'
    - '^(?:no ?,? ?)+(?:$|non\b|l altr[oa]\b|ho detto\b)|^(?:no , )?annulla$|^rimetti\w* (?:com era|come prima|a posto)'
