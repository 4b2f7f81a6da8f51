# Apostrophes are dropped, so a word that starts with a vowel is also listed after its article: "l'asma".
kinds:
  allergy: >-
    adrenalina, autoiniettore, fastjekt, orticaria, raffreddore da fieno, sensibile a, sensibile al, sensibile alla, sensibile ai, sensibile alle, sensibilità, reazione, reazioni, si gonfia, si gonfiano, mi gonfio, gonfiore,
    gola, glottide, sfogo, eruzione, pomfi, non tollera, non tollero, non digerisce, non digerisco, lattosio, glutine, favismo, fabico, fabica, nichel, istamina, solfiti, shock anafilattico, rinite
  condition: >-
    malattia, malattie, malato di, malata di, patologia, disturbo, disturbi, sindrome, cronico, cronica, carenza, soffre di, soffro di, soffre d, soffrono di, in cura, in remissione, intervento chirurgico, operato, operata, trapianto,
    dialisi, chemio, cancro, tumore, linfoma, melanoma, leucemia, tipo 1, tipo uno, tipo 2, tipo due, glicemia, pressione alta, pressione bassa, per la pressione, colesterolo, trigliceridi, trombosi, gruppo sanguigno, infarto,
    scompenso, problemi di cuore, problemi al cuore, per il cuore, soffio al cuore, angina, fibrillazione, palpitazioni, pacemaker, defibrillatore, ictus, aneurisma, convulsioni, crisi epilettiche, emicrania, emicranie, cefalea, vertigini,
    sviene, svengo, svenimenti, asma, bpco, enfisema, apnea, apnee, ossigeno, eczema, psoriasi, dermatite, gotta, reflusso, gastrite, colite, colon irritabile, diverticoli, ulcera, ernia, calcoli, cistifellea, rene, reni, renale, fegato,
    epatite, bronchite, pancreas, tiroide, prostata, stomia, catetere, anemico, anemica, sclerosi, artrite, artrosi, scoliosi, cirrosi, fibrosi, endometriosi, parkinson, alzheimer, demenza, distrofia, sciatica, mal di schiena, glaucoma, cataratta,
    acufene, depressione, ansia, attacchi di panico, bipolare, sobrio, sobria, alcolista, alcolizzato, dipendenza, sonnambulo, sonnambula, mal d'auto, mal di mare, insonnia, insufficienza, si strozza
  medicine: >-
    medicina, medicine, medicinale, medicinali, farmaco, farmaci, pillola, pillole, pastiglia, pastiglie, compressa, compresse, dosaggio, milligrammi, iniezione, iniezioni, inalatore, aerosol, collirio, sciroppo, supposta, integratore, integratori,
    terapia, betabloccante, statina, statine, cortisone, antibiotico, antibiotici, antistaminico, antistaminici, antidepressivo, antidepressivi, antidolorifico, antidolorifici, antinfiammatorio, antinfiammatori, ansiolitico, ansiolitici,
    diuretico, sonnifero, anticoncezionale, insulina, eparina, aspirina, cardioaspirina, tachipirina, paracetamolo, ibuprofene, brufen, oki, aulin, nimesulide, codeina, morfina, litio, eutirox, lasix, tavor, lexotan, depakin, augmentin, acido folico
  diet: >-
    dieta, vegano, vegana, vegani, vegane, musulmano, musulmana, musulmani, ebreo, ebrea, induista, buddista, quaresima, digiuno, digiuna, chetogenica, iposodica, astemio, astemia, non mangia, non mangio, non mangiano, non mangiamo,
    non può mangiare, non posso mangiare, non possono mangiare, non deve mangiare, non devo mangiare, smesso di mangiare, mangia solo, mangio solo, non beve, non bevo, non può bere, non posso bere, non deve bere, smesso di bere,
    non può prendere, non posso prendere, non deve prendere, non può assumere, cibi morbidi, sondino, tossico per, tossica per, velenoso per, velenosa per
  pregnancy: >-
    incinta, gravidanza, gestante, dolce attesa, aspetta un bambino, aspetto un bambino, aspettiamo un bambino, aspetta una bambina, aspetta un figlio, aspetto un figlio, aspetta due gemelli, data del parto, partorire, partorito,
    ostetrica, cesareo, allatta, allatto, allattando, allattamento, prematuro, prematura, fecondazione assistita
  access: >-
    sedia a rotelle, in carrozzina, carrozzella, deambulatore, il bastone, col bastone, stampella, stampelle, mobilità, montascale, rampa, accessibile, barriere architettoniche, invalido, invalida, invalidità, legge 104, allettato, allettata,
    protesi, amputato, amputata, zoppica, rischio di caduta, sordo, sorda, sordi, sordità, duro d'orecchio, dura d'orecchio, apparecchio acustico, cocleare, labiale, lingua dei segni, sottotitoli, ci sente poco, sente poco, sente male, ci vede poco,
    vede poco, vede male, cieco, cieca, non vedente, non udente, ipovedente, ipoudente, daltonico, daltonica, caratteri grandi, cane guida, il cane guida, un cane guida, del cane guida, suo cane guida, mio cane guida, non verbale, balbetta, balbuzie, sensoriale, nello spettro, badante

beginnings: >-
  allergi, anafila, intolleran, celiac, asmatic, diabet, epiless, epilett, ipertes, ipertens, ipotes, ipoglic, iperglic, ipotiroid, ipertiroid, aritmi, cardiopat, cardiac, disless, disfag, disabil, autistic, autismo, vegetarian, pescetarian,
  immunod, immunos, autoimmun, anticoagul, schizofr, anoress, paralizz, tetrapleg, parapleg, fibromi, chemioter, radioter, emofil, talassem, osteopor, lallergi, lintolleran, lepiless, lipertens, lanticoagul
endings: >-
  cillina, micina, ciclina, floxacina, azolo, statina, sartan, ololo, dipina, tiazide, formina, gliptina, oxetina, tralina, faxina, tiroxina, opatia, fobia, ectomia

pairs:
  - - >-
      non, mai, niente, senza, evita, evito, evitare, eliminato, smesso, vietato, vietata, vietati, proibito, lontano da, limitare, poco, male, vomita, vomito, prurito, crampi, pancia, stomaco, ospedale, pericoloso, pericolose, medico, dottore
    - >-
      noci, nocciole, arachidi, noccioline, mandorle, anacardi, pistacchi, pinoli, frutta secca, frutta a guscio, sesamo, crostacei, molluschi, gamberi, frutti di mare, pesce, uovo, uova, latte, latticini, formaggio, formaggi, grano, frumento, soia,
      fave, carne, maiale, salumi, prosciutto, cipolla, aglio, zucchero, zuccheri, dolci, carboidrati, sale, sodio, alcol, alcolici, vino, birra, caffeina, pompelmo, kiwi, fragole, pesche, miele, senape, sedano, piccante, lattice, polline, puntura, punture, api, vespe
  - - non riesce, non riesco, non può, non posso, non deve, non devo, fatica, difficoltà, a malapena, bisogno di aiuto, non, male, debole, perso, perdendo, problemi
    - >-
      camminare, cammina, scale, gradini, salire, in piedi, sollevare, pesi, piegarsi, chinarsi, ci sente, ci sento, udito, ci vede, ci vedo, vista, deglutire, ingoiare, masticare, respirare, nuotare, equilibrio, stare da solo, stare da sola,
      anca, ginocchio, ginocchia, caviglia, spalla, schiena, polmoni, cuore
  - - prende, prendo, prendere, prendendo, assume, assumo, assumere
    - >-
      al giorno, ogni giorno, tutti i giorni, ogni mattina, ogni sera, tutte le sere, tutte le mattine, la sera, la mattina, prima di dormire, prima di coricarsi, ai pasti, dopo i pasti, prima dei pasti, dopo cena, dopo pranzo, prima di colazione,
      a stomaco vuoto, a stomaco pieno, gocce, unità, bustina, cerotto

harmless: >-
  pastiglie della lavastoviglie, pastiglie per la lavastoviglie, pastiglie lavastoviglie, pastiglie dei freni, pastiglie di cloro, aria compressa, vicolo cieco, bagno cieco, sciroppo d'acero, sciroppo di menta, rampa del garage, rampa di scale,
  prende il treno, prendo il treno, prende l'autobus, prendo l'autobus, prende la metro, prendo la metro, prende i bambini, prendere i bambini, bastone della tenda, il bastone della tenda, il bastone della scopa, non disturbo,
  il cane, del cane, al cane, dal cane, col cane, sul cane, un cane, mio cane, suo cane, tuo cane, nostro cane, loro cane, accademia, scatolone, provolone, bombolone, cardine, cardini, cardinale, cittadine,
  disabilita, disabilitare, disabilitato, disabilitata, disabilitati, disabilitate

serving:
  drink: '\b(caffe|caffellatte|te|espresso|cappuccino|tisana|camomilla|cioccolata|limonata|spremuta)\b'
  taste: '\b(zucchero|latte|miele)\b|\bprend(e|o|ere)(?=\s(\w+\s){0,2}(caffe|te|espresso|cappuccino|tisana|camomilla)\b)'
  need: '\b(puo|posso|deve|devo|evit[ao]|vietat[oa]|proibit[oa]|medico|dottore|male|vomita|pancia|stomaco|crampi|ospedale|pericoloso|sangue|perche)\b'
