fields:
  tone: Ton
  behavior_rules: Règles de conduite
  name: Nom
  mission: Mission
  values: Valeurs
  habits: Habitudes
  detected_patterns: Tendances
  pending_items: Sujets en cours
  automation_suggestions: Suggestions
  response_style: Style de réponse
  preferred_temperature: Température préférée
  interests: Centres d'intérêt
  observed_patterns: Tendances
of_profile: "{field} ({name})"
changes:
  added: "{field} : ajout de « {after} »"
  removed: "{field} : retrait de « {before} »"
  altered: "{field} : « {before} » devient « {after} »"
  fading: "Une habitude s'estompe : {after}"
  resumed: "Une habitude est de retour : {after}"
  drifted: "Une habitude s'est décalée : {after}"
  faded: "Estompé, faute d'avoir été évoqué : « {before} »"
  returned: "De nouveau utilisé : « {after} »"
  merged: "Fusionné avec son doublon : « {before} »"
  merged_into: "Fusion : « {before} » disait la même chose que « {after} », qui reste"
  restored: "De nouveau un souvenir à part : « {after} »"
  noted: "Ajouté à l'expérience : « {after} »"
  withdrawn: "Retiré de l'expérience : « {before} »"
causes:
  first: Les fichiers avant le premier bilan hebdomadaire
  by_hand: Modification à la main
  weekly_compile: Bilan hebdomadaire
  approval: Une décision sur la personnalité
  rollback: "Retour à la version {restored}"
  undo: "La version {undid} a été annulée"
summary:
  one: 1 changement
  other: "{count} changements"
record: "Version {version} : {cause} ({summary})"
reasons:
  no_answer: Le modèle n'a pas donné de réponse utilisable pour cette partie de la semaine.
  unread: La semaine était trop longue, donc ses plus anciennes entrées n'ont pas été lues.
  shape: Cette modification est mal formée.
  out_of_reach: Seule une personne peut modifier cela.
  ownership: Cela ferait passer quelque chose d'un habitant à quelqu'un d'autre.
  size: Le texte est trop long, ou la réponse contient trop de modifications.
  secret: Le texte contient un mot de passe, un code ou un jeton.
  evidence: Elle ne cite pas assez d'entrées de cette semaine.
  unsupported: Les entrées citées ne disent pas cela.
  already_there: Le fichier le dit déjà.
  not_there: Il n'y a rien de tel à retirer.
  edited_by_hand: Une personne l'a écrit, modifié ou retiré, et sa version prévaut.
  broken_file: Il faut d'abord corriger le fichier. Voyez Paramètres, Corrections.
  too_many: Ce fichier a déjà eu ses modifications de la semaine.
experience: "Problème récurrent : {problem}"
suggestion: "À automatiser : {habit}"
why: "Une habitude : {habit} ({evidence})"
persona:
  why: D'après ce que le foyer a dit cette semaine.
  invalid: Ce changement de personnalité n'est pas possible.
  unwritable: soul.json ne peut pas être modifié avant d'être corrigé. Voyez Paramètres, Corrections.
  behavior_rules:
    title: Une nouvelle règle de conduite
    summary: "L'assistant suivra cette règle dans chaque conversation : « {text} »"
    undo: Annulez cette décision, ou supprimez la règle de soul.json.
  tone:
    title: Un nouveau ton
    summary: "Le ton que vous avez écrit pour l'assistant sera remplacé par : « {text} »"
    undo: Annulez cette décision, ou modifiez le ton dans soul.json.
contradiction:
  question: "Deux de mes souvenirs se contredisent.\nL'ancien : « {older} »\nLe récent : « {newer} »\nLequel est juste ? Vous pouvez aussi me dire d'oublier le mauvais."
  buttons: {older: L'ancien, newer: Le récent, both: Les deux}
  chosen: "Merci. Je m'en tiens à « {text} »"
  kept: D'accord, je garde les deux.
  not_yours: Seule la personne à qui sont ces souvenirs peut répondre.
  gone: L'un des deux a changé depuis ma question, donc je les ai laissés tels quels.
report:
  title: Votre semaine avec Keepsake
  learned: "Appris :"
  changed: "Modifié :"
  suggested: "Suggéré, en attente d'une décision :"
  failures: "Problèmes récurrents :"
  failure: "{problem} ({times} fois)"
  more: "et {count} de plus"
  undo: "Ceci est la version {version}. Le panneau Keepsake montre chaque changement, et permet de revenir en arrière."
  faded:
    one: Un souvenir s'est estompé, faute d'avoir été évoqué.
    other: "{count} souvenirs se sont estompés, faute d'avoir été évoqués."
  returned:
    one: Un souvenir estompé est revenu.
    other: "{count} souvenirs estompés sont revenus."
  merged:
    one: Un doublon a été fusionné.
    other: "{count} doublons ont été fusionnés."
