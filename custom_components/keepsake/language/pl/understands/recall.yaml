# "Mamy" is left out: it is "mum's" as often as "we have". So are words that share a base with a name or a thing.
stop_words: >-
  a aby ale albo ani az bardzo bez bo by byc byl byla bylo byli byly bede bedzie beda ci cie co cos czego czemu czy czym dla do dlaczego gdy gdzie go hej i ich ile im
  ja jak jaki jaka jakie jakis je jego jej jest jestem jestes jesli jeszcze juz kiedy kim kogo komu kto ktos ktory ktora ktore lub mam ma masz mi mna mnie moge moze mozesz
  moj moja moje mojego mojej mu my na nad nam nas nasz nasza nasze nic nie niej nim no o od ok okej on ona one oni ono oraz po pod powiedz prosze przed przez przy
  sa sie sobie swoj swoja ta tak takze tam te tego tej ten teraz tez to tu tutaj twoj twoja ty tych tylko tym u w we wiec wszystko z za ze zeby
dates:
  months: [styczen|stycznia|styczniu, lutego|lutym|luty, marzec|marca|marcu, kwiecien|kwietnia|kwietniu, maja|maju|maj, czerwiec|czerwca|czerwcu,
    lipiec|lipca|lipcu, sierpien|sierpnia|sierpniu, wrzesien|wrzesnia|wrzesniu, pazdziernika|pazdzierniku|pazdziernik, listopadzie|listopada|listopad,
    grudzien|grudnia|grudniu]
  weekdays: [poniedzialek, wtorek, srode, czwartek, piatek, sobote, niedziele]
  numbers: [jeden, dwa|dwie|pare, trzy|kilka, cztery, piec, szesc, siedem, osiem, dziewiec, dziesiec]
  calendar:
    - '\b(?P<day>\d\d?)(?:\.|-?go)? {month}\b(?: (?P<year>\d{4}))?'
    - '\b(?P<day>\d\d?)\.(?P<month>\d\d)\.(?P<year>\d{4})\b'
    - '\b{month} (?P<year>\d{4})\b'
    - '\b(?:we?|poczatku|koniec|polowie) {month}\b'
    - '\bw (?:roku )?(?P<year>(?:19|20)\d\d)\b(?: roku)?'
  relative:
    - ['\bprzedwczoraj\b', day, 2]
    - ['\b(?:wczoraj|(?:zeszlej|ostatniej) nocy)\b', day, 1]
    - ['\b(?:dzis|dzisiaj)\b', day, 0]
    - ['\b(?:{number} )?(?:dni|dzien) temu\b', day, 1]
    - ['\b(?:{number} )?(?:tydzien|tygodnie?) temu\b', week, 1]
    - ['\b(?:{number} )?(?:miesiace?|miesiecy) temu\b', month, 1]
    - ['\b(?:{number} )?(?:rok|lata?) temu\b', year, 1]
    - ['\b{weekday} w (?:zeszlym|ubieglym) tygodniu\b', weekday_in_week, 1]
    - ['\b(?:we?|zeszl[ya]|ostatnia?|ubiegl[ya]) {weekday}\b', weekday, 1]
    - ['\b(?:w|zeszly|ostatni|ubiegly) weekend\b', weekend, 1]
    - ['\b(?:zeszlym|ubieglym|poprzednim) tygodniu\b', week, 1]
    - ['\btym tygodniu\b', week, 0]
    - ['\b(?:zeszlym|ubieglym|poprzednim) miesiacu\b', month, 1]
    - ['\btym miesiacu\b', month, 0]
    - ['\b(?:zeszlym|ubieglym|poprzednim) roku\b', year, 1]
    - ['\btym roku\b', year, 0]
asks_when: '\bkiedy\b|\bjak (?:dlugo|dawno)\b|\bo ktorej\b|\bktorego\b|\b(?:jaki|ktory)\w* (?:dzien|dnia|miesiac\w*|rok\w*)\b'
time_words: >-
  wczoraj dziś dzisiaj jutro pojutrze temu zeszły przyszły ostatnio niedawno tydzień weekend miesiąc rok
  poniedziałek wtorek środa czwartek piątek sobota niedziela
looks_up: >-
  (?:^|, |\b(?:a|wiesz|pamietasz|powiedz mi) )(?:kiedy|gdzie|kto|kogo|komu|czyj\w*|ile|jak (?:dlugo|czesto)|o ktorej|ktorego)\b.{0,60}$|^czy (?!mozesz|moglbys|warto|powin)\b.{0,50}$
asks_recap: '\bo czym (?:\w+ )?(?:rozmawia|mowi|gada)\w+|\bco (?:\w+ )?(?:robi|mowi|omawia|powiedzia)(?:lem|lam|lismy)|\bco sie (?:\w+ )?(?:dzialo|stalo|wydarzylo)\b'
# A name takes a case, not a mark of owning. These are the genitive's endings after a consonant.
possessive_endings: ["'a", "’a"]
first_person: {plain: ja, possessive: mój}
unrelated:
  - Autobus na lotnisko odjeżdża co dwadzieścia minut.
  - Znowu przypaliłem ryż.
  - Pożyczysz mi ołówek?
  - Moja siostra uczy się grać na skrzypcach.
  - Przegraliśmy mecz w karnych.
  - Fakturę przez pomyłkę zapłacono dwa razy.
  - Jak głębokie jest to jezioro?
  - Od kilku dni boli mnie kolano.
  - Tulipany sadzi się jesienią.
  - Ten film był o wiele za długi.
  - Zamknij za sobą furtkę.
  - Laptop potrzebuje nowej baterii.
  - Nasz kot chowa się przed gośćmi.
  - Kto wygrał wybory?
  - Wolę wełniane skarpety.
  - Wzięli ślub na plaży.
  - Zanosi się na śnieg.
  - Egzamin obejmuje trzy rozdziały algebry.
  - Dzięki, to bardzo miło z twojej strony!
  - Dach zaczął przeciekać.
  - Denerwuję się rozmową o pracę.
  - Która planeta ma najwięcej księżyców?
  - Dziadek zbiera stare znaczki.
  - Dziecko wreszcie przespało całą noc.
