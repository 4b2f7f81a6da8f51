water:
  names: ["robinet d'arrêt", "vanne d'arrêt", robinet général, vanne générale, vanne principale, robinet principal, valve principale,
    "arrivée d'eau", "entrée d'eau", "vanne d'eau", "valve d'eau"]
  things: [eau, fuite, inondation, tuyau, canalisation]
  cues: [couper, coupe, coupure, fermer, ferme, arrêt, arrêter, vanne, valve, levier, manette, robinet, compteur]
  unless: [gaz, fioul, mazout, propane, électricité, courant]
plumber:
  names: [plombier, plombière]
gas:
  things: [gaz, butane]
  cues: [couper, coupe, coupure, fermer, ferme, arrêt, vanne, valve, levier, manette, robinet, urgence, chauffagiste]
fire:
  names: [extincteur, couverture anti-feu, échelle de secours, issue de secours, sortie de secours]
  things: [feu, incendie]
  cues: [rassemblement, retrouve, évacuer, évacuation, sortie]
cold:
  names: [tableau électrique, boîte à fusibles, panneau électrique]
  things: [congélateur, congélo, frigo, réfrigérateur, frigidaire]
  cues: [fusible, disjoncteur, disjoncte, plombs, réparer, réparateur, garantie, dépanneur, prise, joint, panne, insuline, médicament]
neighbour:
  things: [voisin, voisine]
  cues: [appeler, appelle, téléphone, numéro, urgence, surveille, vérifier]
visitor:
  names: [femme de ménage, homme de ménage, aide ménagère, aide à domicile, auxiliaire de vie, jardinier, nounou, baby-sitter, gardienne,
    infirmière, promeneur de chien, passe à la maison, vient à la maison]
  unless: [aspirateur]
weekdays: [[lundi, en semaine], [mardi, en semaine], [mercredi, en semaine], [jeudi, en semaine], [vendredi, en semaine],
  [samedi, week-end], [dimanche, week-end]]
