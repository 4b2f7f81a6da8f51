sentences:
  share_last:
    - "[<please>] (teil|teile|teilen sie) (das|es|dies|diese erinnerung) [<softly>] mit (allen|jedem|den anderen|(der|der ganzen) familie|(dem|dem ganzen) haushalt) [zu hause|im haus] [<thanks>]"
    - "[<please>] (<can_you> das|das (kannst|darfst) du) [bitte|ruhig] mit (allen|den anderen|der familie) teilen [<thanks>]"
    - "[<please>] das (dürfen|können|sollen) [ruhig] alle wissen [<thanks>]"
    - "[<please>] (gib|gebe) das [bitte] für alle frei [<thanks>]"
  share:
    - "[<please>] [das mit [dem|der|den]] {text} (dürfen|können) [jetzt] [ruhig] alle wissen [<thanks>]"
    - "[<please>] (teil|teile|teilen sie) [<softly>] [(die|meine) (erinnerung|notiz) (an|über|zu|zum|zur)|das mit [dem|der|den]] {text} mit (allen|jedem|den anderen|(der|der ganzen) familie|(dem|dem ganzen) haushalt) [zu hause|im haus] [<thanks>]"
    - "[<please>] (teil|teile) [<softly>] mit (allen|den anderen|der familie) (dass {text}|was ich [dir] über {text} (gesagt|erzählt) habe)"
    - "[<please>] (teil|teile) [<softly>] was ich [dir] über {text} (gesagt|erzählt) (habe|hab) mit (allen|den anderen|der familie)"
patterns:
  storing: (ab)?speichern|aufzeichnen|merken|mitschreiben|aufschreiben|protokollieren|notieren|festhalten
  softly: (\s+(bitte|aber|jetzt|hier|mal|blo(?:ß|ss)|ja|lieber|besser|auf\s+keinen\s+fall|alles|folgende|n[äa]e?chste|gespr[äa]e?ch|davon|ab\s+jetzt))
  not_at_all: nichts?|nirgend(s|wo)|keinesfalls|auf\s+(gar\s+)?keinen\s+fall
  "off": |
    \binoffiziell\b(?=\s*([,:.!]|$|gesagt|gesprochen|ich\b|wir\b|mein))|^\W*(ganz\s+|mal\s+)?inoffiziell\b|\b(au(?:ß|ss)erhalb\s+des\s+protokolls|nicht\s+(f[üu]e?rs|f[üu]e?r\s+das|ins)\s+protokoll|ohne\s+(protokoll|aufzeichnung))\b
    |(?<!\bmir\s)(?<!\bsich\s)(?<!\bmir\sdas\s)(?<!\bsich\sdas\s)(?<!\bnamen\s)(?<!\beinfach\s(?=nicht\smerken))\b(<not_at_all>(\s+davon)?|nix|net|ned|n[öi]d)(\s+(mehr|weiter))?\s+((zu\s+)?<storing>|abzuspeichern|aufzuzeichnen|speichere|gespeichert\s+werden|aufgezeichnet\s+werden)\b
    |\b(speichere?|speichern\s+sie|(merke?|notiere?)\s+dir|merken\s+sie\s+sich|notiere?|protokolliere?)(\s+(das|es|dies|dieses))?<softly>{0,3}\s+<not_at_all>\b
    |\b(zeichne|schreibe?)(\s+dir)?(\s+(das|es|dies|dieses))?<softly>{0,3}\s+<not_at_all>\s+(auf|mit)\b(?!\s+(die|den|der|das|dem)\s+\w*liste)
    |\bh[öo]e?re?\s+((bitte|jetzt|mal|kurz)\s+)*(auf,?\s+(mitzuschreiben|aufzuzeichnen|zuzuh[öo]e?ren|zu\s+(speichern|protokollieren))|nicht\s+(mehr\s+)?(zu|hin|mit)(?=\W*$|\s*[,.:!]|\s+(ich|wir)\b))\b(?<!ich\shör\snicht\szu)(?<!ich\shöre\snicht\szu)
    |^\W*((bitte|jetzt)\s+)*(h[öo]e?re?\s+((bitte|jetzt|mal|kurz)\s+)*weg|nicht\s+(zu|mit)h[öo]e?ren|(privat|inkognito)[\s-]?modus\s+(an|ein|einschalten|aktivieren))\b
    |(?<!\bich\s)\b(mache?|machen\s+sie)(\s+(dir|sich|dazu|davon|dar[üu]e?ber|hierzu|hiervon|bitte|aber|jetzt|blo(?:ß|ss)))*\s+keine\s+(notiz(en)?|aufzeichnung(en)?)\b(?<!\bmir\skeine\snotizen)
    |\bnicht\s+(zum\s+(speichern|merken|aufschreiben|mitschreiben)|(in|f[üu]e?r)\s+dein(em?)?\s+(ged[äa]e?chtnis|notizen))\b
  only_off: |
    ^\W*((ok|okay|bitte|hey|jetzt|ab\s+jetzt|mal|ganz|das|hier|folgende|ist|bleibt|lass\s+uns|wir\s+reden|reden\s+wir|k[öo]e?nnen\s+wir|sollst\s+du|darfst\s+du|dir)\W+)*<off>(\W+(jetzt|mehr|bitte|ok|okay|ja|reden|sprechen|danke))*\W*$
  back: |
    ^\W*((ok|okay|bitte|so|gut|jetzt|ab\s+jetzt|du|darfst|kannst|sollst|sie|d[üu]e?rfen|k[öo]e?nnen|wir|sind|reden|dir|das|alles)\W+)*
    (wieder\s+((alles|normal)\s+)?(<storing>|(zu|mit)h[öo]e?ren|offiziell|(f[üu]e?rs|f[üu]e?r\s+das|ins|im|mit)\s+protokoll)|h[öo]e?re?\s+(jetzt\s+)?wieder\s+zu|(privat|inkognito)[\s-]?modus\s+(aus|ausschalten|beenden)|zur[üu]e?ck\s+(zum|ins)\s+protokoll|(speichere?|merke?\s+dir)\s+(jetzt\s+)?wieder(\s+alles)?|(schreibe?|zeichne)\s+(jetzt\s+)?wieder\s+(mit|auf))
    (\W+(jetzt|bitte|danke))*\W*$
  filler: |
    oh|ups|hoppla|ach|warte|moment|halt|stopp|eigentlich|bitte|nein|nee|sorry|entschuldigung|[äa]e?hm?|hm+|ok|okay|hey|und|aber|also|doch|mal|lieber|danke|keepsake|[üu]e?brigens|egal|ja
  last_words: |
    das\s+(letzte|eben|gerade(\s+eben)?|von\s+(eben|gerade|vorhin))|(den|meinen)\s+letzten\s+(satz|teil)|(die|meine)\s+letzte\s+nachricht
    |(das\W+)?was\s+ich(\s+dir)?\s+(gerade|eben|zuletzt|vorhin)(\s+eben)?\s+(gesagt|erz[äa]e?hlt|geschrieben)\s+habe?
  take_back: |
    ^\W*(<filler>\W+){0,6}
    ((das|<last_words>)\W+(war|sollte)(\s+(alles|eigentlich|[üu]e?brigens))?\s+(<off>|inoffiziell)(\s+(sein|gemeint))?
      |streiche?\s+(das|<last_words>)\W+(bitte\s+)?aus\s+dem\s+protokoll
      |(speichere?|merke?\s+dir|notiere?)\s+(das|<last_words>)(\W+(bitte|doch|lieber))*\W+nicht|(<last_words>)(\W+(bitte|doch|lieber))*\W+nicht\s+(<storing>)
      |(vergiss|l[öo]e?sche?|streiche?|vergessen\s+sie)(\W+(bitte|einfach|wieder))*\W+(<last_words>|dass\s+ich(\s+dir)?\s+das(\s+(je|jemals|gerade|eben))?\s+(gesagt|erz[äa]e?hlt)\s+habe?)(\s+wieder)?
      |vergiss\s+(das|es)(\s+(bitte|gleich|ganz|schnell|lieber|einfach))*\s+wieder|(das|<last_words>)\W+kannst\s+du(\s+(gleich|bitte))*\s+wieder\s+vergessen
      |(das|<last_words>)\W+(solltest|h[äa]e?ttest)\s+du(\s+(dir|eigentlich|gar|doch|lieber))*\s+nicht\s+(<storing>)(\s+(sollen|d[üu]e?rfen))?
      |streiche?\s+das|das\s+nehme\s+ich\s+zur[üu]e?ck|ich\s+nehme\s+das\s+zur[üu]e?ck)
    (\W+<filler>){0,4}\W*$
  keep: |
    \b((merke?|notiere?|speichere?)\s+dir|(merken|notieren)\s+sie\s+sich|vergiss\s+(das\s+|es\s+|bitte\s+)*nicht|behalte?\b.{0,30}\bim\s+(kopf|hinterkopf|ged[äa]e?chtnis)|schreibe?\s+dir\b.{0,40}\bauf)\b
    |(^\W*|[.,;:!?—]\s*|\b(bitte|und|also|aber)\s+)((ok|okay|hey|jetzt|keepsake)\s+)*
      (speichere?\b(?!\s+(ich|ist|voll))|speichern\s+sie|notiere?\b(?!\s+ich)|merken\b|speichern\b|notieren\b|nicht\s+vergessen|denke?\s+(bitte\s+)?d(a)?ran|halte?\b.{0,30}\bfest\b|sage?\s+(es\s+|das\s+)?(allen|den\s+anderen))
    |\b((kannst|k[öo]e?nntest|w[üu]e?rdest|sollst|musst)\s+du|du\s+(sollst|musst)|(k[öo]e?nnen|k[öo]e?nnten)\s+sie|dass\s+du\s+dir)\b.{0,80}\b(merken|merkst|speichern|abspeichern|notieren|aufschreiben|festhalten)\b
    |^\W*neues\s+ziel\b|\b(unser\s+(neues\s+)?ziel|familienziel)\b|\b(setze?|f[üu]e?ge?)\b.{0,60}\bziel(en?)?\b
