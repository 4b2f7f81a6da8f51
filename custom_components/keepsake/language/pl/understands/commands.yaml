courtesy:
  before: hej|cześć|halo|ok|okej|dobra|no|yyy|słuchaj|weź|keepsake|asystencie|przepraszam
  request: >-
    czy możesz|możesz|czy mógłbyś|mógłbyś|czy mogłabyś|mogłabyś|czy mozesz|mozesz|czy moglbys|moglbys|
    bądź tak miły i|bądź tak miła i|bądź tak dobry i|chcę żebyś|chciałbym żebyś|chciałabym żebyś
  anywhere: proszę|prosze|proszę cię|z łaski swojej
  after: dzięki|dzieki|dziękuję|dziekuje|dziękuję bardzo|dzięki wielkie|z góry dzięki|dla mnie
  tag: dobrze|jeśli możesz|jak możesz|jeśli można
  particle: ""
script: ""
negations: nie|nigdy
small_words: w|we|na|do|z|ze|o|to|się|mi|nam|teraz|już|no
teaching:
  opening: '(?:(?:ok|okej|hej|prosz[ęe]|od teraz|od dzi[śs]|na przysz[łl]o[śs][ćc])[, ]+)*(?:(?:zawsze|za ka[żz]dym razem),? )?(?:kiedy|gdy|jak|je[śs]li|je[żz]eli|ilekro[ćc]) (?:ja )?(?:powiem|m[óo]wi[ęe]|powiemy|kto[śs] (?:powie|m[óo]wi))\b'
  closing: '\s+(?:to|wtedy|prosz[ęe]|masz)$'
  link: '^(?:(?:to znaczy|to|wtedy|prosz[ęe]|masz)\s+)+'
  joint: '\s*[,;]\s+(?:[ia]\s+)?(?:potem\s+)?|\s+(?:[ia] potem|a nast[ęe]pnie|i|oraz|potem)\s+'

lists:
  device: >-
    (?:świat(?:ł\w+|eł|le)|oświetleni|lamp|żarów|jasnoś|kolor|led|wentylator|wiatrak|ogrzewani|grzejnik|kaloryfer|termostat|temperatur|klim|nawilżacz|osuszacz|
    oczyszczacz|rolet|żaluzj|zasłon|markiz|okn|okien|drzwi|bram|garaż|zam[ek]k?[ia]?\b|zaw[oó]r|zraszacz|włącznik|przełącznik|gniazd|wtyczk|ładowark|tv|telewiz|radi[oa]|
    głośn(?:ik|oś)|dźwięk|muzyk|odtwarza|piosenk|utw[oó]r|playlist|minutnik|timer|alarm|budzik|odkurza|robot|roomb|kosiark|ekspres|czajnik|piekarnik|
    zmywark|pralk|suszark|bojler|piec|scen|skrypt|tryb|zasilani|urządzeni|ekran)\w*
  appliance: >-
    (?:światł[oa]|świateł|oświetlenie|lamp[aęyk]\w*|jasność|gniazdk\w+|odkurzacz\w*|roomb\w+|termostat|ogrzewanie|klimatyzacj\w|rolet\w*|żaluzje|zasłony|głośność|ekspres)
  opinion: >-
    lubi\w*|kocham|uwielbia\w*|ulubion\w+|nienawidz\w+|dzięki|świetn\w+|piękn\w+|ładn\w+|najlepsz\w+|now[yae]|star[yae]|zepsu\w+|był\w*|on|ona|oni|bo|
    myślę|uczul\w+|nigdy|zawsze|<past>
  past: \w{2,}[aiyę](?:łem|łam|liśmy)|(?:po|wy|przy)(?:szedłem|szłam)
  room: >-
    (?:kuchni|sypialni|łazien|pok[oó]j|salon|przedpok|korytarz|biur|gabinet|jadalni|gan[ek]|ogr[oó]d|taras|piwnic|strych|piętr|parter|mieszkani|podłog|dywan|trawnik)\w*|dom(?:u)?
  colour: >-
    (?:czerwon|zielon|niebiesk|żółt|pomarańczow|fioletow|różow|biał|turkusow|bursztynow)\w+|ciepł[ey]|zimn[ey]
  level: >-
    max|maks\w*|minimum|full|pół|połow\w|<comparative>|<colour>|\d[\d.]*
  comparative: >-
    jaśniej|ciemniej|cieplej|chłodniej|zimniej|głośniej|ciszej|wyżej|niżej|szybciej|wolniej|mocniej|słabiej
  order: >-
    włącz(?:yć)?|wyłącz(?:yć)?|załącz|zapal(?:ić)?|zaświeć|zgaś|zgasić|pogaś|przyciemni[jć]|ściemni[jć]|rozjaśni[jć]|przygaś|wycisz(?:yć)?|ścisz(?:yć)?|przycisz|
    pogłośni[jć]|podgłośni[jć]|aktywuj|dezaktywuj|przełącz(?:yć)?|odblokuj|uzbrój|rozbrój|zaparz(?:yć)?|odkurz(?:yć)?|poodkurzaj|skoś|ogłoś|zwiększ(?:yć)?|zmniejsz(?:yć)?|
    zasłoń|odsłoń|zasuń|odsuń
  verb: >-
    <order>|ustaw(?:ić)?|nastaw(?:ić)?|zrób|zrobić|zmień|zmienić|otwórz|otworzyć|zamknij|zamknąć|zablokuj|uruchom(?:ić)?|odpal|zacznij|rozpocznij|zatrzymaj|zatrzymać|
    wstrzymaj|wznów|kontynuuj|puść|puścić|odtwórz|zagraj|graj|powtórz|pomiń|przewiń|anuluj|podnieś|podnieść|opuść|opuścić|obniż|podkręć|przykręć|skręć|dodaj|usuń|
    daj|wyślij|odeślij|posprzątaj|umyj|nagrzej|podgrzej|ogrzej|schłodź|przygotuj|zresetuj|zrestartuj|podłącz|odłącz|naładuj|zagotuj|wybierz|podlej|uchyl|przywróć|zakończ
  drink: kaw[aęy]|kawk[aę]|espresso|latte|cappuccino|americano|herbat[aęy]
  done: (?:włączon|wyłączon|zapalon|zgaszon|otwart|zamknięt|przyciemnion|opuszczon|podniesion|odkurzon|posprzątan)[yae]
  dirt: kurz\w?|brud\w*|okruch\w+|okruszk\w+|bałagan
  duration: sekund\w?|minut\w?|godzin\w?|kwadrans|min
  lead: >-
    ^(?:(?!(?:ja|my|ty|on|ona|oni|nie|nigdy|jak|czy|żeby|kto|co|muszę|chcę|lubię|zapomniał\w*)\b)\w+ ){0,2}
  wish: >-
    chcę|chciał(?:a)?bym|potrzebuję|poproszę(?: o)?|mam ochotę na|napił(?:a)?bym się|przydał\w* się|czas na|pora na|trzeba
  someone: ja|my|ty|on|ona|oni|jestem|jesteś|mam|mamy|masz|<past>

cues:
  question:
    - '^(?:a )?(?:(?:o|w|z|na|do|od|za|u) )?(?:co(?! (?:godzinę|dzień|rano|wieczór|tydzień))|czego|czym|kto|kogo|komu|kim|czyj\w*|gdzie|dokąd|skąd|dlaczego|czemu|jak[iaąe]\w*|któr\w+|ile|ilu)\b'
    - '^(?:a )?czy (?!(?:można|da się|mogę prosić)\b)'
    - '^(?:a )?(?:od |do )?(?:kiedy|jak) (?!(?:powiem|mówię|ktoś|tylko)\b)'
    - '^(?:powiedz|pokaż) (?:mi|nam)\b|^(?:sprawdź|zobacz|wiesz)\b|^ciekawe\b|^daj znać\b'
    - '\b(?:status|stan|czy nie)\b'
  imperative:
    - '^(?:<verb>)\b'
  verb_first:
    - '^(?:<verb>)\b'
  lesson:
    - '^(?:od teraz |zawsze |za każdym razem )?(?:kiedy|gdy|jak|jeśli|ilekroć) (?:\w+ )?(?:powiem|powie|mówię|powiemy) .* <verb> \w+'
  task:
    - '<lead>(?:napisz|napisać|zredaguj|ułóż|streść|podsumuj|przetłumacz|przeanalizuj|porównaj|zbadaj|zdiagnozuj|oblicz|policz|zaplanuj|zaplanować|zaprojektuj|zorganizuj|zautomatyzuj|opracuj|wymyśl) \w+'
    - '^pomóż (?:mi|nam) \w+ \w+'
    - '<lead>(?:utwórz|stwórz|zrób|dodaj|ustaw|przygotuj|zmień|edytuj|popraw|usuń|wyłącz)\b.*\b(?:automatyzacj\w+|rutyn\w+|harmonogram|plan|raport|budżet)\b'
    - '^(?:ilekroć|za każdym razem|zawsze (?:gdy|kiedy)|codziennie|co (?:rano|wieczór|noc|dzień))\b.*\b(?:włącz|wyłącz|zapal|zgaś|gaś|ustaw|powiadom|wyślij|wysyłaj|otw[oi]|zamyk|zamknij)\w*'
  story:
    - '\b(?:w dzieciństwie|jako dziecko|kiedyś|dawniej|temu|wczoraj|w zeszłym \w+|zeszłej nocy|ostatnim razem|pamiętasz jak|pewnego razu)\b'
    - '\b(?:<past>|był(?:em|am)|mama \w+ła|tata \w+ł)\b'
    - '\b(?:zawsze|nigdy nie|często|zwykle|zazwyczaj|czasem|rzadko) \w+(?:am|ę|my|ł|ła)\b|\b(?:lubię|wolę|uwielbiam|nienawidzę|tęsknię)\b'
    - '^(?:wyobraź sobie|załóżmy|a gdyby|gdyby\w*|szkoda że)\b'
  sociable:
    - '\b(?:jak się (?:masz|czujesz)|co (?:słychać|u ciebie|tam)|jak (?:leci|minął)|co (?:myślisz|sądzisz)|lubisz|twój ulubiony|twoja ulubiona|zgadnij|czy powin(?:ienem|nam)|żart|kawał|dowcip|bajkę)\b'
  long:
    - '^(?:\S+ ){22}'
  command:
    - '<lead>(?:<order>)\b'
    - '<lead><verb>(?: (?!(?:<someone>|o)\b)\S+){0,7} <device>\b'
    - '<lead>(?:ustaw|zmień|zrób|daj|obniż|podnieś)(?: (?!<someone>\b)\S+){0,7} (?:<colour>|<comparative>|przytulnie|(?:na|do|o) <level>)\b'
    - '<lead>(?:otwórz|zamknij|zablokuj|wstrzymaj|wznów|pomiń|posprzątaj|opuść|podnieś|zatrzymaj|uruchom)(?: \S+){0,2}(?: (?:w|na) \S+(?: \S+)?)?$'
    - '<lead>(?:zrób|przygotuj|podaj|nalej)(?: \S+){0,5} <drink>\b'
    - '<lead>(?:posprzątaj|umyj|nagrzej|ogrzej|schłodź|oświetl)(?: \S+){0,4} <room>\b'
    - '^(?:puść|odtwórz|zagraj|(?:następn|poprzedni)\w* (?:piosenka|utwór|odcinek))\b'
    - '<lead>(?:dodaj|dopisz|wpisz|usuń|skreśl|odhacz)\b.* (?:do|na|z) (?:\w+ )?list[yę]\b'
    - '<lead>(?:mów|bądź) (?:\S+ ){0,2}(?:<comparative>|cicho)\b'
  hint:
    - '^(?!.*\b(?:<someone>|jest|są|<opinion>)\b)(?=.*\b<device>\b)(?=.*\b(?:<level>|<verb>|więcej|mniej|w górę|w dół|stop|start|<duration>)\b)(?:\S+ ?){1,12}$'
    - '^(?:\S+ ){0,2}<room> (?:na )?<level>(?: %| procent| stopni\w?)?$'
    - '^(?:\w+ )?(?:<wish>)\b(?: \S+){0,5} (?:<drink>|<appliance>|<comparative>)\b'
    - '^(?!.*\b(?:<opinion>)\b)(?!(?:\S+ ){14}).*\b<appliance>\b'
    - '^(?:(?:jest|tu|tutaj|mi|w <room>|trochę|strasznie|bardzo) )*(?:za |zbyt )?(?:ciemno|jasno|głośno|cicho|zimno|gorąco|duszno|brudno)(?: (?:tu|tutaj|jest|mi|w <room>))*$'
    - '^(?:trochę |jeszcze )?(?:<comparative>|cisza|stop|pauza|dalej|następn[yae]|poprzedni[ae]?|<drink>)$|^nic nie widzę$'
    - '^(?:przestań|nie) (?:grać|graj|mówić|gadać)\b'
    - '^niech\b.*\b(?:<device>|<room>|<done>|<comparative>)\b'
    - '^(?:czas|pora) (?:spać|na sen|do łóżka)$'
    - '^(?!.*\b(?:<someone>)\b)(?=.*\b<dirt>\b).*\b(?:posprzątaj|sprzątnij|zbierz|posprzątać)\b'
  talk:
    - '^(?=.*\b(?:<someone>|mój|moj\w+|nasz\w*|mnie|myślę|czuję)\b)(?:\S+ ){3}'
    - '^(?:\S+ ){8}'
    - '^(?:jestem|czuję się|jest mi) (?:\w+ )?(?:smutn|szczęśliw|samotn|znudzon|zestresowan|zmartwion|zł[ya]|źle|przykro)\w*'
  follow_up:
    - '^(?:a|i|ale|też|potem|teraz (?:w|to)|nie|tak|jasne|jednak|właściwie|albo|to samo|chodziło|zrób to|dawaj|cofnij)\b'
    - '\b(?:drugi[e]?|drugą|inn[eyaą]|tamt\w+|je|ją|go|ich|znowu|jeszcze raz|ponownie|zamiast|też|także|tak samo|resztę|oba|obie|tam$|z powrotem|jak wcześniej)\b'
    - '\b<verb> to\b'
  conditional:
    - '\b(?:jeśli|jeżeli|gdy|kiedy|jak|chyba że|dopóki|aż|zanim|po|przed|zależnie|zależności|przełącz|zwykle|ulubion\w+|losow\w+|dowoln\w+|zaskocz)\b'
    - '\b(?:jutro|później|któr[eya] (?:jest|są|się)|o \w+ej)\b'
    - '\b(?:za|na|przez) (?:\S+ ){0,3}<duration>\b|\d:\d|\bo \d+$'
  pleasantry:
    - '^(?:dzięki|dziękuję|cześć|hej|dzień dobry|ok|okej|proszę|super|świetnie|dobrze|dobra|fajnie)$'
  negated:
    - '\b(?:nie|nigdy)\b'
  relative:
    - '\b(?:<comparative>|więcej|mniej|bardziej|trochę|troszkę|nieco|odrobinę|lekko|zbyt|za (?:ciemno|jasno|głośno|cicho)|zimno|gorąco|zwiększ\w*|zmniejsz\w*|podnieś|obniż|podkręć|przykręć|skręć|rozjaśni\w|przyciemni\w|ściemni\w|przygaś|ścisz\w*|przycisz|po[d]?głośni\w|dodaj|plus|minus|o|w górę|w dół)\b'
    - '(?:^| )[-+](?! ?\d)|^[-+]|\+'
  absolute:
    - '\b(?:do|na) (?:-?\d|max|maks|minimum|full|połow|zer[oa]|jed[en]|dw[aóu]|trz[ey]|czter|pię[ćt]|sze[sś]|siedem|siedm|osiem|ośm|dziewię|dziesię|st[ou]\b|końca|oporu)'
  contrast:
    - '\b(?:włącz|wyłącz|zapal|zgaś|zgasi|otw[oó]rz|zamkn|uruchom|zatrzym|wstrzym|wznów|wycisz|ścisz|pogłośn|podgłośn|aktywuj|dezaktywuj|podnieś|opuś|obniż|zasłoń|odsłoń|zasuń|odsuń|zwiększ|zmniejsz|przyciemn|rozjaśn|następn|poprzedn|maks|minim|wszystk|początek|koniec)'
    - '\b(?:start|stop|górę|dół|górze|dole|rano|wieczór|wieczorem|<comparative>|<colour>)\b'
    - '\b(?:zero|jeden|dwa|dwie|trzy|cztery|pięć|sześć|siedem|osiem|dziewięć|dziesięć|\w+naście|\w+dzieści\w?|\w+dziesiąt|sto|pół)\b|\S*\d\S*'
  here:
    - '\b(?:tu|tutaj|w tym (?:pokoju|pomieszczeniu)|na tym piętrze|to światło|tę lampę)\b'
  personal:
    - '\b(?:mój|moj\w+|moi\w*|u mnie|swoj\w+)\b'
  sensitive:
    - '\b(?:zam(?:ek|ka|ki|ku)|na klucz|(?:za|od)blok\w+|(?:za|od)rygl\w+|(?:u|roz)br[oó]\w+|alarm\w*|bram\w+|furtk\w+|drzwi garaż\w+|zaw[oó]r\w*)\b'
  amends:
    - '\b(?:chodziło|miał(?:em|am) na myśli|(?:mówi|powiedzia)(?:łem|łam)|drugi\w?|zamiast|cofnij|przywróć|z powrotem|<device>|<room>)\b'
  bare_no:
    - '^(?:nie ?,? ?)+$'
  wrong:
    - '^(?:(?:oj |no |nie |, )+)?(?:to )?(?:źle|błąd|pomyłka)\b'
    - '\bnie (?:, )?(?:o to (?:mi )?(?:chodziło|prosił\w+)|to (?:miał\w+|chciał\w+)|tak$|to$|t[oaę]n? <device>|ten <device>)|\bto nie (?:to|tak|ten|ta)\b'
    - '\b(?:zł[eyaą] <device>|nie prosił(?:em|am)|nie chciał(?:em|am)|chodziło mi o|miał(?:em|am) na myśli|pomylił(?:eś|aś))\b'
    - '^(?:nie ?,? ?)+(?:$|to drugie\b|(?:mówi|powiedzia)(?:łem|łam)\b)|^(?:nie , )?(?:cofnij|przywróć jak)\b'
