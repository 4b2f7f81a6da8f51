settings: "Les réglages de Keepsake ont changé : {names}"
from_to: "{name}, de {before} à {after}"
separator: " ; "
other_setting: un autre réglage
decimal_mark: ","
values:
  "on": activé
  "off": désactivé
  unset: non défini
files:
  soul: La personnalité de l'assistant a changé
  users: Les profils des habitants ont changé
  insights: Les habitudes, les tendances ou les sujets en cours ont changé
  guidelines: Les règles de la maison ont changé
  monitored_entities: La liste des appareils surveillés a changé
  rules: Les commandes apprises ont été modifiées à la main
  reminders: Les rappels ont été modifiés à la main
  banks: Des souvenirs ont été modifiés à la main
  daily: Le journal d'une journée a été modifié à la main
  archive: Le journal d'une journée passée a été modifié à la main
  other: Un fichier du dossier de mémoire a été modifié à la main
