spaced: true
script: {letter: "", shared_with: []}
# Every noun has a capital, so one shows a name only where no article leads to it.
capital_nouns: true
expansions:
  please: "((bitte|hey|hallo|ok|okay|und|also|ach|übrigens|ach ja|jetzt|keepsake) [bitte])"
  thanks: "(bitte|danke [schön|dir]|dankeschön|vielen dank|merci|für mich)"
  softly: "(bitte [mal]|[doch] mal [bitte|kurz|eben]|doch [bitte]|auch|noch|einfach|kurz|jetzt)"
  can_you: "((kannst|könntest|würdest|magst) du|(können|könnten|würden) sie)"
  yourself: "((merk|merke) dir|merken sie sich|(notier|notiere) [dir]|notieren sie [sich]|(speicher|speichere) [dir]|speichern sie)"
signs:
  words: >-
    ist, sind, und, nicht, nichts, kein, keine, keinen, der, das, dass, dem, ein, eine, einen, ich, mir, mich, dir, dich, wir, uns, unser, unsere,
    mein, meine, meinem, meiner, bitte, auf, nach, vom, zum, zur, wird, habe, darf, soll, bleibt, niemand, niemandem, keinem, lautet, heißt, isch,
    des, du, es, sie, ihr, ihm, ihn, ihre, seine, sein, dein, deine, meinen, unserem, unserer, einem, einer, zu, von, mit, bei, beim, aus, über, unter, vor, hinter, gegen, ohne, fürs,
    aber, oder, weil, wenn, dann, denn, doch, auch, noch, schon, nur, sehr, mal, jetzt, heute, morgen, gestern, immer, nie, hier, wie, wo, wer, wann, warum, welche, hab, haben, hast, hatte, werden, wurde,
    kann, kannst, muss, möchte, gibt, geht, kommt, liegt, steht, nimmt, isst, verträgt, braucht, weiß, merk, merke, vergiss, etwas, alles, davon, neue, nein, danke, euch, zwei, drei, vier, fünf, sieben, neun
  stems: >-
    passwort, passwört, passwoert, paßwort, kennwort, kennwört, kennwoert, codewort, geheim, schlüssel, schluessel, zugangs, anmeldedaten, kombination, niemandem,
    schloss, zahlencode, pinnummer, handycode, gästenetz, türcode, tuercode, haustür, haustuer, torcode, garagencode, alarmcode, alarmanlage, sicherheitscode, entsperr, tresor, kreditkarte, bankkarte, girocard, rollstuhl, blutdruck, tabletten, vertraulich, inoffiziell, protokoll, zuhör, privatmodus,
    überraschung, ueberraschung, verraten, weitersagen, speicher, aufzeichn, mitschreib, allergisch, unverträglich, unvertraeglich, krank, schwanger, medikament
subordinating: '\bda(ss?|ß)\s+$'
# The verb that closes a clause with "dass" goes behind the subject, and leaves its prefix at the end.
main_clause:
  - - |
      (?![^,]*\b(ist|sind|bin|hat|habe|war|wird|muss|mag|kann|darf|liegt|steht|h[äa]e?ngt|kommt|hei(?:ß|ss)t|weil|wenn|aber|dass)\s)
      (?P<subject>
        ich|du|er|sie|es|wir|man
        |(?P<article>(?P<definite>der|die|das)|eine?|[mds]eine?|ihre?|unsere?|eue?re?|diese[rs]?|alle|am|im|jede[nrs]?|n[äa]e?chste[ns]?|(?:in|auf|an)\s(?:der|dem))\s
          (?:(?:neu|alt|gro(?:ß|ss)|klein|blau|gelb|gr[üu]e?n|rot|schwarz|wei(?:ß|ss)|braun|grau|gut|best|erst|zweit|n[äa]e?chst|letzt|ober|unter|link|recht|j[üu]e?ngst|[äa]e?ltest|\w+(?:lich|ig|isch))e[nrs]?\s)*
          (?:(?:sohn|tochter|bruder|schwester|mann|frau|freund|freundin|nachbar|nachbarin|hund|katze|kater)\s(?!Angst)(?-i:[A-ZÄÖÜ])\w+(?=\s\S+\s\S)|[\w-]+)
          (?(definite)(?:\s(?:f[üu]e?r|f[üu]e?rs|von|vom|zum|zur|des)\s(?:(?:d(?:en|em|er|ie|as)|meine?[mnr]?|unsere?[mnr]?)\s)?[\w-]+(?=\s(?!\w+en\s\w+$|\w*ge\w+t\s\w+$)\S+\s\S))?)
        |(?:oma|opa|tante|onkel|herr|frau|dr\.?|doktor)\s(?-i:[A-ZÄÖÜ])\w+(?=\s\S+\s\S)
        |\w+\sund\s\w+
        |(?!(?:\w+tags|mittwochs|morgens|abends|nachts|jonas|lukas|lucas|thomas|niklas|tobias|matthias|andreas|elias|klaus|hans|jens|lars|nils|markus|johannes|hannes|iris|doris|ines)\b)\w+s\s[\w-]+(?=\s\S+\s\S)
        |(?!(?:d(?:er|ie|as|en|em)|an|auf|in|bei|mit|f[üu]e?r|zu|um|von|sich|unter[m]?|hinter[m]?|[üu]e?ber|neben|zwischen|vor|nach|ohne|seit|gegen|aus|bis|ab|beim|vom|zu[mr]|wegen)\b)[\w-]+)
      \s(?P<rest>(?:(?:[^,\s]|(?<=\d),(?=\d))+\s)*?)
      (?P<prefix>(?:ab|an|auf|aus|ein|fern|heim|hin|los|mit|nach|raus|rein|statt|um|vor|vorbei|weg|zu|zur[üu]e?ck)
        (?=(?:steh|komm|geh|f[aä]hr|l[aä]uf|f[aä]ng|hol|ruf|mach|bring|nehm|nimm|schl[aä]f|kauf|find|zieh|h[öo]e?r|schalt|wach|f[aä]ll|seh|sieh|pass|r[äa]e?um|stell|flieg|schlie(?:ß|ss)|bewahr)\w{1,2}\b))?
      (?P<verb>bin|sind|wird|war|mag|muss|kann|darf|will|soll|wei(?:ß|ss)|hab|(?!nicht|heute|morgen|gerne|bitte)(?-i:[a-zäöüß])+(?:t|e|en|ern|eln))
      (?P<tail>,\s.*)?
    - '\g<subject> \g<verb> \g<rest> \g<prefix>\g<tail>'
  # Something follows the verb: "ich allergisch bin gegen Nüsse".
  - - |
      (?P<subject>(?:der|die|das|[mds]eine?|unsere?)\s[\w-]+|(?!d(?:er|ie|as)\b|[mds]eine?\b|unsere?\b)\w+)
      \s(?P<rest>(?:(?!(?:ist|sind|bin|hat|habe|mag|wird|muss|kann|darf|und|aber|weil|wenn|dass)\b)[\w-]+\s)+)
      (?P<verb>ist|sind|bin|hat|habe|mag|wird|muss|kann|darf|liegt|steht|h[äa]e?ngt|hei(?:ß|ss)t)
      (?P<tail>\s(?:aber|weil|gegen|auf|als|wie|vor)\s.*)
    - '\g<subject> \g<verb> \g<rest>\g<tail>'
# "Den Müll rauszubringen" is "den Müll rausbringen". "Zu Ostern" and "zu den Eltern" stay.
infinitive:
  # "An den Kuchen" is "der Kuchen", once it stands alone.
  - ['den\s(?P<kind>gelbe|blaue|grüne|neue|alte|nächste|große|kleine)n\s(?P<thing>[\w-]+)', 'der \g<kind> \g<thing>']
  - ['den\s(?!\w+(?:ern|eln)$)(?P<thing>[\w-]+)', 'der \g<thing>']
  - - |
      (?!.*\b(?:um|ohne|statt|und|vergessen?|versuchen?|ist|habe?|hat)\s)(?P<before>(?:[^,]*\s)?)
      (?P<prefix>ab|an|auf|aus|ein|fest|hin|hoch|los|mit|nach|(?:he)?raus|(?:he)?rein|runter|um|vor|vorbei|weg|weiter|zu|zurück|sauber|fertig|bereit)zu(?P<verb>[a-zäöüß]{3,}n)(?P<after>(?:,.*)?)
    - '\g<before>\g<prefix>\g<verb>\g<after>'
  - - |
      (?!.*\b(?:um|ohne|statt|und|vergessen?|versuchen?|ist|habe?|hat)\s)(?P<before>(?:[^,]*\s)?)
      zu\s(?!ostern|weihnachten|pfingsten)(?P<verb>(?-i:[a-zäöüß]){2,}(?:en|ern|eln)|tun|sein)(?P<after>(?:,.*)?)
    - '\g<before>\g<verb>\g<after>'
