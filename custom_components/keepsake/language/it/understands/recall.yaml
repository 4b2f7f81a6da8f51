stop_words: >-
  a ad agli ai al all alla alle allo anche ancora avere aveva avevo abbiamo c che chi ci ciò col com come con cos cosa cui d da dagli dai dal dall dalla dalle
  degli dei del dell della delle dello di dimmi dopo dov dove e è ed ehi era erano ero essere fa favore fra già gli ha hai hanno ho i il in io l la le lei li lo loro lui
  ma me mi mia mie miei mio molto ne negli nei nel nell nella nelle nello no noi non nostra nostre nostri nostro o ogni ok ora per perché però più po poi prima
  prossima prossimo puoi qua qual qualche qualcosa quale quali quando quanta quante quanti quanto quel quell quella quelle quelli quello quest questa queste questi questo qui
  se sei si sì sia siamo solo sono sta stata stato sto su sua sue sugli sui sul sull sulla sulle sullo suo suoi te ti tra tu tua tue tuo tuoi tutti tutto
  ultima ultimo un una uno vi voi volta

dates:
  months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
  weekdays: [lunedi, martedi, mercoledi, giovedi, venerdi, sabato, domenica]
  numbers: [una|uno|un, due|un paio di, tre|qualche|alcuni|alcune, quattro, cinque, sei, sette, otto, nove, dieci]
  calendar:
    - '\b(?P<day>\d\d?)[o°]? (?:di )?{month}\b(?: (?:del )?(?P<year>\d{4}))?'
    - '\b(?P<day>\d\d?)/(?P<month>\d\d?)/(?P<year>\d{4})\b'
    - '\b{month} (?:del )?(?P<year>\d{4})\b'
    - '\b(?:a|ad|in|di|scorso|inizio|fine|meta) {month}\b'
    - '\b(?:nel|del|durante il) (?P<year>(?:19|20)\d\d)\b'
  relative:
    - ['\b(?:altro ?ieri|ieri l.altro|avantieri)\b', day, 2]
    - ['\b(?:ieri|notte scorsa|scorsa notte)\b', day, 1]
    - ['\b(?:oggi|stamattina|stamani|stasera|stanotte|quest[oa] (?:mattina|pomeriggio|sera))\b', day, 0]
    - ['\b{number} giorn[oi] fa\b', day, 1]
    - ['\b{number} settiman[ae] fa\b', week, 1]
    - ['\b{number} mes[ei] fa\b', month, 1]
    - ['\b{number} ann[oi] fa\b', year, 1]
    - ['\b{weekday} della (?:settimana scorsa|scorsa settimana)\b', weekday_in_week, 1]
    - ['\b{weekday} (?:scors|passat)[oa]\b', weekday, 1]
    - ['\bscors[oa] {weekday}\b', weekday, 1]
    - ['\b(?:scorso|nel) (?:weekend|fine settimana)\b|\b(?:weekend|fine settimana) scorso\b', weekend, 1]
    - ['\b(?:settimana (?:scorsa|passata)|scorsa settimana)\b', week, 1]
    - ['\bquesta settimana\b', week, 0]
    - ['\b(?:mese (?:scorso|passato)|scorso mese)\b', month, 1]
    - ['\bquesto mese\b', month, 0]
    - ['\b(?:anno (?:scorso|passato)|scorso anno)\b', year, 1]
    - ['\bquest.anno\b', year, 0]

asks_when: '\bquando?\b|\bquanto tempo\b|\b(?:che|quale) (?:giorno|data|mese|anno|ora)\b'
time_words: >-
  ieri oggi stasera domani dopodomani fa scorso scorsa prossimo prossima recentemente settimana weekend mese anno
  lunedì martedì mercoledì giovedì venerdì sabato domenica
looks_up: '(?:^|, |\b(?:sai|ricordi|dimmi|dici) )(?:quando?|dove?|chi|di chi|quant[oaie]|ogni quanto|(?:a |in )?che (?:giorno|data|ora))\b.{0,60}$'
asks_recap: '\b(?:cosa|che) (?:ti |ci |mi )?(?:abbiamo|ho|hai|siamo|avevo) (?:parlato|detto|detti|discusso|fatto|chiesto|raccontato)|\b(?:cosa?|che).e successo\b'

possessive_endings: []
first_person: {plain: io, possessive: mio}

unrelated:
  - La navetta per l'aeroporto parte ogni venti minuti.
  - Ho bruciato di nuovo il riso.
  - Mi presti una matita?
  - Mia sorella sta imparando a suonare il violino.
  - Abbiamo perso la partita ai rigori.
  - La fattura è stata pagata due volte per sbaglio.
  - Quanto è profondo il lago?
  - Mi fa male il ginocchio da giorni.
  - I tulipani si piantano in autunno.
  - Quel film era decisamente troppo lungo.
  - Chiudi il cancello quando esci, per favore.
  - Al portatile serve una batteria nuova.
  - Il nostro gatto si nasconde quando arrivano ospiti.
  - Chi ha vinto le elezioni?
  - Preferisco le calze di lana.
  - Si sono sposati su una spiaggia.
  - Sembra che stia per nevicare.
  - L'esame copre tre capitoli di algebra.
  - Grazie, è stato molto gentile da parte tua!
  - Dal tetto ha cominciato a entrare acqua.
  - Sono in ansia per il colloquio.
  - Quale pianeta ha più lune?
  - Il nonno colleziona francobolli antichi.
  - Finalmente il bimbo ha dormito tutta la notte.
