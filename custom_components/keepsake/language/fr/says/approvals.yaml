card:
  reason: "Pourquoi : {reason}"
  touches: "Cela concerne : {names}."
  more: "{count} de plus"
  if_ignored: "Sans approbation, la proposition expire et rien ne change. Date limite : {day}."
outcome:
  pending: "En attente d'un administrateur : {title}."
  approved: "Approuvé : {title}. {result}"
  applying: "En cours : {title}."
  applied: "C'est fait : {title}."
  declined: "Refusé : {title}. Rien n'a changé."
  expired: "Expiré : {title}. Rien n'a changé."
  failed: "Non effectué : {title}. {result}"
  undoing: "Annulation en cours : {title}."
  undone: "Annulé : {title}."
rolled_back: "{failure} Tout est revenu comme avant."
not_rolled_back: "{failure} Je n'ai pas non plus pu tout remettre en l'état : {trouble}"
unexpected: Une erreur inattendue s'est produite ({error}). Les détails sont dans le journal de Home Assistant.
refused:
  not_admin: Seul un administrateur peut en décider.
  not_found: Cette proposition n'existe plus.
  unknown_kind: Keepsake ne peut pas traiter une proposition du type « {kind} » pour le moment.
  declined_before: Un administrateur l'a déjà refusée. Il peut la rouvrir dans les Décisions de Keepsake.
  too_many: "{count} propositions attendent déjà. Un administrateur doit d'abord en trancher quelques-unes."
  altered: La proposition n'est pas celle qui a été montrée, donc l'approbation ne compte pas.
  outdated: Ce qu'elle changerait n'est plus ce qui a été montré, donc l'approbation ne compte pas. Proposez-la à nouveau.
  not_by_voice: Cela ne s'approuve pas à la voix. Un administrateur peut le faire dans les Décisions de Keepsake ou sur Telegram.
  not_undoable: Il n'y a rien à annuler pour cette proposition.
  not_reopenable: Cette proposition ne peut pas être rouverte.
  undo_failed: Je n'ai pas pu l'annuler. {failure}
  gave_up: Cela a échoué deux fois. Ne réessayez pas, et expliquez à la personne ce qui n'a pas marché.
policy:
  broken: "Rien ne peut être proposé ni approuvé tant que la politique de guidelines.json n'est pas corrigée : {mistake}"
  unknown: aucun réglage ne s'appelle {name}.
  flag: "{name} doit valoir true ou false."
  days: "{name} doit être un nombre entier de 1 à 365."
  list: "{name} doit être une liste de textes."
button:
  approve: Approuver
  decline: Refuser
  undo: Annuler
  not_admin: Seul un administrateur peut en décider. Associez ce compte Telegram à la personne d'un administrateur dans les options de Keepsake.
notice:
  count: "{count}, dans les Décisions de Keepsake"
  title: Keepsake attend une décision
  decide: Approuver ou refuser
  where: "Décidez dans Home Assistant : {link}"
briefing: En attente d'une décision
chat:
  ask: Rien n'a encore changé. Approuvez-vous ?
  for_admin: Rien n'a encore changé. Un administrateur doit l'approuver, dans les Décisions de Keepsake ou sur Telegram.
  spoken: "{title} : un administrateur doit d'abord l'approuver, sous Décisions dans le panneau Keepsake."
  more:
    one: Une autre proposition attend. Demandez-moi « qu'est-ce qui est en attente ? » pour la voir.
    other: "{count} autres propositions attendent. Demandez-moi « qu'est-ce qui est en attente ? » pour les voir."
  nothing: Rien n'attend de décision.
  ask_undo: "Le dernier changement était : {title}. Dois-je l'annuler ?"
  nothing_to_undo: Il n'y a aucun changement d'automatisation que je puisse annuler.
