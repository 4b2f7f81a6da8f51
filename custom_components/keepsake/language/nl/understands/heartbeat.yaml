sentences:
  stop:
    - "[<please>] (begin (daar|er|hier) (niet|nooit) meer over|(hou|houd) (daarover|erover|hierover) op|(hou|houd) op (daarover|erover)|stop met (daarover|erover) [te] beginnen) [<thanks>]"
    - "[<please>] (noem (dat|dit|het) (niet|nooit) meer|breng (dat|dit|het) niet meer ter sprake|(heb het|praat) (daar|er) niet meer over) [<thanks>]"
busy: |
  \b(ik\s+ben|we\s+zijn|ik\s+zit)\s+((nu|even|heel|erg|te|nogal)\s+)*(druk|bezig|in\s+(een\s+)?(vergadering|gesprek|meeting)|aan\s+het\s+(werk|rijden|bellen)|aan\s+de\s+telefoon)\b
  |\b(heb|hebben)\s+(het\s+)?((nu|even|heel|erg|te)\s+)*(druk|haast|geen\s+tijd)\b|\bniet\s+storen\b|\bstoor\s+(me|mij|ons)\s+niet\b|\bnu\s+(even\s+)?niet\b|\bniet\s+nu\b|\blaat\s+(me|mij)\s+met\s+rust\b|\bwees\s+stil\b
happy: 'blij|blijdschap|gelukkig|geluk|vreugde|trots|enthousiast|enthousiasme|opgetogen|dankbaar|dankbaarheid|opgelucht|opluchting|vrolijk|dolblij|happy|joy|proud|excited|grateful|relieved'
naming: |
  \b(de|het|mijn|onze)\s+((nieuwe|oude|grote|kleine|eerste|volgende|laatste)\s+)?(?P<thing>[a-zëïé]{4,24})\b
dull: >-
  tijd weer weerbericht temperatuur licht lichten lamp lampen datum nieuws huis kamer woonkamer keuken slaapkamer badkamer gang voordeur achterdeur
  deur raam ramen ochtend middag avond nacht week weekend maand jaar beste meeste andere anderen ding dingen rest moment antwoord naam doelen
  herinnering herinneringen verwarming muziek volume timer wekker alarm boodschappen boodschappenlijst lijst enige hele hoofdstad verschil betekenis
  eerste laatste volgende favoriete niet goed even maar toch altijd nooit echt heel vandaag morgen gisteren warm koud voor over naar eens liefst
  heeft wordt gaat staat moet komt lijkt zijn druk leuk laatst weten doen
