roles:
  definite: le, la, les, l', notre, nos, son, sa, ses, leur, leurs, ce, cet, cette, ces, de, d', du, des
  indefinite: un, une, il y a, quelques, la moitié, certains, certaines
  self: je, j', moi
  own: mon, ma, mes
  # The auxiliary of "j'ai mis" is `having`, and the last verb counts.
  filler: ne, n', se, s', me, m', on, nous, vraiment, très, assez, juste, toujours, d'habitude, encore, été, bien, beaucoup, actuellement, aujourd'hui, chaque, tous, toutes, s'il te plaît
  change: maintenant, désormais, dorénavant, à présent, en fait, finalement, à la place
  ended: plus, arrêté de, arrêté d', cessé de, abandonné
  # Here "plus" is "more", and ends nothing.
  comparing: >-
    le plus, la plus, les plus, un peu plus, beaucoup plus, plus tôt, plus tard, plus chaud, plus chaude, plus froid, plus froide, plus frais, plus fraîche, plus fort, plus forte,
    plus grand, plus grande, plus petit, plus petite, plus haut, plus haute, plus bas, plus basse, plus clair, plus claire, plus sombre, plus cher, plus chère, plus loin, plus vite, plus souvent
  adding: aussi, également, en plus, autre, deuxième, second, seconde, supplémentaire, parfois
  negation: pas, jamais, non, aucun, aucune
  past: était, étaient, étais, c'était, trouvait
  being: >-
    est, sont, suis, sommes, c'est, trouve, trouvent, rangé, rangée, rangés, rangées, garé, garée, accroché, accrochée, appelle, appellent, réglé, réglée, a lieu
  keeping: range, rangeons, garde, gardons
  having: a, ai, ont, avons
  relocating: déménagé, emménagé
  moving: >-
    mis, mise, mises, déplacé, déplacée, déplacés, déplacées, deplace, posé, laissé, emporté, apporté, descendu, monté, remis, transféré, placé, rangé, rapporté, prêté, donné
  changing: changé, changée, remplacé, prolongé, reporté, reportée, décalé, décalée, repoussé, repoussée, avancé, avancée, renommé, passé, passée, augmenté, réduit, baissé
  living: habite, habitent, habitons, vit, vis, vivent, vivons
  exclusive: travaille chez, travaillent chez, travaille pour, travaille comme, conduit, conduis, dort dans, dors dans
  liking: aime, aiment, aimons, adore, adorent, adorons, apprécie, raffole, préfère, préfèrent, préférons
  disliking: déteste, détestent, détestons, a horreur, ai horreur
  verb: >-
    va, vais, vont, vient, viennent, commence, commencent, finit, finissent, termine, ouvre, ferme, prend, prends, prennent, veut, veux, coûte, coûtent, mange, mangent, boit, bois, chausse, pèse,
    part, pars, arrive, sort, sors, sortent, passe, passent, fait, fais, travaille, joue, paie, expire, renouvelle, utilise, lève
  place: dans, sous, derrière, devant, à côté, près, au-dessus, en dessous, au fond, à l'intérieur
  link: à, au, aux, en, sur, chez, avec, pour, par
  origin: depuis
  joining: et, mais, ou, car, parce que, parce qu', quand, si, sauf, pendant, qui, que, qu', donc, jusqu', après, avant
  weekday: lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, lundis, mardis, mercredis, jeudis, vendredis, samedis, dimanches, week-end, demain
  month: janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre, hiver, printemps, automne
  clock: h, heure, heures, midi, minuit, matin, matins, après-midi, soir, soirs, nuit, er
  number: deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, vingt, trente, quarante, cinquante
  spot: >-
    cabanon, abri, remise, grenier, combles, garage, cave, sous-sol, cuisine, couloir, entrée, chambre, salle, bureau, salon, séjour, jardin, cour, cellier, buanderie, débarras, véranda, palier, escalier, étage,
    balcon, terrasse, serre, atelier, tiroir, placard, armoire, penderie, étagère, bibliothèque, commode, buffet, meuble, table, comptoir, banc, lit, canapé, évier, frigo, congélateur, boîte, boite, bocal, sac, panier,
    pot, coffre, classeur, paillasson, tapis, crochet, porte, cheminée, voiture, allée, rue, valise, casier, poche, mur, grange, carton, caisse, voisins, parking, galetas, local, dressing, mezzanine, chalet
  person: maman, mère, papa, père, femme, mari, conjoint, conjointe, fils, fille, enfants, bébé, frère, sœur, soeur, mamie, papi, papy, tante, oncle, ami, amie, il, elle, ils, elles
  attribute: nom, numéro, adresse, email, préféré, préférée, favori, favorite, taille, pointure, couleur, fournisseur, opérateur
  title: dr, docteur, docteure, monsieur, madame, mme
  new: nouveau, nouvel, nouvelle
object_marker: ""
verb_ending: "(?<=[a-z]{2})(ent|ons|es?|s|t)$"
