sentences:
  agree:
    - "[ah|oh|ben|bah|euh|mais] (oui [oui]|ouais|ouaip|ok|okay|d'accord|d accord|bien sûr|volontiers|exactement|exact|tout à fait|absolument|ça marche|c'est ça|c'est bon|entendu|je confirme|j'approuve|je valide|confirme|confirmé|approuve|approuvé|avec plaisir) [vas y|allez y|bien sûr|d'accord|c'est ça|c'est bon|je confirme|je veux bien|tu peux|vous pouvez|(fais|faites) le|(oublie|oubliez|remplace|remplacez|supprime|supprimez|efface|effacez|approuve|enregistre|enregistrez|retiens|retenez|partage|partagez|change) [le|la|les|ça]] [<thanks>]"
    - "(vas y|allez y|fais le|faites le|je veux bien) [<thanks>]"
  refuse:
    - "[ah|oh|ben|bah|euh|mais] (non [non]|nan) [merci] [surtout pas|pas du tout|pas la peine|pas maintenant|c'est bon|ça ira|annule|annulez|(laisse|laissez) [tomber|faire|comme ça]|(garde|gardez) (le|la|ça|les [deux])] [<thanks>]"
    - "(surtout pas|pas du tout|pas question|pas la peine|pas maintenant|annule|annulez|annuler|stop|arrête|je refuse|refuse|(laisse|laissez) (tomber|faire|comme ça)|(garde|gardez) les deux|[ne] (le fais|le faites) pas|ne (fais|faites|change|changez) rien) [<thanks>]"
