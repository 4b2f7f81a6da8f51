done: C'est fait.
ask: "Dois-je lancer « {phrase} » ?"
left_alone: D'accord, je n'en fais rien.
could_not: "Je n'ai pas pu lancer « {phrase} », et je n'ai rien changé."
half_way:
  done: "Cela n'a marché qu'en partie. Fait : {steps}."
  none_done: Cela n'a marché qu'en partie.
  failed: "Échec : {step}."
  partly: "Échec pour certains appareils : {step}."
  left: "Non tenté : {steps}."
unlearned: "Pardon. Je n'utilise plus ma règle pour « {phrase} »."
taught:
  household: "Compris. Quand quelqu'un dira « {phrase} », je vais : {steps}."
  personal: "Compris. Quand vous direz « {phrase} », je vais : {steps}."
  sensitive: Je ne garde pas de raccourci pour les serrures, les alarmes, les portes de garage ni les vannes. Demandez-le-moi à chaque fois.
  reserved: "« {phrase} » peut vouloir dire autre chose dans une conversation. Choisissez une autre phrase."
  unknown_speaker: "Je ne sais pas qui parle ici, ni donc à qui c'est. Redites-le avec le nom de l'appareil."
  not_understood: "Je ne sais pas faire « {steps} », donc je n'ai pas retenu « {phrase} ». Utilisez le nom d'un appareil exposé à Assist."
  impossible: "Je n'ai pas retenu « {phrase} », car {problem}."
  untried: "Je ne sais pas encore si je peux faire « {steps} ». J'essaierai en entendant « {phrase} »."
  unavailable: "J'ai retenu « {phrase} » pour « {steps} », mais cela ne marchera qu'au retour de l'appareil."
  awaits_approval: "« {phrase} » est maintenant une automatisation, donc rien ne change avant l'approbation d'un administrateur dans le panneau Keepsake. Ensuite, elle va : {steps}."
  everyones: "« {phrase} » est une automatisation pour tout le monde. Choisissez une autre phrase pour vous."
  automation_stays: "« {phrase} » est une automatisation, et je n'ai pas pu demander sa modification. Elle reste donc telle quelle. {reason}"
briefing:
  title: Commandes apprises
  learned: "J'ai appris « {phrase} », et je le fais maintenant sans le modèle : {steps}."
  more: "… et {count} de plus."
  stopped: "J'ai désactivé la règle « {phrase} » : {problem}."
problems:
  corrected: quelqu'un a dit qu'elle était fausse
  renamed: un élément qu'elle utilise a été renommé
  removed: un élément qu'elle utilise est introuvable
  unexposed: un élément qu'elle utilise n'est pas exposé à Assist
  tool: Home Assistant n'a pas cet outil
  sensitive: elle touche à une serrure, une alarme, une porte de garage ou une vanne
  unavailable: un élément qu'elle utilise est indisponible
  exported: c'est maintenant une automatisation
export:
  reason: "« {phrase} » est une commande que Keepsake connaît. En automatisation, elle marche sans Keepsake, pour tout le monde et dans toutes les pièces."
  unfit: Une règle ne s'exporte que si elle est activée, identique pour tous, sans variable et sans « ici », et si Home Assistant a une action pour chacune de ses étapes.
  stale: "Cette règle ne peut pas être exportée : {problem}."
procedure: "Pour « {request} », ces étapes ont marché : {steps}."
does:
  HassTurnOn: allumer {target}
  HassTurnOff: éteindre {target}
  HassStopMoving: arrêter {target}
  HassMediaPause: mettre en pause {target}
  HassMediaUnpause: reprendre la lecture sur {target}
  HassMediaNext: passer au titre suivant sur {target}
  HassMediaPrevious: revenir au titre précédent sur {target}
  HassMediaPlayerMute: couper le son sur {target}
  HassMediaPlayerUnmute: remettre le son sur {target}
  HassMediaSearchAndPlay: lancer la lecture sur {target}
  HassVacuumStart: démarrer {target}
  HassVacuumCleanArea: nettoyer avec {target}
  HassVacuumReturnToBase: renvoyer {target} à sa base
  HassLawnMowerStartMowing: démarrer {target}
  HassLawnMowerDock: renvoyer {target} à sa base
  script: exécuter {target}
  other: régler {target}
with_settings: "{line} ({settings})"
settings:
  brightness: "luminosité {value} %"
  temperature: "température {value}"
  position: "position {value} %"
  percentage: "vitesse {value} %"
  humidity: "humidité {value} %"
  volume_level: "volume {value} %"
  volume_step: "volume {value}"
  other: "{value}"
things:
  lights: les lumières
  devices: les appareils
  in: "{things} ({place})"
step_separator: " ; "
