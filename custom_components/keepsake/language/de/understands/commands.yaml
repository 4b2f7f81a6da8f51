courtesy:
  before: hey|hi|hallo|ok|okay|äh|ähm|also|keepsake|assistent|entschuldigung|servus|moin
  request: >-
    kannst du|könntest du|koenntest du|würdest du|wuerdest du|magst du|können sie|könnten sie|würden sie|sei so gut und|sei so nett und|sei so lieb und|tu mir den gefallen und
  anywhere: bitte|mal|doch mal|mal eben|mal kurz
  after: danke|danke schön|dankeschön|danke dir|vielen dank|danke sehr|merci|für mich
  tag: wenn es geht|wenns geht|wenn möglich|sei so gut|sei so lieb
  particle: ""

script: ""

negations: nein|nicht|nee|nö|nie|kein

small_words: der|die|das|den|dem|ein|eine|einen|im|in|für|zum|zur|es|ist|jetzt|doch|lass|uns|mir

# The "sage" of "wenn ich Gute Nacht sage" comes after the phrase.
teaching:
  opening: '(?:(?:ok|okay|hey|bitte|ab jetzt|ab sofort|in zukunft)[, ]+)*(?:immer |jedes ?mal,? )?(?:wenn|sobald|falls) (?:ich|wir|jemand|man)\b(?: sag(?:e|t|en)?\b|(?=.*\bsag(?:e|t|en)?\b))'
  closing: '(?:[,"“”„«»\s]+sag(?:e|t|en)?)?(?:,?\s+(?:dann|bitte|sollst du))*$'
  link: '^(?:(?:sag(?:e|t|en)?,?|dann|bitte|sollst du|meine ich|heißt das|bedeutet das)[,:]?\s+)+'
  joint: '\s*[,;]\s+(?:und\s+)?(?:(?:dann|danach)\s+)?|\s+(?:und dann|und danach|und|dann|danach)\s+'

# A device is often the end of a compound, and a verb's prefix or its infinitive ends the order.
lists:
  device: >-
    \w*(?:licht|lichter|lampen?|leuchten?|beleuchtung|birnen?|strahler|helligkeit|farben?|ventilator|lüe?fter|lüe?ftung|heizung|heizköe?rper|thermostat|temperatur|
    klimaanlage|klima|befeuchter|entfeuchter|luftreiniger|rollos?|roll+äe?den|roll+aden|jalousien?|storen|vorhang|vorhäe?nge|markise|fenster|tüe?re?n?|garage|garagentor|
    schloss|ventil|sprenger|bewäe?sserung|schalter|steckdosen?|stecker|ladegeräe?t|fernseher|radio|lautsprecher|anlage|lautstäe?rke|musik|wiedergabe|player|
    playlist|timer|wecker|alarm|sauger|roboter|roomba|mäe?her|kaffee|maschine|wasserkocher|ofen|spüe?ler|trockner|boiler|szene|skript|modus|geräe?t|geräe?te|bildschirm|lichterkette)|
    tor|tv|ton|lied|song|titel|strom|leds?|hue|wemo|spots?
  appliance: >-
    \w*(?:licht|lichter|lampen?|beleuchtung|helligkeit|steckdosen?|staubsauger|saugroboter|roomba|thermostat|heizung|rollos?|roll+äe?den|roll+aden|jalousien?|vorhäe?nge|lautstäe?rke)|kaffee|espresso|cappuccino
  opinion: >-
    mag|möe?gen|liebe|liebt|lieblings\w+|hasse|hasst|danke|toll|super|schöe?n|schöe?ne\w?|beste\w?|neue?\w?|alte?\w?|kaputt|war|waren|er|seine?|ihre|weil|glaube|denke|finde|allergisch|trinkt|trinke|nie|immer|gekauft|hat
  room: >-
    \w*(?:zimmer|küe?che|raum|keller|geschoss)|bad|flur|diele|gang|büe?ro|stube|garten|terrasse|balkon|dachboden|haus|wohnung|oben|unten|rasen|teppich|boden
  colour: >-
    rot|grüe?n|blau|gelb|orange|lila|violett|rosa|pink|weiss|tüe?rkis|warmweiss|kaltweiss|tageslicht|kerzenlicht
  level: >-
    an|aus|ein|auf|zu|hoch|rauf|runter|herunter|max|maximum|maximal|min|minimum|voll|halb|hell|dunkel|stumm|<comparative>|<colour>|\d[\d.,]*
  comparative: >-
    heller|dunkler|wäe?rmer|käe?lter|küe?hler|lauter|leiser|höe?her|niedriger|tiefer|schneller|langsamer|stäe?rker|schwäe?cher
  order: >-
    (?:dimm|aktivier|deaktivier|entriegel|verriegel|entsperr|entschäe?rf|saug|staubsaug|mäe?h|erhöe?h|verringer|reduzier|pausier|verdunkel|erhell|beleucht)(?:e|en sie)?
  verb: >-
    <order>|(?:schalt|mach|stell|setz|dreh|fahr|äe?nder|wechsel|wechsl|öe?ffn|schliess|sperr|start|stopp|stop|beend|spiel|wiederhol|üe?berspring|senk|heb|zieh|lass|löe?sch|entfern|füe?g|nimm|bring|gib|schick|
    putz|reinig|wisch|heiz|küe?hl|koch|brüe?h|bereit|lad|weck|regel|regl|knips|fäe?rb|wäe?hl|halt|brich|schliess)(?:e|en sie)?
  infinitive: >-
    (?:ein|aus|an|ab|um|stumm)schalten|(?:an|aus|auf|zu)machen|(?:hoch|runter|herunter|rauf|ein|aus)(?:fahren|drehen|stellen|regeln)|(?:auf|zu|ab)(?:drehen|schliessen|sperren|ziehen)|(?:an|ab)stellen|
    dimmen|öe?ffnen|schliessen|starten|stoppen|beenden|pausieren|fortsetzen|abspielen|aktivieren|deaktivieren|verriegeln|entriegeln|erhöe?hen|senken|verringern|reduzieren|saugen|staubsaugen|mäe?hen|anhalten|abbrechen
  weak_infinitive: machen|stellen|setzen|schalten|äe?ndern|drehen|fahren|spielen|kochen|wechseln|putzen|reinigen|lassen|löe?schen
  drink: kaffee|espresso|latte|cappuccino|milchkaffee|macchiato|tee
  done: >-
    (?:ein|aus|an|ab)geschaltet|gedimmt|geöe?ffnet|geschlossen|gestartet|gestoppt|gesaugt|geputzt|gewischt|gereinigt|erhöe?ht|gesenkt
  dirt: staub|dreck|schmutz|krüe?mel|dreckig|schmutzig|staubig
  duration: sekunden?|minuten?|\w*stunden?|min|sek
  lead: >-
    ^(?:(?!(?:ich|wir|du|er|sie|es|man|der|die|das|den|ein|eine|meine?|deine?|nicht|nie|dann|da)\b)\w+ ){0,2}
  wish: ich (?:will|möe?chte|brauche|brauch|häe?tte gerne?|wüe?rde gerne?|bräe?uchte)|wir (?:wollen|möe?chten|brauchen)|(?:kann|köe?nnte) ich|(?:es ist )?zeit (?:füe?r|zum|füe?rs)|lass uns
  someone: ich|wir|er|du|man

cues:
  question:
    - '^(?:und )?(?:was|welche\w?|wer|wen|wem|wessen|wo|woher|wohin|wofüe?r|womit|woran|worüe?ber|wogegen|warum|wieso|weshalb|wann|wie(?! wäe?re? ?e?s mit)|wieviele?|ob)\b'
    - '^(?:ist(?! es möe?glich)|sind|war|waren|bin ich|bist|hat|hast|hatte|habe? ich|haben (?:wir|sie)|gibt|gibts|gab|wird|werden|wurde|wurden|soll|sollte|sollen|muss|müe?ssen|darf|läe?uft|brennt|steht|stimmt|weisst|kennst|geht es|gehts|regnet|kommt|mag (?!ich))\b'
    # "Mag ich Tee" asks, and "mag ich nicht" tells.
    - '^(?:mag|esse|trinke?|vertrage?|nehme|wohne|arbeite) ich (?!(?:nicht|nie|auch|gerne?|sehr|total|immer|schon|doch|lieber|am liebsten)\b)\w'
    - '^(?:kann|köe?nnte|köe?nnen) (?!(?:ich|wir) .*\b(?:haben|bekommen|<infinitive>)$)'
    - '^(?:um wie ?viel|an welche|in welche|seit wann|bis wann|mit wem|füe?r wen)'
    - '^(?:sage?|zeige?|erzäe?hle?|erkläe?re?) (?:mir|uns)\b(?! <colour>)|^(?:prüe?fe?|üe?berprüe?fe?|schau|schaue|sieh|guck)(?: nach)? ob\b|^ich frage mich\b|^mir sagen\b'
    - '\b(?:status|restzeit|oder nicht)\b'
  imperative:
    - '^(?:schalte?|mache?|dimme?|aktiviere?|deaktiviere?|erhöe?he?|verringere?|öe?ffne|schliesse?|stelle?|drehe?|fahre?|starte?|stoppe?)\b(?! (?:ich|wir)\b)'
    - '^(?:kann|köe?nnte|köe?nnen) (?:ich|wir) .*\b(?:haben|bekommen|<infinitive>)$'
  verb_first:
    - '^(?!.*\bsag(?:e|t|en)?\b)(?:<order>|(?:schalt|mach|stell|setz|dreh|fahr|äe?nder|öe?ffn|schliess|sperr|start|stopp|spiel|senk|lass|zieh)e?)\b'
    - '^(?!.*\bsag(?:e|t|en)?\b)(?:(?:das|die|den|alle) )?(?:<device>)\b'
  lesson:
    - '^(?:ab jetzt |ab sofort |in zukunft )?(?:immer |jedes ?mal )?(?:wenn|sobald) \w+ (?:.* )?sag(?:e|t|en)? (?:.* )?(?:(?:<verb>) \w+|<infinitive>)'
  task:
    - '<lead>(?:schreibe?|verfasse?|entwirf|formuliere?|üe?bersetze?|analysiere?|vergleiche?|recherchiere?|untersuche?|berechne|rechne|plane?|organisiere?|automatisiere?)\b (?:mir|uns|eine?n?|de[nr]|die|das|meine?n?|unsere?n?|diese\w?|wie|warum|was|\d)'
    - '^fasse? .* zusammen$|^finde? heraus\b|^hilf (?:mir|uns) \w+ \w+|\b(?:zusammenfassen|üe?bersetzen|analysieren|entwerfen|verfassen)$'
    - '<lead>(?:erstelle?|mache?|baue?|lege?|richte|schreibe?|äe?ndere?|bearbeite|repariere?|löe?sche?|entferne?|deaktiviere?)\b.*\b\w*(?:automation|automationen|automatisierung|routine|plan|bericht|budget)\b'
    - '\b(?:automation|automatisierung|routine|\w*plan)\b.* (?:erstellen|anlegen|einrichten|äe?ndern|bauen)$'
    - '^(?:immer wenn|jedes ?mal|jeden (?:tag|abend|morgen)|jede nacht)\b.*\b(?:schalte?|mache?|stelle?|benachrichtige|schicke?|öe?ffne|schliesse?|<infinitive>)\b'
  story:
    - '\b(?:als (?:kind|junge|mäe?dchen|teenager|student\w*)|als ich|früe?her|damals|gestern|vorgestern|neulich|letztens|letzte[ns]? (?:nacht|woche|monat|jahr|sommer|winter|mal)|vor \w+ (?:tagen|wochen|monaten|jahren)|weisst du noch|es war einmal)\b'
    - '\b(?:ich|wir|er|mama|papa|jemand) (?:war|waren|hatten|ging|sagte|sah|dachte|fand|kam|wollte|musste)\b|\bich hatte (?!gern)'
    - '\b(?:ich habe?|wir haben|er hat|sie hat|ich bin|wir sind|habe? ich|haben wir) (?:\S+ )*(?!gerne?\b|gegen\b)\w{0,6}ge\w{2,}(?:t|en)$'
    - '\b(?:ich|wir|er) (?:\w+ ){1,3}(?:immer|nie|oft|meistens|manchmal|normalerweise|selten|am liebsten)\b|\b(?:ich|wir|er) (?:mag|möe?gen|lieben?|hassen?|bevorzugen?|vermissen?)\b|\b(?:mag|liebe|hasse) ich\b'
    - '\bich (?!häe?tte|wüe?rde|möe?chte)\w+ (?:\w+ ){0,2}(?:gerne?|lieber)\b'
    - '^(?:stell dir vor|angenommen|was wäe?re wenn|ich wüe?nschte|meine? \w+ (?:sagt|sagte|mag|liebt|hasst|\w+t (?:immer|nie)))\b'
  sociable:
    - '\b(?:wie gehts?(?: es)? (?:dir|ihnen)|wie gehts$|wie war dein|was (?:denkst|meinst|häe?ltst) du|(?:magst|glaubst|findest|füe?hlst) du|hast du schon|deine? lieblings\w+|rate|soll ich|einen witz|eine geschichte)\b'
  long:
    - '^(?:\S+ ){26}'
  command:
    - '<lead>(?:schalt|mach|dreh|fahr|stell|knips|zieh|sperr|schliess|regel)(?:e|en sie)?(?: (?!(?:<someone>)\b)\S+){1,8} (?:an|aus|ein|ab|auf|zu|hoch|rauf|runter|herunter|stumm)\b(?! (?:der|die|das|den|dem)\b)'
    - '^(?:<order>)\b(?! (?:ich|wir)\b)'
    - '<lead>(?:<verb>)(?: (?!(?:<someone>|üe?ber)\b)\S+){0,7} (?:<device>)\b'
    - '<lead>(?:stell|setz|mach|äe?nder|dreh|regel|schalt|fäe?rb|senk)(?:e|en sie)?(?: (?!(?:<someone>)\b)\S+){1,7} (?:<colour>|<comparative>|gemüe?tlich\w*|auf (?:<level>))\b'
    - '^(?!.*\b(?:<someone>|ist|sind|war|muss|soll|will|kann|zu \w+en$)\b)(?:\S+ ){0,8}(?:<infinitive>)$'
    - '^(?!.*\b(?:<someone>|ist|sind|war|muss|soll|will|kann)\b)(?=.*\b(?:<device>|<comparative>|<colour>)\b)(?:\S+ ){1,9}(?:<weak_infinitive>)$'
    - '^(?!.*\b(?:<someone>|ist|sind|war|waren|geht|ging|bleibt|sieht|fäe?llt|hat|wird|meine?)\b)(?:\S+ ){0,2}(?:<device>)(?: (?:im|in der|in dem|am|auf der|auf dem) \S+| <room>)?(?: wieder| ganz| etwas)? (?:an|aus|ein|auf|zu|hoch|rauf|runter|stumm|<comparative>|auf \S+(?: \S+)?)$'
    - '<lead>(?:öe?ffne|schliesse?|pausiere?|üe?berspringe?|putze?|reinige|wische?|heize?|küe?hle?)(?: \S+){1,3}$'
    - '<lead>(?:mache?|koche?|brüe?he?|bring|bereite)(?: (?!(?:<someone>)\b)\S+){0,5} (?:<drink>)\b'
    - '^(?:spiele?(?! (?:ich|wir)\b)|(?:näe?chste|vorherige)[rs]? (?:lied|song|titel|folge))\b'
    - '<lead>(?:setze?|füe?ge?|schreibe?|packe?|nimm|streiche?|entferne?|löe?sche?|hake?)\b.*liste(?: hinzu| ab)?$|liste (?:setzen|schreiben|hinzufüe?gen)$'
    - '<lead>(?:sprich|rede?|sei|mach) (?:\S+ ){0,2}(?:<comparative>|still|ruhig|leise|laut)\b'
  hint:
    - '^(?!.*\b(?:<someone>|ist|sind|war|waren|<opinion>|gut|klingt)\b)(?=.*\b(?:<device>)\b)(?=.*\b(?:<level>|<verb>|mehr|weniger|kein|näe?chste\w?|<duration>)\b)(?:\S+ ?){1,12}$'
    - '^(?:\S+ ){0,2}(?:<room>) (?:auf )?(?:<level>)(?: %| prozent| grad)?$'
    - '^(?:\w+ )?(?:<wish>)\b(?: \S+){0,5} (?:<drink>|<appliance>|ventilator|musik)\b'
    - '^(?!.*\b(?:<opinion>|liegt|liegen|steht|häe?ngt|heisst|kostet)\b)(?!(?:\S+ ){16}).*\b(?:<appliance>)\b'
    - '^(?:\w+ )?(?:<wish>)\b.*\b(?:<comparative>|<colour>|<infinitive>|<done>)\b'
    - '^(?:(?:es|hier|mir|das|im \w+|in der \w+) ist|ist)? ?(?:(?:es|hier|mir|viel|etwas|ein bisschen|ganz schöe?n|so|sehr|ziemlich) )*(?:zu (?:dunkel|hell|laut|leise|kalt|warm)|dunkel|dreckig|schmutzig)(?: hier(?: drin)?| im \w+| in der \w+)?$'
    - '^(?:der|die|das) (?:<room>) ist (?:\w+ ){0,2}(?:dunkel|hell|<dirt>)$|^ich (?:sehe?|kann) (?:hier )?(?:gar |fast )?(?:nichts|kaum was)(?: mehr)?(?: sehen)?$'
    - '^(?:(?:etwas|noch|viel|ein bisschen|bisschen) )?(?:<comparative>|<colour>|ruhe|still|stopp?|pause|weiter|zurüe?ck|licht|<drink>)$'
    - '^(?!.*\b(?:<opinion>)\b)(?!(?:\S+ ){16}).*\b(?:<device>|<room>) (?:soll|sollte|sollen|muss|müe?ssen|kann) (?:\w+ ){0,3}(?:<done>|<comparative>|an|aus)\b'
    - '^(?:einen|ein|noch einen|eine tasse) (?:\S+ ){0,2}(?:<drink>)$|^wie wäe?re? ?e?s mit(?: \S+){0,3} (?:<drink>|<appliance>)$'
    - '^(?:es ist )?(?:schlafenszeit|zeit (?:füe?rs bett|zum schlafen|schlafen zu gehen))$'
    - '^(?:starte?|stoppe?|beende|wechsle|äe?ndere|stelle?)(?: (?!(?:<someone>|dir)\b)\S+){1,4}$'
    - '^(?!.*\b(?:<someone>)\b)(?=.*\b(?:<dirt>|<room>)\b).*\b(?:aufsaugen|wegsaugen|putzen|wischen|sauber machen|saubermachen)$'
  talk:
    - '^(?=.*\b(?:<someone>|meine?\w?|unsere?\w?|mir|mich|das ist|es ist)\b)(?:\S+ ){4}'
    - '^(?:\S+ ){9}'
    - '^(?:ich (?:bin|füe?hle mich)|mir ist) (?:so |sehr |total |etwas |heute )?(?:traurig|glüe?cklich|einsam|langweilig|besorgt|gestresst|aufgeregt|müe?de|sauer)\b'
  follow_up:
    - '^(?:und|auch|aber|dann|was ist mit|jetzt (?:das|die|den)|nein|nee|nöe?|ja|klar|doch|eigentlich|nicht|lieber|stattdessen|oder|ich meinte?|mach das$|weiter so|rüe?ckgäe?ngig)\b'
    - '\b(?:d(?:as|ie|en|er) anderen?|noch eine?[ns]?|nochmal|noch einmal|wieder|auch|stattdessen|ebenfalls|dasselbe|das gleiche|den rest|beide|dort|davon|wie vorher|wie vorhin|zurüe?ck$)\b'
    - '\b(?:schalte?|mache?|stelle?|dimme?|öe?ffne|schliesse?|äe?ndere|stoppe?|starte|drehe?|fahre?) (?:es|ihn|sie|das(?= (?:<level>)\b|$))\b'
  conditional:
    - '\b(?:wenn|falls|sobald|wäe?hrend|solange|bis|nachdem|bevor|nach dem|vor dem|je nach|umschalten|üe?blich\w*|gewohnt|lieblings\w+|bevorzugte\w?|zufäe?llig\w*|üe?berrasch\w+|passend\w*)\b'
    - '\b(?:morgen|späe?ter|nachher|uhr|tageszeit|wie immer|wie ich es mag|die (?:noch )?(?:an|aus|offen) sind)\b|^schalte? .* um$'
    - '\b(?:in|füe?r) (?:\S+ ){1,3}(?:<duration>)\b|\b(?:<duration>) lang\b|\d:\d|\bum (?:halb|viertel)\b'
  pleasantry:
    - '^(?:danke|danke schöe?n|dankeschöe?n|vielen dank|merci|hi|hey|hallo|ok|okay|bitte|super|prima|gut|toll)$'
  negated:
    - '\b(?:nicht|nie|niemals|keine?n?|nichts)\b'
  relative:
    - '\b(?:<comparative>|mehr|weniger|bisschen|etwas|wenig|zu (?:hell|dunkel|laut|leise)|kalt|heiss|friere|erhöe?he?n?|verringere?n?|reduziere?n?|senke?n?|dimme?n?|verdopple|halbiere?|um|stufe|plus|minus|zusäe?tzlich)\b'
    - '\b(?:drehe?|stelle?|regel|regle|mache?|lautstäe?rke|heizung|temperatur|licht|helligkeit)\b.*\b(?:hoch|rauf|runter|herunter)\b|\b(?:hoch|runter|auf|herunter)(?:drehen|stellen|regeln)\b|^(?:hoch|runter)\b'
    - '(?:^| )[-+](?! ?\d)|^[-+]|\+'
  absolute:
    - '\bauf (?:die |das |stufe )?(?:-?\d|max|min|voll|halb|häe?lfte|höe?chste|niedrigste|null|eins|zwei|drei|vier|füe?nf|sechs|sieben|acht|neun|zehn|elf|zwöe?lf|\w+zehn|\w+zig\b|\w*dreissig|\w*hundert)|\bganz (?:hoch|runter|auf|zu|herunter)\b'
  contrast:
    - '\b(?:an|aus|ein$|ab|auf|zu|hoch|rauf|runter|herunter|öe?ffne|schliesse?|starte?|stoppe?|pausiere?|weiter|stumm|aktiviere?|deaktiviere?|beende|<infinitive>)\b'
    - '\b(?:erhöe?he?|verringere?|senke?|dimme?|näe?chste\w?|vorherige\w?|max\w*|min\w*|alle|morgen|nachmittag|abend|nacht|<comparative>|<colour>)\b'
    - '\b(?:null|eins|zwei|drei|vier|füe?nf|sechs|sieben|acht|neun|zehn|elf|zwöe?lf|\w+zehn|\w+zig|\w*dreissig|\w*hundert|halb)\b|\S*\d\S*'
  here:
    - '\b(?:hier|diese[mnrs]? (?:raum|zimmer|stockwerk|bereich|licht|lampe))\b'
  personal:
    - '\b(?:meine?[mnrs]?|meins|bei mir)\b'
  sensitive:
    - '\b(?:\w*schloss|\w*schlöe?sser|(?:ent|ver)riegel\w*|(?:ab|auf|zu)(?:schliessen|sperren)|(?:ent)?sperre?n?|(?:un)?scharf\w*|entschäe?rf\w+|alarm\w*|(?:garagen|hof|garten|einfahrts?|roll|schiebe|eingangs)tor\w*|tor(?:e|öe?ffner|antrieb|steuerung)?|garagen(?:tüe?r|öe?ffner|antrieb)\w*|\w*tüe?röe?ffner|tüe?rsummer|haupthahn|\w*wasserhahn|\w*ventile?)\b|\bschliesse? .* (?:ab|auf)$'
  amends:
    - '\b(?:ich meinte?|ich sagte|gesagt|d(?:as|ie|en|er) anderen?|stattdessen|sondern|rüe?ckgäe?ngig|zurüe?ck|<device>|<room>)\b'
  bare_no:
    - '^(?:(?:nein|nee|nöe?) ?,? ?)+$'
  wrong:
    - '^(?:(?:oh |ach |nein |nee |, )+)?(?:(?:das|es) (?:ist|war) )?(?:ganz |alles |leider )?(?:falsch|verkehrt)\b'
    - '\b(?:nicht (?:richtig|korrekt|das richtige|die richtige|der richtige|(?:das )?was ich|gemeint)|stimmt nicht|(?:wollte|meinte) ich (?:gar )?nicht|habe? ich (?:gar )?nicht (?:gesagt|gewollt|verlangt))\b'
    - '\b(?:d(?:as|ie|er|en) falschen?|ich meinte)\b|^falsche[rs]? \w+$'
    - '^(?:(?:nein|nee) ?,? ?)+(?:$|nicht\b|d(?:as|ie|en) andere|ich sagte\b|ich habe? gesagt)|^(?:nein , )?(?:mach (?:das|es) (?:wieder )?)?rüe?ckgäe?ngig\b'
