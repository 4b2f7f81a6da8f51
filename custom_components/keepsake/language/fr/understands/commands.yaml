courtesy:
  before: hé|hey|eh|salut|bonjour|bonsoir|ok|okay|bon|euh|allez|keepsake|assistant|excuse-moi|dis donc
  request: >-
    peux-tu|tu peux|est-ce que tu peux|pourrais-tu|tu pourrais|est-ce que tu pourrais|pouvez-vous|vous pouvez|pourriez-vous|est-ce que vous pouvez|
    veux-tu|veux-tu bien|tu veux bien|voudrais-tu|veuillez|merci de|merci d|je veux que tu|je voudrais que tu|j'aimerais que tu
  anywhere: s'il te plaît|s'il te plait|s'il vous plaît|s'il vous plait|stp|svp
  after: merci|merci beaucoup|merci bien|pour moi
  tag: tu veux|tu veux bien|veux-tu|si tu peux|si possible
  particle: ""
script: ""
negations: non|pas|jamais|nan
small_words: un|une|le|la|les|l|de|du|des|d|à|au|en|dans|pour|c|est|moi|maintenant

teaching:
  opening: '(?:(?:ok|h[ée]|bon|d[ée]sormais|dor[ée]navant|[àa] partir de maintenant|[àa] l[''’]avenir)[, ]+)*(?:quand|lorsqu|si|d[èe]s qu|(?:[àa] )?chaque fois qu)(?:e? |[''’])(?:je|on|nous|quelqu[''’]un) (?:te |vous )?(?:dis|dit|disons|dirai)\b'
  closing: '\s+(?:alors|tu|tu dois|il faut|je veux que tu|s[''’]il te pla[îi]t)$'
  link: '^(?:(?:alors|tu dois|il faut|je veux que tu|tu|[çc]a veut dire|je veux dire|s[''’]il te pla[îi]t)\s+)+'
  joint: '\s*[,;]\s+(?:et\s+)?(?:puis\s+|ensuite\s+)?|\s+(?:et puis|et ensuite|et|puis|ensuite)\s+'

# An elided word stands by itself here: "l alarme", "j ai".
lists:
  device: >-
    (?:lumiere|eclairage|lampe|ampoule|plafonnier|spot|luminosite|couleur|ventilateur|ventilo|chauffage|radiateur|thermostat|temperature|clim\w*|humidificateur|purificateur|
    volet|store|rideaux?|fenetre|porte|portail|garage|serrure|verrou|vanne|arrosage|interrupteur|prise|chargeur|tv|tele|television|radio|enceinte|haut parleur|volume|musique|
    lecteur|lecture|chanson|morceau|piste|playlist|minuteur|minuterie|alarme|aspirateur|aspi|balayeuse|robot|roomba|tondeuse|cafetiere|machine|bouilloire|four|lave \w+|seche linge|
    chaudiere|scene|script|mode|appareil|ecran|wemo|hue|led|le son)s?
  appliance: >-
    (?:lumieres?|eclairage|lampes?|ampoules?|luminosite|prises?|aspirateur|roomba|thermostat|chauffage|volets?|stores?|rideaux|volume|cafetiere|machine a cafe)
  opinion: >-
    aime|aiment|adore|prefere\w*|deteste|super|beau|belle|jolie?|nouveau|nouvelle|vieux|vieille|cassee?|etait|etaient|elle|ils|elles|parce|pense|crois|allergique|jamais|toujours
  room: >-
    (?:cuisine|chambre|salle de bains?|salle a manger|salle|piece|salon|sejour|couloir|entree|bureau|jardin|terrasse|cave|sous sol|grenier|etage|maison|appartement|appart|sol|tapis)s?
  colour: (?:rouge|verte?|bleue?|jaune|orange|violet(?:te)?|rose|blanc(?:he)?|mauve|cyan|ambre)s?
  level: >-
    on|off|max|maximum|min|minimum|fond|moitie|(?:allume|eteint|ouvert|ferme)e?s?|<comparative>|<colour>|\d[\d.]*
  comparative: (?:plus|moins) (?:fort|forte|clair|claire|sombre|lumineu\w+|chaud|chaude|froid|frais|haut|bas|vite|doux|douce|doucement)
  order: >-
    (?:allum|rallum|tamis|activ|desactiv|deverrouill|verrouill|desarm|augment|diminu|baiss|aspir|debranch|eclair|illumin)(?:e|es|ez|er)|etein(?:s|t|dre)|eteign(?:e|es|ez)|assombri(?:s|r|ssez)|eclairci(?:s|r|ssez)
  verb: >-
    <order>|mets?|mettez|mettre|mettes|remets|fais|faites|faire|ouvr(?:e|es|ez|ir)|redui(?:s|re|sez)|repren(?:ds|ez|dre)|rends|rendre|descend(?:s|ez|re)|
    (?:regl|chang|ajust|modifi|ferm|arm|demarr|arret|stopp|lanc|relanc|coup|jou|pass|saut|annul|mont|remont|lev|ajout|enlev|retir|nettoi|nettoy|lav|chauff|prepar|branch|bascul|envoi|renvoi|programm|donn)(?:e|es|ez|er)
  drink: cafes?|expresso|espresso|cappuccino|latte|(?:un|du|mon) the|tasse de \w+
  duration: (?:seconde|minute|heure|min)s?
  lead: '^(?:(?!(?:je|j|on|nous|tu|il|elle|ils|elles|le|la|les|l|un|une|mon|ma|ce|c|ca|ne|n|pas|qui|a|ai|est)\b)\w+ ){0,2}'
  wish: je (?:veux|voudrais|souhaite)|j (?:aimerais|ai besoin d\w?|ai envie d\w?)|(?:je peux|puis je) avoir|il (?:me )?(?:faut|faudrait)|(?:c|il) est l heure d\w?|on veut
  someone: je|j|on|nous|il|elle|ils|elles|tu

cues:
  question:
    - '^(?:qui|que|qu|quoi|quel|quelle|quels|quelles|lequel|laquelle|ou|pourquoi(?! pas)|comment|combien|est ce|y a t il|(?:a|de|depuis|dans) (?:qui|quoi|quel|quelle|quand|combien))\b'
    - '^quand (?!(?:je|j|on|nous|quelqu)\b)|^c est (?:quoi|qui|quand|ou|combien)\b'
    - '\b(?:est|sont|a t|ont|fait|ai|as|avez|dois|faut|reste t) (?:il|elle|ils|elles|je|tu|vous|on)\b'
    - '^(?:dis|dites|montre|montrez) (?:moi|nous)\b|^(?:verifie|verifiez|regarde) (?:si|s|que|l\w*)\b|^je me demande\b|^tu sais\b'
    - '\b(?:etat|statut|temps restant|ou pas|ou non)\b|\b(?:quoi|combien|quand|comment)$'
  imperative:
    - '^<order>\b'
    - '^<verb> (?:le|la|les|l|mon|ma|mes|tout\w*|tous)\b'
  verb_first:
    - '^<verb>\b'
  lesson:
    - '^(?:\w+ ){0,4}(?:quand|lorsque?|si|fois que?|des que?) (?:je|on|nous|quelqu un) (?:te )?di[st] .* <verb> \w+'
  task:
    - '<lead>(?:ecri(?:s|re|vez)|tradui(?:s|re|sez)|(?:redig|compos|resum|analys|compar|diagnostiqu|calcul|planifi|organis|automatis|recherch)(?:e|ez|er)) (?:un|une|le|la|les|l|mon|ma|mes|notre|moi|ce|cet|cette|ca|pourquoi|comment|\d)'
    - '^(?:aide|aidez) (?:moi|nous) a \w+ \w+|^m aider a \w+ \w+|^explique moi pas a pas\b'
    - '<lead>(?:cre|ajout|modifi|chang|corrig|supprim|desactiv|prepar)(?:e|ee|ez|er)\b.*\b(?:automatisations?|routine|planning|programme|rapport|itineraire|budget)\b'
    - '^(?:(?:a )?chaque (?:fois|jour|soir|matin|nuit)|tous les (?:jours|soirs|matins))\b.*\b(?:<order>|ouvre|ferme|mets|previens|envoie)\b'
  story:
    - '\b(?:quand j etais|etant (?:petite?|enfant)|autrefois|a l epoque|hier|il y a \w+ (?:jours|semaines|mois|ans)|(?:semaine|annee|nuit) derniere|(?:mois|an|ete|hiver) dernier|l autre jour|il etait une fois|tu te souviens)\b'
    - '\b(?:j|on|nous|il|elle|ils|elles|maman|papa) (?:(?:ai|a|avons|ont) (?:deja |toujours |jamais )?(?!envie|besoin|une\b|de\b|le\b)(?:\w{2,}e|mis|pris|dit|vu|fait|eteint|ouvert|eu)|etai(?:s|t|ent)|avai(?:s|t|ent))\b'
    - '\b(?:je|j|on|il|elle) (?:ne |n )?(?:\w+ (?:toujours|jamais|souvent|parfois|rarement)|prefere|adore|deteste|aime|crois)\b'
    - '^(?:imagine|supposons|et si|si seulement|m(?:on|a) \w+ (?:dit|aime|adore|deteste))\b'
  sociable:
    - '\b(?:comment (?:vas tu|tu vas|allez vous|ca va)|tu (?:penses|aimes|crois)|(?:penses|aimes|crois) tu|as tu deja|t(?:on|a) \w+ prefere\w*|devine|devrais je|une (?:autre )?(?:blague|histoire))\b|^ca va\b'
  long:
    - '^(?:\S+ ){30}'
  command:
    - '^<order>\b'
    - '<lead><order> (?:le|la|les|l|mon|ma|mes|tout\w*|tous)\b'
    - '<lead><verb>(?: (?!<someone>\b)\S+){0,7} <device>\b'
    - '<lead>(?:mets?|mettre|regle\w?|change\w?|passe\w?|rends)(?: (?!<someone>\b)\S+){1,8} (?:<colour>|<comparative>|(?:a|au|sur) <level>)\b'
    - '<lead>(?:ouvr\w+|ferme\w?|nettoie|nettoyer|monte\w?|coupe\w?)(?: le| la| les| l| tout)?(?: \S+){0,2}(?: (?:dans|du|de) (?:\S+ )?\S+)?$'
    - '<lead>(?:fais|faites|faire|prepare\w?|lance\w?|sers|apporte)(?: \S+){0,6} (?:<drink>)\b'
    - '<lead>(?:nettoie|nettoyer|nettoyez|chauffe\w?|rafraichis)(?: \S+){0,4} <room>\b'
    - '^(?:joue\w?|pause|mets en pause|(?:chanson|piste|morceau|titre) (?:suivante?|precedente?))\b'
    - '<lead>(?:ajoute\w?|mets|enleve\w?|retire\w?|supprime\w?|coche\w?)\b.* liste(?: de\w? courses)?$'
    - '<lead>parle\w? (?:\S+ ){0,2}<comparative>\b'
  hint:
    - '^(?!.*\b(?:<someone>|est|sont|etait|<opinion>)\b)(?=.*\b<device>\b)(?=.*\b(?:<level>|<verb>|plus|moins|suivante?|<duration>)\b)(?:\S+ ?){1,12}$'
    - '^(?:\S+ ){0,2}<room> (?:a |en )?(?:<level>)(?: %| pour cent| degres)?$'
    - '^(?:\w+ )?(?:<wish>)\b(?: \S+){0,5} (?:<drink>|<appliance>|<comparative>)\b'
    - '^(?!.*\b(?:<opinion>)\b)(?!(?:\S+ ){16}).*\b<appliance>\b'
    - '^(?:il fait|c est|<device> est) (?:beaucoup |un peu |bien )?(?:trop (?:sombre|noir|clair|lumineux|fort|forte)|sombre|noir|sale)\b'
    - '^(?:je|on) (?:ne |n y )?voi[st] (?:plus )?rien\b'
    - '^(?:<comparative>|silence|chut|tais toi|suivante?|precedente?|lumieres?|(?:un )?(?:<drink>))$'
    - '^(?:demarre|arrete|lance|change|annule|stop)(?: (?!<someone>\b)\S+){1,4}$'
    - '^(?:c|il) est l heure (?:de dormir|d aller (?:au lit|se coucher|dormir))$'
  talk:
    - '^(?=.*\b(?:<someone>|mon|ma|mes|notre|c est)\b)(?:\S+ ){4}'
    - '^(?:\S+ ){11}'
    - '^je (?:suis|me sens) (?:tres |tellement |un peu )?(?:triste|heureu\w+|contente?|seule?|inquiete?|stressee?|fatiguee?)\b'
  follow_up:
    - '^(?:et|aussi|mais|puis|ensuite|non|oui|ouais|en fait|pas|plutot|ou|pareil|je voulais dire|fais le|vas y|continue|annule)\b'
    - '\b(?:l autre|les autres|une? autre|celui|celle|ceux|celles|encore|a nouveau|a la place|plutot|aussi$|pareil|meme chose|le reste|les deux|ca$|comme avant)\b'
    - '^(?:<verb>) (?:le|la|les|ca)(?:$| (?:a|en|au|sur|un peu|plus|moins)\b)|^(?:le|la|les|l) (?:<verb>)$'
  conditional:
    - '\b(?:si|s il|sauf|quand|lorsque?|pendant|tant que?|jusqu|apres|avant|selon|des que?|bascule|inverse|habitude|habituel\w*|prefere\w*|favori\w*|hasard|aleatoire|surprends)\b'
    - '\b(?:demain|plus tard|tout a l heure|qui (?:est|sont)|comme j aime|midi|minuit)\b'
    - '\b(?:dans|pour|a) (?:\S+ ){1,3}<duration>\b|\d h\b|\d:\d'
  pleasantry:
    - '^(?:merci(?: beaucoup)?|salut|bonjour|bonsoir|coucou|ok|d accord|super|parfait|bien|s il (?:te|vous) plait)$'
  negated:
    - '\b(?:ne|n|pas|jamais|inutile)\b'
  relative:
    - '\b(?:plus|moins|peu|legerement|trop|froid|chaud|cran|encore|double|(?:augment|diminu|baiss|mont|remont|tamis|ajout)(?:e|es|ez|er)|redui\w+|assombri\w+|eclairci\w+)\b'
    - '(?:^| )[-+](?! ?\d)|^[-+]|\+'
  absolute:
    - '\b(?:a|au|sur) (?:la )?(?:-?\d|max|min|fond|moitie|zero|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingt|trente|quarante|cinquante|soixante|septante|huitante|nonante|cent\b)|\bcompletement\b'
  contrast:
    - '\b(?:on|off|r?allum\w+|etei\w+|ouvr\w+|ouvert\w*|ferm\w+|demarr\w+|lanc\w+|arret\w*|stop\w*|coup\w+|pause|repren\w+|(?:des)?activ\w+|(?:de)?verrouill\w+|fin|debut)\b'
    - '\b(?:augment\w+|diminu\w+|baiss\w+|mont\w+|descend\w*|tamis\w+|suivante?|precedente?|max\w*|min\w*|tout\w*|tous|matin|midi|soir|nuit|plus|moins|haut|bas|<colour>)\b'
    - '\b(?:zero|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingts?|trente|quarante|cinquante|soixante|septante|huitante|nonante|cent|moitie|et une?)\b|\S*\d\S*'
  here:
    - '\b(?:ici|cette (?:piece|salle|chambre|lumiere|lampe)|cet etage)\b'
  personal:
    - '\b(?:mon|ma|mes|mien|mienne)\b'
  sensitive:
    - '\b(?:(?:de)?verrouill\w+|(?:de)?barre[rz]|debarre|serrures?|verrous?|gache|(?:des)?arme[rz]?|alarmes?|porte (?:de |du )?garage|portails?|portillons?|vannes?|electrovannes?|valves?)\b'
  amends:
    - '\b(?:je voulais dire|j ai dit|l autre|plutot|a la place|annule|remets|<device>|<room>)\b'
  bare_no:
    - '^(?:(?:mais )?n[oa]n ?,? ?)+$'
  wrong:
    - '^(?:(?:oh |ah |mais |non |, )+)?(?:c (?:est|etait) (?:faux|une erreur)|faux$|erreur$|n importe quoi|tu (?:t es trompee?|te trompes)|vous vous (?:etes trompee?|trompez))'
    - '\bpas (?:ca|ce que j\w* (?:\w+ ){0,2}(?:voulais|veux|demande|dit)|l[ea]s? bon(?:ne)?s?|celle la|celui la|correct)\b|\b(?:est|etait) pas bon\b'
    - '\b(?:l[ea] mauvaise? \w+|ai pas (?:demande|dit|voulu)|je voulais dire)\b'
    - '^(?:non ?,? ?)+(?:$|pas\b|l autre\b|j ai dit\b)|^(?:non , )?annule(?: ca)?$|^remets (?:\w+ )?comme avant\b'
