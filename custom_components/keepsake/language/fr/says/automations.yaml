title:
  create: Ajouter l'automatisation « {name} »
  update: Modifier l'automatisation « {name} »
  enable: Activer l'automatisation « {name} »
  disable: Désactiver l'automatisation « {name} »
  remove: Supprimer l'automatisation « {name} »
summary:
  create: "{new}"
  update: "Désormais :\n{new}\n\nJusqu'ici :\n{old}"
  enable: "Ceci se produira de nouveau :\n{new}"
  disable: "Ceci s'arrêtera jusqu'à sa réactivation :\n{old}"
  remove: "Ceci ne se produira plus :\n{old}"
  unreadable: (Home Assistant ne comprend pas cette automatisation telle qu'elle est écrite.)
  hidden: (Elle fait appel à des entités qui ne sont pas exposées à Assist.)
undo:
  create: Le bouton Annuler, dans les Décisions de Keepsake, la supprime.
  update: Le bouton Annuler, dans les Décisions de Keepsake, rétablit la version précédente.
  enable: Le bouton Annuler, dans les Décisions de Keepsake, la désactive de nouveau.
  disable: Le bouton Annuler, dans les Décisions de Keepsake, la réactive.
  remove: Le bouton Annuler, dans les Décisions de Keepsake, la rétablit.
needs_include: >-
  Elle démarrera quand configuration.yaml contiendra la ligne qui charge les automatisations de Keepsake.
  Keepsake peut l'ajouter pour vous, sous Paramètres → Système → Corrections.
list:
  help: Lister ou modifier mes automatisations
  none: Je ne m'occupe encore d'aucune automatisation. Dites-moi ce qui doit se passer, et quand.
  heading: "Les automatisations dont je m'occupe :"
  enabled: "{name} (activée)"
  disabled: "{name} (désactivée)"
  unloaded: "{name} (non chargée)"
  usage: "Pour en changer une : /automations enable, disable ou remove, puis son nom. Pour en ajouter ou en modifier une, il suffit de me le dire."
warning:
  sensitive: Cela touche à la sécurité de votre maison ({names}). Vérifiez bien. Cela ne s'approuve pas à la voix.
  unknown_reach: Un modèle choisit ce qu'elle fait, donc elle pourrait aussi atteindre les serrures et les alarmes. Cela ne s'approuve pas à la voix.
  open_target: "Un modèle choisit sur quoi elle agit. Cela peut donc être : {kinds}."
  duplicate: « {name} » le fait déjà à peu près au même moment.
  own_loop: Elle modifie {entity}, qui la déclenche aussi. Elle risque donc de se relancer sans fin.
  loop: Elle déclenche « {name} », qui la redéclenche par {entity}. Elles risquent de tourner en boucle.
  conflict: « {name} » fait autre chose avec {entity} à peu près au même moment.
  reversed: Elle déclenche « {name} », qui remet aussitôt {entity} comme avant.
  shared: « {name} » commande aussi {entity}, en sens inverse. L'une peut défaire l'autre.
policy:
  action: La politique du foyer n'autorise pas l'action {name}.
  trigger: La politique du foyer n'autorise pas les déclencheurs {name}.
  entity: La politique du foyer n'autorise pas les automatisations à agir sur {name}.
  event: La politique du foyer n'autorise pas l'émission d'événements.
  templated: La politique du foyer n'autorise pas un modèle à choisir une action, un script ou une scène. Donnez son nom, ou écrivez un domaine sans risque avant le modèle, comme light.turn_ ou notify.
  unreadable: Je ne peux pas lire ses étapes, ni donc les vérifier.
  through: "Dans « {name} » : {breach}"
refused:
  no_config: "`config` manque : indiquez les déclencheurs et les actions de l'automatisation."
  no_id: "`id` manque : indiquez l'identifiant ou le nom de l'automatisation."
  not_a_mapping: "`config` doit être une automatisation avec `triggers` et `actions`, sous forme de dictionnaire, de YAML ou de JSON."
  several: "`config` contient plusieurs automatisations. Proposez-en une à la fois."
  syntax: "`config` n'est ni du YAML ni du JSON ({detail})."
  tag: "`config` ne peut pas utiliser de balises YAML comme {tag}."
  too_large: "`config` dépasse 64 Ko, en comptant ce que ses alias représentent."
  too_deep: "`config` a plus de 20 niveaux d'imbrication."
  repeated_key: "`config` donne `{name}` deux fois au même endroit."
  value: "`config` contient une valeur impossible dans une automatisation : {value}"
  masked: "`config` contient {mask} là où un code ou un mot de passe a été masqué. Donnez la vraie valeur."
  blueprint: Un blueprint peut changer après son approbation. Écrivez les déclencheurs et les actions.
  empty: Il faut au moins un déclencheur et une action dans une automatisation.
  invalid: "Home Assistant rejette cette automatisation : {detail}"
  try: "{problem} Ce qui s'en approche : {close}"
  no_entity: L'entité {name} n'existe pas.
  no_exposed_entity: Aucune entité {name} n'est exposée à Assist.
  no_action: L'action {name} n'existe pas.
  no_device_id: L'appareil {name} n'existe pas.
  no_area_id: Aucune pièce n'a l'identifiant {name}.
  no_floor_id: Aucun étage n'a l'identifiant {name}.
  no_label_id: Aucun libellé n'a l'identifiant {name}.
  no_state: "{name} n'a jamais l'état « {state} ». États possibles : {possible}"
  reaches_hidden: La cible de l'action {action} peut inclure des entités non exposées à Assist. Nommez les entités une par une.
  reads_hidden: "Le modèle {template} pourrait lire des entités non exposées à Assist. Écrivez l'identifiant de chaque entité, comme dans states('sensor.outside')."
  hears_hidden: Ce déclencheur d'événement capterait aussi des entités non exposées à Assist. Utilisez un déclencheur d'état.
  wrong_domain: "{action} n'a aucun effet sur {name}. Utilisez {right}."
  nothing_there: La cible de l'action {action} ne contient rien sur quoi agir.
  bad_data: "{action} échouerait : {detail}"
  not_ours: "Je ne m'occupe d'aucune automatisation « {name} », et je ne modifie jamais celles du foyer. Parmi les miennes : {close}"
  none_yet: Je ne m'occupe encore d'aucune automatisation, et je ne modifie jamais celles du foyer.
  ambiguous: "Plusieurs automatisations s'appellent « {name} ». Donnez l'identifiant : {close}"
  unchanged: L'automatisation est déjà exactement ainsi.
  exists: Cette automatisation a été ajoutée entre-temps.
  gone: Cette automatisation n'existe plus.
  uses_hidden: « {name} » utilise des entités non exposées à l'assistant. Modifiez-la avec l'action keepsake.manage_automations, ou annulez-la dans le panneau Keepsake.
  already_enabled: « {name} » est déjà activée.
  already_disabled: « {name} » est déjà désactivée.
  changed_since: Elle a été modifiée entre-temps, et je n'écrase pas les modifications.
  not_loaded: Home Assistant n'a pas chargé l'automatisation.
  still_loaded: Home Assistant exécute encore une automatisation de même identifiant, venue d'un autre fichier.
  reload_failed: Home Assistant n'a pas pu recharger les automatisations ({detail}).
  file_broken: "{file} est illisible ({detail}). Je n'y ai pas touché."
  file_not_a_list: "{file} doit être une liste d'automatisations, chacune commençant par un tiret. Je n'y ai pas touché."
  file_entangled: D'autres entrées du fichier {file} dépendent de celle-ci ou ont le même identifiant. Modifiez-le à la main.
  file_too_large: "{file} dépasserait 2 Mo."
  file_unwritable: "Impossible d'écrire {file} ({detail})."
  config_broken: "La configuration contient déjà une erreur, donc je n'y ai pas touché : {detail}"
  config_rejected: "La vérification de la configuration a échoué, donc j'ai remis configuration.yaml comme avant : {detail}"
  config_unusual: "Je ne peux pas compléter ce configuration.yaml sans risque. Ajoutez vous-même cette ligne : {line}"
backtest:
  ran: Sur {period}, elle se serait exécutée {times}.
  ran_by_hand: Sur {period}, elle se serait exécutée {times}, dont {by_hand} à moins de 10 minutes du même geste fait à la main.
  ran_alone: Sur {period}, elle se serait exécutée {times}, jamais à moins de 10 minutes du même geste fait à la main.
  never: Sur {period}, elle ne se serait jamais exécutée.
  at_most: Sur {period}, elle se serait déclenchée {times}, mais je ne sais pas si ses conditions étaient remplies.
  unsure: Elle s'est aussi déclenchée {times} sans que je sache si ses conditions étaient remplies.
  days: {one: la dernière journée, other: "les {count} derniers jours"}
  hours: les quelques heures d'historique disponibles
  times: {one: une fois, other: "{count} fois"}
  impossible: Je n'ai pas pu l'essayer sur le passé.
  no_history: Je n'ai pas pu l'essayer sur le passé, faute d'historique enregistré.
  too_much: Je n'ai pas pu l'essayer sur le passé, car elle implique trop de changements.
  no_trigger: Ce déclencheur ne peut pas être rejoué et n'est pas compté ({trigger}).
  no_condition: Cette condition ne peut pas être rejouée ({condition}).
  not_recorded: Ce qu'elle doit savoir sur {name} n'est pas enregistré.
  own_effect: Elle modifie aussi {name}, qu'elle consulte. L'essai s'appuie sur ce qui s'est vraiment passé.
  overlap: Elle ignore les déclencheurs pendant qu'elle attend, donc elle se serait peut-être exécutée moins souvent.
describe:
  when: "Quand : {triggers}"
  only_if: "Seulement si : {conditions}"
  then: "Alors :"
  name: "{action} : {triggers}"
  never: jamais, car tous les déclencheurs sont désactivés
  starts_on: Elle est activée à chaque démarrage de Home Assistant, même si quelqu'un l'a désactivée.
  starts_off: Elle est désactivée à chaque démarrage de Home Assistant.
  variables: "Variables : {values}"
  trigger_variables: "Variables des déclencheurs : {values}"
  also: "Autres réglages : {values}"
  mode:
    restart: Si elle est déclenchée pendant son exécution, elle s'arrête et recommence.
    queued: Si elle est déclenchée pendant son exécution, la nouvelle exécution attend son tour ({max} au plus en tout).
    parallel: Si elle est déclenchée pendant son exécution, les exécutions se font en parallèle ({max} au plus).
  disabled: désactivé, donc ignoré
  enabled_if: "ignoré sauf dans ce cas : {conditions}"
  despite_errors: en continuant même en cas d'échec
  timeout:
    go_on: pendant {value} au plus, puis continuer quand même
    stop: pendant {value} au plus, sinon s'arrêter là
  state_of: l'état de « {subject} »
  value_template: ce que le modèle {attribute} tire de « {subject} »
  compare:
    eq: "{subject} vaut {value}"
    ne: "{subject} ne vaut pas {value}"
    gt: "{subject} dépasse {value}"
    gteq: "{subject} vaut au moins {value}"
    lt: "{subject} est en dessous de {value}"
    lteq: "{subject} vaut au plus {value}"
    available: "{subject} est disponible"
    hour: l'heure
    whole: sans décimales
    fallback: "{value} à défaut de nombre"
  or: " ou "
  or_clause: " ; ou "
  quote: « {text} »
  with_settings: "{text} ({settings})"
  attribute: "{attribute} ({subject})"
  lasting: "{text} pendant {duration}"
  on_days: "{text} le {days}"
  weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  hours: {one: "{amount} heure", other: "{amount} heures"}
  minutes: {one: "{amount} minute", other: "{amount} minutes"}
  seconds: {one: "{amount} seconde", other: "{amount} secondes"}
  sunrise: l'heure du lever du soleil
  sunset: l'heure du coucher du soleil
  earlier: "{duration} avant {event}"
  later: "{duration} après {event}"
  limit_above: au-dessus de {above}
  limit_below: en dessous de {below}
  limit_above_below: entre {above} et {below}
  trigger:
    anything: "{subject} change, même d'un détail"
    becomes: "ceci devient vrai : {conditions}"
    sun: à {moment}
    time: à {times}
    state: "{subject} change"
    from: "{text} depuis l'état {states}"
    not_from: "{text} depuis tout autre état que {states}"
    to: "{text} vers l'état {states}"
    not_to: "{text} vers tout autre état que {states}"
    numeric: "{subject} passe {limits}"
    sentence: quelqu'un dit {commands}
    template: le modèle {template} devient vrai
    enter: "{subject} entre dans la zone {zone}"
    leave: "{subject} quitte la zone {zone}"
    start: Home Assistant démarre
    shutdown: Home Assistant s'arrête
    other: le déclencheur {kind} s'active
    other_of: le déclencheur {kind} s'active pour {subject}
  condition:
    always: toujours
    and: ({conditions})
    or: ({conditions})
    not: non ({conditions})
    state: {one: "{subject} est à l'état {states}", other: "{subject} sont à l'état {states}"}
    numeric: "{subject} est {limits}"
    after: on est après {after}
    before: on est avant {before}
    between: on est entre {after} et {before}
    days: on est {days}
    template: le modèle {template} est vrai
    trigger: elle a été déclenchée par {ids}
    zone: "{subject} est dans la zone {zone}"
    is_up: le soleil est levé
    is_set: le soleil est couché
    other: la condition {kind} est remplie
    other_of: la condition {kind} est remplie pour {subject}
  kind:
    time_pattern: l'heure correspond à un motif
    turned_on: "{subject} s'allume"
    turned_off: "{subject} s'éteint"
    is_on: "{subject} est en marche"
    is_off: "{subject} est à l'arrêt"
    opened: "{subject} s'ouvre"
    closed: "{subject} se ferme"
  target:
    device_id: l'appareil {name}
    area_id: la pièce {name}
    floor_id: l'étage {name}
    label_id: le libellé {name}
    everything: toute la maison
    templated: ce que choisit le modèle {template}
    any_of: un élément parmi {target}
    limited: "{kind} ({target})"
  domain:
    light: les lumières
    switch: les interrupteurs
    fan: les ventilateurs
    cover: les volets et ouvrants
    lock: les serrures
    valve: les vannes
    alarm_control_panel: les alarmes
    climate: les thermostats
    media_player: les lecteurs multimédias
    homeassistant: tout
  step:
    if: "Si {conditions} :"
    otherwise: "Sinon :"
    choose: "Suivre le premier cas qui s'applique :"
    parallel: "En même temps :"
    sequence: "Dans l'ordre :"
    repeat_count: "Répéter {value} fois :"
    repeat_for_each: "Pour chaque élément parmi {value} :"
    repeat_while: "Répéter tant que {value} :"
    repeat_until: "Répéter jusqu'au moment où {value} :"
    condition: Continuer seulement si {conditions}
    delay: Attendre {value}
    wait_for_trigger: "Attendre ceci : {value}"
    wait_template: Attendre le moment où {value}
    variables: Définir des variables ({value})
    unknown: Faire une étape d'un autre type
    event: Émettre l'événement {value}
    stop: Arrêter
    set_conversation_response: Répondre {value}
  action:
    plain: Exécuter l'action {action}
    aimed: Exécuter l'action {action} sur {target}
    templated: Exécuter l'action que choisit le modèle {action}
    notify: Envoyer {message} à {target}
    templated_on: Exécuter l'action que choisit le modèle {action}, sur {target}
    script: Exécuter le script {target}
  verb:
    turn_on: Allumer {target}
    turn_off: Éteindre {target}
    toggle: Basculer {target}
    scene_turn_on: Activer la scène {target}
    script_turn_on: Lancer le script {target}, sans l'attendre
    open_cover: Ouvrir {target}
    close_cover: Fermer {target}
    open_valve: Ouvrir {target}
    close_valve: Fermer {target}
    lock_open: Ouvrir le loquet ({target})
    lock: Verrouiller {target}
    unlock: Déverrouiller {target}
    alarm_disarm: Désarmer {target}
    alarm_arm_away: Armer {target} en mode absence
    alarm_arm_home: Armer {target} en mode présence
    alarm_arm_night: Armer {target} en mode nuit
    press: Appuyer sur {target}
    media_play: Lancer la lecture sur {target}
    media_pause: Mettre en pause {target}
    set_temperature: Régler {target}
    set_hvac_mode: Régler {target}
    set_cover_position: Régler {target}
    set_value: Régler {target}
    select_option: Régler {target}
    volume_set: Régler {target}
  setting:
    brightness_pct: luminosité {value} %
    temperature: à {value}°
    position: position {value} %
    brightness: luminosité {value} sur 255
    transition: fondu de {value} s
    rgb_color: couleur {value} en rouge, vert et bleu
    color_name: couleur {value}
    color_temp_kelvin: température de couleur {value} K
    volume_level: volume {value} sur 1
