# A participle closes its clause, so each claim reaches from the auxiliary to there, and takes in any "nicht".
claims:
  saved: |
    \b(ich\s+hab(e|'s|s)?|hab(e|'s|s)?\s+ich|^\W*(\w+,\s+)?hab(e|'s|s)?)\b[^,;]{0,80}\b((ab)?gespeichert|notiert|vermerkt|festgehalten|aufgeschrieben|hinterlegt|eingepr[äa]e?gt)\b
    |\b(habe?|hab's|habs)\b[^,;]{0,20}\bmir\b[^,;]{0,60}\bgemerkt\b
    |\b(ich\s+(merke?|notiere)|(merke?|notiere)\s+ich)(\s+(es|das))?\s+mir\b(?![^,;]*\b(nichts?|kein\w*)\b)(?!\W+(was|alles)\b)|\b(ich\s+speichere\s+(das|es)|das\s+speichere\s+ich)\b(?![^,;]*\bnicht\b)
    |\b(ich\s+werde|werde\s+ich)\b[^,;]{0,60}\b(merken|speichern|notieren)\b|\b(ich\s+werde|werde\s+ich)\s+mich\s+(daran\s+)?erinnern\b
    |(^\W*(\w+,\s+)?((das|es)\s+)?|\b(deine?\s[^,]{1,40}|vorlieben?|notiz|informationen?|info|erinnerung)\s)(ist|sind|wurden?)\s+((jetzt|nun|erfolgreich|sicher)\s+)*((ab)?gespeichert|notiert|vermerkt|gemerkt)\b
    |\b(ged[äa]e?chtnis|meinen\s+notizen|meinen\s+erinnerungen)\s+(hinzugef[üu]e?gt|gespeichert|abgelegt|aufgenommen|aktualisiert)\b
    |^\W*((ok|okay|erledigt|alles\s+klar|gut)\W+)?((ab)?gespeichert|gemerkt)\s*([.!:]|$)
  forgotten: |
    \b(ich\s+hab(e|'s|s)?|hab(e|'s|s)?\s+ich)\b[^,;]{0,60}\bvergessen\b(?!,?\s+(\w+\s+){0,6}(zu\s|\w+zu\w+en\b)|,\s+(was|wie|wo|ob)\b)
    |\b(ged[äa]e?chtnis|speicher|erinnerung(en)?|notiz(en)?|information(en)?|eintrag)\b[^;]{0,60}\b(gel[öo]e?scht|entfernt|gestrichen)\b
    |(^\W*(\w+,\s+)?|\b(das|es)\s+)(ist|wurde)\s+((jetzt|nun|schon|hiermit)\s+)?vergessen\b|^\W*((ok|okay|erledigt|gut)\W+)?(schon\s+)?vergessen\s*[.!]*$
    |\b(ich\s+vergesse\s+(das|es)|das\s+vergesse\s+ich)\b(?![^,;]*\b(nicht|nie)\b)
  created: |
    \b(ich\s+habe?|habe?\s+ich)\b[^;]{0,60}(automation|automatisierung|timer|wecker|routine|szene|skript|ziel|termin|kalender|aufgabe|liste)\w{0,2}\b[^;]{0,60}
      \b(erstellt|eingerichtet|angelegt|(ein)?gestellt|gesetzt|gestartet|hinzugef[üu]e?gt|eingetragen|geplant|geschrieben)\b(?!.*:(\s|$))
    |\b(automation|automatisierung|timer|wecker|routine|szene|skript|ziel|termin)\b[^;]{0,50}\b(wurde|ist|habe\s+ich)\b[^,;]{0,30}\b(erstellt|eingerichtet|angelegt|gestellt|gesetzt|gestartet|hinzugef[üu]e?gt|eingetragen)\b
    |\b(automation|automatisierung|routine)\s+ist\s+(jetzt|nun)\s+aktiv\b|\bsteht\s+(jetzt|nun)\s+(auf|in)\s+\w+\s+\w*(liste|kalender)\b
    |^\W*((ok|okay|erledigt)\W+)?(automation|automatisierung|timer|wecker|ziel)\s+(erstellt|gestellt|gesetzt|angelegt|hinzugef[üu]e?gt|l[äa]e?uft)\b
  reminded: |
    \b(ich\s+(erinnere|benachrichtige|informiere|wecke|warne)|(erinnere|benachrichtige|informiere|wecke|warne)\s+ich)\s+(?!mich\b|daran\b|nur\b)\w+\b(?![^,;]*\b(nicht|nie)\b)
    |\b(ich\s+werde|werde\s+ich)\s+(?!mich\b)[^,;]{0,80}\b(erinnern|benachrichtigen|informieren|wecken|bescheid\s+(geben|sagen)|ausrichten|weitergeben|(erinnerung|benachrichtigung)\s+(schicken|senden))\b
    |\b(ich\s+(sage?|gebe)|(sage?|gebe)\s+ich)\s+[^,;]{0,50}\bbescheid\b|\b(ich\s+richte|richte\s+ich)\b[^,;]{0,30}\baus\b|\b(ich\s+melde|melde\s+ich)\s+mich\b(?!\s+nicht)
    |\b(ich\s+(schicke|sende)|(schicke|sende)\s+ich)\b[^,;]{0,50}\b(erinnerung|benachrichtigung)\b
    |\b(du\s+wirst|wirst\s+du|sie\s+werden)\b[^,;]{0,50}\b(erinnert|benachrichtigt)\b|\b(du\s+(bekommst|erh[äa]e?ltst)|(bekommst|erh[äa]e?ltst)\s+du)\b[^,;]{0,40}\beine\s+(erinnerung|benachrichtigung)\b(?!\s+von\b)
    |\berinnerung(en)?\b[^;]{0,80}\b(erstellt|eingerichtet|angelegt|(ein)?gestellt|gesetzt|hinzugef[üu]e?gt|eingetragen|geplant)\b|\berinnerung\s+(steht|ist\s+(jetzt\s+)?aktiv)\b
  operated: |
    \b(ich\s+habe?|habe?\s+ich)\b[^,;]{0,70}\b((ein|aus|an|ab)geschaltet|(an|aus|auf|zu)gemacht|gedimmt|ge[öo]e?ffnet|geschlossen|(ab|auf|zu)geschlossen|(ab|zu|auf)gesperrt|verriegelt|entriegelt
      |(hoch|runter|herunter|ab|auf|zu)(gefahren|gedreht|gestellt)|(un)?scharf\s?(geschaltet|gestellt))\b
    |\b(ich\s+habe?|habe?\s+ich)\b[^,;]{0,30}(thermostat|heizung|temperatur|helligkeit|lautst[äa]e?rke|licht)\b[^;]{0,50}\b((ein)?gestellt|gesetzt|erh[öo]e?ht|gesenkt|reduziert)\b
    |\bwurden?\s+((jetzt|nun|soeben|erfolgreich)\s+)?(ein|aus|an|ab)geschaltet\b
    |^\W*((ok|okay|erledigt|klar|gerne?)\W+)?(?!.*\b(ist|sind|war|waren|bleibt|wird|werden|seit|wurden?)\b)(\w+\s+){1,3}(ein|aus|an)geschaltet\W*$
    |^\W*(ok|okay|erledigt|klar|gerne?|alles\s+klar)\W+ich\s+((schalte|mache|fahre|drehe|sperre)\b[^,;]{0,50}\b(ein|aus|an|auf|zu|ab|hoch|(he)?runter)\W*$|(dimme|[öo]e?ffne|schlie(?:ß|ss)e)\s+d(ie|as|en)\b)
  changed: |
    (\b(ich\s+hab(e|'s|s)?|hab(e|'s|s)?\s+ich)\b(?!\s+(mich|meine\s+(meinung|antwort))\b)[^,;]{0,70}\b
      |(^\W*(\w+,\s+)?((das|es|alles)\s+)?|\b(erinnerung|notiz|eintrag|angaben?|informationen?|profil|vorlieben?|einstellung(en)?|automation|automatisierung|zeitplan|\w*liste|ziel|termin|[äa]e?nderung(en)?)\s+)
        (wurden?|ist|sind)\s+((jetzt|nun|erfolgreich|entsprechend)\s+)*
      |^\W*((ok|okay|erledigt|gut|alles\s+klar)\W+)?((notiz|eintrag|profil|einstellung|automation|erinnerung|liste)\s+)?(?=\w+\W*$))
    (aktualisiert|ge[äa]e?ndert|korrigiert|berichtigt|behoben|angepasst|bearbeitet|ersetzt|umbenannt|verschoben|verlegt|abgesagt|storniert|entfernt|gel[öo]e?scht|geleert|hinzugef[üu]e?gt|erg[äa]e?nzt
      |(de)?aktiviert|pausiert|zur[üu]e?ckgesetzt|gesendet|(ver|ge|abge)schickt|gebucht|bestellt|markiert|abgehakt|eingetragen|[üu]e?bernommen|[üu]e?berschrieben|vorgenommen)\b
    |\b(ich\s+habe?\s+(das|es)|das\s+habe?\s+ich)\s+(\w+\s+)?erledigt\b|\b(ich\s+habe|habe\s+ich)\s+mich\s+(darum|drum)\s+gek[üu]e?mmert\b
    |\bich\s+(aktualisiere|korrigiere|[äa]e?ndere)\s+(das|es)(\s+(jetzt|sofort|gleich|entsprechend))?\W*$
presents: ':\s*\n\s*\S|:\s*["“„«»].{40}|\b(version|fassung|entwurf|gedicht|geschichte|rezept|strophe|formulierung|absatz)\b'
taking_note: |
  ^\W*((ok|okay|alles\s+klar|danke|gut|verstanden)\W+)?(ist\s+)?(notiert|vermerkt|zur\s+kenntnis\s+genommen)\b(\W*$|,)
  |\b(behalte|werde)\b[^,;]{0,30}\bim\s+(hinterkopf|kopf|ged[äa]e?chtnis)\b|\b(ich\s+denke|denke\s+ich)\s+d(a)?ran\b|\b(ich\s+werde|werde\s+ich)\s+d(a)?ran\s+denken\b
  |\b(vergesse\s+ich|ich\s+vergesse\s+(das|es))(?=\s+(bestimmt\s+)?nicht\b)|\b(werde\s+ich|ich\s+werde\s+(das|es))(?=\s+nicht\s+vergessen)
nothing_new: '^\W*(danke(\s?sch[öo]e?n|\s+dir)?|vielen\s+dank|super|prima|gut|ok|okay|merke?\s+dir\s+das|vergiss\s+(das|es)\s+nicht|nicht\s+vergessen)\W*$'
success: |
  ^\W*(erledigt|fertig|ok|okay|klar|alles\s+klar|nat[üu]e?rlich|gerne?|verstanden|kein\s+problem|bitte\s?sch[öo]e?n|wird\s+gemacht|geht\s+klar)\b
  |\b(ist|sind)\s+((jetzt|nun)\s+\w+|(an|aus|offen|zu|ge[öo]e?ffnet|geschlossen|verriegelt|entriegelt|(ein|aus)geschaltet)\W*$)
  |\bwird\s+(jetzt|nun|ab\s+jetzt)\b|\berfolgreich\b|\bich\s+habe\b[^,;]{0,60}\b((ein)?gestellt|ge[äa]e?ndert|gestartet|gestoppt)\b
admission: |
  \b(konnte|kann|konnten|lie(?:ß|ss)|l[äa]e?sst)\b[^.;]{0,80}\b(nicht|kein\w*)\b|\b(fehlgeschlagen|gescheitert|nicht\s+(geklappt|funktioniert|m[öo]e?glich|gelungen|erreichbar|geantwortet|reagiert)|speichere\b[^.;]{0,30}\b(nicht|keine))\b
# A negation counts only in the claim's own clause, which a comma begins.
denial: |
  \b(nicht|nichts|nie|niemals|kein(?!\s+problem)|keine(?!\s+(sorge|angst))[nmr]?|weder)\b(?![^,]*,)(?!\s+(mehr\s+)?(magst|isst|trinkst))
  |\b(wie|was|alles)\s+ich\b|^hier\s+(ist|sind)\b|^(wenn|falls|sobald)\b|\b(ob|stelle?\s+sicher|pr[üu]e?fe?)\b
condition: |
  \b((wenn|falls|sofern)\s+(du|sie)\s+(\w+\s+){0,4}(m[öo]e?chte(st|n)|willst|wollen|magst|w[üu]e?nsch(st|en)|sag(st|en)|nennst|gibst|bittest)|soll\s+ich|m[öo]e?chtest\s+du|willst\s+du|sag\s+mir)\b|^(hast|habe\s+ich\b.*\?|kannst|w[üu]e?rdest)\b
earlier: '\b((?<!stunde\s)(?<!minuten\s)fr[üu]e?her|vorhin|gestern|neulich|damals|(beim\s+)?letzte[ns]?\s+(mal|woche|nacht|monat)|vor\s+\w+\s+(minuten|stunden?|tagen|wochen?|monaten))\b'
outcome: '\b(ist|sind)\s+(jetzt|nun)\s+(an|aus|offen|zu|unten|oben|(hoch|(he)?runter)gefahren|gedimmt|ge[öo]e?ffnet|geschlossen|verriegelt|entriegelt|abgeschlossen|(ein|aus|an)geschaltet|auf\s+\d)|\bich\s+(schalte|mache)\b[^,;]{0,50}\b(ein|aus|an)\W*$|\b(wird|werden)\s+(jetzt\s+)?(ein|aus)geschaltet\b'
asking_back: '\b(hast|hattest)\s+du\b|\bhaben\s+sie\b|\bwoher\s+wei(?:ß|ss)t\s+du\b|\bwer\s+hat\b'
