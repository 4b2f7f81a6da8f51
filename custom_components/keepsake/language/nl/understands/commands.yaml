courtesy:
  before: hé|he|hey|hoi|hallo|ok|oké|oke|okay|eh|ehm|keepsake|assistent|pardon
  request: >-
    kun je|kan je|kun jij|kan jij|kunt u|kan u|wil je|wil jij|wilt u|zou je|zou jij|zou u|kunt ge|wilt ge|
    ik wil dat je|ik wil graag dat je|ik zou graag willen dat je|wees zo goed om
  anywhere: alsjeblieft|alstublieft|aub|svp|even|eventjes|effe|eens|graag|voor mij|voor me
  after: bedankt|dank je|dank je wel|dankjewel|dank u|dank u wel|dankuwel|alvast bedankt|merci|thanks
  tag: wil je|als je wilt|als je wil|als het kan|als het mag
  particle: ""
script: ""
negations: nee|neen|niet|geen|nooit
small_words: de|het|een|t|voor|naar|van|in|is|wat|nu|maar|te|laten|we

teaching:
  opening: '(?:(?:ok[eé]?|h[eé]|hey|alsjeblieft|vanaf nu|voortaan|in het vervolg)[, ]+)*(?:als|wanneer|telkens als|elke keer als|iedere keer als) (?:ik|we|wij|iemand)(?: (?:zegt?|zeggen)\b|(?= .+ (?:zegt?|zeggen)\b))'
  closing: '[,\s]+(?:(?:zegt?|zeggen)(?:,? dan)?|dan|alsjeblieft|moet je)$'
  link: '^(?:(?:zegt?|zeggen|dan|alsjeblieft|moet je|(?:moet|moeten|mag|mogen)(?= (?:de|het|alle) )|wil ik dat je|bedoel ik|betekent dat),?\s+)+|(?<=\w)\s+dan(?=\s+(?:de|het|alle|alles|mijn|onze|even|maar)\b)(?<!\ben dan)'
  joint: '\s*[,;]\s+(?:en\s+)?(?:(?:dan|daarna)\s+)?|\s+(?:en dan|en daarna|en|daarna)\s+'

lists:
  device: >-
    \w*(?:licht|lichten|lichtjes?|verlichting|lamp|lampen|lampjes?|spots?|spotjes|helderheid|kleur|kleuren|ventilator|verwarming|kachel|thermostaat|temperatuur|
    radiator|airco|chauffage|bevochtiger|reiniger|luiken|luik|gordijn|gordijnen|zonwering|scherm|jaloezieen|raam|ramen|deur|deuren|poort|garage|slot|kraan|sproeiers?|
    schakelaar|stekkers?|stopcontact|stopcontacten|lader|televisie|radio|speakers?|volume|geluid|muziek|speler|liedje|nummer|afspeellijst|timer|wekker|alarm|
    zuiger|robot|roomba|maaier|koffiezetapparaat|koffiemachine|waterkoker|oven|vaatwasser|wasmachine|droger|ketel|scene|script|modus|stroom|apparaat)|tv|cv|hue|wemo|led
  appliance: >-
    \w*(?:lichten|lichtjes|verlichting|lamp|lampen|lampjes?|helderheid|stekker|stopcontact|stofzuiger|roomba|thermostaat|verwarming|kachel|rolluiken|gordijnen|volume)|
    koffie|espresso|cappuccino|(?:het|wat|meer|minder|geen|dit) licht
  opinion: >-
    hou|houd|houdt|vind|vindt|favoriete?|haat|bedankt|geweldig|mooie?|prachtige?|beste|slechtste|nieuwe?|oude?|kapot|stuk|was|waren|hij|zij|haar|omdat|want|denk|
    allergisch|drinkt?|nooit|altijd|alleen|ligt|liggen|gekocht
  room: >-
    \w*(?:keuken|kamer|kamers|tuin|zolder|kelder|vloer|huis)|hal|gang|overloop|kantoor|living|terras|appartement|boven|beneden|gazon|tapijt|toilet|wc
  colour: >-
    rood|rode|groene?|blauwe?|geel|gele|oranje|paarse?|roze|wit|witte|violet|cyaan|magenta|warm|koel|warmwit|daglicht|kaarslicht
  level: >-
    aan|uit|omhoog|omlaag|max|maximaal|maximum|minimaal|minimum|vol|voluit|half|hoog|laag|hoogste|laagste|gedimd|fel|open|dicht|
    <comparative>|<colour>|\d[\d.]*
  comparative: >-
    feller|helderder|donkerder|lichter|warmer|koeler|kouder|heter|harder|luider|zachter|stiller|hoger|lager|sneller|langzamer
  order: >-
    dim|verduister|demp|activeer|deactiveer|ontgrendel|vergrendel|stofzuig|dweil|maai|verhoog|verlaag|pauzeer|hervat|schakel|verlicht
  verb: >-
    <order>|zet|doe|maak|stel|verander|wijzig|pas|open|sluit|start|stop|begin|speel|herhaal|sla|annuleer|verminder|voeg|verwijder|haal|breng|geef|stuur|
    poets|kuis|veeg|zuig|verwarm|koel|reset|herstart|draai|rol|trek|laat|gebruik|wis|kies|laad|steek|doof|gooi|knip
  # After "kun je" the verb comes last.
  infinitive: >-
    (?:aan|uit|open|dicht|in|af|op|schoon)?(?:zetten|doen|schakelen|maken|stellen|spelen|draaien|steken)|dimmen|openen|sluiten|starten|stoppen|pauzeren|hervatten|
    verhogen|verlagen|veranderen|activeren|deactiveren|dempen|stofzuigen|dweilen|maaien|vergrendelen|ontgrendelen|doven
  drink: koffie|koffietje|espresso|latte|cappuccino|thee|(?:kop|kopje|tas|tasje) \w+|bakkie
  done: >-
    (?:aan|uit)(?:gezet|gedaan)|(?:in|uit)geschakeld|gedimd|verlaagd|verhoogd|veranderd|gestart|gestopt|geopend|gesloten|schoongemaakt|gestofzuigd|gezogen|gedweild
  dirt: stof|vuil|rommel|kruimels|vies|vieze|stoffig|smerig
  duration: seconden?|minuut|minuten|minuutjes?|uur|uren|uurtje|kwartier|kwartiertje|sec|min
  lead: >-
    ^(?:(?!(?:ik|we|wij|je|jij|hij|zij|ze|het|de|een|mijn|dat|dit|die|niet|nooit|geen|meestal|soms|dan)\b)\w+ ){0,2}
  wish: ik wil|ik zou|ik had|we willen|mag ik|kan ik|mogen we|ik heb (?:zin|trek) in|ik lust wel|(?:het is )?tijd (?:voor|om)|laten we
  someone: ik|we|wij|hij|zij|ze|je|jij|jullie

cues:
  question:
    - '^(?:wat(?! (?:meer|minder|<comparative>)\b)|welke?|wie|wiens|waar\w*|hoe|hoeveel|hoelang|hoelaat|wanneer(?! (?:ik|we|iemand)\b))\b'
    - '^(?:is(?! het mogelijk)|zijn|ben|was|waren|staat|staan|stond|zit|zitten|ligt|liggen|brandt|branden|draait|heeft|heb|hebben|had|wordt|werd|gaat|komt|weet|klopt)\b'
    - '^(?:moet|moeten|zal|zullen|doe|doen|ga|gaan) (?:ik|we|je|jij)\b'
    - '^(?:kan|kunnen|mag|mogen) (?!.*\b(?:<level>|<infinitive>|<drink>)$)'
    - '^(?:vertel|toon) (?:me|mij|ons)\b|^(?:kijk|check|controleer|kijken|controleren) (?:of|na)\b|^ik vraag me af\b|^laat (?:me|mij) weten\b|\b(?:vertellen|zeggen) (?:of|wat|hoe|waar)\b'
    - '\b(?:status|resterende|of niet)\b'
  imperative:
    - '^(?:zet|doe|maak|schakel|dim|activeer|deactiveer|verhoog|verlaag|open|sluit|start|stop|pauzeer|demp|verander) (?!(?:ik|we|je|jij)\b)'
    - '^(?:kan|kunnen|mag|mogen) (?:de|het|alle) .*\b(?:<level>)$'
  verb_first:
    - '^(?:<order>|zet|doe|maak|stel|verander|open|sluit|start|stop|speel|draai)\b(?!.* (?:zegt?|zeggen)\b)'
    - '^(?:de|het|alle) (?!.*\b(?:zegt?|zeggen)\b).*\b(?:<infinitive>|aan|uit|open|dicht)$'
  lesson:
    - '^(?:vanaf nu |voortaan )?(?:als|wanneer|telkens als|elke keer als) \w+ (?:.* )?(?:zeg|zegt|zeggen) (?:.* )?(?:<verb> \w+|<infinitive>\b)'
  task:
    - '<lead>(?:schrijf|vat|vertaal|analyseer|vergelijk|onderzoek|bereken|plan|ontwerp|organiseer|automatiseer|zoek uit|bedenk)\b (?:een|de|het|mijn|onze|me|dit|dat|deze|hoe|waarom|wat|welke|\d)'
    - '^help (?:me|mij|ons) \w+ \w+|^leg (?:me |mij )?(?:stap voor stap )?uit\b'
    - '\b(?:schrijven|samenvatten|vertalen|analyseren|vergelijken|onderzoeken|berekenen|uitzoeken|automatiseren)$'
    - '<lead>(?:maak|bouw|voeg|schrijf|verander|wijzig|bewerk|repareer|verwijder)\b.*\b(?:automatisering\w*|routine|schema|planning|verslag|rapport|begroting)\b'
    - '\b(?:automatisering\w*|routine|schema)\b.*\b(?:maken|aanmaken|toevoegen|wijzigen|aanpassen|verwijderen)\b'
    - '^(?:telkens|(?:elke|iedere) (?:keer|dag|nacht|ochtend|avond|week\w*))\b.*\b(?:<verb>|<infinitive>)\b|^<verb> (?:elke|iedere) (?:dag|nacht|ochtend|avond)\b'
  story:
    - '\b(?:als kind|als tiener|als student|vroeger|toen|destijds|geleden|gisteren|gisteravond|vorige? (?:week|maand|jaar|zomer|winter|keer)|weet je nog|laatst|er was eens)\b'
    - '\b(?:ik|we|wij|hij|zij|ze|mama|papa|iemand) (?:was|waren|had|hadden|deed|deden|ging|gingen|kreeg|zei|zag|liet|maakte|zette|dacht|vergat|voelde|kocht)\b(?! graag)'
    - '\b(?:ik heb|we hebben|hij heeft|ze heeft)\b.* \w*ge\w{2,}(?:t|d|en|aan)$'
    - '\b(?:ik|we|wij|hij|zij|ze) \w+ (?:\w+ ){0,3}(?:altijd|nooit|vaak|meestal|soms|zelden|liever)\b|\b(?:ik|hij|zij|ze) (?:hou|houd|houdt|haat|geloof|mis)\b'
    - '^(?:stel je voor|stel dat|wat als|ik wou dat|mijn \w+ (?:zei|zegt|houdt|haat|vindt))\b'
  sociable:
    - '\b(?:hoe gaat het|hoe is het met|hoe was je|alles goed|(?:vind|denk|hou|houd|voel|geloof) (?:je|jij)|heb je ooit|(?:je|jouw) (?:favoriete|lievelings\w+)|raad|zal ik|moet ik|een (?:mop|mopje|grap|grapje|verhaal|verhaaltje))\b'
  long:
    - '^(?:\S+ ){26}'
  command:
    - '<lead>(?:zet|doe|schakel|draai|gooi|steek|knip)(?! <someone>\b)(?: \S+){0,7} (?:aan|uit|in|open|dicht|omhoog|omlaag|op slot)\b'
    - '^<order>\b(?! <someone>\b)'
    - '^(?:\w+ )?<order> (?:de|het|mijn|alle)\b'
    - '<lead><verb>(?: (?!(?:<someone>|over)\b)\S+){0,7} <device>\b'
    - '<lead>(?:zet|doe|maak|stel|verander|draai)(?: (?!<someone>\b)\S+){1,7} (?:<colour>|<comparative>|gezellig\w*|(?:op|naar|met) <level>)\b'
    - '<lead>(?:open|sluit|pauzeer|hervat|poets|veeg|verwarm)(?: de| het| mijn| alle| dit)?(?: \S+){0,2}(?: (?:in|op) de \S+)?$'
    - '<lead>(?:maak|zet|breng|schenk|geef)(?: \S+){0,6} <drink>\b'
    - '<lead>(?:maak|poets|kuis|veeg|zuig|verwarm|koel)(?: \S+){0,4} <room>\b'
    - '^(?:speel|ga terug|(?:volgende?|vorige?) (?:nummer|liedje|aflevering))\b'
    - '<lead>(?:voeg|zet|haal|verwijder|schrap|vink|streep)\b.* \w*(?:lijst|lijstje)(?: toe| af)?$'
    - '<lead>(?:praat|spreek|wees) (?:\S+ ){0,2}(?:<comparative>|stil|zacht)\b'
    - '^(?!.*\b(?:<someone>|niet|nooit|moet|moeten|om te)\b)(?:\S+ ){0,4}(?:<device>|<room>|<drink>) (?:\S+ ){0,7}(?:<infinitive>)\b'
  hint:
    - '^(?!.*\b(?:<someone>|is|zijn|was|waren|staat|staan|ligt|jouw|leuk|mooi|fijn|goed|klinkt)\b)(?=.*\b<device>\b)(?=.*\b(?:<level>|<verb>|meer|minder|geen|volgende?|vorige?|<duration>)\b)(?:\S+ ?){1,12}$'
    - '^(?:\S+ ){0,2}<room> (?:op |naar )?<level>(?: %| procent| graden)?$'
    - '^(?:\w+ )?(?:<wish>)\b(?: \S+){0,5} (?:<drink>|<appliance>|licht)\b'
    - '^(?!.*\b(?:<opinion>)\b)(?!(?:\S+ ){16}).*\b<appliance>\b'
    - '^(?:de |het |mijn |deze )?<room> is (?:\w+ ){0,2}(?:donker|licht|vies|vuil|stoffig)$|^ik zie (?:hier )?(?:niets|niks|geen steek)$'
    - '^(?:start|stop|verander|zet|annuleer)(?: (?!<someone>\b)\S+){1,4}$'
    - '^(?:het is |t is )?(?:hier )?(?:(?:veel|een beetje|wat|nogal|erg) )?(?:te (?:donker|licht|fel|hard|luid|zacht)|donker)(?: hier| in de \w+)?$'
    - '^(?:(?:iets|wat|een beetje|beetje) )?(?:<comparative>|stil|stilte|sst|volgende|vorige|licht|<drink>)$'
    - '^(?:stop met|niet meer|geen) (?:spelen|praten|geluid|muziek)\b'
    - '^(?!.*\b(?:<opinion>)\b)(?!(?:\S+ ){16}).*\b(?:<device>|<room>) (?:moet|moeten|mag|mogen)(?: \w+){0,2} (?:<done>|<comparative>|aan|uit|open|dicht)\b'
    - '^(?:<wish>|zorg dat|zorg ervoor dat) (?:\S+ ){0,5}(?:<device>|<room>) (?:\S+ ){0,4}(?:<done>|<level>)\b'
    - '^(?:het is )?(?:tijd om te (?:gaan )?slapen|tijd voor bed|bedtijd)$'
    - '^(?:wat )?(?:meer|minder|geen|genoeg|te veel|te weinig) (?:licht|helderheid|kleur)\b(?: \S+){0,4}$'
    - '^(?!.*\b(?:<someone>)\b)(?=.*\b(?:<dirt>)\b).*\b(?:zuig|opzuigen|schoonmaken|opruimen|schoon)\b'
  talk:
    - '^(?=.*\b(?:<someone>|mijn|onze|dat is|het is)\b)(?:\S+ ){4}'
    - '^(?:\S+ ){9}'
    - '^ik (?:ben|voel me) (?:zo |echt |heel |een beetje )?(?:verdrietig|blij|eenzaam|bezorgd|gestrest|moe|boos|somber)\b|^ik verveel me\b'
  follow_up:
    - '^(?:en|ook|maar|dan|nu de|nee|neen|ja|jawel|zeker|eigenlijk|niet|of|hetzelfde|ik bedoel\w*|doe (?:het|dat|maar)$|ga door|ga je gang)\b'
    - '\b(?:de andere|nog een|deze|die|ze|opnieuw|weer (?:aan|uit|open|dicht)|in plaats daarvan|ook|hetzelfde|de rest|allebei|beide|dat$|daar|terug$|zoals (?:net|eerst|daarnet)|ongedaan)\b'
    - '\b(?:zet|doe|schakel|dim|open|sluit|verander|stop|start|pauzeer|demp|annuleer|maak) (?:hem|m|dat|het(?=$| (?:<level>|op|maar|weer|wat|iets)\b))\b'
    - '^maak (?:er|daar) .* van$'
  conditional:
    - '\b(?:als|indien|tenzij|wanneer|zodra|terwijl|totdat|nadat|voordat|na|afhankelijk|wissel|toggle|gebruikelijke?|gewoonlijk|favoriete?|lievelings\w+|willekeurige?|verras)\b'
    - '\b(?:morgen\w*|straks|later|vanavond|vannacht|uur|die (?:aan|uit|open) (?:is|zijn|staat|staan)|zoals ik)\b'
    - '\b(?:over|binnen|voor|gedurende) (?:\S+ ){1,3}(?:<duration>)\b|\b(?:<duration>) lang\b|\d:\d|\b(?:om|tot) (?:half|kwart)\b'
  pleasantry:
    - '^(?:bedankt|dank je|dank je wel|dankjewel|dank u|hoi|he|hey|hallo|ok|oke|alsjeblieft|top|prima|mooi|fijn)$'
  negated:
    - '\b(?:niet|nooit|geen|hoeft niet)\b'
  relative:
    - '\b(?:<comparative>|meer|minder|beetje|iets|ietsje|wat|tikje|tandje|te|koud|heet|fris|verhoog|verhogen|verlaag|verlagen|verminder|dim|dimmen|verdubbel|halveer|erbij|eraf|extra|plus|min|omhoog|omlaag)\b'
    - '\bmet \d|(?:^| )[-+](?! ?\d)|^[-+]|\+'
  absolute:
    - '\b(?:op|naar|tot) (?:de |het )?(?:-?\d|max|min|vol|half|helft|hoogste|laagste|nul|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf|\w+tien|\w+tig\b|honderd)|\bhelemaal\b'
  contrast:
    - '\b(?:aan\w*|uit\w*|in(?:schakelen)?$|omhoog|omlaag|open\w*|dicht\w*|sluit\w*|start\w*|stop|stoppen|pauze\w*|hervat\w*|demp\w*|activeer|activeren|deactiveer|deactiveren|vergrendel\w*|ontgrendel\w*|einde)\b'
    - '\b(?:verho\w+|verla\w+|dim|dimmen|volgende?|vorige?|max\w*|min\w*|alle|alles|ochtend|middag|avond|boven|beneden|<comparative>|<colour>)\b'
    - '\b(?:nul|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf|\w+tien|\w*(?:twin|der|veer|vijf|zes|zeven|tach|negen)tig|honderd|half)\b|\S*\d\S*'
  here:
    - '\b(?:hier|(?:deze|dit) (?:kamer|ruimte|verdieping|lamp|licht))\b'
  personal:
    - '\b(?:mijn|mn|mezelf|van mij)\b'
  sensitive:
    - '\b(?:\w*slot|\w*sloten|(?:ver|ont)grendel\w*|\w*alarm\w*|garage(?:deur|opener)\w*|\w*(?:deur|poort|hek)opener|\w*poort|(?:tuin|schuif|toegangs)?hek|slagboom|\w*kraan|klep|kleppen)\b'
  amends:
    - '\b(?:ik bedoel\w*|ik zei|de andere|in plaats|ongedaan|terug|<device>|<room>)\b'
  bare_no:
    - '^(?:neen? ?,? ?)+$'
  wrong:
    - '^(?:(?:oh |nee |neen |, )+)?(?:(?:dat|dit|het) (?:is|was) )?(?:helemaal )?(?:fout|verkeerd|verkeerde|onjuist|mis)\b'
    - '\b(?:klopt niet|niet (?:goed|juist|de bedoeling|die|deze|de (?:goede|juiste)|wat ik (?:\w+ )?(?:bedoel|bedoelde|wil|wilde|wou|vroeg|zei)))\b'
    - '\b(?:(?:de|het) verkeerde|(?:vroeg|bedoelde|wilde|zei|bedoel) ik niet|heb ik niet (?:om )?gevraagd|ik bedoelde)\b'
    - '^(?:neen? ?,? ?)+(?:$|niet\b|de andere\b|ik zei\b)|\b(?:ongedaan(?: maken)?)$|^(?:nee , )?(?:zet|draai) (?:het|dat) terug\b'
