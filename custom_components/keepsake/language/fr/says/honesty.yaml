done: "C'est fait."
looked: "J'ai cherché, mais l'assistant n'a rien eu à en dire."
unsure: "L'assistant s'est interrompu en cours de route, donc je ne sais pas si cela a été fait."
nothing_done: "L'assistant n'a pas réussi à utiliser ses outils, donc rien n'a été fait."
partly_done: "L'assistant en a fait une partie, et n'a pas réussi à faire le reste."
failed: "Cela n'a pas marché : {reason}."
failed_for: "Cela n'a pas marché pour {target} : {reason}."
reasons:
  argument: "la demande ne correspond à rien que je puisse faire ou atteindre"
  permission: "je n'en ai pas le droit"
  environment: "l'appareil ou le service a signalé une erreur"
  network: "l'appareil ou le service n'a pas répondu"
  result: "le résultat n'est pas celui demandé"
corrections:
  saved: "Pour être clair, je ne l'ai pas enregistré. Dites « retiens que … » et je le ferai."
  forgotten: "Pour être clair, je n'ai rien effacé de ma mémoire. Dites « oublie … » et je le ferai."
  created: "Pour être clair, je n'ai rien créé ni configuré."
  operated: "Pour être clair, je n'ai rien changé dans la maison."
  reminded: "Pour être clair, je n'ai programmé aucun rappel. Dites « rappelle-moi de … à … » et je le ferai."
  changed: "Pour être clair, je n'ai rien modifié."
log:
  tool: "L'outil {tool} a échoué : {failure}"
  agent: "{agent} n'a pas répondu : {failure}"
  failures:
    argument: un argument incorrect
    permission: pas d'autorisation
    environment: une erreur de son côté
    network: un problème de réseau
    result: un résultat inutilisable
