sentences:
  stop:
    - "[<please>] (arrête|arrêtez|arrêter|cesse) (de m'en (parler|reparler)|d'en (parler|reparler)|de me (le rappeler|rappeler ça|reparler de ça)|de (parler de|revenir sur) ça) [<thanks>]"
    - "[<please>] ([ne] m'en|n'en) (parle|parlez|reparle|reparlez) plus [jamais] [<thanks>]"
    - "[<please>] [ne] [me] (parle|parlez|reparle|reparlez) plus [jamais] de (ça|cela) [<thanks>]"
busy: |
  \b(je\s+suis|j'suis|chuis|on\s+est|nous\s+sommes)\s+((tr[èe]s|trop|vraiment|super|un\s+peu)\s+)?(occup[ée]e?s?|press[ée]e?s?|d[ée]bord[ée]e?s?|en\s+r[ée]union|au\s+t[ée]l[ée]phone|au\s+volant)\b
  |\bje\s+(conduis|bosse)\b|\b(d[ée]rangez?\s+pas|pas\s+d[ée]ranger|pas\s+maintenant|pas\s+le\s+temps|laissez?[-\s]moi\s+tranquille|tais[-\s]toi)\b
happy: 'heureu(x|se)|bonheur|joie|joyeu(x|se)|contente?|fier|fi[èe]re|fiert[ée]|ravie?|enthousias\w+|reconnaissante?|gratitude|soulag[ée]e?|soulagement|enchant[ée]e?'
naming: |
  \b(l'|(le|la|mon|ma|notre)\s+)((nouveau|nouvel|nouvelle|vieux|vieille|grande?|petite?|premier|premi[èe]re|prochaine?|dernier|derni[èe]re)\s+)?(?P<thing>[^\W\d_]{4,20})\b
dull: >-
  heure temps météo température lumière lampe date maison pièce salon cuisine chambre salle couloir entrée porte fenêtre volet matin après soir soirée nuit
  journée semaine week mois année même meilleur meilleure plus moins autre chose reste moment réponse chauffage musique volume minuteur alarme liste
  seul seule capitale différence sens premier première dernier dernière prochain prochaine faire dire savoir voir mettre avoir fait sais peux
