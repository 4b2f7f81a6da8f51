patterns:
  relative: |
    \b((?<!goede\s)(?<!elke\s)(?<!iedere\s)(?<!\bde\s)(?<!dag\s)(overmorgen|morgen|eergisteren|gisteren|gister)(\s?(ochtend|vroeg|voormiddag|namiddag|middag|avond|nacht))?|vandaag|van(ochtend|morgen|middag|avond|nacht)
    |deze\s(ochtend|morgen|voormiddag|namiddag|middag|avond)
    |(volgende|vorige|komende)\sweek\s(maan|dins|woens|donder|vrij|zater|zon)dag
    |(aanstaande|aankomende?|komende?|deze|dit|volgende?|(?<!\bde\s)(afgelopen|vorige?))\s((maan|dins|woens|donder|vrij|zater|zon)dag(ochtend|middag|avond)?|weekend|week|maand)(?!\svan)
    |(over|binnen)\s(een|\d+|twee|drie|vier|vijf|zes|tien|veertien)\s(dag|dagen|week|weken)|(een|\d+|twee|drie|vier|vijf|zes|tien)\s(dag|dagen|week|weken)\sgeleden)\b
  named: |
    \b(?!.*\b20\d\d\b)(op\s)?(((maan|dins|woens|donder|vrij|zater|zon)dag\s)?
    \d\d?\s(januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december)
    |(maan|dins|woens|donder|vrij|zater|zon)dag(ochtend|middag|avond)?)\b
  event: |
    \b(zal|zullen|vliegt?|vliegen|logeren|op\sbezoek|bezorgd|geleverd|\w*afspraak|vlucht|\w*feest(je)?|sollicitatie\w*|bruiloft|trouwfeest|begrafenis|uitvaart|concert|examen|tentamen|operatie|geboekt|gereserveerd)\b
  timed: '\bom\s(\d|(half|kwart|een\suur|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf)\b)|\b(komt|komen|langskomt|arriveert)\b'
  routine: '\b(elke?|iedere?|altijd|meestal|wekelijks|(maan|dins|woens|donder|vrij|zater|zon)dag(en|s))\b(?!.*\b(morgen|vandaag|volgende)\b)'
  yearly: '\b(verjaardag|jarig|verjaart|trouwdag|geboren|jubileum)\b'
  lasting: '\b(vanaf|sinds|met\singang|begint|beginnen|start|elke?|iedere?|altijd|nu|voortaan|verhuist|verhuizen|verloopt|vervalt|verlengd|afloopt|loopt\b.*\baf|allergisch|diagnose)\b'
  past: |
    \b(gister\w*|eergisteren|geleden|vorige?|afgelopen|(?<!de\s)was|waren|had|hadden|ging|kwam|kreeg|kocht|gaf|vond|begon|werd
    |(heb|heeft|hebben)\b.*\b(\w*ge\w{2,}[dt]|\w*ge\w{3,}en|gedaan|vervangen|betaald|ont\w{3,}[dt]|ver\w{3,}d))\b(?!.*\b(morgen|volgende?)\b)
  led: '\b(tot|met|tegen|vanaf|voor|sinds|na|van|naar|op|per)\s$'
