head_first: true
plural: "(?<=[a-z]{2})[sx]$"
same_endings: "ée"
verb_form: "(e|ent|ons|ez|ée?s?|it)$"
own_verb: "(?!)"
participle: "(ée?s?|ie?s?|ue?s?)$"
roles:
  grammar: >-
    on, nous, vous, tu, te, t', t, toi, se, s', me, m', y, lui, ne, n', que, qu', ce, est ce que, est ce qu', est ce, c'est que, là, ici, donc, alors, déjà, juste, vraiment, très, assez, seulement, toujours,
    d'habitude, normalement, généralement, encore, tout, toute, tous, toutes, chaque, s'il te plaît, s'il vous plaît, stp, svp, hé, salut, ok, oh, euh, bon, bien, pardon, keepsake, exactement, au juste, au fait,
    actuellement, dis, dis moi, dites moi, dire, rappelle moi, sais, savez, souviens, rappelles, peux, peut, pouvez, pourrais, dois, doit, devons, faut, il faut, faut il, pour, par, comme, genre de, sorte de, type de, marque de, merci
  article: le, la, les, l', notre, nos, votre, vos, ton, ta, tes, son, sa, ses, leur, leurs, cet, cette, ces
  indefinite: un, une, il y a, quelques
  pronoun: il, elle, ils, elles, ça, cela, eux
  of: de, d', du, des, de la, de l', de notre, de nos
  self: je, j', moi
  own: mon, ma, mes
  clause: et, mais, ou, car, parce que, parce qu', puisque, si, sauf, pendant que, jusqu'à, jusqu'au
  negation: pas, jamais, non, aucun, aucune, rien, plus, n'est plus, ne sont plus, n'a plus, n'ai plus
  being: est, sont, suis, sommes, c'est, était, étaient, c'était, être, été, se trouve, se trouvent, se trouvait, s'appelle, s'appellent, m'appelle, a lieu, tombe
  past: était, étaient, c'était, se trouvait
  does: ""
  having: a, ont, ai, as, avons, avez, avait, possède
  keeping: ranger, rangé, rangée, range, rangeons, garder, mettre, mis, mise, met, mets, laisser, trouver, cacher, poser, stocker, déplacer, placer, fourrer, monter, remonter, descendre, descendu, descendue, redescendu, remettre, remis, emporter, transférer, est passé, est passée, sont passés, sont passées
  placing: habiter, vivre, vit, vis, accrocher, suspendu, garer, stationner
  holding: prêter, prêté, emprunter, emprunté
  weak: >-
    livrer, fournir, s'occupe, prendre, prend, prends, pris, besoin, utiliser, venir, vient, viennent, voir, vu, acheter, acheté, commander, passer, ramasser, payer, donner, apporter, commencer,
    faire, fait, fais, font, aller, va, vais, vont, sortir, sort, sors, sortent
  buying: acheter, achète, acheté, commander, commandé
  verb: >-
    aimer, adorer, préférer, détester, manger, boire, boit, bois, travailler, enseigner, jouer, conduire, conduit, conduis, dormir, dort, dors, cuisiner, nettoyer, laver, réparer, réviser, tondre, tond, tondu,
    couper, peindre, peint, repeint, renouveler, expirer, finir, finit, terminer, ouvrir, ouvre, fermer, arriver, appeler, nourrir, promener, soutenir, étudier, apprendre, apprend, lire, regarder, écouter, veut, veux,
    coûter, peser, mesurer, casser, vendre, vendu, chausser, chanter, né, née, installer, parler, perdre, perdu, éviter, changer, remplacer, vérifier, vider, arroser, détartrer
  liking: aime, aiment, adore, adorent, déteste, détestent
  place: dans, sous, derrière, devant, sur, chez, entre, contre, à côté, près, au dessus, au dessous, en dessous, en face, au fond, en haut, en bas, à l'intérieur
  near: à, au, aux, en, avec, vers
  spot: >-
    cabanon, abri, remise, grenier, combles, garage, cave, sous sol, cuisine, couloir, entrée, chambre, salle de bain, salle, bureau, salon, séjour, jardin, cour, cellier, buanderie, débarras, véranda, palier, escalier, étage,
    balcon, terrasse, serre, atelier, tiroir, placard, armoire, penderie, étagère, bibliothèque, table de nuit, commode, buffet, meuble, table, comptoir, banc, lit, canapé, évier, frigo, congélateur, boîte, bocal, sac, panier,
    pot, coffre, classeur, dossier, paillasson, tapis, crochet, porte, voiture, boîte à gants, allée, rue, avenue, valise, casier, poche, mur, grange, carton, caisse, clou, parking, galetas, local, box, rez de chaussée, vestiaire, pressing, dressing, mezzanine, chalet, gare
  day: >-
    lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, week end, weekend, demain, aujourd'hui, hier, janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre, tous les jours, chaque jour
  period: jour, semaine, mois, an, année, trimestre, hiver, printemps, automne, en été, l'été
  daypart: matin, après midi, soir, soirée, nuit
  clock: midi, minuit, et demie, et quart, moins le quart
  clock_lead: vers
  clock_unit: h, heure, heures
  day_lead: ""
  day_unit: er
  number: zéro, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, vingt, trente, quarante, cinquante, soixante, septante, huitante, nonante, cent, mille, demi, douzaine
  ordinal: premier, première, deuxième, second, troisième, quatrième, cinquième, dernier, dernière, prochain, prochaine
  unit: bar, degré, tasse, cuillère, mg, ml, cl, gramme, kg, kilo, euro, franc, dollar, litre, cm, mm, centimètre, mètre, km, watt, volt, pour cent, pouce
  size: xl, xs, xxl, moyen, moyenne, double, simple
  generic: taille, nom, prénom, numéro, date, horaire, ramassage, collecte, entraînement, répétition, cours, leçon, séance, club, rendez vous, rdv, fournisseur, société, entreprise, contrat, marque, type, truc, chose, facture, personne, endroit
  optional: maison, famille, vieux, vieille, habituel, habituelle, principal, principale, actuel, actuelle, nouveau, nouvel, nouvelle, prochain, prochaine
  modifier: >-
    le plus, la plus, les plus, un peu plus, beaucoup plus, plus tôt, plus tard, plus chaud, plus chaude, plus froid, plus froide, plus frais, plus fraîche, plus fort, plus forte,
    plus grand, plus grande, plus petit, plus petite, plus haut, plus haute, plus bas, plus basse, plus clair, plus claire, plus sombre, plus cher, plus chère, plus loin, plus vite, plus souvent,
    d'à côté, super, sympa, mauvais, cher, chère, malade, cassé, cassée, sale, nouveau, nouvel, nouvelle, vieux, vieille, grand, grande, petit, petite, gros, grosse, meilleur, meilleure
  kin: maman, mère, papa, père, parent, femme, épouse, mari, conjoint, conjointe, compagne, compagnon, fils, fille, enfant, bébé, frère, sœur, soeur, mamie, grand mère, papi, papy, grand père, tante, oncle, cousin, cousine, nièce, neveu, copain, copine
  job: >-
    dentiste, médecin, docteur, généraliste, vétérinaire, véto, pédiatre, plombier, électricien, garagiste, mécanicien, chauffagiste, femme de ménage, jardinier, nounou, gardienne, professeur, prof, maîtresse, entraîneur, propriétaire,
    comptable, avocat, notaire, coiffeur, coiffeuse, kiné, opticien, pharmacien, pharmacie, patron, chef, voisin, voisine, psy, cardiologue
  naming: nom, prénom, s'appelle, s'appellent, m'appelle, renommé
  business: banque, magasin, supermarché, pharmacie, hôpital, clinique, cabinet, opérateur, agence
  single: préféré, préférée, favori, favorite, meilleur, meilleure, nom, s'appelle, adresse, couleur, internet, électricité, assurance, banque, école, travail, forfait, fournisseur, opérateur
  now: maintenant, désormais, dorénavant, à présent, cette année, actuellement, en fait, nouveau, nouvel, nouvelle
  changed: >-
    déplacé, déplacée, déplacés, déplacées, déménagé, changé, changée, échangé, remplacé, remplacée, reporté, reportée, décalé, décalée, repoussé, avancé, prolongé, renouvelé, renommé, repeint, augmenté, réduit, baissé, doublé,
    à la place, rendu, rendue, transféré
  fetched: rapporté, ramené, rendu, récupéré, repris, retrouvé
  ended: plus, n'est plus, ne sont plus, n'a plus, n'ai plus, arrêté, quitté, abandonné, annulé, annulée, résilié, vendu, jeté, terminé, mort, morte, retraite
  category: >-
    nourriture, repas, plat, fruit, légume, boisson, médicament, dose, dosage, équipe, sport, instrument, matière, langue, ville, pays, quartier, école, couleur, teinte, modèle, parfum, race, température, réglage, pression, métier, prix
  numbered: ""
  title: dr, docteur, docteure, monsieur, madame, mme, maître
  becomes: à, au, pour, par, en
  over: plus, n'est plus, ne sont plus, n'a plus, n'ai plus, arrêté, abandonné
  returned: rendu, rendue, rendus, rapporté, récupéré
  with_negation: ""
  living: habite, habitent, habitons, vit, vis, vivent
  relocated: déménagé, emménagé
  adding: aussi, également, en plus, autre, supplémentaire, parfois
  unreal: >-
    va, vais, vont, allons, sera, serait, aurait, pourrait, devrait, voudrais, voudrait, aimerais, aimerait, peut être, si, veux, veut, compte, prévois, prévoit, imagine, supposons, rêvé, failli, presque
  hedge: pense, crois, croit, suppose, probablement, sans doute, apparemment, paraît, dit, entendu, espère
  passing: aujourd'hui, ce soir, hier, cette nuit, pour l'instant, pour le moment, cette semaine, ce week end, ce matin, cette fois, en ce moment, temporairement, provisoirement
  latest: dernière fois, la dernière fois, pour la dernière fois, en dernier
  earlier: avant, auparavant, autrefois, précédemment, à l'origine, avant ça
  # A question word counts first or last, so speech's "il passe quand, le plombier" is listed with what leads up to it.
  asks: >-
    il passe quand, elle passe quand, ils passent quand, il vient quand, elle vient quand, ils viennent quand, il arrive quand, elle arrive quand, ils arrivent quand,
    il passe quel jour, elle passe quel jour, ils passent quel jour, il vient quel jour, elle vient quel jour, ils viennent quel jour, il arrive quel jour, elle arrive quel jour, ils arrivent quel jour,
    il passe à quelle heure, elle passe à quelle heure, ils passent à quelle heure, il vient à quelle heure, elle vient à quelle heure, ils viennent à quelle heure, il arrive à quelle heure, elle arrive à quelle heure, ils arrivent à quelle heure,
    où déjà, c'est où déjà, il est où déjà, elle est où déjà, ils sont où déjà, elles sont où déjà, on l'a mis où, on l'a mise où, on les a mis où, on les a mises où, on l'a rangé où, on l'a rangée où, on les a rangés où, on les a rangées où, on le range où, on la range où, on les range où,
    c'est où, il est où, elle est où, ils sont où, elles sont où, c'est qui, c'est quand, c'est quoi, c'est combien, c'est à quelle heure, c'est quel jour,
    où, ou est, ou sont, ou se trouve, ou se trouvent, à quel endroit, qui, à qui, quand, quoi, qu'est ce que, qu'est ce qu', qu'est ce qui, que, quel, quelle, quels, quelles, lequel, laquelle, comment, combien, combien de, combien d', combien de temps, tous les combien, à quelle fréquence,
    quelle heure, quel jour, quels jours, quel soir, quelle date, quel mois, quelle taille, quelle pointure, quelle marque, quel âge
  wants_place: où déjà, c'est où déjà, il est où déjà, elle est où déjà, ils sont où déjà, elles sont où déjà, on l'a mis où, on l'a mise où, on les a mis où, on les a mises où, on l'a rangé où, on l'a rangée où, on les a rangés où, on les a rangées où, on le range où, on la range où, on les range où, c'est où, il est où, elle est où, ils sont où, elles sont où, où, ou est, ou sont, ou se trouve, ou se trouvent, à quel endroit
  wants_person: c'est qui, qui, à qui
  wants_time: il passe quand, elle passe quand, ils passent quand, il vient quand, elle vient quand, ils viennent quand, il arrive quand, elle arrive quand, ils arrivent quand, c'est quand, quand, tous les combien, à quelle fréquence
  wants_day: il passe quel jour, elle passe quel jour, ils passent quel jour, il vient quel jour, elle vient quel jour, ils viennent quel jour, il arrive quel jour, elle arrive quel jour, ils arrivent quel jour, c'est quel jour, quel jour, quels jours, quel soir, quelle date, quel mois, date
  wants_clock: il passe à quelle heure, elle passe à quelle heure, ils passent à quelle heure, il vient à quelle heure, elle vient à quelle heure, ils viennent à quelle heure, il arrive à quelle heure, elle arrive à quelle heure, ils arrivent à quelle heure, c'est à quelle heure, quelle heure
  wants_number: ""
  wants_amount: c'est combien, combien, combien de, combien d', combien de temps, quel âge, numéro
  quantity: combien, combien de, combien d', combien de temps
  wants_size: quelle taille, quelle pointure, taille, pointure, dimensions
  wants_phone: numéro de téléphone, numéro de portable, numéro de tél
  wants_name: nom, prénom, s'appelle, s'appellent, société, fournisseur
  wants_thing: c'est quoi, quoi, qu'est ce que, qu'est ce qu', qu'est ce qui, que, quel, quelle, quels, quelles, lequel, laquelle, comment, quelle marque
  timer: minuteur, minuteurs, minuterie
  house: >-
    heure, date, jour, aujourd'hui, demain, temps, météo, prévisions, fait, dehors, extérieur, intérieur, température, humidité, minuteur, minuteurs, reste, restant, lumière, lumières, lampe, lampes, interrupteur, ventilateur,
    porte, portes, fenêtre, fenêtres, serrure, serrures, verrouillée, déverrouillée, volet, volets, store, stores, rideau, rideaux, capteur, capteurs, appareil, appareils, thermostat, chauffage, batterie, niveau, état, luminosité,
    volume, chanson, ouvert, ouverte, ouverts, ouvertes, fermé, fermée, fermés, fermées, allumé, allumée, allumées, éteint, éteinte, éteintes, maison, chaud, froid, mouvement, puissance, position, vitesse, liste, courses, valeur, minutes
same:
  - aimer, adorer, préférer, préféré, préférée, favori, favorite, raffole
  - détester, horreur
  - finir, terminer, expirer, expiration, fin
  - renouveler, renouvellement, expirer, échéance
  - prêter, emprunter
  - tondre, tond, tondu, tonte
  - commencer, début
  - pelouse, gazon
  - réparer, réviser, réparation, révision
  - anniversaire, anniv, né, née, date de naissance
  - peindre, peint, repeint, peinture
  - manger, nourrir
  - boire, boit, bois
  - conduire, conduit, conduis
  - dormir, dort, dors
  - habiter, vivre, vit, vis
  - prendre, prend, prends, pris
  - venir, vient, viennent, arriver, passer
  - sortir, sort, sors, sortent
  - faire, fait, fais, font
  - aller, va, vais, vont
  - ouvrir, ouvre
  - coûter, prix, tarif
  - allergie, allergique
  - âge, ans
  - assurance, assureur
  - internet, wifi, wi fi, fibre
  - électricité, courant, énergie
  - téléphone, portable, mobile, cellulaire, gsm, natel
  - poubelle, ordures, déchets, vidanges
  - tv, télé, télévision, téléviseur
  - télécommande, zappette
  - frigo, réfrigérateur, frigidaire
  - congélateur, congélo
  - canapé, sofa, divan
  - lampe de poche, lampe torche, torche
  - clé, clef
  - double, de secours, de rechange
  - voiture, auto, bagnole, char
  - vélo, bicyclette
  - grenier, combles
  - cave, sous sol
  - cabanon, abri, remise
  - salon, séjour
  - toilettes, wc
  - armoire, penderie, garde robe
  - aspirateur, aspi, balayeuse
  - chaussure, soulier
  - pointure, chausser
  - valise, bagage
  - câble, cordon
  - tableau électrique, panneau électrique, disjoncteur, boîte à fusibles
  - robinet d'arrêt, vanne d'arrêt, arrivée d'eau, vanne d'eau
  - climatisation, clim, climatiseur
  - lave linge, machine à laver, laveuse, lessiveuse
  - sèche linge, sécheuse
  - médicament, cachet, comprimé, pilule, traitement
  - médecin, docteur, dr, généraliste, toubib
  - vétérinaire, véto
  - kiné, kinésithérapeute, physio
  - coiffeur, coiffeuse
  - garagiste, mécanicien
  - nounou, baby sitter, gardienne, assistante maternelle
  - professeur, prof, enseignant, maîtresse, instituteur, institutrice
  - patron, chef
  - voisin, voisine
  - football, foot, soccer
  - université, fac
  - maman, mère
  - papa, père
  - mamie, mamy, mémé, grand mère, grand maman
  - papi, papy, pépé, grand père, grand papa
  - tante, tata
  - oncle, tonton
  - sœur, soeur
  - enfant, gamin, gosse
  - appartement, appart
  - essence, carburant
  - document, papier
  - notice, manuel, mode d'emploi
  - boîte à outils, caisse à outils, coffre à outils
  - rendez vous, rdv
includes:
  - couleur = rouge, orange, jaune, vert, verte, bleu, bleue, violet, rose, marron, noir, noire, blanc, blanche, gris, grise, beige, turquoise, peint, repeint
  - nourriture = manger, croquettes, pâtée
  - pression = bar, psi
  - prix = €, $, euro, franc, dollar
  - carburant = diesel, gazole, sans plomb
  - voiture = contrôle technique, carte grise
  - chaussure = baskets, bottes
  - café = expresso, espresso, cappuccino, latte, déca
  - thé = earl grey, rooibos
  - médecin = pédiatre
  - impôts = comptable
  - animal = chien, chat, lapin, hamster
  - chien = chiot, chienne
  - chat = chaton, chatte
  - instrument = piano, violon, guitare, violoncelle, flûte, trompette, clarinette
  - sport = football, foot, tennis, rugby, hockey, basket, volley, handball, judo, natation, golf
  - vin = bordeaux, bourgogne, merlot, chardonnay, champagne
  - fleur = tulipe, lys, pivoine, tournesol, jonquille, orchidée
  - race = labrador, caniche, berger, épagneul, beagle
  - langue = anglais, espagnol, allemand, italien, néerlandais, chinois, portugais
  - école = maternelle, primaire, collège, lycée
  - adresse = rue, avenue, boulevard, chemin, impasse
