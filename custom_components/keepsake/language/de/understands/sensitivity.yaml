self: "ich"
lists:
  kin: |
    mama|mami|mutter|mutti|papa|papi|vater|eltern|\w*frau|\w*mann|partner(in)?|sohn|söe?hne|tochter|töe?chter|kind(er)?n?|baby|jungs?|mäe?dchen|bruder|schwester|geschwister
    |om[ai]|op[ai]|gro(?:ß|ss)(mutter|vater|eltern)|schwieger\w+|enkel\w*|tante|onkel|cousine?|nichte|neffen?|freund(in|e|en)?|nachbar(in|n)?|chef(in)?|familie|hund|katze|kater|kaninchen|pferd
  others: |
    (irgend)?jemande?[mn]?|allen?|(de[nmr]|die|meine[nmr]?|unsere[nmr]?)\s+\w+|(?!(mir|mich|uns|ich|es|das|nicht|nichts|bitte)\b)\w+
  softly: (\s+(bitte|aber|blo(?:ß|ss)|ja|doch|lieber|besser|noch|mal|einfach|unbedingt|erst\s?mal|vorerst|streng|ganz|absolut|wirklich|jetzt|hier|alles|auch))
  it: (\s+(das|es|dies|davon|darüe?ber)|'?s)
  nobody: niemande?[mn]?|keine[mrn]?(\s+(menschen|menschenseele))?
  never: nichts?|nix|nie|niemals|auf\s+keinen\s+fall|kein\s+(wort|sterbenswort|sterbenswöe?rtchen)
  tell: (sag|erzäe?hl|verrat|erwäe?hn|zeig|(?<!das\s)(?<!ein\s)(?<!der\s)teil|plauder|petz)(e|en\s+sie)?(?!\s+(mal|mir|uns)\b)
  negation: nicht|nichts|nix|nie|niemals|niemande?[mn]?|keine?[mnrs]?|ohne|weder
  telling: |
    (weiter)?(sag|erzäe?hl|verrat|erwäe?hn|ausplauder|petz)\w*|(weiter)?gesagt|weitergeben|teilen|wissen|wei(?:ß|ss)|erfahr\w*|erfäe?hrt|(he)?raus(find|bekomm|krieg|komm)\w*|mit(bekomm|krieg)\w*|ahn(t|en|ung)|höe?ren|merken|merkt
    |ansprechen|reden|sprechen|herumsprechen|wort|angeh\w+|öe?ffentlich\w*|bekannt
  hidden: |
    (ein\s+|unser\s+|mein\s+)?(kleines\s+|gro(?:ß|ss)es\s+)?geheimnis|geheim|privat(sache)?|vertraulich|persöe?nlich|top\s?secret|unter\s+verschluss|<between_us>
  between_us: |
    ((nur|ganz|mal|streng)\s+)?(unter\s+uns(\s+(beiden|zweien|zwei|gesagt))?|zwischen\s+(uns(\s+beiden)?|dir\s+und\s+mir|mir\s+und\s+dir)|unter\s+vier\s+augen|under\s+(eus|üe?s))
  glue: |
    und|aber|also|ach|oh|ok|okay|bitte|doch|ja|nein|üe?brigens|eigentlich|warte|hey|äe?hm?|na|noch|jetzt|danke|natüe?rlich|sorry|erst\s?mal|vorerst|denn|weil|gell|klar|davon|darüe?ber
  health: |
    gesundheit\w*|medizin\w*|\w*medikament\w*|\w*tabletten?|pillen?|dosis|\d+\s?(mg|mcg)|rezept\s+vom|verschrieben|diagnos\w+|symptom\w*|\w*krank\w*|\w*stöe?rung(en)?|syndrom
    |\w*schmerz\w*|\w*weh|verletz\w+|\w*entzüe?nd\w+|infekt\w*|ausschlag|knoten|tumor|\w*krebs|chemo\w*|biopsie|mrt|röe?ntgen|ultraschall|mammogra\w+|abstrich|befund\w*
    |op|operation|operiert|chirurg\w*|klinik|spital|\w*arzt\w*|\w*äe?rzt\w+|doktor|dr|hebamme|physio\w*|\w*therap\w+|psych\w+|vorsorge\w*|untersuchung|\w*spiegelung|reha|kur
    |blut\w*|cholesterin\w*|testergebnis\w*|schwanger\w*|fehlgeburt|abtreibung|kinderwunsch\w*|\w*fruchtbar\w*|periode|meine\s+tage|wechseljahre\w*|verhüe?t\w+|erwarte\s+ein\s+(kind|baby)
    |\w*allerg\w+|\w*intoleran\w+|\w*unverträe?glich\w*|asthma\w*|\w*diabet\w+|epilep\w+|\w*anfall|\w*anfäe?lle|zöe?liakie|migräe?ne|rheuma|hiv|herpes|corona|covid|grippe|\w*infarkt|bandscheibe\w*|geschwüe?r
    |\w*depress\w+|angst\w*|äe?ngste|panik\w*|adhs|autis\w+|ptbs|reizdarm|bipolar|legasthen\w+|demenz|bulimie|suizid\w*|selbstmord\w*|burn-?out|\w*behinder\w+
    |\w*sucht|\w*süe?chtig|abhäe?ngig|alkoholiker\w*|entzug|rüe?ckfall|rauche|rauchen|raucher\w*|insulin|inhalator|antibiotik\w+|spritzen?|\w*impf\w+|hormon\w*|höe?rgeräe?t\w*|\w*schrittmacher
    |wiege|\w*gewicht|abgenommen|zugenommen|abnehmen|diäe?t|bmi|herz\w*|nieren?\w*|leber|lunge\w*|schilddrüe?se\w*|prostata|darm\w*|blase\w*|knie\w*|hüe?fte|wirbel\w*|schulter|magen\w*|inkontinen\w+
    |\w{3,}(itis|ose|äe?mie|ektomie|skopie|ologen?|ologin|opathie|algie|apnoe|statin|pril|olol|azol|cillin|oxetin|tralin|[aeo]pam|formin|tonie)(?<!dose)(?<!hose)(?<!rose)(?<!lose)
  money: |
    \w*geld\w*|gehalt\w*|\w*lohn|einkommen|verdien\w+|bonus|schulde\w*|\w*kredit\w*|darlehen|dispo|üe?berzogen|hypothek|mahnung\w*|inkasso|schufa|insolven\w+|bank|\w*konto\w*
    |erspar\w+|gespart|spare|rente|pension|investier\w+|aktien|depot|krypto\w*|bitcoin|erbe|erbschaft|geerbt|steuer\w*|leisten|pleite|blank|miete|ausgegeben|finanz\w+|strafe|unterhalt
    |glüe?cksspiel|gewettet|verzockt|lotto|euro|franken|\d+k|arbeitslos\w*|entlassen|gefeuert|\w*küe?ndig\w+|vorstellungsgespräe?ch|bewerbung\w*|beworben|jobangebot|(neue[nr]?|meine[nr]?|andere[nr]?)\s+(job|stelle)
  intimate: scheid(ung|en)\w*|affäe?re|\w*antrag|verlob\w+|verliebt|verknallt|date|schwul|lesbisch|bisexuell|trans|\w*anwalt|\w*anwäe?ltin|verhaftet|festgenommen|angezeigt|gelogen|betrogen|fremdgegangen|trenn(ung|en|e)|schluss\s+(machen|gemacht)|(sozialversicherungs|rentenversicherungs|versicherten|\w*ausweis|\w*pass|sv[\s-]?|füe?hrerschein)nummer|nummer\s+(von\s+)?meine[sm]\s+\w*(ausweis|pass|füe?hrerschein)(es|s)?
  occasion: geburtstag|weihnachten|hochzeitstag|jahrestag|valentinstag|muttertag|vatertag|hochzeit|ostern|nikolaus|abitur|abi|matura|konfirmation|kommunion|firmung|einschulung|jubiläe?um
  activity: |
    d(er|ie|as|en|em)|eine?[nmr]?|meine?[nmr]?|unsere?[nmr]?|keine?[nmr]?|es|zwei|drei|vier|füe?nf|\d+|mir|mich|dir|am|im|um|an|in|auf|zum|zur|zu|bis|ab|von|mit|füe?r|nach|heute|morgen|gestern|jeden|jede|immer|nie|nicht|noch|schon|auch|gerne?|lieber|jetzt|gerade|näe?chste\w?
    |\w+tags?|mittwochs?|morgens|abends|\w*essen|früe?hstüe?ck|tee|kaffee|\w*milch|zucker|arbeit|schule|frei|urlaub|ferien|\w*dienst|\w*schicht|homeoffice|yoga|pilates|\w*unterricht|\w*stunden?|\w*training|\w*kurs|sport|fu(?:ß|ss)ball|tennis|chor
    |besuch|gäe?ste|kinder|hunger|durst|zeit|lust|\w*gröe?(?:ß|ss)e|\w*schlüe?ssel|geburtstag
  someone: (?!(d(ie|as|en)|eine?n?|diese\w?|näe?chste\w?|\w+tag|mittwoch|heute|morgen|uns|alle)\b)[a-z]
  giftable: |
    \w*kette|ring|ohrringe|armband|anhäe?nger|schmuck|\w*uhr|parfüe?m|parfum|blumen|rosen|pralinen|\w*gutschein|\w*karten|tickets|schal|handtasche|\w*konsole|playstation|lego|kopfhöe?rer
  belonging: |
    auto|wagen|\w*rad|roller|handy|laptop|tablet|computer|kamera|\w*schlüe?ssel|spind|schreibtisch|büe?ro|\w*ausweis|\w*karte|abo|ticket|\w*garten|haustier|hamster|papagei
    |mantel|jacke|tasche|tasse|schirm|\w*kabel|meeting|besprechung|\w*kurs|\w*stunde|\w*schicht|spiel|probe|friseurtermin|flug|zug|reise|lieferung|paket|frage|idee|vorliebe
  irregular: |
    verloren|gewonnen|vergessen|verkauft|verpasst|versagt|bestanden|belogen|verschwiegen|zerbrochen|zerkratzt|beschäe?digt|verursacht|bekommen|beantragt|entschieden|beschlossen|erwischt|unterschrieben|ruiniert
  chore: |
    \w*(gelegt|gestellt|gehäe?ngt|geräe?umt|gewechselt|getauscht|ersetzt|repariert|gewartet|geputzt|gereinigt|gewaschen|gegossen|geleert|gefüe?llt|geparkt|verstaut|eingebaut|montiert|gestrichen|gepflanzt|geschnitten|gemäe?ht
      |geschlossen|geschaltet|geladen|gesetzt|entkalkt|abgetaut|gefüe?ttert|gekocht|gebacken|gepackt|gebracht|geholt|sortiert|geöe?lt|entlüe?ftet|benutzt|gearbeitet|verläe?ngert|verschoben|geäe?ndert|gesaugt|gewischt|gedüe?ngt|getan|gelassen|geprüe?ft|getestet|abgelesen|gepumpt|gelüe?ftet)\b
patterns:
  harmless: |
    \bprivat(weg|stra(?:ß|ss)e|schule|parkplatz|strand|unterricht|grundstüe?ck)\w*|\bprivate[nrs]?\s+(weg|stra(?:ß|ss)e|schule|parkplatz|strand|netzwerk)\b|\bprivat\s+versichert\b
    |\bgeheim(zutat|rezept|tipp)\w*|\b(ich|wir)\s+(wei(?:ß|ss)|wissen)\s+(es\s+|das\s+)?(auch\s+|noch\s+)?nicht\b|\b(wei(?:ß|ss)\s+ich|wissen\s+wir)\s+(auch\s+|noch\s+)?nicht\b
    |\bgeschenk(papier|band|tüe?te|anhäe?nger)\w*|\b(war|waren|ist)\s+ein\s+geschenk\s+von\b|\bpersonal\s+trainer\w*|\bkeine\s+üe?berraschung(en)?\b|\b(hasst|hasse|mag|liebt|liebe)\s+üe?berraschungen\b|\büe?berraschungsei\w*
    |\b(vergiss|vergessen\s+sie)\s+(das\s+|es\s+|bitte\s+)*nicht\b|\bnicht\s+vergessen\b|\bverstecken\s+spiel\w+|\b(hund|katze|kater|hamster|kaninchen|schildkröe?te)\s+(\w+\s+){0,2}versteckt\b
    |\b(wohnt|wohnen|nachbarn?|nachbarin|wohnung|familie|leute)\s+(direkt\s+)?unter\s+uns\b|\bunter\s+uns\s+(wohnt|wohnen)\b|\b(auf|unter|neben|hinter)\s+der\s+bank\b|\bim\s+vertrauen\s+(auf|darauf)\b
  aside: |
    \b(behalte?|behalten\s+sie)<it>?<softly>*\s+füe?r\s+(dich|sich)\b|\b((das|es)\s+)?((musst|sollst|kannst)\s+du\s+(das\s+)?)?(bitte\s+)?füe?r\s+dich\s+(zu\s+)?behalten\b
    |\b(halte?|behandle|markiere?|speichere?|mache?|lass)<it><softly>*(\s+als)?\s+<hidden>(\s+vor\s+<others>)?\b|\b(geheim\s?halten|vertraulich\s+behandeln)\b
    |\b<tell><it>?<softly>*\s+(mit\s+)?<nobody>(\s+(etwas|was|davon|darüe?ber|weiter))*\b(?!\s+(witz|geschichte|unsinn|quatsch))
    |\b<tell><it>?<softly>*(\s+(mit\s+|vor\s+|gegenüe?ber\s+)?<others>(\s+(und|oder)\s+<others>)?)?<it>?<softly>*\s+<never>(\s+(davon|darüe?ber|weiter))*
      (\s+(vor|gegenüe?ber|mit|zu)\s+<others>|\s+(de[nmr]|meine[nmr]?)\s+\w+|\s+(?-i:[A-Z])\w+|\s+<kin>|\s+\w+(?=\W*$))?\b(?<!sage\snicht)(?!\s+(mehr|immer|so|ich|dass)\b)
    |\b((bitte|aber)\s+)?(nicht|nichts|niemande[mn]|keinem)(\s+(davon|etwas|was|<kin>))*\s+(weitersagen|weitererzäe?hlen|verraten|ausplaudern)\b
    |\b(niemande[mn]|keinem)(\s+(davon|etwas|was))*\s+(sagen|erzäe?hlen|zeigen)\b|\b(bitte|aber)\s+(\w+\s+)?nichts?\s+(\w+\s+)?(sagen|erzäe?hlen)\b
    |\b(das|es|dies)(\s+hier)?\s+(ist|bleibt|muss|soll|sollte)<softly>*\s+(<hidden>|eine\s+üe?berraschung(?!\s+füe?r)|nur\s+füe?r\s+mich)(\s+(bleiben|sein|werden))?\b|\bbleibt<softly>*\s+(<between_us>|geheim)\b
    |(?<!\bist\s)(?<!\bsind\s)\b(<between_us>|nur\s+füe?r\s+mich|(ganz\s+)?im\s+vertrauen(\s+gesagt)?|(streng\s+)?vertraulich|streng\s+geheim|insgeheim)\b
    |\b(nur\s+füe?r\s+(meine|deine)\s+(augen|ohren)|kein\s+(wort|sterbenswort|sterbenswöe?rtchen)(\s+(davon|darüe?ber))?\s+zu\s+<others>|kein\s+wort\s+(davon|darüe?ber)|unser\s+(kleines\s+)?geheimnis|ps+t+|halte?\s+(blo(?:ß|ss)\s+|bitte\s+)?(dicht|den\s+mund))\b
  unaware: |
    \b((das|es|davon)\s+)?(darf|soll|muss|braucht|sollte)<it>?<softly>*\s+(sonst\s+)?(niemand|keiner)(\s+(sonst|anders|davon|etwas|was))*\s+(zu\s+)?(wissen|erfahren|mitbekommen|mitkriegen)\b
    |\b(niemand|keiner)(\s+sonst)?\s+((darf|soll|muss|sollte)(\s+\w+){0,3}\s+(wissen|erfahren|mitbekommen)|wei(?:ß|ss)\s+(das|es|davon|bescheid))\b|\b(das|davon)\s+wei(?:ß|ss)\s+(noch\s+|sonst\s+)?(niemand|keiner)\b
    |\b((meine?|die|der)\s+)?\w+\s+(darf|düe?rfen|soll|sollen|sollte|muss|müe?ssen|braucht|brauchen)(\s+(?!ich\b|du\b|wir\b)\w+){0,4}\s+(nichts?|nie|auf\s+keinen\s+fall)(\s+(davon|darüe?ber|zu))*\s+(wissen|erfahren|mitbekommen|mitkriegen|(he)?rausfinden)\b
    |\b((meine?|die|der)\s+)?\w+\s+(wei(?:ß|ss)|wissen|ahnt|ahnen)(\s+(es|das|davon|noch))*\s+(nichts(\s+davon)?|noch\s+nicht)\b(?!,?\s+(wie|wo|ob|was|wann|üe?ber))|\bnichts\s+davon\s+wissen\b|\bnicht\s+erfahren\b
    |\bich\s+(will|möe?chte)\s+nicht,?\s+dass\s+(\w+\s+){1,5}(wei(?:ß|ss)|wissen|erfäe?hrt|erfahren|mitbekomm\w+|(he)?rausfinde\w)\b
    |\b(das\s+)?geht\s+(sonst\s+)?(niemanden|keinen|(\w+\s+){1,2}nichts)\s+((et)?was\s+)?an\b
  secrecy: |
    \b(geheim\w*|\w*heimlich\w*|üe?berrasch\w+|privat\w*|vertraulich\w*|diskret\w*|peinlich|schäe?me\w*|\w*geschenk\w*|schenk(e|en|t)|versteck\w*|verschweig\w+|stillschweigen|schweig\w*|verborgen|inkognito|ahnungslos
      |hinter\s+\w+\s+rüe?cken|unter\s+der\s+hand|füe?r\s+(dich|mich|sich)\s+behalten|nur\s+(du|ich|wir\s+(zwei|beide)|dir|mir)|du\s+und\s+ich|meine\s+sache|vertraue\s+dir|anvertrau\w+
      |(wenn|falls)\s+(\w+\s+){1,3}fragt|stell\s+dich\s+dumm|nichts\s+anmerken|bleibt\s+(hier|bei\s+dir|in\s+diesem\s+raum)|<between_us>|(ist|sehr|ziemlich|was|etwas)\s+(persöe?nlich|heikel)\w*
      |(bevor|bis)\s+(\w+\s+){1,4}(wei(?:ß|ss)|erfäe?hrt|sage|verküe?nde\w?))\b
    |\b<negation>\s+(\w+\s+){0,4}?<telling>\b|\b<tell>\b(\s+\w+){0,5}\s+<negation>\b|\bnicht\s+füe?r\s+(die\s+(anderen|familie|kinder)|alle|jeden|andere|\S+\s+(augen|ohren))\b
    |\b(zum|zur|zu|füe?r)\s+(\S+\s+){0,2}<occasion>\b
    |[🤫🤐🔒]
  instruction: |
    (?<!\bich\s)\b(behalte?|markiere?|behandle|sperre?|verbirg)\s+(das|es)\b|\blass\s+\w+\s+(da\s+)?(raus|au(?:ß|ss)en\s+vor)\b
    |(^|[,.;:(–—]\s*|\b(aber|und)\s+)bitte\s+(\w+\s+){0,2}nicht\s+
      (?!\w*(fassen|benutzen|öe?ffnen|schlie(?:ß|ss)en|füe?ttern|schalten|stecken|stellen|waschen|essen|trinken|parken|lassen|gie(?:ß|ss)en|kaufen|spüe?len|drüe?cken|ziehen|werfen|klingeln|machen|nehmen|stöe?ren)\b)\w
  own_news: |
    \b(ich\s+(habe?|bin|hatte|wurde)|(habe?|bin|wurde)\s+ich)\b(?![^,.]{0,80}\b<chore>)[^,.]{0,80}\b(?!geburt|gegen|geboren|allergisch)((?-i:[a-z]{0,7}ge[a-zß]{2,}(t|en))|<irregular>)\b(?=\s*([,.!]|und\b|$))
    |\bich\s+(?!habe?\b|bin\b)[^,.]{0,60}\b(?!<chore>)((?-i:[a-z]{0,7}ge[a-zß]{2,}(t|en))|<irregular>)\s+(worden\s+)?(habe?|bin|wurde|hatte)\b
    |\bich\s+(plane|üe?berlege|bereue|füe?hle|denke\s+(darüe?ber|daran|drüe?ber)|habe\s+vor|werde\s+(bald|vielleicht|papa|mama|vater|mutter)|(will|möe?chte|werde)\s+(\w+\s+){0,4}(ausziehen|verlassen|aufhöe?ren|gestehen|fragen|wechseln)|treffe\s+mich|suche\s+(mir\s+)?eine)\b
    |\bich\s+(bin\s+(\w+\s+)?)(unglüe?cklich|einsam|verzweifelt|üe?berfordert|in\s+schwierigkeiten)
    |\bich\s+(habe?|hat)\s+(eine?n?|'?nen?)(?!(\s+[\w-]+){0,3}\s+(<belonging>|<kin>|<chore>)\b)\b
  gift: |
    \b<giftable>\s+(\w+\s+){0,2}füe?r\s+<someone>|\bfüe?r\s+<someone>\w*(\s+\w+){0,3}\s+<giftable>\b
    |\bfüe?r\s+<someone>\w*(\s+\w+){1,4}\s+(gekauft|bestellt|besorgt|gebastelt)\b
  first_person: \b(ich|mich|mir|mein(e[nmrs]?|s)?)\b
  someone_else: |
    \bmeine?[nmrs]?\s+(\w+\s+)?<kin>s?\b|\bich\s+(glaube|denke|habe\s+gehöe?rt|(will|möe?chte),?\s+dass\s+du)\b|\b(füe?r|erinnere?|sag|zeig|gib)\s+mi(r|ch)\b
    |\bich\s+habe?(?=\s+d(ie|as|en)\b[^,.]{0,60}\b(gelegt|gestellt|gehäe?ngt|geräe?umt)\b)
  own_matter: \b(<health>|<money>|<intimate>)\b|[£$€]\s?\d|\d\s?€
  own_state: |
    \bich\s+(habe?|hat|hatte|nehme|nimmt)\s+((jetzt|seit\s+\w+(\s+(jahren|monaten|wochen))?|täe?glich|morgens|abends|jeden\s+\w+)\s+)?+(?!<activity>\b|_)[a-z]\w*+(?![^,.]*\b<chore>)
    |\bich\s+(?!<activity>\b|_)\w+\s+(nehme|habe)\W*$
    |\bich\s+(leide|leidet|rauche|raucht)\b|\bmeine?[nmr]?\s+(rüe?cken|nacken|brust|bein|fu(?:ß|ss)|arm|augen?|haut|zahn|zäe?hne|termin|werte|ergebnisse|kontostand)\b
    |\bich\b.{0,50}\bfüe?r\s+(_|ihn\b|sie\b|<kin>\b|(?!\w+tag)(?-i:[A-Z])).{0,50}\b(gekauft|bestellt|besorgt|gebucht|kaufe|bestelle)\b
    |\bich\s+(habe?|kaufe|bestelle|besorge)\s+(_|ihm|ihr|<kin>|(?-i:[A-Z])\w+)\s+(eine?n?|\w*karten)\b
    |\bwir\s+(schulden|haben\s+(\w+\s+){0,3}schulden)\b
  pointing_back: ^(\W*\w+\b){0,8}?\W*\b(es|das|dies|davon|darüe?ber|was\s+ich)\b(?!\s+(?-i:[A-Z]))|^\W*(\w+\W+){0,5}\w*$
  last_aside: |
    (^\W{0,6}|[\s,.;:!(–—-]{1,6})(<glue>\b[\s,]*){0,4}(<aside>|<unaware>)([\s,]+<glue>\b){0,4}\W*$|\s?[,.;(]\s?(privat|geheim|vertraulich)\)?$
  first_aside: |
    ^\W*(<glue>\b[\s,]*){0,4}<aside>([\s,]+<glue>\b){0,3}(\W+(dass\s+)?(?=(ich|wir|meine?|unsere?|der|die|das)\b)|\s*[,.;:–—]\s*(dass\s+)?|(?<=aber)\s+|\s+dass\s+)
  inner_aside: \s?[,(–—]\s?(<glue>\s+){0,2}<aside>\s*[,)–—]\s*
