sentences:
  stop:
    - "[<please>] przestań [mi] (o tym (wspominać|przypominać)|(wspominać|przypominać) o tym|do tego wracać|wracać do tego|to poruszać) [<thanks>]"
    - "[<please>] [już|nigdy] [więcej] nie (wspominaj [mi] [już] [więcej] o tym|wracaj [już] [więcej] do tego|poruszaj [już] [więcej] tego [tematu]|pytaj [mnie] [już] [więcej] o to) [więcej] [<thanks>]"
busy: |
  \bjeste(m|śmy)\s+((teraz|bardzo|trochę|strasznie)\s+)*(zaję(ty|ta|ci)|na\s+spotkaniu|w\s+trakcie|za\s+kierownicą)\b|\bs?pieszę\s+się\b|\bśpieszę\s+się\b|\bnie\s+mam\s+(teraz\s+)?czasu\b
  |\bnie\s+(przeszkadzaj|przeszkadzać|przerywaj|zawracaj|teraz)\b|\bdaj\s+mi\s+spokój\b|\bbądź\s+cicho\b|\b(teraz\s+(pracuję|prowadzę)|(pracuję|prowadzę)\s+(teraz|auto|samochód))\b
happy: 'szczęście|szczęśliw\w+|radość|radosn\w+|zadowol\w+|dum(a|n\w+)|ekscytacja|podekscytowan\w+|zachwy\w+|wdzięczn\w+|ulga|wesoł\w+|ucieszon\w+'
naming: |
  \b(mój|moja|moje|nasz|nasza|nasze|ten|ta)\s+((now|star|duż|mał|pierwsz|następn)(y|a|e)\s+)?(?P<thing>[^\W\d]{4,20})\b
dull: >-
  czas pogoda prognoza temperatura światło światła lampa data wiadomości pokój salon kuchnia sypialnia łazienka przedpokój drzwi okno okna
  poranek wieczór dzień tydzień weekend miesiąc sama samo rzecz rzeczy reszta chwila odpowiedź imię cele wspomnienia ogrzewanie muzyka
  głośność minutnik alarm budzik zakupy lista ulubiony ulubiona ulubione ostatni ostatnia jest była
