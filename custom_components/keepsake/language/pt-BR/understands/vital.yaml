# The English file says how these lists are read.
kinds:
  allergy: >-
    adrenalina, urticária, sensível a, sensível ao, sensibilidade, reação, reações, passa mal, passo mal, faz mal, fazem mal,
    garganta, glote, incha, incho, inchou, inchado, inchada, inchaço, manchas vermelhas, vergão, vergões, empola, empolado, empolada, coceira, não tolera, não tolero, lactose, glúten,
    celíaco, celíaca, aplv, rinite, sinusite, bronquite
  condition: >-
    doença, síndrome, transtorno, crônico, crônica, sofre de, sofro de, em tratamento, faz tratamento, cirurgia, operou, operei,
    operado, operada, transplante, diálise, quimio, câncer, tumor, linfoma, glicose, glicemia, açúcar no sangue, pressão alta,
    pressão baixa, da pressão, pra pressão, para pressão, para a pressão, colesterol, triglicérides, tipo sanguíneo, infarto,
    enfarte, do coração, no coração, marcapasso, safena, avc, derrame, convulsão, convulsões, enxaqueca, labirintite, tontura, desmaia,
    desmaio, asma, dpoc, enfisema, apneia, oxigênio, falta de ar, dermatite, psoríase, tem gota, tenho gota, ácido úrico, lúpus,
    refluxo, gastrite, úlcera, hérnia, vesícula, rim, rins, renal, fígado, hepatite, tireoide, próstata, colite, diverticulite,
    artrite, artrose, tendinite, bursite, trombose, esclerose, escoliose, cirrose, fibrose, endometriose, varizes, demência,
    parkinson, alzheimer, da coluna, na coluna, de coluna, ciático, catarata, tdah, depressão, ansiedade, pânico, alcoólatra,
    sóbrio, sóbria, dependente químico, sonâmbulo, sonâmbula, engasga, enjoa, insuficiência, insônia, imunidade
  medicine: >-
    remédio, medicamento, medicação, comprimido, pílula, cápsula, dosagem, miligrama, injeção, injeções, bombinha, inalador,
    inalação, colírio, xarope, antibiótico, corticoide, antidepressivo, anticoncepcional, anti-inflamatório, calmante, tarja preta,
    uso contínuo, insulina, varfarina, marevan, aas, aspirina, dipirona, novalgina, ibuprofeno, nimesulida, diclofenaco, codeína,
    morfina, lítio, puran, glifage, rivotril, ritalina, venvanse, gardenal, depakene, aerolin, benzetacil, ácido fólico
  diet: >-
    dieta, regime, vegano, vegana, kasher, muçulmano, muçulmana, judeu, judia, adventista, budista, ramadã, quaresma, jejum, jejua,
    cetogênica, restrição, abstêmio, abstêmia, não come, não como, não comem, não comemos, nunca come, nunca como, não pode comer,
    não posso comer, não podem comer, parou de comer, parei de comer, só come, não bebe, não bebo, não pode beber, não posso beber,
    parou de beber, parei de beber, não pode tomar, não posso tomar, pastosa, sonda, tóxico para
  pregnancy: >-
    grávida, gravidez, gestante, gestação, pré-natal, esperando bebê, esperando um bebê, esperando neném, parto, cesárea,
    puerpério, lactante, prematuro, prematura
  access: >-
    cadeira de rodas, cadeirante, andador, bengala, muleta, mobilidade, rampa, acessível, acessibilidade, deficiência, deficiente,
    pcd, acamado, acamada, prótese, amputado, amputada, manca, surdo, surda, surdez, auditivo, auditiva, implante coclear,
    leitura labial, escuta mal, ouve mal, enxerga mal, enxerga pouco, cego, cega, baixa visão, daltônico, daltônica, braile,
    letra grande, cão-guia, não verbal, sensorial, cuidador, cuidadora, em libras, fala libras, usa libras, espectro
beginnings: >-
  alerg, anafila, intoleran, asmatic, diabet, epilep, epilet, hipertens, hipotens, hipogli, hipergli, hipotire, hipertire, arritm,
  anemic, amament, vegetarian, disle, disfag, esquizo, imunos, imunod, paralis, tetrapleg, fibromi, quimioter, radioter
endings: >-
  cilina, micina, ciclina, floxacino, azol, statina, sartana, dipino, dipina, tiazida, semida, actona, xabana, gatrana, formina,
  gliptina, gliflozina, glutida, lazida, oxetina, tralina, faxina, tilina, apina, epina, idona, trigina, pentina, gabalina, isona,
  olona, asona, sonida, tadina, tiroxina, dronato, patia, fobia, ectomia
pairs:
  - - >-
      não, nunca, nada de, sem, evita, evito, evitar, cortou, cortei, cortar, largou, larguei, proibido, proibida, proibiu,
      longe de, pouco, maneirar, vomita, barriga, estômago, hospital, perigoso, médico, médica
    - >-
      amendoim, castanha, nozes, amêndoa, avelã, gergelim, camarão, frutos do mar, marisco, peixe, ovo, leite, laticínio, queijo,
      trigo, soja, carne, porco, presunto, açúcar, doce, carboidrato, sal, sódio, gordura, fritura, álcool, bebida, cerveja, vinho,
      cafeína, corante, morango, mel, pimenta, látex, pólen, poeira, picada, abelha
  - - não, dificuldade, mal, precisa de ajuda, ruim, fraco, fraca, perdeu, perdendo, problema, dor
    - >-
      andar, caminhar, escada, degrau, degraus, subir, em pé, peso, abaixar, agachar, ouvir, ouve, escuta, escutar, ouvido, audição,
      enxerga, enxergar, enxergo, visão, engolir, mastigar, respirar, nadar, ficar sozinho, ficar sozinha, quadril, joelho, coluna,
      ombro, pulmão, coração
  - - toma, tomo, tomar, tomando, aplica, aplico
    - >-
      por dia, ao dia, todo dia, todos os dias, toda manhã, toda noite, de manhã, à noite, de noite, antes de dormir, ao deitar,
      antes do café, depois do almoço, horas, gotas, unidades, pressão
harmless: >-
  toma banho, tomo banho, tomar banho, toma café, tomo café, tomar café, toma conta, cápsula de café, cápsulas de café, faca cega,
  ar comprimido, simpatia, empatia, bombinha de encher
serving:
  drink: '\b(cafe|cafezinho|cha|expresso|cappuccino|suco|limonada)s?\b'
  taste: '\b(acucar|leite|mel)\b|\btom(a|o|ar)(?=\s(\w+\s){0,2}(cafe|cafezinho|cha|suco)\b)'
  need: '\b(pode|posso|deve|devo|evit[ao]|proibid[ao]|proibiu|medic[ao]|mal|vomita|barriga|estomago|hospital|perigoso|sangue|porque|bebe\snao)\b'
