head_first: true
# A noun loses its last vowel, except where that tells two people apart: "nonno" and "nonna", "Paolo" and "Paola".
plural: "(?<!^nonn)(?<!^zi)(?<!^figli)(?<!^cugin)(?<!^suocer)(?<!^cognat)(?<!^fidanzat)(?<!^ragazz)(?<!^bambin)(?<!^bimb)(?<!^compagn)(?<!^amic)(?<!^mari)(?<!^paol)(?<!^carl)(?<!^francesc)(?<!^robert)(?<!^giuli)(?<!^silvi)(?<!^alessi)(?<!^alessandr)(?<!^federic)(?<!^claudi)(?<!^stefan)(?<!^simon)(?<!^daniel)(?<!^gabriel)(?<!^emanuel)(?<!^michel)(?<!^antoni)(?<!^giovann)(?<!^giorgi)(?<!^valeri)(?<!^valentin)(?<!^martin)(?<!^lucian)(?<!^angel)(?<!^sandr)(?<!^brun)(?<!^franc)(?<!^luci)(?<!^nicol)(?<=[a-z]{3})[aeio]$"
same_endings: "àaèeéeìiòoùu"
verb_form: "([aiu]t[oaie]|iamo|ano|ono|isce)$"
own_verb: "(?<![aiu]t)(?<!iam)(?<![aon]n)(?<!ss)(?<!es)(?<!tt)o$"
participle: "([aiu]t|ss|es|st)[oaie]$"
roles:
  grammar: >-
    noi, tu, voi, ti, ci, c', si, ne, ce, lì, là, qui, qua, proprio, davvero, molto, tanto, solo, sempre, ancora, di solito, normalmente, tutto, tutta, tutti, tutte, ogni, per favore, per piacere, ehi, ciao, ok, ah,
    ehm, allora, senti, scusa, keepsake, esattamente, attualmente, per caso, sai, sapere, ricordi, ricorda, ricordami, dimmi, dici, dire, dirmi, puoi, può, posso, possiamo, devo, deve, dobbiamo, devono, bisogna, per,
    dai, dalle, senza, tipo di, marca di, già, appena, poi, mai più, via, fuori, giù, cavolo, diavolo, grazie, stato, stata, stati, state, abbiamo, è che, hai
  article: il, lo, la, l', i, gli, le, nostro, nostra, nostri, nostre, suo, sua, suoi, sue, questo, questa, questi, queste, quest', quel, quello, quella, quell', quei, quelle
  indefinite: un, uno, una, un', c'è, ci sono, alcuni, alcune, qualche
  pronoun: lui, lei, loro, esso, essa, li
  of: di, da, d', del, dello, della, dell', dei, degli, delle, del nostro, della nostra, dei nostri, delle nostre
  self: io, me, mi, ho, sto
  own: mio, mia, miei, mie
  clause: e, ed, ma, però, o, oppure, perché, siccome, quindi, se, mentre, finché, tranne
  negation: non, mai, nessun, nessuna, niente
  being: è, sono, siamo, sta, stanno, era, erano, stava, stavano, essere, sarà, si trova, si trovano, si trovava, si chiama, si chiamano, dov'e, qual e, qual'e, quand'e, cos'e,
    dove sono, dove sta, dove stanno, dove si trova, dove si trovano, dov'è
  past: era, erano, stava, stavano, si trovava
  does: ""
  having: ha, hanno, ho, aveva, avevo, avere
  keeping: >-
    è finito, è finita, sono finiti, sono finite, tenere, tengo, tiene, tieni, teniamo, tengono, mettere, metto, messo, messa, messi, messe, rimesso, riporre, riposto, conservare, trovare, trovo, lasciare, lascio, nascondere,
    nascosto, nascosta, infilare, spostare, sistemare, cacciato, va, vanno
  placing: abitare, vivere, appendere, appeso, appesa, appesi, appese, parcheggiare
  holding: prestare, in prestito, preso in prestito
  weak: >-
    consegnare, fornire, occupare, prendere, preso, servire, usare, usa, uso, venire, viene, vengono, vedere, indossare, portare, comprare, ordinare, passare, ritirare, pagare, dare, dà, dato, iniziare, cominciare,
    fare, fa, faccio, fanno, fatto, andare, vado, frequentare, cadere, uscire, esce, buttare
  buying: comprare, compra, compro, compriamo, comprato, comprata, ordinato, acquistato
  verb: >-
    piacere, piace, piacciono, amare, ama, amo, adorare, preferire, odiare, odia, odio, detestare, mangiare, bere, beve, bevo, lavorare, insegnare, giocare, suonare, guidare, dormire, cucinare, pulire, lavare, riparare, aggiustare, tagliare,
    dipingere, dipinto, rinnovare, scadere, finire, aprire, chiudere, arrivare, chiamare, tifare, studiare, imparare, leggere, guardare, ascoltare, volere, vuole, voglio, costare, pesare, misurare, badare, rompere, vendere,
    nuotare, svegliare, sposare, nato, nata, compie, installare, parlare, perdere, perso, evitare, cambiare, sostituire, controllare, svuotare, annaffiare, innaffiare
  liking: piace, piacciono, amo, ama, adoro, adora, odio, odia
  place: >-
    in, nel, nello, nella, nell', nei, negli, nelle, dentro, sotto, dietro, accanto, vicino a, vicino al, vicino alla, vicino all', vicino ai, vicino alle, sopra, in cima, in fondo, di fianco, davanti, di fronte, tra, fra, presso,
    sul, sullo, sulla, sull', sui, sugli, sulle, a, dal, dallo, dalla, dall'
  near: ad, al, allo, alla, all', ai, agli, alle, su, con
  spot: >-
    capanno, casetta, soffitta, solaio, mansarda, sottotetto, garage, box, cantina, taverna, cucina, ingresso, corridoio, portico, veranda, camera, cameretta, bagno, studio, ufficio, salotto, soggiorno, sala,
    stanza, giardino, cortile, dispensa, ripostiglio, sgabuzzino, lavanderia, sottoscala, balcone, terrazzo, serra, soppalco, cassetto, cassettiera, armadio, armadietto, mobile, mobiletto, pensile, credenza, comò,
    comodino, scaffale, mensola, ripiano, libreria, scrivania, tavolo, tavolino, bancone, panca, letto, divano, lavello, lavandino, frigo, frigorifero, freezer, congelatore, scatola, scatolone, barattolo, borsa, cesto,
    ciotola, vaso, cassaforte, cartella, raccoglitore, zerbino, tappeto, gancio, chiodo, porta, porte, davanzale, camino, auto, macchina, bagagliaio, baule, cruscotto, vialetto, strada, viale, piazza, valigia, zaino, cassetta,
    cassapanca, scarpiera, tasca, muro, parete, pavimento, piano
  day: >-
    lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, feriali, weekend, fine settimana, domani, oggi, ieri, stasera, gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre,
    ottobre, novembre, dicembre, ogni giorno, tutti i giorni, vigilia di natale, ferragosto
  period: giorno, settimana, mese, anno, settimanale, mensile, annuale, estate, inverno, primavera, autunno, quadrimestre
  daypart: mattina, pomeriggio, sera, notte, ora di pranzo
  clock: mezzogiorno, mezzanotte, e mezza, e un quarto, meno un quarto, all'una
  clock_lead: alle, dalle, ore, verso le, entro le
  clock_unit: in punto
  day_lead: ""
  day_unit: ""
  number: >-
    zero, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici, quattordici, quindici, sedici, diciassette, diciotto, diciannove, venti, ventuno, ventidue, ventitré, ventiquattro, venticinque,
    ventisei, ventisette, ventotto, ventinove, trenta, trentuno, trentadue, trentatré, trentaquattro, trentacinque, trentasei, trentasette, trentotto, trentanove, quaranta, quarantuno, quarantadue, quarantatré, quarantaquattro,
    quarantacinque, quarantasei, quarantotto, cinquanta, sessanta, settanta, ottanta, novanta, cento, duecento, trecento, quattrocento, cinquecento, seicento, settecento, ottocento, novecento, mille, duemila, mezzo, dozzina
  ordinal: primo, secondo, seconda, terzo, terza, quarto, quarta, quinto, quinta, ultimo, ultima, prossimo, prossima
  unit: bar, atmosfere, grado, tazza, misurino, mg, ml, grammo, etto, kg, chilo, euro, litro, pollice, cm, mm, centimetro, metro, km, chilometro, watt, volt, per cento, goccia, gocce
  size: piccola, media, grande, xl, xs, xxl, matrimoniale, singolo, una piazza e mezza
  generic: >-
    taglia, misura, nome, numero, orario, data, raccolta, ritiro, allenamento, prove, lezione, lezioni, corso, appuntamento, scadenza, gestore, fornitore, ditta, azienda, polizza, copia, marca, tipo, roba, cose,
    bolletta, pagamento, persona, uomo, donna, tizio, posto
  optional: casa, famiglia, vecchio, vecchia, solito, solita, principale, attuale, nuovo, nuova, prossimo, prossima, di fiducia
  modifier: buono, buona, bravo, brava, bello, bella, ottimo, pessimo, caro, cara, economico, in ritardo, malato, malata, gentile, lento, rotto, rotta, sporco, sporca, nuovo, nuova, vecchio, vecchia, largo, lungo, alto
  kin: >-
    mamma, madre, papà, babbo, padre, genitori, moglie, marito, compagno, compagna, figlio, figlia, figli, bambino, bambina, bambini, bimbo, bimba, fratello, sorella, nonna, nonno, nonni, nipote, zia, zio, cugino, cugina,
    suocero, suocera, cognato, cognata, fidanzato, fidanzata
  job: >-
    dentista, medico, dottore, dottoressa, veterinario, pediatra, idraulico, elettricista, meccanico, gommista, caldaista, colf, giardiniere, babysitter, tata, maestra, insegnante, professore, allenatore, istruttore, amministratore,
    padrone di casa, commercialista, avvocato, notaio, barbiere, parrucchiere, estetista, fisioterapista, ottico, farmacista, farmacia, capo, parroco, vicino, vicina, muratore, imbianchino, portinaio, psicologo, badante, cardiologo
  naming: nome, si chiama, si chiamano
  business: banca, negozio, supermercato, farmacia, ospedale, clinica, ambulatorio, agenzia, palestra
  single: preferito, preferita, migliore, nome, si chiama, indirizzo, colore, internet, assicurazione, banca, scuola, lavoro, gestore, fornitore, operatore
  now: ora, adesso, ormai, d'ora in poi, da oggi, quest'anno, ultimamente, in realtà, nuovo, nuova
  changed: >-
    spostato, spostata, spostati, spostate, cambiato, cambiata, cambiati, sostituito, sostituita, rimandato, rimandata, rinviato, rinviata, anticipato, anticipata, posticipato, posticipata, prorogato, rinnovato, rinnovata, ridipinto,
    aumentato, aumentata, salito, salita, sceso, scesa, ridotto, ridotta, abbassato, alzato, raddoppiato, dimezzato, invece, al posto, restituito, restituita, trasferito, trasferita, trasferiti, traslocato, diventato, diventata,
    passato a, passata a, passati a, iniziato, cominciato
  fetched: riportato, portato, messo, rimesso, preso, ripreso, ritirato, trovato, ritrovato, lasciato, ridato, sistemato
  ended: più, smesso, mollato, abbandonato, annullato, annullata, disdetto, cancellato, in pensione, venduto, venduta, buttato, buttata, chiuso, finito, terminato, morto, morta
  category: >-
    cibo, piatto, cena, merenda, frutto, frutta, verdura, bevanda, medicina, medicine, farmaco, dose, dosaggio, squadra, sport, calcio, strumento, materia, lingua, città, paese, quartiere, scuola, colore, modello, gusto, razza, temperatura,
    pressione, lavoro, mestiere, prezzo, costo
  numbered: ""
  title: dott, dr, dottor, dottore, dottoressa, sig, signor, signora
  becomes: a, al, alla, alle, in, con
  over: più, smesso, mollato, abbandonato
  returned: restituito, restituita, riportato, ridato, indietro
  with_negation: più
  living: vive, vivo, vivono, viviamo, abita, abito, abitano, abitiamo
  relocated: trasferito, trasferita, trasferiti, traslocato
  adding: anche, pure, un altro, un'altra, in più, a volte, ogni tanto
  unreal: >-
    forse, magari, se, vorrei, voglio, vogliamo, vorremmo, dovrei, dovremmo, dovrebbe, potrei, potremmo, potrebbe, sarebbe, sposterò, metterò, cambierò, sposteremo, metteremo, devo, dobbiamo, bisogna, pensando, penso di, intenzione,
    immagina, supponiamo, per favore, quasi, sognato, sto per
  hedge: penso, credo, mi pare, mi sembra, sembra, pare, probabilmente, ha detto, dice, ho sentito, spero
  passing: oggi, stasera, stanotte, stamattina, ieri, per ora, per adesso, per il momento, questa settimana, questo weekend, stavolta, questa volta, per un po, al momento, temporaneamente
  latest: l'ultima volta, ultima volta, per l'ultima volta
  earlier: prima, in precedenza, una volta, all'inizio, prima ancora
  asks: >-
    dove, dov', dov'e, dov'è, dove sono, dove sta, dove stanno, dove si trova, dove si trovano, in che posto, che fine ha fatto, che fine hanno fatto, da chi, da quando, da quanto, chi, chi mi, di chi, quando mi, quanto mi, quando, quand', quand'e, cosa, cos', cos'e, che, che cosa, che cos', qual, qual', qual e, qual'e, quale, quali, quanto, quant', quanta, quanti, quante, ogni quanto, quanto tempo, come, com', a che ora, che ora,
    che giorno, che giorni, in che giorno, quale giorno, quali giorni, in quali giorni, che sera, che mese, in che mese, in che data, che taglia, che misura, che numero, come si chiama, come si chiamano
  wants_place: che fine ha fatto, che fine hanno fatto, dove, dov', dov'e, dov'è, dove sono, dove sta, dove stanno, dove si trova, dove si trovano, in che posto
  wants_person: da chi, chi, chi mi, di chi
  wants_time: da quando, da quanto, quando, quando mi, quand', quand'e, ogni quanto
  wants_day: che giorno, che giorni, in che giorno, quale giorno, quali giorni, in quali giorni, che sera, che mese, in che mese, in che data, data
  wants_clock: a che ora, che ora, orario
  wants_number: ""
  wants_amount: quanto, quanto mi, quant', quanta, quanti, quante, quanto tempo, che numero, numero
  quantity: quanto, quanto mi, quant', quanta, quanti, quante, quanto tempo
  wants_size: che taglia, che misura, taglia, misura, misure, dimensioni
  wants_phone: numero di telefono, numero di cellulare, recapito
  wants_name: nome, come si chiama, come si chiamano, ditta, gestore, fornitore, operatore
  wants_thing: cosa, cos', cos'e, che, che cosa, che cos', qual, qual', qual e, qual'e, quale, quali, come, com'
  timer: timer
  house: >-
    ore, ora, data, giorno, oggi, domani, stasera, tempo, meteo, previsioni, temperatura, umidità, timer, manca, resta, rimane, luce, luci, lampada, lampade, interruttore, interruttori, ventilatore, ventilatori, porta, porte, finestra,
    finestre, serratura, serrature, bloccata, sbloccata, tapparella, tapparelle, persiana, persiane, sensore, sensori, dispositivo, dispositivi, termostato, riscaldamento, batteria, batterie, livello, luminosità, volume,
    canzone, brano, aperto, aperta, aperti, aperte, chiuso, chiusa, chiusi, chiuse, acceso, accesa, accesi, accese, spento, spenta, spenti, spente, casa, caldo, freddo, movimento, posizione, velocità, lista, spesa, valore, gradi, minuti
same:
  - piacere, piace, piacciono, amare, ama, amo, adorare, preferire, preferito, preferita
  - odiare, odia, odio, detestare
  - scadere, scadenza, finire, terminare
  - rinnovare, rinnovo, scadere
  - prestare, in prestito, preso in prestito
  - riparare, aggiustare
  - tagliare, tosare, rasare
  - iniziare, cominciare
  - abitare, vivere
  - annaffiare, innaffiare
  - cambiare, sostituire
  - bere, beve, bevo
  - venire, viene, vengono, arrivare, passare
  - prendere, preso
  - comprare, acquistare
  - dipingere, dipinto, ridipinto, verniciare, imbiancare
  - insegnare, insegnante, maestra, professore, professoressa, prof
  - compleanno, nato, nata, data di nascita, compie gli anni
  - anniversario, anniversario di matrimonio, sposare
  - costare, prezzo, costo, tariffa
  - allergia, allergico, allergica, allergici, allergiche
  - assicurazione, polizza, assicurato
  - internet, wifi, wi fi, fibra, adsl
  - corrente, elettricità, energia elettrica
  - cellulare, telefono, telefonino, smartphone
  - spazzatura, immondizia, rifiuti, pattumiera, monnezza, rusco, bidone
  - umido, organico
  - indifferenziato, secco
  - tv, televisione, televisore, tele
  - frigo, frigorifero
  - freezer, congelatore
  - divano, sofà
  - torcia, pila
  - gomma, pneumatico, pneumatici
  - vicino, vicina, vicini
  - auto, macchina, automobile
  - bici, bicicletta
  - motorino, scooter
  - soffitta, solaio, sottotetto
  - cantina, scantinato
  - garage, box, autorimessa
  - ripostiglio, sgabuzzino
  - salotto, soggiorno, sala
  - balcone, terrazzo, poggiolo
  - armadio, guardaroba
  - prato, erba
  - lavello, lavandino, acquaio
  - passeggino, carrozzina
  - valigia, trolley, bagaglio
  - cavo, cavetto
  - caricatore, caricabatterie, alimentatore
  - scorta, riserva, ricambio
  - quadro elettrico, salvavita, interruttore generale, contatore della luce
  - rubinetto generale, valvola dell'acqua, rubinetto dell'acqua, chiave d'arresto
  - condizionatore, climatizzatore, aria condizionata
  - termosifone, calorifero, radiatore
  - foto, fotografia
  - medicina, farmaco, farmaci, medicinale, pastiglia, compressa, pillola
  - medico, medici, dottore, dottoressa, dottor, dott, medico di base, medico di famiglia
  - parrucchiere, barbiere
  - padrone di casa, proprietario
  - colf, domestica, donna delle pulizie, signora delle pulizie
  - babysitter, baby sitter, tata
  - allenatore, mister, istruttore
  - calcio, calcetto, pallone
  - mamma, madre
  - papà, babbo, padre
  - bambini, bimbi, figli, ragazzi
  - cane, cagnolino, cagna
  - gatto, micio
  - benzina, carburante
  - documento, carte
  - piumone, piumino, trapunta
  - tagliaerba, tosaerba, rasaerba
  - regalo, dono
  - barbecue, griglia
  - cassetta degli attrezzi, attrezzi
  - scala, scaletta
  - manuale, istruzioni, libretto di istruzioni
  - computer, pc, portatile
  - scarpa, calzatura, piede
  - chiesa, messa domenicale
  - consegnare, consegna
  - nuotare, nuoto, piscina
includes:
  - colore = rosso, arancione, giallo, verde, blu, azzurro, viola, rosa, marrone, nero, bianco, bianca, bianchi, grigio, beige, lilla, argento, oro, turchese, dipingere, dipinto
  - cibo = mangiare, crocchette, croccantini
  - pressione = bar, atmosfere
  - costare = €, $, euro
  - carburante = diesel, gasolio, gpl, metano
  - auto = bollo, revisione, tagliando, furgone
  - caffè = espresso, cappuccino, macchiato, ristretto, decaffeinato
  - tè = earl grey, tisana, camomilla
  - squadra = tifare
  - medico = pediatra
  - allergia = anafilassi, orticaria
  - tasse = commercialista
  - capelli = parrucchiere, barbiere
  - animale = cane, gatto, coniglio, criceto
  - strumento = pianoforte, violino, chitarra, violoncello, flauto, tromba, clarinetto
  - sport = calcio, tennis, pallavolo, basket, pallacanestro, nuoto, rugby, judo, padel
  - vino = barolo, chianti, merlot, prosecco, lambrusco, barbera
  - pizza = margherita, capricciosa, diavola, marinara
  - fiore = tulipano, giglio, peonia, girasole, orchidea
  - razza = labrador, barboncino, bassotto, beagle, pastore
  - lingua = inglese, francese, spagnolo, tedesco, cinese
  - scuola = elementari, medie, liceo, asilo, materna
  - indirizzo = viale, piazza, strada
