title: Rappel
briefing: Rappels
someone: quelqu'un
set:
  reminder:
    you: "Je vous le rappellerai {when} : {text}."
    everyone: "Je le rappellerai à tout le monde {when} : {text}."
    other: "Je le rappellerai à {name} {when} : {text}."
  message:
    you: "Je vous le dirai {when} : {text}."
    everyone: "Je le dirai à tout le monde {when} : {text}."
    other: "Je le dirai à {name} {when} : {text}."
  counts_from_last: "Je compte à partir de la dernière fois, alors dites-moi quand vous le refaites."
  already_so: "C'est déjà le cas, donc ce sera pour la prochaine fois."
  state_unknown: "Home Assistant n'a pas de nouvelles pour {name} en ce moment, et le rappel ne viendra que lorsqu'il en aura."
where:
  here: "Je le dirai ici."
  here_or_phone: "Je le dirai ici, ou je vous l'enverrai si vous n'êtes pas là."
  targets: "Il arrivera par {targets}."
  notifications: "les notifications de Home Assistant"
  nowhere: "Je n'ai ni téléphone ni discussion pour joindre {name}. Je peux seulement annoncer que quelque chose attend, et le garder dans le panneau Keepsake."
when:
  now: tout de suite
  over: déjà échu
  arrive_home: {you: quand vous rentrerez, other: "quand {name} rentrera"}
  leave_home: {you: quand vous quitterez la maison, other: "quand {name} quittera la maison"}
  arrive: {you: "quand vous arriverez à « {place} »", other: "quand {name} arrivera à « {place} »"}
  leave: {you: "quand vous quitterez « {place} »", other: "quand {name} quittera « {place} »"}
  state: "quand {name} sera à l'état {state}"
  not_before: "{when}, mais au plus tôt {start}"
  device:
    "on": "quand {name} s'allumera"
    "off": "quand {name} s'éteindra"
    open: "quand {name} s'ouvrira"
    closed: "quand {name} se fermera"
    locked: "quand {name} se verrouillera"
    unlocked: "quand {name} se déverrouillera"
    started: "quand {name} démarrera"
    finished: "quand {name} aura fini"
    charged: "quand {name} aura fini de charger"
delivered:
  reminder: {plain: "Rappel : {text}", from: "Rappel envoyé par {sender} : {text}"}
  message: {plain: "Message : {text}", from: "Message laissé par {sender} : {text}"}
  again: "C'est de nouveau le moment : {text}. La dernière fois, c'était {day}."
  for: "Pour {name}. {said}"
  late: "Ceci arrive en retard : c'était prévu {time}."
  missed: "Ceci arrive en retard : Home Assistant était arrêté à ce moment-là."
  removed: "Ce que ce rappel attendait a été supprimé de Home Assistant."
  notice: "Quelque chose attend {name}. Ouvrez Keepsake, ou demandez-lui « est-ce que j'ai des messages ? »."
buttons:
  done: Fait
  snooze: Reporter
  finished: "C'est fait."
  snoozed: "Il reviendra {when}."
  gone: "Ce rappel est terminé."
  not_yours: "Ce rappel est celui de quelqu'un d'autre."
line:
  own: "{text}, {when}"
  other: "{text}, pour {name}, {when}"
  more: "et {count} de plus"
  separator: " ; "
list: {one: "Il y a un rappel : {reminders}.", other: "Il y a {count} rappels : {reminders}."}
none: "Il n'y a aucun rappel."
none_such: "Je ne trouve pas ce rappel."
cancelled: "J'ai annulé {text}."
cancelled_all: "J'ai annulé {count} rappels."
moved: "Le rappel {text} viendra maintenant {when}."
done:
  once: "J'ai marqué {text} comme fait."
  repeat: "J'ai marqué {text} comme fait. Le prochain rappel viendra {when}."
dropped: "D'accord, je ne l'ai pas programmé."
messages:
  none: "Il n'y a aucun message."
  more: "Redemandez pour la suite : il en reste {count}."
  only_shared: "D'autres pourraient écouter ici. Pour les messages privés, demandez depuis votre téléphone ou votre discussion privée."
ask:
  who: "Qui est « {name} » : {names} ?"
  speaker: "Qui parle : {names} ?"
  which: "Il y a {reminders}. Duquel parlez-vous ?"
  cancel_all: "Dois-je annuler les {count} rappels ?"
  share: "Cela semble privé, mais je ne sais pas qui parle, donc tout le foyer pourrait le voir et l'entendre. Dois-je le programmer quand même ?"
  forget: "J'ai le rappel {text}. Dois-je l'oublier définitivement ?"
refused:
  unknown_device: "Je ne vois aucun appareil nommé « {name} ». Il doit être exposé à Assist."
  ambiguous_entity: "Plusieurs appareils s'appellent « {name} », donc je ne peux pas attendre cela."
  reminder_unwatchable: "« {name} » ne signale pas cela, donc je ne peux pas l'attendre."
  unknown_place: "Je ne sais pas où est « {name} ». Ce doit être une zone de Home Assistant."
  reminder_nobody: "Home Assistant n'a encore aucune personne, donc je ne sais pas de qui il s'agit."
  reminder_secret: "Je ne l'ai pas programmé, car il semble contenir un mot de passe ou un code. Redites-le sans cela."
  reminder_clock: "Je ne l'ai pas programmé, car l'horloge de Home Assistant semble fausse. Paramètres → Corrections en dit plus."
  reminder_passed: "Ce moment est passé, donc je ne l'ai pas programmé."
  reminder_never: "Cette répétition n'arriverait jamais, donc je ne l'ai pas programmée."
  reminders_too_fast: "On ne peut pas programmer plus de {limit} rappels par heure. Réessayez plus tard."
  too_many_reminders: "Il n'y a pas de place pour plus de {limit} rappels. Annulez-en d'abord quelques-uns."
  too_long: "Un rappel fait au plus {limit} caractères."
  unknown_reminder: "Ce rappel n'existe plus."
kin_fact: "Pour moi, {kin}, c'est {name}"
