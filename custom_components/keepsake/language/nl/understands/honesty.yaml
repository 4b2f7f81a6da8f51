# A claim ends in its participle: "ik heb het licht uitgezet". No denial may stand between.
claims:
  saved: |
    \b(ik\s+heb|heb\s+ik)\s+(?:(?!\b(niet|niets|niks|geen|nooit|dingen|feiten)\b)[^.?!:]){0,100}?\b(opgeslagen|genoteerd|onthouden|bewaard|vastgelegd|opgeschreven|een\s+notitie\s+gemaakt)\b(?!\s*:\s*$)
    |\b(ik\s+(zal|ga)|(zal|ga)\s+ik)\s+(?:(?!\b(niet|niets|niks|geen)\b)[^.?!]){0,60}?\b(onthouden|opslaan|noteren)\b(?![^.!]*\?)
    |\b(ik\s+(onthoud?|noteer)\s+(het|dat|dit)|(dat|dit)\s+(onthoud?|noteer)\s+ik|ik\s+sla\s+(het|dat|dit)\s+(\w+\s+){0,3}op)\b(?!\s+(niet|niets))
    |(^\W*(\w+,\s+)?(dat|dit|het)|\b(je\s[^.]{1,40}|voorkeur(en)?|notitie|informatie))\s+(is|zijn|staat)\s+((nu|bij\s+deze|veilig)\s+)?(opgeslagen|genoteerd|onthouden|vastgelegd)\b
    |\b(opgeslagen|toegevoegd|gezet)\s+(in|aan)\s+mijn\s+(geheugen|notities)\b|\b(in|aan)\s+mijn\s+(geheugen|notities)\s+(opgeslagen|toegevoegd|gezet)\b
    |\bik\s+heb\s+(je\s+(voorkeur(en)?|profiel)|mijn\s+(geheugen|notities))\s+bijgewerkt\b
    |^\W*((ok[eé]?|klaar|prima|begrepen)\W+)?(is\s+)?(opgeslagen|onthouden)\W*$
  forgotten: |
    \b(ik\s+(ben|heb)\s+(het|dat|dit|alles)|(dat|dit)\s+(ben|heb)\s+ik)\s+((nu|zojuist|helemaal|voorgoed|bij\s+deze)\s+)*vergeten\b|\bik\s+ben\s+(nu\s+)?vergeten\s+dat\b
    |\b(ik\s+heb|heb\s+ik|is|zijn)\s+(?:(?!\b(niet|niets|niks|geen)\b)[^.?!]){0,80}?(\buit\s+(mijn|het)\s+geheugen\s+(gewist|verwijderd|gehaald)|\b(gewist|verwijderd)\s+uit\s+(mijn|het)\s+geheugen)\b
    |\b(notitie|herinnering\s+(aan|dat)|informatie)\b(?:(?!\b(niet|geen)\b)[^.?!]){0,60}\b(gewist|verwijderd)\b
    |\b(het|dat)\s+is\s+(nu\s+)?(vergeten|gewist)\b|\bbeschouw\s+het\s+als\s+vergeten\b|^\W*((ok[eé]?|klaar|prima)\W+)?(is\s+)?(vergeten|gewist)\W*$
    |\bik\s+(zal\s+(het|dat)\s+vergeten|vergeet\s+(het|dat)\W*$)
  created: |
    \b(ik\s+heb|heb\s+ik)\s+(?:(?!\b(niet|geen)\b)[^.?!]){0,50}?\b\w*(automatisering|timer|wekker|alarm|routine|sc[eè]ne|script|doel|afspraak|agenda|lijst|lijstje)\b
      (?:(?!\b(niet|geen)\b)[^.?!]){0,80}?\b(aangemaakt|gemaakt|ingesteld|(?<!aan\s)(?<!uit\s)gezet|ingepland|gepland|toegevoegd|gestart)\b(?!.*:(\s|$))
    |\b(ik\s+heb|heb\s+ik)\s+(?:(?!\b(niet|geen|niets)\b)[^.?!]){0,50}?\btoegevoegd\s+aan\s+(je|de|jouw)\s+\w*(lijst|lijstje|agenda)\b
    |\b(automatisering|timer|wekker|routine|sc[eè]ne|script|doel)\b[^.?!]{0,40}\b(is|staat)\s+(nu\s+|succesvol\s+)?(aangemaakt|ingesteld|gezet|ingepland|toegevoegd|gestart)\b
    |^\W*((ok[eé]?|klaar)\W+)?(automatisering|timer|wekker|doel)\s+(aangemaakt|ingesteld|gezet|toegevoegd)\b
  reminded: |
    \bik\s+(zal|ga)\s+(?!(me|mij|mezelf)\b)(?:(?!\b(niet|geen)\b)[^.?!]){1,80}?\b(herinneren|waarschuwen|verwittigen|wekken|wakker\s+maken|(seintje|melding|herinnering|berichtje)\s+(geven|sturen)|doorgeven)\b
    |\b(ik\s+(herinner|waarschuw|verwittig|wek)|(herinner|waarschuw|wek)\s+ik)\s+(?!(me|mij|mezelf)\b)\w+\b(?!(\s+(?!dat\b)\w+){0,3}\s+niet\b)
    |\bik\s+(laat\s+(het\s+)?\w+(\s+het)?\s+weten|zal\s+(het\s+)?\w+(\s+het)?\s+laten\s+weten|geef\s+(het|dat|je\s+bericht)\s+(\w+\s+){0,2}door|zeg\s+(het|dat)\s+tegen\s+\w+|zal\s+(het|dat)\s+tegen\s+\w+\s+zeggen)\b
    |\b(ik\s+(stuur|geef)\s+je|je\s+(krijgt|ontvangt)|(krijg|ontvang)\s+je)\s+(?:(?!\b(niet|geen)\b)[^.?!]){0,40}?\been\s+(herinnering|melding|seintje)\b(?!\s+van\b)
    |\b(ik\s+heb|heb\s+ik)\s+(?:(?!\b(niet|geen)\b)[^.?!]){0,40}?\b(herinnering(en)?|reminder)\b(?:(?!\b(niet|geen)\b)[^?!]){0,80}?\b(ingesteld|gezet|aangemaakt|gemaakt|ingepland|gepland|toegevoegd)\b
    |\b(herinnering(en)?|reminder)\b[^.?!]{0,50}\b(is|zijn|staat)\s+(nu\s+|succesvol\s+)?(ingesteld|gezet|aangemaakt|ingepland|gepland|toegevoegd|actief)\b
    |^\W*(\w+\W+)?(herinnering|reminder)\s+(ingesteld|gezet|aangemaakt|toegevoegd|staat\W*$)
  operated: |
    \b(ik\s+heb|heb\s+ik)\s+(?:(?!\b(niet|niets|niks|geen|nooit)\b)[^.?!]){0,70}?\b((aan|uit|open|dicht)\s?(gezet|gedaan)|(in|uit)geschakeld|(ver|ont)grendeld|op\s+slot\s+(gedaan|gezet)|gedimd|geopend|gesloten|(hoger|lager|zachter|harder)\s+gezet)\b
    |\bik\s+heb\s+(de|het|je)\s+(\w+\s+){0,2}\w*(thermostaat|verwarming|temperatuur|helderheid|volume|licht|lampen?)\b(?:(?!\bniet\b)[^?!]){0,50}?\b(gezet|ingesteld|verhoogd|verlaagd|aangepast)\b
    |\b(is|zijn)\s+((nu|zojuist|voor\s+je)\s+)*((aan|uit)(gezet|gedaan))\b(?!\s+(sinds|om|door)\b)|\b(is|zijn)\s+(nu|zojuist)\s+(in|uit)geschakeld\b
    |^\W*((ok[eé]?|klaar|prima|zeker)\W+)?(?!(de|het)\b)\w+\s+((aan|uit)gezet|(in|uit)geschakeld)\W*$
    |^\W*(ok[eé]?|klaar|prima|zeker|natuurlijk)\W+ik\s+(zet|doe)\s+(de|het|alle)\s[^.?!]{1,40}\s(aan|uit|open|dicht)\b
  changed: |
    (\b(ik\s+heb|heb\s+ik)\s+(?:(?!\b(niet|niets|niks|geen|nooit|mening|antwoord)\b)[^.?!:]){0,80}?
      |(\b(dat|dit|het|ze|alles)|\b(de|je|die|het)\s+(\w+\s+){0,3}(notities?|gegevens|informatie|profiel|voorkeur(en)?|instelling(en)?|automatisering|herinnering|schema|\w*lijst|doel|wijziging(en)?))
        \s+(is|zijn)\s+((nu|allemaal|succesvol|bij\s+deze)\s+)*
      |\bbeschouw\s+(het|dat)\s+als\s+
      |^\W*((ok[eé]?|klaar|prima|zeker|begrepen|zo)\W+)?((is|alles|notitie|profiel|voorkeur|instellingen?|automatisering|herinnering|lijst)\s+)?(?=\w+\W*$))
    \b(bijgewerkt|ge[uü]pdatet?|gewijzigd|veranderd|gecorrigeerd|verbeterd|aangepast|bewerkt|vervangen|hernoemd|verplaatst|verzet|uitgesteld|geannuleerd|verwijderd|gewist|toegevoegd|(de)?geactiveerd|gedeactiveerd
      |gepauzeerd|gereset|verstuurd|verzonden|geboekt|besteld|gemarkeerd|afgevinkt|toegepast|doorgevoerd|overschreven|geregeld|afgehandeld)\b
    |\b(ik\s+heb\s+(het|dat)|dat\s+heb\s+ik)\s+(voor\s+je\s+|nu\s+|zojuist\s+)?gedaan\b|\bbeschouw\s+het\s+als\s+gedaan\b
    |\bik\s+(pas\s+(het|dat)\s+(meteen\s+)?aan|zal\s+(het|dat|mijn\s+geheugen)\s+(meteen\s+)?(aanpassen|bijwerken|corrigeren|wijzigen))\W*$
    |\bmijn\s+(geheugen|notities)\s+(is|zijn)\s+(nu\s+)?bijgewerkt\b
presents: ':\s*\n\s*\S|:\s*["“„].{40}|\b(versie|concept|gedicht|verhaal|recept|couplet|formulering|alinea)\b'
taking_note: |
  ^\W*((ok[eé]?|begrepen|bedankt|prima|goed)\W+)?(is\s+|staat\s+)?genoteerd\b(\W*$|,)
  |\b(ik\s+(houd?|zal)\s+(er|daar|het|dat)|(daar|dat)\s+(houd?|zal)\s+ik)\s+(\w+\s+)?(rekening\s+mee|in\s+gedachten)\b|\b(ik\s+zal\s+(het|dat)|dat\s+zal\s+ik)\s+niet\s+vergeten\b|\bdat\s+vergeet\s+ik\s+niet\b
nothing_new: '^\W*(bedankt|dank\s*je(\s*wel)?|top|goed|prima|mooi|ok[eé]?|onthoud?(\s+(het|dat))?|vergeet\s+(het|dat)\s+niet|niet\s+vergeten)\W*$'
success: |
  ^\W*(klaar|gedaan|geregeld|gelukt|ok[eé]?|zeker|natuurlijk|begrepen|alsjeblieft|geen\s+probleem|komt\s+(goed|in\s+orde)|prima)\b
  |\b(is|zijn|staat|staan|zit)\s+(nu\s+\w+|(aan|uit|open|dicht|gesloten|op\s+slot|vergrendeld|ontgrendeld|(in|uit)geschakeld)\W*$)
  |\b(zal|gaat)\s+nu\b|\b(succesvol|met\s+succes|ik\s+heb\b.{0,60}\b(ingesteld|gezet|gewijzigd|gestart|gestopt))\b
admission: |
  \b(kon|kan|konden|lukt|lukte|werkt|werkte|reageert|reageerde)\b[^.?!]{0,60}\b(niet|geen)\b|\b(niet\s+(gelukt|in\s+staat|mogelijk|bereikbaar)|mislukt|helaas|ging\s+(iets\s+)?(mis|fout)|misgegaan)\b
denial: |
  \b(niet|nooit|niets|niks|geen)\b(?!\s+(zorgen|probleem|dank|vergeten))
  |\b(zoals|wat|alles\s+wat|dingen\s+die)\s+ik\b|^(hier\s+(is|zijn)|dit\s+is\s+wat)\b|^(als|zodra|wanneer)\b
  |\b(controleer|kijk|check|weet)\s+(even\s+)?of\b|^zorg\s+(ervoor\s+)?dat\b
condition: '\b(als\s+(je|u)\s+(\w+\s+){0,3}(wilt?|wenst|zegt|vraagt|vertelt)|zodra\s+je\s+(\w+\s+){0,3}(zegt|bevestigt)|laat\s+(het\s+)?me\s+weten,?\s+(en|dan)|wil\s+je\s+dat)\b|^(heb|heeft|wil|wilt|zal|moet|zou|vertel\s+me)\b.*\?'
earlier: '\b((?<!uur\s)(?<!minuten\s)eerder|gisteren|gisteravond|voorheen|vorige\s+(keer|week|maand)|geleden|destijds)\b'
outcome: '\b(is|zijn|staat|staan|zit)\s+nu\s+(aan|uit|open|dicht|gesloten|op\s+slot|vergrendeld|ontgrendeld|ingesteld|op\s+\d+)\b|\bik\s+(zet|doe)\s+(de|het|alle)\s[^.?!]{1,40}\s(aan|uit)\b'
asking_back: '\b(heb|had|hebt|heeft)\s+(je|jij|u)\b|\bhoe\s+weet\s+(je|jij|u)\b|\bwie\s+(heeft|deed|zette|opende|sloot)\b'
