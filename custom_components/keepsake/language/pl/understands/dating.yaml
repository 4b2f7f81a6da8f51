patterns:
  relative: |
    \b((pojutrze|przedwczoraj|jutro|wczoraj|dzisiaj|dziś)(\s(rano|po\społudniu|wieczorem|w\snocy))?|(?<=\b(do|od)\s)jutra|(tej|zeszłej|ostatniej)\snocy
    |(w\s)?(ten|tę|tą|najbliższ(y|ą)|przyszł(y|ą)|następn(y|ą)|zeszł(y|ą)|ubiegł(y|ą))\s(poniedziałek|wtorek|środę|czwartek|piątek|sobotę|niedzielę|weekend)
    |w\s(tym|przyszłym|następnym|zeszłym|ubiegłym)\s(tygodniu|miesiącu)
    |za\s((\d+|dwa|trzy|cztery|pięć|sześć|dziesięć)\s(dni|tygodni(e)?)|tydzień)|((\d+|dwa|trzy|cztery|pięć|sześć|dziesięć)\s(dni|tygodni(e)?)|tydzień)\stemu)\b
  named: |
    \b(?!.*\b20\d\d\b)((we?\s(poniedziałek|wtorek|środę|czwartek|piątek|sobotę|niedzielę),?\s)?
    \d\d?\s(stycznia|lutego|marca|kwietnia|maja|czerwca|lipca|sierpnia|września|października|listopada|grudnia)
    |we?\s(poniedziałek|wtorek|środę|czwartek|piątek|sobotę|niedzielę))\b
  event: |
    \b(przyjeżdża(ją)?|przyjedzie|przyjadą|przyjdzie|przyjdą|przylatuj\w+|wylatuj\w+|wyjeżdża\w*|leci(my)?|lecę|odwiedzi|wpadnie|będ(zie|ę|ą|ziemy))\b
    |\b(wizyt(a|ę)|lot|imprez(a|ę)|przyjęcie|ślub|wesele|pogrzeb|koncert|egzamin|operacj(a|ę)|zabieg|rezerwacj(a|ę)|umówi\w+|rozmow(a|ę)\so\spracę)\b
  timed: '\b(o|na)\s(\d|godz|wpół|(pierwsz|drugi?|trzeci|czwart|piąt|szóst|siódm|ósm|dziewiąt|dziesiąt|\w+nast|dwudziest)(ej|ą)\b)|\b(przychodzi|przyjeżdża|odwiedza)\b'
  routine: '\b(każd\w+|zawsze|zwykle|zazwyczaj|codziennie|co\s(tydzień|drug\w+|dwa|poniedziałek|wtorek|środę|czwartek|piątek|sobotę|niedzielę)|poniedziałki|wtorki|czwartki|piątki|w\s(środy|soboty))\b(?!.*\b(jutr\w|dziś|dzisiaj|przyszł\w+)\b)'
  yearly: '\b(urodzin\w*|imienin\w*|rocznic\w+|urodzi\w+|kończy\s\w+\slata?)\b'
  lasting: '\b(od|począwszy|zaczyna\w*|każd\w+|zawsze|teraz|przeprowadza\w*|wygasa|odnawia|termin|mija|traci\sważność|uczul\w+|alergi\w+|zdiagnozowan\w+)\b'
  past: '\b(wczoraj|przedwczoraj|temu|zeszł\w+|ubiegł\w+|ostatniej|był\w*|byli\w*|\w{2,}(a|i|y|ę|ą)(łem|łam|liśmy|łyśmy)|\w{3,}(i|y|wa)(ł|ła)|(po|przy|wy)(szedł|szła)\w*|(do|od)(stał|dał)a?|miała?)\b(?!.*\b(jutro|pojutrze|przyszł\w+)\b)'
  led: '\b(do|od|na|przed|po|z)\s$'
