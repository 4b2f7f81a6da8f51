# A participle would have to agree with a name whose gender isn't known, so these are nouns and phrases.
verbs:
  "on": {did: allumage, didnt: aucun allumage, was: a été en marche, wasnt: n'a pas été en marche, is: en marche}
  "off": {did: extinction, didnt: aucune extinction, was: a été à l'arrêt, wasnt: n'a pas été à l'arrêt, is: à l'arrêt}
  run: {did: mise en route, didnt: aucune mise en route, was: a tourné, wasnt: n'a pas tourné, is: en marche}
  finish: {did: fin de cycle, didnt: aucune fin de cycle, was: a été au repos, wasnt: n'a pas été au repos, is: au repos}
  open: {did: ouverture, didnt: aucune ouverture, was: a été en position ouverte, wasnt: n'a pas été en position ouverte, is: en position ouverte}
  close: {did: fermeture, didnt: aucune fermeture, was: a été en position fermée, wasnt: n'a pas été en position fermée, is: en position fermée}
  unlock: {did: déverrouillage, didnt: aucun déverrouillage, was: a été en position déverrouillée, wasnt: n'a pas été en position déverrouillée, is: en position déverrouillée}
  lock: {did: verrouillage, didnt: aucun verrouillage, was: a été en position verrouillée, wasnt: n'a pas été en position verrouillée, is: en position verrouillée}
  arm: {did: armement, didnt: aucun armement, was: a été en service, wasnt: n'a pas été en service, is: en service}
  disarm: {did: désarmement, didnt: aucun désarmement, was: a été hors service, wasnt: n'a pas été hors service, is: hors service}
  arrive: {did: retour à la maison, didnt: aucun retour à la maison, was: a été à la maison, wasnt: n'a pas été à la maison, is: à la maison}
  leave: {did: départ de la maison, didnt: aucun départ de la maison, was: a été à l'extérieur, wasnt: n'a pas quitté la maison, is: à l'extérieur}
  detect: {did: déclenchement, didnt: aucun déclenchement, was: a détecté quelque chose, wasnt: n'a rien détecté, is: en détection}
  clear: {did: retour au calme, didnt: aucun retour au calme, was: a été au calme, wasnt: n'a pas été au calme, is: au calme}
  happen: {did: déclenchement, didnt: aucun déclenchement, was: a réagi, wasnt: n'a pas réagi, is: en action}

causes:
  automation: "l'automatisation « {name} »"
  unnamed_automation: une automatisation
  script: "le script « {name} »"
  scene: "la scène « {name} »"
  person: "{name}, par Home Assistant"
  command: une commande sans utilisateur dans Home Assistant, comme une demande vocale
  device: l'appareil lui-même, ou quelqu'un avec son interrupteur ou son application
  reconnected: l'appareil lui-même, à son retour en ligne
  by_hand: quelqu'un, et non une automatisation
  unknown: inconnue
  through: "{cause}, avec le script « {name} »"
  triggered: "{cause}, avec pour déclencheur {trigger}"
  started: "{cause}, sur un ordre donné par {name}"
triggers:
  state: "{name} passant à {state}"
  entity: "{name}"
  hidden: un élément non exposé à l'assistant
  time: l'heure
  sunrise: le lever du soleil
  sunset: le coucher du soleil
  sun: la position du soleil
  start: le démarrage de Home Assistant
  template: un modèle
  message: un message d'un autre système
  event: un événement, comme l'appui sur un bouton
  tag: la lecture d'une balise
  calendar: un agenda

say:
  last: "{name}, la dernière fois : {did} {when}."
  at: "{name} : {did} {when}."
  lasted: "Cela a duré {length}, et s'est terminé {when}."
  still: "C'est toujours {is}."
  ongoing: "{name} est {is} depuis {length}. Cela a commencé {when}."
  all_along: "{name} est {is} depuis le début de l'historique, qui commence {when}."
  not_since: "{name} : {didnt} dans l'historique. Il commence {when}, et je ne sais rien d'avant."
  count: "{name} : {did} {times} {period}."
  count_and_last: "{name} : {did} {times}, la dernière {when}."
  duration: "{name} {was} pendant {length} {period}."
  overall: "Cela fait {length} {period}, en comptant le temps où c'était le cas d'au moins un."
  never_did: "{name} : {didnt} {period}."
  never_was: "{name} {wasnt} {period}."
  why: "{name} : {did} {when}. La cause : {cause}."
  why_unknown: "{name} : {did} {when}. Je n'en connais pas la cause."
  lowest: "Le minimum pour {name} a été de {amount}, {when}."
  highest: "Le maximum pour {name} a été de {amount}, {when}."
  mean: "La moyenne pour {name} a été de {amount} {period}."
  used: "{name} a mesuré {amount} {period}."
  more: {one: Il y en a un de plus., other: "Il y en a {count} de plus."}
  more_happened: {one: Il y a eu une autre petite chose., other: "Il y a eu {count} autres petites choses."}
  alarm: "{name} a donné l'alerte {when}."
  note: "Noté {when} : {text}."
  quiet: "Il ne s'est rien passé de notable {period}."
  absence: "Vous avez quitté la maison {left}, pour un retour {back}."
  absence_ongoing: "Vous avez quitté la maison {left}."
  guests: "Je ne raconte pas l'historique de la maison ici tant que le mode invité est activé."
  no_absence: "Je n'ai aucune trace d'une absence de votre part à ce moment-là."
  no_person: "Je ne peux pas savoir quand vous étiez dehors, car j'ignore qui me parle."
  not_here: "Je ne parle pas de vos allées et venues là où d'autres peuvent entendre. Demandez-le-moi en privé."
  known_from: "L'historique complet ne commence que {when}, donc je ne sais pas tout avant cela."
  from_notes: "Cela vient de mes propres notes, qui peuvent avoir des trous."
  from_hours: "Cela vient des statistiques horaires, donc c'est approximatif."
  offline: "{name} a été indisponible pendant {length}, et je ne sais rien de cette période."
  unknown: "Je ne sais pas. Il n'y a pas d'historique pour {name} à ce moment-là."
  not_recorded: "Je ne sais pas, car Home Assistant n'enregistre pas d'historique pour {name}."
  nothing_known: "Je ne sais pas. Il n'y a pas d'historique pour cette période."
  in_area: "{name} ({area})"
  today: aujourd'hui
  past_week: ces 7 derniers jours
  while_out: pendant votre absence
  roughly: "{when}, à une heure près"
  twice: deux fois
  times: {one: une fois, other: "{count} fois"}
  seconds: {one: 1 seconde, other: "{count} secondes"}
  minutes: {one: 1 minute, other: "{count} minutes"}
  hours: {one: 1 heure, other: "{count} heures"}
  days: {one: 1 jour, other: "{count} jours"}
  length_joiner: " et "
  decimal_mark: ","
