kinds:
  allergy: >-
    adrenalina, epinefrina, autoinyector, urticaria, ronchas, sarpullido, erupción, sensible a, sensible al, sensibilidad, reacción, reacciones, reacciona a, reacciona al, se hincha, se le hincha, se me hincha,
    se le hinchan, hinchazón, garganta, sienta mal, sientan mal, cae mal, caen mal, hace daño, hacen daño, no tolera, no tolero, no digiere, lactosa, gluten, celíaco, celíaca, celiaquía, sin tacc, fructosa, favismo, histamina, sulfito, fiebre del heno
  condition: >-
    enfermedad, enfermedades, trastorno, síndrome, crónico, crónica, deficiencia, padece, padezco, sufre de, sufro de, propenso a, propensa a, cirugía, operaron, operado de, operada de, trasplante, diálisis, quimio, cáncer, tumor,
    linfoma, tipo 1, tipo 2, azúcar alta, azúcar alto, azúcar baja, azúcar en sangre, azúcar en la sangre, glucosa, tensión alta, tensión baja, tensión arterial, presión alta, presión baja, presión arterial, colesterol, trombo,
    grupo sanguíneo, tipo de sangre, infarto, insuficiencia, del corazón, soplo, angina de pecho, arritmia, fibrilación, marcapasos, desfibrilador, ictus, derrame cerebral, acv, aneurisma, convulsión, convulsiones, migraña,
    jaqueca, vértigo, mareo, se marea, desmayo, se desmaya, epoc, enfisema, apnea, oxígeno, asma, eccema, eczema, tiene gota, lupus, crohn, colon irritable, reflujo, úlcera, hernia, vesícula, riñón, riñones, renal, hígado, páncreas,
    tiroides, próstata, anémico, anémica, vih, párkinson, alzhéimer, demencia, parálisis, ciática, lumbago, glaucoma, cataratas, tdah, bipolar, depresión, ansiedad, ataque de pánico, ataques de pánico, alcohólico, alcohólica,
    adicción, adicto, adicta, sonámbulo, sonámbula, se atraganta
  medicine: >-
    medicina, medicamento, medicación, fármaco, remedio, pastilla, píldora, comprimido, cápsula, jarabe, dosis, mg, miligramo, inyección, inyecciones, se inyecta, me inyecto, inhalador, nebulizador, colirio, supositorio, suplemento,
    betabloqueante, estatina, corticoide, antibiótico, antihistamínico, antidepresivo, ansiolítico, analgésico, antiinflamatorio, diurético, sedante, insulina, sintrom, acenocumarol, warfarina, heparina, adiro, aspirina,
    ibuprofeno, naproxeno, paracetamol, acetaminofén, nolotil, metamizol, dipirona, codeína, morfina, tramadol, toma litio, digoxina, eutirox, ventolín, metotrexato, valproato, lamotrigina, pregabalina, metilfenidato, orfidal,
    lexatin, trankimazin, rivotril, melatonina, penicilina, sulfamida, ácido fólico
  diet: >-
    dieta, régimen, vegano, vegana, sin gluten, sin lácteos, sin sal, halal, kosher, musulmán, musulmana, judío, hindú, ramadán, cuaresma, ayuno, ayunas, keto, cetogénica, bajo en sal, baja en sal, bajo en sodio, abstemio, abstemia,
    no come, no como, no comen, no comemos, no puede comer, no puedo comer, no pueden comer, no debe comer, no debo comer, nunca come, nunca como, solo come, dejó de comer, dejé de comer, no bebe, no bebo, no puede beber,
    no puedo beber, dejó de beber, dejé de beber, no puede tomar, no puedo tomar, no debe tomar, no debo tomar, tiene prohibido, tengo prohibido, comida blanda, comida triturada, espesante, tóxico para, tóxica para, venenoso para
  pregnancy: >-
    encinta, esperando un bebé, espera un bebé, esperamos un bebé, sale de cuentas, salgo de cuentas, fecha de parto, dar a luz, semanas de gestación, in vitro, matrona, prenatal, posparto, postparto, lactancia,
    da el pecho, doy el pecho, dando el pecho, cesárea, prematuro, prematura
  access: >-
    silla de ruedas, andador, andadera, bastón, muleta, movilidad, salvaescaleras, rampa, accesible, minusválido, minusválida, encamado, encamada, cojea, prótesis, riesgo de caída, sordo, sorda, sordera, no oye bien,
    duro de oído, dura de oído, audífono, implante coclear, lee los labios, lengua de signos, lengua de señas, subtítulos, ciego, ciega, ceguera, invidente, daltónico, daltónica, baja visión, braille, letra grande, lector de pantalla,
    perro guía, tartamudea, asperger, necesidades especiales, luces intermitentes, cuidador, cuidadora

beginnings: >-
  alerg, anafila, intoleran, asmatic, diabet, prediabet, epilep, artrit, artros, autis, dislex, disfag, diagnos, embaraz, amamant, vegetarian, pescetarian, discapac, inmuno, autoinmun, cardiac, cardiop, hiperten, hipoten,
  hipergluc, hipogluc, hipertiro, hipotiro, hipoacus, anticoag, hemofil, esquizo, anorexi, bulimi, insomni, incontinen, paraplej, tetraplej, narcolep, anticoncep, menopaus, quimioter, radioter
endings: >-
  itis, osis, emia, algia, opatia, ectomia, ostomia, fobia, plejia, cilina, micina, ciclina, floxacino, floxacina, prazol, conazol, statina, sartan, dipino, tiazida, semida, formina, gliptina, glutida, oxetina, tralina,
  faxina, azepam, zolam, apina, pentina, isona, asona, tadina, rizina, profeno, fenaco, tiroxina

pairs:
  - - >-
      no, nunca, nada de, evita, evito, evitar, sin, dejó, dejé, prohibido, prohibida, limitar, vomita, vomito, pica, picor, hincha, retortijones, estómago, barriga, hospital, mata, peligroso, médico
    - >-
      frutos secos, nuez, nueces, cacahuete, cacahuate, maní, anacardo, almendra, avellana, pistacho, sésamo, ajonjolí, marisco, gamba, camarón, camarones, langostino, pescado, huevo, leche, lácteo, queso, trigo, soja, soya,
      carne, cerdo, puerco, jamón, gelatina, cebolla, ajo, azúcar, dulces, sal, sodio, alcohol, vino, cerveza, cafeína, pomelo, toronja, kiwi, fresa, frutilla, melocotón, durazno, miel, mostaza, apio, picante, látex, polen,
      picadura, abeja, avispa
  - - >-
      no puede, no puedo, le cuesta, me cuesta, le cuestan, dificultad, dificultades, problemas, apenas, necesita ayuda, necesito ayuda, no debe, no debo, ya no, no, mal, mala, débil, perdiendo, perdido
    - >-
      andar, caminar, camina, escalera, escalones, de pie, levantar peso, agacharse, agacharme, oír, oye, oigo, oído, ve bien, veo bien, vista, visión, leer, hablar, tragar, masticar, respirar, nadar, equilibrio, quedarse solo,
      quedarse sola, cadera, rodilla, tobillo, hombro, espalda, pulmones, corazón
  - - toma, tomo, tomar, tomando, necesita, necesito, se pone, me pongo, le damos
    - >-
      al día, por día, a diario, diaria, cada mañana, cada noche, todas las mañanas, todas las noches, por la noche, antes de dormir, al acostarse, con la comida, con las comidas, con el desayuno, antes del desayuno,
      después de cenar, con la cena, cada ocho horas, cada 8 horas, unidades, gotas, ml, parche, para la tensión, para la presión, para el dolor, para dormir

harmless: >-
  no me gusta, no me gustan, no le gusta, no le gustan, no nos gusta, no nos gustan, no les gusta, no les gustan, no hay, no queda, no quedan, no tenemos,
  toma el autobús, toma el tren, tomo el autobús, tomo el tren, pastillas del lavavajillas, pastillas de lavavajillas, pastillas para el lavavajillas, pastilla de jabón, pastillas de freno, pastillas de cloro, pastilla de caldo,
  cápsulas de café, cápsulas del café, cápsulas de la cafetera, aire comprimido, archivo comprimido, no hay remedio, más remedio, academia, bohemia, nostalgia, ósmosis, premia, embarazoso, embarazosa, rampa del garaje

serving:
  drink: '\b(cafe|te|mate|cortado|capuchino|cacao|infusion|limonada|zumo|jugo)s?\b'
  taste: '\b(azucar|leche|miel)\b|\btom(a|o|ar|ando)(?=\s(\w+\s){0,2}(cafe|te|mate|cortado|capuchino|cacao)\b)'
  need: '\b(puede|puedo|debe|debo|evit[ao]|prohibid[oa]|medic[oa]|doctora?|mal|dano|estomago|barriga|vomit[ao]|pica|hincha|hospital|peligros[oa]|sangre|porque|bebe|alt[oa])\b'
