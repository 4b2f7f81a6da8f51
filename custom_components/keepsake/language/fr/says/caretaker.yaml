kinds:
  safety: alerte de sécurité
  threshold: limite dépassée
  left_open: ouverture prolongée
  left_on: toujours en marche
  low_battery: piles faibles
  freezing: risque de gel
  entry: entrée dans la maison vide
  too_warm: température trop haute
  problem: problèmes
  unavailable: indisponible
  integration_down: pannes
  silent: sans nouvelles
  unusual_hour: activité à des heures inhabituelles
  unusual_value: mesures inhabituelles
  error: erreurs
  own_error: erreurs
  automation_error: erreurs
  provider_outage: pannes
  update: mises à jour
mute:
  kind: "{name} ({kind})"
  until: "{what} (jusqu'à {time})"
chat:
  muted: "Je ne vous parlerai plus de ceci : {name}. Pour revenir en arrière, dites « parle-moi à nouveau de … »."
  snoozed: "Je ne mentionnerai pas {name} pendant une journée."
  safety: "Je continuerai à vous prévenir pour {name} : les alertes de sécurité ne se mettent pas en sourdine."
  unmuted: "Je vous préviendrai de nouveau pour {name}."
  list: "En sourdine : {mutes}."
  none: "Rien n'est en sourdine."
guests: "Le mode invité est activé, donc je ne lis pas de souvenirs ici."
alert:
  memory: "Vous m'avez dit : {memory}"
  safety_title: "Alerte de sécurité"
  more: "Et {count} de plus, à voir dans le panneau Keepsake."
buttons:
  ok: "Compris"
  snooze: "Pas aujourd'hui"
  never: "Plus jamais"
  undo: "Annuler"
pressed:
  noted: "C'est noté. Je n'en reparlerai que si cela s'aggrave."
  snoozed: "En sourdine pour une journée."
  which: "De quoi ne dois-je plus jamais parler ?"
  muted: "En sourdine : {what}."
  undone: "Ce n'est plus en sourdine."
  stale: "Ce bouton n'est plus valable."
  unsaved: "Je n'ai pas pu l'enregistrer. Voyez Paramètres → Corrections."
briefing:
  attention: "À vérifier"
  earlier: "Plus tôt aujourd'hui"
  over: "{name} ({kind}) : retour à la normale à {time}."
  unusual: "Inhabituel"
  unusual_many: "Inhabituel pour l'heure : {names}."
  health: "État"
  open: "Toujours en cours : {names}."
  other_errors: {one: "Le journal contient une autre erreur ({names}).", other: "Le journal contient {count} autres erreurs ({names})."}
  updates: "Mises à jour"
  updates_many: "À installer : {names}."
doing:
  caretaker: en vérifiant la maison
  briefing: en rédigeant le briefing
  weekly: en faisant le bilan de la semaine
  habits: en cherchant des habitudes
  approvals: en appliquant une décision
  automations: en gérant une automatisation
  search: en cherchant dans sa mémoire
  recall: en cherchant dans sa mémoire
  dialogue: en répondant dans une conversation
  conversation: en répondant dans une conversation
  channels: en envoyant un message
  panel: en affichant son panneau
  memory: en lisant ou en enregistrant sa mémoire
  scheduler: en exécutant une tâche planifiée
working: en faisant son travail
