# A device's name may have either gender, so no adjective agrees with it.
point: ","
more: "{count} de plus"
moment:
  today: "{time}"
  yesterday: "{time} hier"
  earlier: "{days} jours"
safety:
  smoke: "Fumée détectée : {name}."
  gas: "Gaz détecté : {name}."
  carbon_monoxide: "Monoxyde de carbone détecté : {name}."
  leak: "Fuite d'eau détectée : {name}."
  alarm: "L'alarme s'est déclenchée : {name}."
above: "{name} est à {value}, au-dessus de votre limite de {limit}."
below: "{name} est à {value}, en dessous de votre limite de {limit}."
left_open: "{name} est en position ouverte depuis {since}."
left_unlocked: "{name} est en position déverrouillée depuis {since}."
left_on: "{name} est toujours en marche, et il n'y a personne à la maison."
odd_hour:
  opened: "{name} : ouverture à une heure inhabituelle pour cette maison ({when})."
  unlocked: "{name} : déverrouillage à une heure inhabituelle pour cette maison ({when})."
  used: "{name} : activité à une heure inhabituelle pour cette maison ({when})."
odd_value: "{name} est à {value}. À cette heure, c'est d'habitude entre {low} et {high}."
too_warm: "{name} : température trop haute, {value}."
freezing: "{name} est à {value}. Les canalisations pourraient y geler."
entry:
  door: "{name} : ouverture ({when}) alors qu'il n'y a personne à la maison."
  movement: "{name} : ouverture ({when}), et {sensor} a détecté un mouvement, alors qu'il n'y a personne à la maison."
often_wet: "{name} détecte de l'eau. C'est fréquent, donc j'y vois un capteur de pluie."
battery_low: "Pile faible : {name}."
battery_at: "Pile faible : {name} est à {value}."
problem: "{name} signale un problème."
jammed: "{name} signale un blocage."
unavailable:
  device: "{name} est indisponible depuis {since}."
  integration: "{name} semble en panne : {names} sont indisponibles."
  several: "{names} sont indisponibles."
silent:
  device: "{name} n'a rien transmis depuis {since}, ce qui est inhabituel."
  integration: "{name} ne donne plus de nouvelles : {names} ne transmettent plus rien."
  several: "{names} ne transmettent plus rien."
update: "{name} peut passer à la version {version}."
error:
  times: {one: une fois, other: "{count} fois"}
  home: "Nouvelle erreur ({name}), {times} : {sample}"
  chronic: "Erreur récurrente ({name}), {times} : {sample}"
  keepsake: "Keepsake lui-même a échoué {doing}, {times} : {sample}"
  automation: "L'automatisation « {name} », créée par Keepsake, a échoué {times} : {sample}"
  run:
    automation: "L'automatisation « {name} » a échoué {times} : {sample}"
    script: "Le script « {name} » a échoué {times} : {sample}"
  provider: "{name} a eu du mal à répondre. Cela vient de ce service ou de la connexion."
  fix: "Ce qui avait aidé : {fix}"
