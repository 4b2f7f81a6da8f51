freezer: [congélateur, congélo, congel, surgélateur]
fridge: [frigo, réfrigérateur, frigidaire]
casing: [prise, ambiante, compresseur, consigne, cible, point de rosée, ressentie, processeur, évaporateur, cave à vin, voiture, "température de l'appareil"]
window: [fenêtre, velux, lucarne, vasistas]
furniture: [placard, armoire, tiroir, penderie, boîte, boîte aux lettres, douche, micro-ondes, porte du four, porte four, lave-vaisselle, lave-linge, machine à laver,
  sèche-linge, laveuse, sécheuse, garde-manger, chatière, meuble]
outside: [entrée, porte principale, porte arrière, porte de derrière, porte avant, porte de service, porte palière, porte-fenêtre, baie vitrée, porche, perron, terrasse, balcon,
  jardin, cour, portail, portillon, cabanon, abri, remise, extérieur, extérieure]
inside: [chambre, salle de bain, salle de bains, "salle d'eau", toilettes, bureau, séjour, intérieur, intérieure]
wet: [pluie, pluviomètre, averse, précipitations, plante, terreau, pelouse, gazon, arrosage, météo, gamelle, rosée, feuille, potager]
leak: [fuite, inondation, dégât des eaux]
detached: [portail, portillon, cabanon, abri, remise, grange, poulailler, porche]
pet_door: [chatière, porte du chat, trappe du chien]
outdoors: [extérieur, extérieure, dehors, jardin, cour, terrasse, balcon, allée, sonnette, météo, prévision, piscine, bassin, potager, cabanon, abri, portail]
pipes: [tuyau, tuyauterie, canalisation, plomberie, "compteur d'eau", chauffe-eau, chaudière, chaufferie, sous-sol, cave, vide sanitaire, grenier, combles, buanderie,
  cellier, évier, local technique]
rooms: [cuisine, couloir, palier, pièce, salon, salle, étage, rez-de-chaussée]
