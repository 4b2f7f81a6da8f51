stopped: "D'accord, je n'en reparlerai plus."
nothing_to_stop: "Je n'ai abordé aucun sujet ces derniers temps. Pour effacer un souvenir, dites « oublie … »."
templates:
  goal:
    - "Au fait, pas de nouvelles de « $text » depuis $days jours. J'aimerais bien savoir où cela en est."
    - "Je pensais à l'objectif « $text ». Dites-moi s'il y a du nouveau."
  experience:
    - "Cela me rappelle quelque chose : « $text »."
  moment:
    - "Je repense avec plaisir au jour où vous m'avez dit « $text »."
  topic:
    - "Au fait, le sujet « $text » est revenu $days jours différents ces derniers temps. Je suis là si vous voulez en parler."
