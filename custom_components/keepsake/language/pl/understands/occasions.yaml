hint: |
  \b(?:stycz\w+|lut(?:y|ego|ym)|mar(?:zec|ca|cu)|kwie(?:cień|tni\w)|maj(?:a|u)?|czerw(?:iec|c\w)|lip(?:iec|c\w)|sierp\w+|wrze(?:sień|śni\w)|październik\w?|listopad\w*|grud(?:zień|ni\w)
  |poniedział\w+|wtor\w+|środ(?:a|ę|y)|czwart(?:ek|ki|ku)|piąt(?:ek|ki|ku)|sobot\w|niedziel\w|jutr(?:o|a)|pojutrze|dziś|dzisiaj|wczoraj|miesiąca?|miesiącu
  |wigili\w|sylwest\w+|walentynki|boże\w*\snarodzeni\w|nowy\srok|za\s(?:\w+\s)?(?:dni|tydzień|tygodni\w?))\b|\d[/-]\d|\d\.\d\d
words:
  yearly: ["urodziny|urodzin|urodził(a|em|am|) się|się urodził[a]|urodzon(y|a)|data urodzenia|imieniny|imienin|rocznic(a|ę|y)|kończy {1..120:age}", "(wzięliśmy|wzięli|braliśmy) ślub|pobraliśmy się"]
  celebration: ["(przyjęcie|imprez(a|ę)|prezent[y]|tort|kolacj(a|ę)|obiad|wyjazd|niespodziank(a|ę)|stolik) (urodzinow(y|a|e)|rocznicow(y|a|e)|(na|z okazji) [{name:who}] (urodzin[y]|imienin[y]|rocznic(ę|y)))"]
  renewal: ["odnowić|odnawia|odnowieni(e|a)|przedłużyć|przedłużeni(e|a)|wygasa[ją]|traci ważność|ważn(y|a|e)|termin|upływa|mija|przegląd", "kończy się [nam|mi] (umowa|najem|gwarancja|abonament|subskrypcja|polisa|ubezpieczenie|oc)", "(umowa|najem|gwarancja|abonament|subskrypcja|polisa|ubezpieczenie|oc) [{name:what}] (kończy się|się kończy)"]
  renews: ["odnawia[my]|odnowienie|przedłuża się"]
  once: ["dentyst(a|y|ę)|lekarz[a]|weterynarz[a]|hydraulik|elektryk|serwisant|dostawa|paczka|kurier|przyjeżdża[ją]|przyjedzie|wyjeżdża[m|my]|leci[my]|wizyt(a|ę)|badani(e|a)|operacj(a|ę)|fryzjer[a]|rezerwacj(a|ę)|bilety|wyjazd|sprawdzian|spotkanie z"]
  ahead: ["(zarezerwowa|zaplanowa|umówi|przełoży|zaprosi|zapisa)(ł|ła|łem|łam|li|liśmy)|(zarezerwowan|zaplanowan|umówion|przełożon|przesunięt|przeniesion)(y|a|e|o)|będzie"]
  limit: ["do|aż do|przed"]
  over: ["kiedyś|dawniej|już nie|(odwołan|anulowan)(y|a|e|o)|nigdy"]
  lunar: ["księżycow(y|ego|ym)"]
