kinds:
  allergy: >-
    anapen, epipen, auto injecteur, adrénaline, rhume des foins, urticaire, sensible au, sensible aux, sensible à, réagit au, réagit aux, réagit à, réagit mal, réaction, œdème, oedème, quincke,
    gorge, gonflement, éruption, plaques rouges, ne supporte pas, supporte pas, tolère pas, digère pas, digère mal, lactose, gluten, cœliaque, coeliaque, favisme, histamine, sulfite
  condition: >-
    maladie, syndrome, chronique, carence, souffre de, souffre d, atteint de, atteinte de, atteint d, atteinte d, sujet aux, sujette aux, convalescence, rémission, opéré, opérée, greffe, greffé, dialyse, chimio,
    cancer, tumeur, lymphome, mélanome, type 1, type 2, glycémie, hypo, tension artérielle, de la tension, sa tension, ma tension, cholestérol, caillot, phlébite, embolie, groupe sanguin, crise cardiaque, infarctus, insuffisance,
    souffle au cœur, cœur fragile, problème de cœur, problèmes de cœur, problème de coeur, angine de poitrine, fibrillation, palpitation, pacemaker, stimulateur, défibrillateur, stent, pontage, avc, anévrisme,
    convulsion, migraine, vertige, malaise, évanouit, commotion, bpco, emphysème, apnée, oxygène, eczéma, psoriasis, lupus, crohn, côlon irritable, reflux, ulcère, hernie, calculs rénaux, vésicule, rein, rénale,
    pancréas, thyroïde, prostate, stomie, anémique, drépanocytose, mucoviscidose, endométriose, vih, tuberculose, covid long, sclérose, parkinson, alzheimer, démence, pertes de mémoire, sciatique, mal de dos, mal au dos,
    glaucome, cataracte, dmla, acouphène, zona, tdah, bipolaire, dépression, dépressif, dépressive, anxiété, crise d'angoisse, crises d'angoisse, sobre, alcoolique, addiction, somnambule, mal des transports, mal de mer, fausse route, hépatite, bronchite
  medicine: >-
    médicament, médoc, pilule, comprimé, cachet, gélule, dose, posologie, ordonnance, sous traitement, son traitement, mon traitement, un traitement, mg, milligramme, piqûre, injection, inhalateur, aérosol, collyre, suppositoire,
    complément alimentaire, bêtabloquant, statine, cortisone, corticoïde, antibiotique, antihistaminique, antidépresseur, antidouleur, anxiolytique, somnifère, anti inflammatoire, diurétique, insuline, warfarine, coumadine, previscan,
    sintrom, héparine, kardegic, aspirine, ibuprofène, paracétamol, doliprane, dafalgan, efferalgan, codéine, morphine, tramadol, méthadone, lévothyrox, ventoline, méthotrexate, dépakine, ritaline, lexomil, temesta, mélatonine, pénicilline, acide folique
  diet: >-
    régime, végan, végane, vegan, végé, sans viande, sans porc, sans lait, sans sucre, sans sel, sans alcool, halal, casher, kasher, musulman, musulmane, juif, juive, hindou, bouddhiste, ramadan, carême, shabbat, cétogène,
    mange pas, mangent pas, mangeons pas, mange jamais, mange plus, mangent plus, mangeons plus, mange que, pas manger, plus manger, boit pas, bois pas, buvons pas, boit jamais, bois jamais, boit plus, bois plus, pas boire,
    arrêté de boire, arrêté de manger, peut pas prendre, doit pas prendre, peux pas prendre, pas droit au, pas droit aux, pas le droit de manger, toxique pour
  pregnancy: >-
    est enceinte, suis enceinte, tombée enceinte, enceinte de trois, enceinte de six, grossesse, attend un bébé, attends un bébé, attend un enfant, attends un enfant, attendons un bébé, attend des jumeaux, accouchement, accouche, fiv, pma,
    sage femme, prénatal, post partum, allaite, allaitement, césarienne, prématuré
  access: >-
    fauteuil roulant, chaise roulante, déambulateur, marchette, béquille, canne, mobilité réduite, pmr, monte escalier, alité, alitée, amputé, amputée, prothèse, risque de chute, fait une chute, sourd, sourde, surdité, malentendant, malentendante,
    entend plus, entends plus, entend pas bien, voit plus, voit pas bien, dur d'oreille, dure d'oreille, appareil auditif, appareils auditifs, implant cochléaire, langue des signes, lsf, sous titres, aveugle, malvoyant, malvoyante, non voyant, non voyante, daltonien, daltonienne, braille, gros caractères,
    lecteur d'écran, chien guide, chien d'assistance, non verbal, bègue, bégaie, asperger, trisomie, trisomique, aide soignante, auxiliaire de vie
beginnings: >-
  allerg, alerg, anaphyla, intoleran, asthm, diabet, prediabet, epilep, arthr, autis, dysl, dyspr, dysph, diagnosti, prescri, vegetarien, vegetalien, pescetarien, handicap, immuno, cardiaq, cardiolog,
  hyperten, hypoten, hypergly, hypogly, hyperthy, hypothy, anticoag, hemophil, osteopor, neuro, schizo, anorexi, boulimi, insomni, incontinen, paralys, parapleg, tetrapleg, hemipleg, arythm, narcolep, contracept, menopaus, chimiother, radiother
endings: >-
  emie, algie, opathie, ectomie, phobie, phobe, plegie, cilline, mycine, floxacine, statine, xetine, formine, gliptine, thyroxine, profene, codone

pairs:
  - - >-
      pas, jamais, plus, sans, ni, éviter, évite, interdit, interdite, arrêté, limiter, attention, malade, choc, étouffe, boutons, plaques, enfle, vomit, vomir, gratte, démangeaison, gonfle, crampe, ballonné, ventre, estomac, hôpital, urgences, tuer, dangereux, médecin
    - >-
      noix, cacahuète, cacahouète, arachide, cajou, amande, noisette, pistache, fruits à coque, sésame, crustacé, fruits de mer, crevette, crabe, poisson, œuf, oeuf, lait, laitage, produits laitiers, fromage, blé, soja, viande, porc,
      jambon, bœuf, boeuf, gélatine, oignon, ail, sucre, bonbon, sel, alcool, vin, bière, caféine, pamplemousse, kiwi, fraise, miel, moutarde, céleri, épicé, latex, pollen, abeille, guêpe, parfum
  - - >-
      peut pas, peux pas, peut plus, peux plus, incapable, du mal, difficulté, à peine, besoin d'aide, doit pas, dois pas, mal, mauvais, mauvaise, faible, fragile, perd, perdu, sait pas
    - >-
      marcher, escalier, monter, debout, soulever, porter, baisser, entendre, entend, entends, ouïe, voir, voit, vois, vue, lire, parler, avaler, mâcher, respirer, respire, nager, équilibre, rester seul, rester seule,
      hanche, genou, genoux, cheville, épaule, poumon, cœur, coeur
  - - prend, prends, prendre, prennent, est sous, suis sous
    - >-
      par jour, tous les jours, chaque jour, tous les matins, chaque matin, tous les soirs, chaque soir, matin et soir, au coucher, avant de dormir, pendant les repas, avant le repas, après le repas, à jeun, unités, bouffée, goutte, ml, patch,
      pour son, pour sa, pour mon, pour ma

harmless: >-
  prend le bus, prends le bus, prend le train, prends le train, prend le métro, prends le métro, prend la voiture, prend sa douche, prends ma douche, air comprimé, canne à pêche, canne à sucre, sucre de canne, dose de lessive,
  régime de bananes, soutien gorge, rouge gorge, cachet de la poste, bohémie, académie, nostalgie, sa chronique

serving:
  drink: '\b(cafe|expresso|cappuccino|tisane|infusion|chocolat\schaud|jus|(son|mon|le|du|un)\sthe)s?\b'
  taste: '\b(sucres?|lait|miel)\b|\bprends?(?=\s(\w+\s){0,2}(cafe|the|tisane|expresso)\b)'
  need: '\b(peu[xt]\s(pas|plus)|doi[st]|faut|droit|evit\w+|interdit\w*|medecin|docteur|malade|ventre|estomac|vomi\w*|gonfle|hopital|dangereux|sang|parce|cause|bebe)\b'
