files:
  well: "Tous les fichiers de mémoire sont accessibles en lecture et en écriture."
  broken: "{problems}"
  remedy: "Paramètres → Corrections indique chaque fichier et chaque ligne, et dit quoi faire."
disk:
  well: "Il reste {free} Mo."
  low: "Il ne reste que {free} Mo."
  remedy: "Libérez de l'espace sous Paramètres → Système → Stockage."
assist:
  well: "Un assistant vocal parle à Keepsake."
  unused: "Aucun assistant vocal ne parle à Keepsake."
  remedy: "Sous Paramètres → Assistants vocaux, choisissez Keepsake comme agent de conversation."
agent:
  well: "{name} est disponible."
  away: "{name} est introuvable ou indisponible."
  remedy: "Vérifiez l'intégration de l'agent, ou reconfigurez Keepsake avec un autre agent."
model:
  well: "Appels en arrière-plan aujourd'hui : {count}."
  none: "Aucun modèle ne travaille en arrière-plan, donc les briefings suivent un texte type."
  failing: "La dernière fois, le modèle n'a pas donné de réponse utilisable."
  remedy: "Vérifiez que le modèle fonctionne, ou reconfigurez Keepsake avec une entité de tâche d'IA."
delivery:
  well: "Aucun message n'est en attente."
  away: "Introuvable ou indisponible : {names}."
  waiting: "Messages en attente d'envoi : {count}."
  remedy: "Vérifiez le bot Telegram ou l'intégration de notification, ou reconfigurez la destination des messages."
  test: "Ceci est un test de Keepsake. Les briefings et les alertes arriveront ici."
