patterns:
  # "Morgen" is also the morning.
  relative: |
    \b((heute|gestern|vorgestern|[üu]e?bermorgen|(?<!\bam\s)(?<!\bjeden\s)(?<!\bguten\s)(?<!\bden\s)(?<!\bder\s)(?<!tag\s)(?<!woch\s)(?<!\beinen\s)(?<!\bfrühen\s)(?<!\bnächsten\s)morgen)
      (\s(fr[üu]e?h|morgen|vormittag|nachmittag|abend|nacht))?|letzte\snacht
    |((am|im|in\sder)\s)?(diese|n[äa]e?chste|kommende|(?<!\bjeden\s)(?<!\bder\s)letzte|vergangene)[nrs]?\s((mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend|wochenende|woche|monat)(?!\s(im|des)\smonat)
    |(in|vor)\s(eine[mr]|\d+|zwei|drei|vier|f[üu]e?nf|sechs|acht|zehn|vierzehn)\s(tag(en)?|wochen?))\b
  named: |
    \b(?!.*\b20\d\d\b)(am\s)?((((mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend),?\s(de[mn]\s)?)?
    \d\d?\.?\s(januar|j[äa]e?nner|februar|m[äa]e?rz|april|mai|juni|juli|august|september|oktober|november|dezember)
    |(mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend)\b
  event: |
    \bzu\sbesuch\b|\b(wird|werden|werde)\b.*\b(kommen|fliegen|fahren|geliefert|besuchen)\b|\b(kommt|kommen)\b.*\bvorbei\b|\b(handwerker|techniker|elektriker|klempner|installateur|schornsteinfeger)\b.*\bkommt\b|\bkommt\b.*\b(handwerker|techniker|elektriker|klempner|installateur|schornsteinfeger)\b|\b(fliegt|fliegen|fliege|reist|reisen)\b
    |\b\w*(termin|flug|party|feier|vorstellungsgespr[äa]e?ch|hochzeit|beerdigung|konzert|pr[üu]e?fung|klausur|operation|elternabend)\b|\b(gebucht|reserviert)\b
  timed: '\bum\s(\d|(halb|viertel|eins|zwei|drei|vier|f[üu]e?nf|sechs|sieben|acht|neun|zehn|elf|zw[öo]e?lf)\b)|\d\suhr\b|\b(kommt|kommen|besucht)\b'
  routine: '\b(jede[nrs]?|immer|meistens|normalerweise|w[öo]e?chentlich|(mon|diens|donners|frei|sams|sonn)tags|mittwochs)\b(?!.*\b((?<!jeden\s)(?<!am\s)morgen|heute|n[äa]e?chste\w?)\b)'
  yearly: '\b(geburtstag|hochzeitstag|jahrestag|namenstag|geboren)\b'
  lasting: '\b(ab(?=\s\w)|seit|beginnt|beginnen|f[äa]e?ngt|jede[nrs]?|immer|jetzt|zieht|ziehen|l[äa]e?uft\b.*\b(ab|aus)|verl[äa]e?ngert|f[äa]e?llig|allergisch|diagnostiziert)\b'
  past: |
    \b(gestern|vorgestern|letzte[nrs]?|vergangene[nrs]?|vor\s\w+\s(tag|woche)\w*|war|waren|hatte|hatten|wurde|wurden|kam|kamen|ging|gab
    |(habe?|hat|haben|bin|ist|sind)\b.{0,80}\b(?!geburt|geschlossen|ge[öo]e?ffnet|geplant|gegen)(\w{0,6}ge\w{2,}(t|en)|\w+iert|(?-i:(be|ver|er|ent)[a-zäöü]{3,}t))(?=\W*$))\b(?!.*\b(morgen|n[äa]e?chste\w?)\b)
  led: '\b(bis|ab|von|f[üu]e?r|seit|vor|nach|auf|zum|am)\s$'
