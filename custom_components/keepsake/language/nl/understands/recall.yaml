stop_words: >-
  aan af al alle alles als alsjeblieft alweer ben bent bij boven daar dan dat de deed deze die dit doe doen doet door dus echt een eens eigenlijk elk elke en er even
  ga gaan gaat geen geweest haar had hadden heb hebben hebt heeft hem hen het hey hier hij hoe hoi hun ieder iedere iemand iets ik in is ja je jij jou jouw jullie
  kan kon kun kunnen kunt laatst maar mag me mee meer met mezelf mij mijn mn moet moeten n na naar nee niet niets nog nou nu of ok oke om omdat onder ons onze ook op over
  s t te tegen toch toen tot tussen u uit uw van veel vertel volgende voor waar waarom wanneer want waren was wat we wel welk welke werd wie wij wil wilt worden wordt
  zal ze zelf zich zij zijn zo zou zouden zullen

dates:
  months: [januari|jan, februari|feb, maart|mrt, april|apr, mei, juni|jun, juli|jul, augustus|aug,
    september|sept|sep, oktober|okt, november|nov, december|dec]
  weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
  numbers: [een, twee, drie|een paar, vier, vijf, zes, zeven, acht, negen, tien]
  calendar:
    - '\b(?P<day>\d\d?)(?:e|de|ste)? {month}\b(?:,? ?(?P<year>\d{4}))?'
    - '\b{month}(?: van)? (?P<year>\d{4})\b'
    - '\b(?:in|tijdens|afgelopen|begin|eind|half|medio) {month}\b'
    - '\b(?:in|tijdens|van) (?P<year>(?:19|20)\d\d)\b'
  relative:
    - ['\beergister(?:en)?\b', day, 2]
    - ['\b(?:gister(?:en)?(?:ochtend|morgen|middag|avond)?|afgelopen nacht)\b', day, 1]
    - ['\b(?:vandaag|van(?:ochtend|morgen|middag|avond))\b', day, 0]
    - ['\b{number} dag(?:en)? geleden\b', day, 1]
    - ['\b{number} (?:week|weken) geleden\b', week, 1]
    - ['\b{number} maand(?:en)? geleden\b', month, 1]
    - ['\b{number} (?:jaar|jaren) geleden\b', year, 1]
    - ['\b(?:vorige|afgelopen) week {weekday}\b', weekday_in_week, 1]
    - ['\b{weekday} (?:van )?vorige week\b', weekday_in_week, 1]
    - ['\b(?:afgelopen|vorige|op) {weekday}\b', weekday, 1]
    - ['\b(?:afgelopen|vorig|in het|dit) weekend\b', weekend, 1]
    - ['\b(?:vorige|afgelopen|verleden) week\b', week, 1]
    - ['\bdeze week\b', week, 0]
    - ['\b(?:vorige|afgelopen) maand\b', month, 1]
    - ['\bdeze maand\b', month, 0]
    - ['\b(?:vorig|afgelopen|verleden) jaar\b', year, 1]
    - ['\bdit jaar\b', year, 0]

asks_when: '\bwanneer\b|\bhoe ?(?:lang|laat)\b|\bwelke? (?:dag|datum|maand|jaar|tijd)\b'
time_words: >-
  gisteren vandaag vanavond morgen geleden vorige vorig afgelopen volgende onlangs sinds week weekend maand jaar
  maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
looks_up: >-
  (?:^|, |\b(?:weet je|weet je nog|vertel me) )(?:wanneer|waar|wie|wiens|hoeveel|hoe ?(?:lang|laat|vaak)|(?:op )?welke (?:dag|datum))\b.{0,60}$|^(?:is|zijn|was|waren|heeft|heb|hebben)\b.{0,50}$
asks_recap: '\b(?:wat|waar|waarover) (?:hebben|heb|hadden) (?:we|ik|je)\b.{0,40}\b(?:gepraat|gezegd|besproken|gesproken|gedaan|verteld|gevraagd|gehad|over)\b|\bwat (?:zei|deed|deden|vertelde|bespraken) (?:we|ik|je)\b|\bwat (?:is er\b.{0,30}\bgebeurd|gebeurde er)\b'
possessive_endings: ["'s", "’s", "s"]
first_person: {plain: ik, possessive: mijn}
unrelated:
  - De bus naar het vliegveld vertrekt om de twintig minuten.
  - Ik heb de rijst weer laten aanbranden.
  - Mag ik een potlood van je lenen?
  - Mijn zus leert viool spelen.
  - We hebben de wedstrijd na strafschoppen verloren.
  - De factuur is per ongeluk twee keer betaald.
  - Hoe diep is het meer?
  - Ik heb al dagen last van mijn knie.
  - Tulpen plant je in de herfst.
  - Die film duurde veel te lang.
  - Doe het hek achter je dicht.
  - De laptop heeft een nieuwe accu nodig.
  - Onze kat verstopt zich als er bezoek komt.
  - Wie heeft de verkiezingen gewonnen?
  - Ik draag liever wollen sokken.
  - Ze zijn op een strand getrouwd.
  - Het ziet ernaar uit dat het gaat sneeuwen.
  - De toets gaat over drie hoofdstukken algebra.
  - Bedankt, dat was heel aardig van je!
  - Het dak is gaan lekken.
  - Ik ben zenuwachtig voor het sollicitatiegesprek.
  - Welke planeet heeft de meeste manen?
  - Opa verzamelt oude postzegels.
  - De baby heeft eindelijk doorgeslapen.
