roles:
  definite: il, lo, la, l', i, gli, le, nostro, nostra, nostri, nostre, suo, sua, suoi, sue, loro, questo, questa, quel, quella, di, d', del, dello, della, dell', dei, degli, delle
  indefinite: un, uno, una, un', c'è, ci sono, alcuni, alcune, qualche, metà, uno dei, una delle
  self: io, mi, a me, me
  own: mio, mia, miei, mie
  filler: davvero, proprio, molto, tanto, tantissimo, sempre, di solito, ancora, per favore, stato, stata, stati, state, noi, si, ci, già, appena, attualmente, oggi, ogni, tutti, tutte, di nuovo
  change: ora, adesso, in realtà, invece, ormai, d'ora in poi, da oggi, ultimamente, più
  ended: non più, smesso di, smesso
  adding: anche, pure, un altro, un'altra, secondo, seconda, in più, a volte, ogni tanto
  negation: non, mai, nessun, nessuna
  past: era, erano, ero, stava, stavano, si trovava, una volta
  being: è, sono, siamo, sta, stanno, si trova, si trovano, si chiama, si chiamano, parcheggiata, parcheggiato, appeso, appesa, appese, riposto, riposta, conservato, conservata, impostato, impostata
  keeping: tengo, teniamo, tiene, tengono, conservo, conserviamo
  having: ho, ha, abbiamo, hanno
  relocating: trasferito, trasferita, trasferiti, trasferite, traslocato
  moving: spostato, spostata, spostati, spostate, messo, messa, messi, messe, rimesso, portato, portata, lasciato, lasciata, sistemato, infilato, prestato, restituito, dato
  changing: cambiato, cambiata, sostituito, sostituita, rimandato, rimandata, rinviato, rinviata, anticipato, anticipata, posticipato, prorogato, aumentato, aumentata, salito, sceso, ridotto, abbassato, alzato, diventato, diventata, passato, passata
  living: vive, vivo, vivono, viviamo, abita, abito, abitano, abitiamo
  exclusive: lavora da, lavoro da, lavora per, lavoro per, lavora presso, lavora come, lavoro come, guida, guido, dorme in, dormo in
  liking: piace, piacciono, ama, amo, amano, adora, adoro, adorano, preferisce, preferisco, va matto per, va matta per
  disliking: odia, odio, odiano, detesta, detesto, non sopporta, non sopporto
  verb: >-
    va, vado, vanno, viene, vengono, passa, passano, inizia, comincia, finisce, apre, chiude, prende, prendo, vuole, voglio, serve, servono, costa, costano, mangia, mangio, beve, bevo,
    indossa, pesa, parte, esce, esco, arriva, lavora, gioca, suona, paga, pago, paghiamo, scade, rinnova, ritirano, sveglia, usa, uso
  place: in, nel, nello, nella, nell', nei, negli, nelle, dentro, sotto, dietro, accanto, vicino, sopra, in cima, in fondo, di fianco
  link: a, ad, al, allo, alla, all', ai, agli, alle, su, sul, sullo, sulla, sull', sui, sugli, sulle, con, per
  origin: da, dal, dallo, dalla, dall', dai, dalle
  joining: e, ed, ma, però, o, oppure, perché, quando, se, tranne, mentre, che, quindi, durante, fino, dopo, prima
  weekday: lunedì, martedì, mercoledì, giovedì, venerdì, lunedi, martedi, mercoledi, giovedi, venerdi, sabato, domenica, sabati, domeniche, feriali, weekend, fine settimana, domani
  month: gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre, estate, inverno, primavera, autunno
  clock: ore, mezzogiorno, mezzanotte, mattina, mattino, pomeriggio, sera, notte, e mezza, e un quarto
  number: due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, quindici, diciotto, diciannove, venti, ventuno, ventidue, trenta, quaranta, cinquanta, cento
  spot: >-
    capanno, casetta, soffitta, solaio, mansarda, sottotetto, garage, box, cantina, taverna, cucina, ingresso, corridoio, portico, veranda, camera, cameretta, bagno, studio, ufficio, salotto, soggiorno, sala,
    stanza, giardino, cortile, dispensa, ripostiglio, sgabuzzino, lavanderia, sottoscala, scale, balcone, terrazzo, terrazza, serra, soppalco, cassetto, cassettiera, armadio, armadietto, mobile, mobiletto,
    pensile, credenza, comò, comodino, scaffale, mensola, ripiano, libreria, scrivania, tavolo, tavolino, bancone, panca, letto, divano, lavello, lavandino, frigo, frigorifero, freezer, congelatore, scatola,
    scatolone, barattolo, borsa, cesto, cestino, ciotola, vaso, cassaforte, cartella, raccoglitore, zerbino, tappeto, gancio, porta, davanzale, camino, auto, macchina, bagagliaio, baule, cruscotto, vialetto,
    strada, valigia, zaino, cassetta, cassapanca, scarpiera, tasca, muro, parete, vicini, vicina
  person: mamma, madre, papà, babbo, padre, moglie, marito, compagno, compagna, figlio, figlia, figli, bambini, bimbo, bimba, fratello, sorella, nonna, nonno, nonni, zia, zio, amico, amica, lui, lei
  attribute: nome, numero, telefono, indirizzo, email, preferito, preferita, taglia, misura, colore, gestore, fornitore, operatore
  title: dott, dottor, dottore, dottoressa, dr, sig, signor, signora, avvocato
  new: nuovo, nuova
object_marker: ""
verb_ending: "(?<=[a-z]{2})[aeoi]$"
