stopped: "Va bene, non ne parlerò più."
nothing_to_stop: "Ultimamente non ho tirato fuori nessun argomento. Per cancellare un ricordo, di' «dimentica …»."
templates:
  goal:
    - "A proposito, di «$text» non si parla da $days giorni. Mi farebbe piacere sapere come va."
    - "Pensavo all'obiettivo «$text». Dimmi se ci sono novità."
  experience:
    - "Questo mi ricorda una cosa di qualche tempo fa: «$text»."
  moment:
    - "Ripenso ancora con piacere a quando mi hai detto «$text»."
  topic:
    - "A proposito, ultimamente l'argomento «$text» è tornato in $days giorni diversi. Se ti va di parlarne, sono qui."
