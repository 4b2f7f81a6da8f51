causes:
  too_deep: "des listes et des objets sont imbriqués sur plus de {detail} niveaux"
  cells: "cette ligne a plus de cellules que l'en-tête. Mettez entre guillemets droits tout texte contenant une virgule ou un point-virgule"
  quote: "une cellule qui commence par un guillemet ne se termine pas par un guillemet, ou est bien trop longue"
  other_list: "la liste {detail} serait ignorée. Mettez toutes les notes dans une seule liste, nommée memories"
  mixed: "c'est du JSON, mais un autre texte le précède. Ne gardez que le JSON dans le fichier"
