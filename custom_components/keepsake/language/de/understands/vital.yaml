# Every language's lists are tried on every fact, so "Gift", "Tablet" and "Rat" are not here. Compounds are found by their beginnings and endings.
kinds:
  allergy: >-
    heuschnupfen, notfallset, notfallpen, adrenalin, autoinjektor, nesselsucht, quaddeln, ausschlag, hautausschlag, atemnot, schwillt, schwellung, reagiert auf, reagiere auf, reagiert empfindlich, überempfindlich,
    verträgt kein, verträgt keine, verträgt keinen, vertrage kein, vertrage keine, vertrage keinen, nicht verträgt, nicht vertrage, nicht vertragen, laktose, fruktose, histamin, zöliakie, glutamat
  condition: >-
    chronisch, chronische, leidet an, leide an, leidet unter, leide unter, operiert, dialyse, krebs, blutzucker, unterzucker, unterzuckerung, zuckerkrank, blutdruck, bluthochdruck, cholesterin, blutgruppe, bluter, embolie,
    herzkrank, herzfehler, herzschwäche, herzprobleme, herzklappe, vorhofflimmern, schwaches herz, typ 1, typ 2, anfall, anfälle, migräne, schwindel, ohnmächtig, ohnmacht, gehirnerschütterung, sauerstoff, pseudokrupp,
    ekzem, schuppenflechte, gicht, rheuma, morbus, reizdarm, sodbrennen, gallensteine, niere, nieren, nierensteine, leber, milz, prostata, katheter, blutarmut, eisenmangel, multiple sklerose, hat ms, habe ms,
    demenz, dement, parkinson, alzheimer, vertraegt kein, vertraegt keine, vertraegt keinen, zoeliakie, migraene, schwerhoerig, hoergeraet, hexenschuss, ischias, rückenprobleme, grauer star, grüner star, grauen star, gürtelrose, adhs, ptbs, depressionen, depressiv, panikattacken, alkoholiker, alkoholikerin, suchtkrank, süchtig,
    schlafwandelt, reisekrank, seekrank, verschluckt sich, patientenverfügung, arthrose, thrombose, skoliose, mukoviszidose, endometriose, borreliose, leukämie, anämie
  medicine: >-
    medizin, arznei, arzneimittel, pille, pillen, kapseln, dosis, dosierung, milligramm, spritze, spritzen, spritzt sich, inhalator, zäpfchen, augentropfen, blutverdünner, betablocker, blutdrucksenker, kortison, cortison,
    antibiotika, antibiotikum, antihistaminikum, antidepressiva, antidepressivum, schmerzmittel, schlafmittel, beruhigungsmittel, marcumar, marcoumar, falithrom, novalgin, metamizol, voltaren, euthyrox, l thyroxin, thyroxin,
    medikinet, methylphenidat, cetirizin, loratadin, sertralin, pantoprazol, omeprazol, amlodipin, torasemid, prednisolon, lamotrigin, morphin, tilidin, folsäure, verschrieben, verordnet
  diet: >-
    diät, veganer, veganerin, vegane, pflanzlich, fleischlos, glutenfrei, laktosefrei, milchfrei, nussfrei, zuckerfrei, salzarm, fettarm, natriumarm, koscher, muslimisch, muslima, moslem, jüdisch, fastet, faste, fastenzeit, abstinent,
    isst kein, isst keine, isst keinen, esse kein, esse keine, esse keinen, essen kein, essen keine, isst nie, esse nie, isst nur, esse nur, nicht essen, trinkt keinen, trinke keinen, trinkt kein, trinke kein, trinkt nicht, trinke nicht,
    darf kein, darf keine, darf keinen, nicht einnehmen, nicht nehmen, schonkost, püriert, magensonde, giftig für
  pregnancy: >-
    erwartet ein kind, erwarte ein kind, erwarten ein kind, erwartet ein baby, erwarte ein baby, erwarten ein baby, bekommt ein baby, bekommen ein baby, ssw, geburtstermin, entbindung, entbindungstermin, hebamme, wochenbett,
    im dritten monat, im vierten monat, im fünften monat, im sechsten monat, im siebten monat, im achten monat, im neunten monat,
    stillt, ich stille, stillzeit, kaiserschnitt, frühchen, kinderwunsch
  access: >-
    rollstuhl, rollstuhlfahrer, rollstuhlfahrerin, gehhilfe, gehstock, krücke, krücken, treppenlift, barrierefrei, bettlägerig, amputiert, prothese, humpelt, hinkt, künstliche hüfte, künstliches knie, neue hüfte, neues knie,
    sturzgefahr, sturzgefährdet, gestürzt, gebrechlich, taub, gehörlos, schwerhörig, hörgerät, hörgeräte, gebärdensprache, untertitel, ist blind, bin blind, blind ist, fast blind, erblindet, farbenblind, sehschwäche,
    blindenhund, assistenzhund, stottert, stottere, legasthenie, legastheniker, pflegegrad, pflegestufe, pflegebedürftig, pflegedienst, gelähmt, hört schlecht, höre schlecht, sieht schlecht, sehe schlecht

beginnings: >-
  allerg, anaphyla, unverträglich, unvertraeglich, asthma, diabet, epilep, diagnos, schwanger, vegetari, pescetari, medikament, behinder, schwerbehinder, gehbehinder, sehbehinder, herzinfarkt, herzinsuffizienz, herzrhythmus, herzschrittmacher,
  schilddrüse, bandscheibe, blutdruck, blutzucker, insulin, nierenkrank, niereninsuffizienz, transplant, inkontinen, laktoseint, magersucht, magersüchtig, wechseljahre, rollstuhl, querschnitt, hyperton, autoimmun, glutenfrei
endings: >-
  allergie, allergien, allergiker, allergikerin, intoleranz, intolerant, unverträglichkeit, unvertraeglichkeit, unverträglichkeiten, krankheit, erkrankung, syndrom, insuffizienz, entzündung, infarkt, anfall, anfälle, krebs, tumor, diabetes, asthma,
  tabletten, medikament, medikamente, schrittmacher, behinderung, prothese, lähmung, phobie, ektomie, opathie, sklerose, schwangerschaft, angststörung, essstörung, schlafstörung, gerinnungsstörung, therapie,
  prazol, dipin, oxetin, thyroxin, semid

pairs:
  - - >-
      kein, keine, keinen, nicht, nie, niemals, nichts, ohne, meidet, meide, meiden, vermeiden, verzichtet, verzichte, verzichten, verboten, tabu, aufgehört, schlecht, übel, erbrechen, übergeben, juckt, juckreiz,
      bauchweh, bauchschmerzen, durchfall, krämpfe, blähungen, krankenhaus, gefährlich, lebensgefährlich, arzt, ärztin
    - >-
      nuss, nuesse, erdnuesse, nüsse, nüssen, erdnuss, erdnüsse, erdnüssen, haselnüsse, haselnüssen, walnüsse, mandeln, sesam, meeresfrüchte, schalentiere, garnelen, krabben, fisch, ei, eier, eiern, milch, kuhmilch, milchprodukte, milchprodukten, käse, weizen, soja,
      fleisch, schweinefleisch, schwein, rindfleisch, wurst, zwiebeln, knoblauch, zucker, süßigkeiten, kohlenhydrate, salz, alkohol, wein, bier, koffein, erdbeeren, honig, senf, sellerie, scharfes, bienen, wespen, wespenstich, bienenstich
  - - >-
      kann nicht, kann keine, kann kaum, kann schlecht, kann nur, nicht mehr, kaum, schwer, mühe, probleme, schwierigkeiten, braucht hilfe, brauche hilfe, darf nicht, darf nichts, soll nicht, schlecht, schlechte, schlechtes, schwach, schwache, kaputtes
    - >-
      laufen, gehen, treppen, treppe, stufen, stiegen, steigen, stehen, heben, bücken, knien, greifen, hören, hört, sehen, sieht, augen, lesen, sprechen, schlucken, kauen, atmen, luft, schwimmen, gleichgewicht, allein bleiben, allein sein, hüfte, knie, rücken, schulter, lunge, herz
  - - nimmt, nehme, nehmen, einnehmen, bekommt, bekomme, braucht, brauche, kriegt
    - >-
      täglich, am tag, pro tag, jeden morgen, jeden abend, morgens, abends, vor dem schlafen, vor dem schlafengehen, zum essen, vor dem essen, nach dem essen, zum frühstück, vor dem frühstück, nüchtern, einheiten, hub, tropfen, tablette, pflaster
  - - verträgt, vertrage, vertragen, bekommt ihm, bekommt ihr, bekommt mir
    - nicht, kein, keine, keinen, schlecht, kaum, nichts
  - - tablette, tabletten
    - nimmt, nehme, nehmen, bekommt, braucht, muss, morgens, abends, täglich, gegen, seine, ihre, meine, oma, opa, omas, opas

harmless: >-
  nimmt den, nehme den, nimmt das auto, nimmt die bahn, spülmaschinentabletten, spültabletten, chlortabletten, reinigungstabletten, entkalkertabletten, kaffeekapseln, sternzeichen krebs, flusskrebs,
  die dose, der dose, eine dose, einer dose, blauen dose, roten dose, grünen dose, gelben dose, kleinen dose, großen dose, alten dose, weißen dose

serving:
  drink: '\b(kaffee|tee|espresso|latte|cappuccino|milchkaffee|kakao|limo|saft)s?\b'
  taste: '\b(zucker(frei)?|milch|honig)\b|\b(nimmt|nehme)(?=\s(\w+\s){0,3}(kaffee|tee|espresso|cappuccino|kakao)\b)|\btrink[et]\s(keinen?|kein)(?=\s(kaffee|tee|kakao|saft))'
  need: '\b(darf|durfen|muss|soll|sollte|kann|vertrae?g\w+|meide\w*|verboten|arzt|ae?rztin|krank|magen|bauch\w*|ue?bel|krankenhaus|gefae?hrlich|blut\w*|weil|wegen|baby)\b'
