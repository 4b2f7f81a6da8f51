stop_words: >-
  ab aber alle allem allen aller alles als also am an andere anderen auch auf aus bei beim bin bis bist bitte da dabei dafür damit dann daran darf darüber das dass davon dazu
  dein deine deinem deinen deiner dem den denn der des dich die dies diese diesem diesen dieser dieses dir doch dort du durch eben eigentlich ein eine einem einen einer eines einmal er es
  etwas euch euer eure für fuer fürs ganz gegen gerade gewesen gibt hab habe haben hallo hast hat hatte hatten hey hier ich ihm ihn ihnen ihr ihre ihrem ihren ihrer im in ins irgendwas ist ja jede jeden jeder
  jetzt kann kannst kein keine keinen können könnte könntest letzte letzten mal man mehr mein meine meinem meinen meiner meines mich mir mit muss müssen nach nächste nächsten nein nicht nichts noch nochmal nun nur
  ob oder ohne ok okay sag sage schon sehr sein seine seinem seinen seiner seit sich sie sind so soll sollen sollte über ueber um und uns unser unsere unserem unseren unserer unter viel viele vom von vor
  wann war waren warum was weil welche welchem welchen welcher welches wem wen wenn wer werde werden wessen wie wieder wieso will wir wird wirklich wo woher wohin wurde wurden würde zu zum zur zwischen

dates:
  months: [januar|janner|jaenner|jan, februar|feber|feb, marz|maerz, april|apr, mai, juni, juli, august|aug,
    september|sept|sep, oktober|okt, november|nov, dezember|dez]
  weekdays: [montag, dienstag, mittwoch, donnerstag, freitag, samstag|sonnabend, sonntag]
  numbers: [einem|einer|eins, zwei, drei|ein paar, vier, funf|fuenf, sechs, sieben, acht, neun, zehn]
  calendar:
    - '\b(?P<day>\d\d?)\.? ?{month}\b(?:,? ?(?P<year>\d{4}))?'
    - '\b{month} (?P<year>\d{4})\b'
    - '\b(?:im|letzten|diesen|vergangenen|anfang|mitte|ende|vom) {month}\b'
    - '\b(?:im jahre?|in|von) (?P<year>(?:19|20)\d\d)\b'
  relative:
    - ['\bvorgestern\b', day, 2]
    - ['\b(?:gestern|letzte nacht)\b', day, 1]
    - ['\b(?:heute|vorhin)\b', day, 0]
    - ['\bvor {number} tag(?:en)?\b', day, 1]
    - ['\bvor {number} wochen?\b', week, 1]
    - ['\bvor {number} monat(?:en)?\b', month, 1]
    - ['\bvor {number} jahr(?:en)?\b', year, 1]
    - ['\b{weekday} (?:letzte|vergangene|vorige)r? woche\b', weekday_in_week, 1]
    - ['\b(?:letzte|vergangene|vorige) woche (?:am )?{weekday}\b', weekday_in_week, 1]
    - ['\b(?:letzten|vergangenen|vorigen|am) {weekday}\b', weekday, 1]
    - ['\b(?:(?:letzte|vergangene)[sn]|am|ubers) wochenende\b', weekend, 1]
    - ['\bvorletzte[nr]? woche\b', week, 2]
    - ['\b(?:letzte|vergangene|vorige)[nr]? woche\b', week, 1]
    - ['\bdieser? woche\b', week, 0]
    - ['\b(?:letzte|vergangene|vorige)[nm] monat\b', month, 1]
    - ['\bdiese[nm] monat\b', month, 0]
    - ['\b(?:letzte|vergangene|vorige)[sn] jahr\b', year, 1]
    - ['\b(?:diese[sm] jahr|heuer)\b', year, 0]

asks_when: '\bwann\b|\bwie lange\b|\bwelche[mnrs]? (?:tag|datum|monat|jahr|uhrzeit)\b|\bwie ?viel uhr\b'
time_words: >-
  gestern vorgestern heute morgen übermorgen letzte nächste neulich kürzlich seit woche wochenende monat jahr uhr
  montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag

looks_up: >-
  (?:^|, |\b(?:weisst du(?: noch)?|sag mir) )(?:wann|wo|wer|wem|wessen|wie ?(?:lange|viel|viele|oft)|um wie ?viel uhr|(?:an )?welche[mnrs]? (?:tag|datum|uhrzeit))\b.{0,60}$|^(?:ist|sind|war|waren|hat|habe|haben|wird)\b.{0,50}$

asks_recap: '\b(?:worue?ber|ue?ber was|wovon) (?:haben wir|habe? ich)|\bwas (?:haben wir|habe? ich|hast du)\b.{0,40}\b(?:besprochen|geredet|gesprochen|gesagt|erzae?hlt|gemacht|gefragt)|\bwas (?:ist|war)\b.{0,30}\b(?:passiert|los)\b'

possessive_endings: ["s", "'s", "’s"]
first_person: {plain: ich, possessive: mein}

unrelated:
  - Der Bus zum Flughafen fährt alle zwanzig Minuten.
  - Mir ist schon wieder der Reis angebrannt.
  - Kannst du mir einen Bleistift leihen?
  - Meine Schwester lernt Geige.
  - Wir haben das Spiel im Elfmeterschießen verloren.
  - Die Rechnung wurde aus Versehen doppelt bezahlt.
  - Wie tief ist der See?
  - Mir tut seit Tagen das Knie weh.
  - Tulpen pflanzt man im Herbst.
  - Der Film war viel zu lang.
  - Bitte mach das Tor hinter dir zu.
  - Der Laptop braucht einen neuen Akku.
  - Unsere Katze versteckt sich, wenn Besuch kommt.
  - Wer hat die Wahl gewonnen?
  - Ich trage lieber Wollsocken.
  - Sie haben am Strand geheiratet.
  - Es sieht nach Schnee aus.
  - In der Prüfung kommen drei Kapitel Algebra dran.
  - Danke, das war sehr nett von dir!
  - Das Dach ist undicht geworden.
  - Ich bin wegen des Vorstellungsgesprächs nervös.
  - Welcher Planet hat die meisten Monde?
  - Opa sammelt alte Briefmarken.
  - Das Baby hat endlich durchgeschlafen.
