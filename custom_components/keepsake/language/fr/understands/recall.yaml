stop_words: >-
  à a ai alors après as au aucun aussi autre aux avais avait avant avec avez avoir avons beaucoup bien bonjour c ça ce ceci cela celle celui ces cet cette
  chaque chez chose combien comme comment d dans de déjà depuis dernier dernière des dis dit dites dois doit donc dont du elle elles en encore entre es est et
  étaient étais était été êtes être eu eux faire fais fait faut hé ici il ils j je juste l la là laquelle le lequel les leur leurs lui m ma mais me même mes
  moi mon n ne ni non nos notre nous ok on ont ou où oui par parce pas pendant peu peut peux plaît plus pour pourquoi pourrais pouvez prochain puis qu quand que
  quel quelle quelles quelque quels qui quoi rien s sa sans se sera ses si sommes son sont sous stp suis sur svp t ta te tes toi ton tous tout toute toutes
  très trop tu un une va vais vers vos votre vous vraiment y

dates:
  months: [janvier|janv, fevrier|fevr|fev, mars, avril|avr, mai, juin, juillet|juil, aout, septembre, octobre|oct, novembre|nov, decembre|dec]
  weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  numbers: [une|un|premier, deux, trois|quelques, quatre, cinq, six, sept, huit, neuf, dix]
  calendar:
    - '\b(?P<day>\d\d?|premier)(?:er)? {month}\b(?:,? ?(?P<year>\d{4}))?'
    - '\b{month} (?P<year>\d{4})\b'
    - '\b(?:en |mois de |mois d.|debut |fin |mi[ -]|courant ){month}\b'
    - '\b(?:en|de|durant) (?P<year>(?:19|20)\d\d)\b'
  relative:
    - ['\bavant[ -]hier\b', day, 2]
    - ['\b(?:hier(?: soir| matin)?|la nuit derniere)\b', day, 1]
    - ['\b(?:aujourd.?hui|ce (?:matin|soir|midi)|cet apres[ -]midi)\b', day, 0]
    - ['\bil y a {number} jours?\b', day, 1]
    - ['\bil y a {number} semaines?\b', week, 1]
    - ['\bil y a {number} mois\b', month, 1]
    - ['\bil y a {number} (?:ans?|annees?)\b', year, 1]
    - ['\b{weekday} de la semaine (?:derniere|passee)\b', weekday_in_week, 1]
    - ['\b{weekday} (?:dernier|passe)\b', weekday, 1]
    - ['\b(?:week[ -]?end (?:dernier|passe)|fin de semaine (?:derniere|passee))\b', weekend, 1]
    - ['\bsemaine (?:derniere|passee)\b', week, 1]
    - ['\bcette semaine\b', week, 0]
    - ['\bmois (?:dernier|passe)\b', month, 1]
    - ['\bce mois(?:[ -]ci)?\b', month, 0]
    - ['\b(?:annee (?:derniere|passee)|an (?:dernier|passe))\b', year, 1]
    - ['\bcette annee\b', year, 0]

asks_when: '\bquand\b|\bcombien de temps\b|\bquel(?:le)? (?:jour|date|mois|annee|heure|moment)\b'
time_words: >-
  hier aujourd'hui demain dernier dernière prochain récemment depuis semaine week-end mois année
  lundi mardi mercredi jeudi vendredi samedi dimanche
looks_up: >-
  (?:^|, |\b(?:sais|souviens|moi|c.est) )(?:a )?(?:quand|ou|qui|combien|quel(?:le)? (?:est l[ea] )?(?:jour|date|heure))\b.{0,60}$|^est[ -]ce qu.{0,55}$|^.{0,60}\b(?:quand|ou|combien)\W*$
asks_recap: '\bde quoi\b.{0,25}\b(?:parle|discute)\b|\bqu.(?:est[ -]ce qu.{1,12}|a[ -]t[ -]on |avons[ -]nous |ai[ -]je )(?:dit|fait|demande)\b|\bs.est(?:[ -]il)? passe\b'
# What is someone's comes before the name, so no ending tells.
possessive_endings: ["(?!)"]
first_person: {plain: je, possessive: mon}

unrelated:
  - Le bus pour l'aéroport part toutes les vingt minutes.
  - J'ai encore fait brûler le riz.
  - Tu pourrais me prêter un crayon ?
  - Ma sœur apprend le violon.
  - On a perdu le match aux tirs au but.
  - La facture a été payée deux fois par erreur.
  - Quelle est la profondeur du lac ?
  - J'ai mal au genou depuis des jours.
  - Les tulipes se plantent en automne.
  - Ce film était beaucoup trop long.
  - Merci de refermer le portail derrière vous.
  - L'ordinateur a besoin d'une nouvelle batterie.
  - Notre chat se cache quand il y a du monde.
  - Qui a gagné les élections ?
  - Je préfère les chaussettes en laine.
  - Ils se sont mariés sur une plage.
  - On dirait qu'il va neiger.
  - L'examen porte sur trois chapitres d'algèbre.
  - Merci, c'était très gentil de ta part !
  - Le toit commence à fuir.
  - L'entretien me rend nerveux.
  - Quelle planète a le plus de lunes ?
  - Papi collectionne les vieux timbres.
  - Le bébé a enfin fait sa nuit.
