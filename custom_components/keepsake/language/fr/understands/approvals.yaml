sentences:
  waiting:
    - "(qu'est ce qui est|qu'y a t il|qu'est ce qu'il y a|il y a quoi|(y a t il|[est ce qu']il y a) quelque chose) en attente [de (décision|validation)|d'approbation|pour moi]"
    - "qu'est ce qui attend [(ma|une|mon) (décision|validation|approbation|accord)]"
    - "[<please>] [me] (montre|montrez|montrer|liste|lister|affiche|afficher) [moi] (les|mes) (propositions|décisions) [en attente|en cours] [<thanks>]"
    - "(y a t il|[est ce qu']il y a|quelles sont) (des|les) (propositions [en attente]|décisions en attente)"
    - "(qu'est ce que je dois|que dois je) (approuver|valider)"
  undo:
    - "[<please>] (annule|annulez|annuler|défais) (cette|la dernière|ma dernière) (automatisation|approbation|validation|modification (d'|de l')automatisation) [<thanks>]"
