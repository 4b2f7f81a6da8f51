passwords: [mot de passe, mots de passe, mot de pass, mdp, phrase de passe, phrase secrète, phrase secrete, mot secret, clé wifi, cle wifi, clef wifi, clé du wifi, cle du wifi,
  clef du wifi, clé wpa, cle wpa, clé wep, clé réseau, cle reseau, clé de sécurité, cle de securite, clé api, "clé d'api", "clé d'accès", clé secrète, clé privée, clé de chiffrement,
  clé de récupération, clé de licence, "jeton d'accès", phrase de récupération, réponse secrète, password,
  question secrète, question secrete, question de sécurité, question de securite]
pins: [pin, nip, code pin, code secret, codes secrets, code confidentiel, digicode, "code d'accès", "code d'acces", cryptogramme, puk, numéro secret, chiffres au dos, cvv]
codes: [code, codes, combinaison, jeton]
locks: [serrure, verrou, cadenas, antivol, coffre-fort, boîte à clés, boite à clés, boite a cles, boîte à clé, boîte à clefs, coffre à clés, clavier à code,
  "système d'alarme", "centrale d'alarme", "alarme de la maison", écran de verrouillage, antidémarrage]
doors: [alarme, porte, portes, portail, portillon, garage, cabanon, casier, barrière, interphone, visiophone, valise, coffre, cave, local, local à vélos, entrée, entree, grille]
clocks: [alarme]
networks: [wifi, partage de connexion, hotspot]
guest_networks: [wifi invité, wifi invités, wifi invite, wifi des invités, wifi pour les invités, réseau invité, réseau invités, wifi visiteurs]
passes: [clé, cle, clef, passe]
users: [utilisateur, "nom d'utilisateur", identifiant, login, compte]
logins: [identifiants, login]
cards: [carte, cartes, carte bleue, carte bancaire, carte de crédit, carte de débit, cb, visa, mastercard, bancontact]
guarded: [carte bleue, carte bancaire, carte de crédit, cb, sécurité, securite, accès, acces, immeuble, résidence, déverrouillage, désactivation, vérification, connexion, sim, carte sim, carte, maison, appartement, appart,
  bureau, piscine, téléphone, telephone, portable, cellulaire, natel, gsm, tablette, ipad, iphone, ordinateur, ordi, messagerie, banque, bancaire, parental, récupération, secours, secret,
  entrer, vélo, velo, boîte aux lettres, ascenseur, parking, box]
# What these are for may follow with no word between: "le mot de passe Netflix".
labelled: [mot de passe, mdp, code secret, code pin, "code d'accès"]
# "C'est le 4821".
code_articles: [le]
keys: [numéro, numero, chiffres, carte, carte bleue, carte bancaire, cb, téléphone, portable, immeuble, actuel, admin, administrateur, principal, maître, temporaire, provisoire, invité, invités, réseau, internet, mail, email, box, routeur, netflix, disney, spotify, amazon,
  google, gmail, apple, icloud, facebook, instagram, windows, outlook, canal, deezer, freebox, livebox, home assistant]

banks: [banque, banques, bancaire, bancaires, carte bancaire, carte bleue, distributeur, guichet automatique, bancomat, compte courant, livret, épargne, cryptogramme, chiffres au dos, rib, iban, paypal, revolut,
  boursorama, bnp, crédit agricole, credit agricole, société générale, crédit mutuel, lcl, fortuneo, belfius, desjardins, interac, postfinance, ubs, twint, crypto, bitcoin, phrase de récupération, cvv]
other_meanings: [carte de bibliothèque, carte sd, carte mémoire, carte de fidélité, carte postale, carte grise, banque alimentaire, gestionnaire de mots de passe, code de la route, code civil,
  pomme de pin, pignon de pin, pignons de pin, en pin, alarme incendie, numéro de porte, numéro de casier, combinaison de ski, combinaison de plongée]

public: [erreur, "d'erreur", panne, défaut, statut, postal, postaux, indicatif, pays, réduction, promo, promotionnel, vestimentaire, couleur, peinture, produit, modèle, code-barres, barres, qr, source, fiscal, suivi,
  réservation, guichet, pièce, série, commande, facture, référence, réf, article, cartouche, encre, pile, piles, ampoule, filtre, taille, prix, devis, poids, largeur, hauteur, puissance,
  température, numéro de téléphone, vol, aéroport, version, contrat, adhérent, compteur, billet, colis, livraison, pneu, parrainage, moteur, réveil, matin, nom, débit, année, garantie, client, télécommande]
numbered: [chambre, appartement, adresse, plaque, immatriculation, kilométrage, relevé, compte, loyer, budget, coûte, ligne]
units: [millimètres, centimètres, mètres, kilomètres, pouces, kilos, grammes, francs, balles, piastres, degrés, pour cent, heures, heure, secondes, jours, semaines, mois, ans, fois, caractères, lettres, chiffres, mots]

being: [est, était, etait, sont, sera, serait, "c'est", "c'était", cest, "ce sera", "c est", devient, devenu, reste, égale]
past: [était, etait, "c'était"]
having: []
towards: [en, pour, par, à, comme]
changing: [change, changé, changée, changer, modifie, modifié, mets, mis, choisi, pris, utilise, défini, définis, remplace, remplacé, réinitialisé, passé, enregistre, enregistré, retiens, retiens que, retenez que, note, note que, souviens-toi que]
fillers: [étoile, dièse, au fait, maintenant, désormais, juste, toujours, simplement, tout simplement, en fait, actuellement, bien, donc, alors, euh, ben, a été, aussi, le suivant]
naming: [comme]
belonging: [de, "d'", d, du, des, pour, à, au, aux, sur, dans, chez, ici, "d'en bas", "aujourd'hui", cette semaine]
it: ["c'est", cest, ça, qui]
joining: [et, mais, car, parce que, "parce qu'", donc, quand, si, qui, puis, ou, sauf, sinon]
pairing: [et, ou]
unlocking: [désarme, désarmer, désactive, désactiver, déverrouille, déverrouiller, deverrouille, débarre, débarrer, arme, ouvre, ouvrir, "s'ouvre", entrer, rentrer, connecte, connecte-toi, connecter, se connecter, te connecter]
signing_in: [connecte, connecte-toi, connecter, se connecter, te connecter]
means: [avec, avec le, en tapant, en faisant]
entering: [fais le, faites le, faire le, fait le, tapes, tapes le, composes, composes le, tape, tapez, taper, tape le, tapez le, taper le, compose, composez, composer, compose le, composez le, composer le, saisis, saisissez, saisir, entrez]
keeping: [retiens, retiens que, retenez que, souviens-toi que, note, note que, "n'oublie pas", "n'oublie pas que", que, enregistre, oublie, "s'il te plaît"]

asking: [quel, quelle, quels, quoi, où, pourquoi, comment]
indefinite: [un, une, chaque, aucun]
determiners: [le, la, les, "l'", un, une, mon, ma, mes, notre, nos, ton, ta, tes, votre, vos, son, sa, ses, leur, ce, cet, cette, ces, celui, celle]
pronouns: [je, "j'", tu, il, elle, "on", nous, vous, ils, elles, moi, toi, lui, "que je", "que j'", "que tu", "qu'on"]
placing: [sur, dans, sous, derrière, derriere, à côté, près, avec, au, à, chez, au dos, en dessous, dessous, dessus, en]
openers: [celui, celle, pas, plus, jamais, ne, "n'", trop, très, tres, si, vraiment, assez, plutôt, sûrement, probablement, peut-être, seulement, quelque, quelque chose, quelque part, rien, écrit, ecrit, écrite, inscrit, noté, notée, marqué,
  indiqué, stocké, gardé, imprimé, collé, affiché, caché, même, encore, déjà, hier, demain, sensible, censé, un peu, beaucoup, souvent, moins, sans, impossible, différent, connu, composé, utilisé, quoi, a changer]
remarks: [faux, fausse, bon, bonne, correct, incorrect, erroné, invalide, valide, expiré, périmé, faible, fort, long, court, secret, privé, sûr, sécurisé, requis, nécessaire, obligatoire, manquant, vide, inconnu, perdu, oublié,
  nouveau, ancien, facile, difficile, dur, envoyé, cassé, ok, mauvais, important, pénible, refusé, accepté, compromis, partagé, lent, rapide, nul, instable, coupé, gratuit, ouvert, prêt, simple, compliqué, complexe,
  ridicule, inutile, inchangé, confidentiel, évident, désactivé, activé, identique, pareil, disponible, aléatoire, unique, temporaire, protégé, piraté, volé]
endings: [é, ée, able, ible, ment, ant, eux]
descriptions: [nom, prénom, anniversaire, date, date de naissance, numéro, même, habituel, défaut, mien, tien, nôtre, cauchemar, problème, souci, mystère, blague, adresse, lettres, caractères, étiquette, initiales, galère]
closers: []
trailers: [en minuscules, tout en minuscules, en majuscules, tout en majuscules, tout attaché, en un seul mot, sans espace, sans espaces, sans accent, avec une majuscule, "s'il te plaît", "s'il te plait", "s'il vous plaît",
  stp, svp, merci, retiens-le, retiens ça, note-le, note ça, "n'oublie pas", ne le dis, au fait, au cas où, pour le moment, "pour l'instant", maintenant, "aujourd'hui", hier, ce soir, ok, "d'accord", je crois]

digits: {zéro: "0", zero: "0", un: "1", deux: "2", trois: "3", quatre: "4", cinq: "5", six: "6", sept: "7", huit: "8", neuf: "9", dix: "10", onze: "11", douze: "12",
  treize: "13", quatorze: "14", quinze: "15", seize: "16", dix-sept: "17", dix-huit: "18", dix-neuf: "19", vingt: "20", trente: "30", quarante: "40", cinquante: "50",
  soixante: "60", septante: "70", huitante: "80", octante: "80", nonante: "90", cent: "00", cents: "00", mille: "000",
  vingt-et-un: "21", trente-et-un: "31", quarante-et-un: "41", cinquante-et-un: "51", soixante-et-un: "61", septante-et-un: "71", huitante-et-un: "81", nonante-et-un: "91",
  soixante-dix: "70", soixante-et-onze: "71", soixante-douze: "72", soixante-treize: "73", soixante-quatorze: "74", soixante-quinze: "75", soixante-seize: "76",
  soixante-dix-sept: "77", soixante-dix-huit: "78", soixante-dix-neuf: "79", quatre-vingt: "80", quatre-vingts: "80", quatre-vingt-un: "81", quatre-vingt-deux: "82",
  quatre-vingt-trois: "83", quatre-vingt-quatre: "84", quatre-vingt-cinq: "85", quatre-vingt-six: "86", quatre-vingt-sept: "87", quatre-vingt-huit: "88", quatre-vingt-neuf: "89",
  quatre-vingt-dix: "90", quatre-vingt-onze: "91", quatre-vingt-douze: "92", quatre-vingt-treize: "93", quatre-vingt-quatorze: "94", quatre-vingt-quinze: "95",
  quatre-vingt-seize: "96", quatre-vingt-dix-sept: "97", quatre-vingt-dix-huit: "98", quatre-vingt-dix-neuf: "99"}
repeats: {double: 2, triple: 3, deux fois: 2, trois fois: 3, quatre fois: 4}
