passwords: [password, passwd, pw, pwd, psw, pswd, pssw, passw, passuord, passvord, passord, passphrase, pasword, parola d'ordine, parola d'accesso, parola di accesso, parola chiave, parola segreta, frase segreta, frase di recupero,
  frase di sicurezza, chiave del wifi, chiave wifi, chiave della rete, chiave di rete, chiave wpa, chiave di sicurezza, chiave di accesso, chiave d'accesso, chiave segreta,
  chiave privata, chiave api, chiave di recupero, chiave di licenza, token di accesso, risposta segreta, risposta di sicurezza, domanda di sicurezza, domanda segreta]
pins: [pin, cvv, cvc, otp, puk, codice pin, codice segreto, numero segreto, codice di sicurezza, codice di sblocco, codice di accesso, codice d'accesso, codice dispositivo, cifre sul retro, numeri sul retro]
codes: [codice, codici, combinazione, combinazioni, token]
locks: [serratura, serrature, lucchetto, lucchetti, cassaforte, cassetta di sicurezza, cassetta delle chiavi, cassetta portachiavi, tastierino, tastiera dell'allarme, catena della bici,
  antifurto, allarme di casa, centralina dell'allarme, impianto di allarme, impianto d'allarme, blocco schermo, sportello automatico]
doors: [allarme, porta, porte, portone, portoncino, cancello, cancelletto, garage, box, cantina, capanno, armadietto, sbarra, citofono, valigia, trolley, valigetta, deposito, ingresso, caveau]
clocks: []
networks: [wifi, wlan, wireless, hotspot]
guest_networks: [wifi ospiti, wifi degli ospiti, wifi per gli ospiti, wifi per ospiti, rete ospiti, rete degli ospiti, rete per gli ospiti]
passes: [chiave, pass]
users: [utente, nome utente, username, login, account]
logins: [login, credenziali, dati di accesso, dati d'accesso]
cards: [carta di credito, carta di debito, carta prepagata, carte di credito, della carta, mia carta, numero di carta, bancomat, postepay, postamat, visa, mastercard, amex]
guarded: [sicurezza, accesso, entrata, palazzo, condominio, sblocco, sbloccare, disinserire, inserire, disattivare, verifica, sim, carta, tessera, badge, casa, appartamento, ufficio, palestra, piscina,
  telefono, cellulare, tablet, ipad, iphone, computer, portatile, segreteria, banca, parental control, recupero, spid, entrare, aprire, apertura, bici, bicicletta, ascensore, della carta, mia carta]
# Also what follows a cue with no "di": "la password Amazon", "PIN carta 55123".
keys: [numero, numeri, cifre, sequenza, bancomat, della carta,
  router, modem, admin, amministratore, utente, account, email, mail, posta, pec, spid, inps, carta, sim, telefono, cellulare, tablet, ipad, iphone, computer, pc, mac, windows,
  casa, ufficio, lavoro, scuola, ospiti, nas, server, netflix, amazon, google, gmail, apple, icloud, microsoft, outlook, libero, facebook, instagram, spotify, disney, sky, dazn, rai,
  tim, vodafone, fastweb, iliad, enel, poste, paypal, home assistant]

banks: [banca, banche, bancario, bancaria, home banking, internet banking, conto corrente, conto online, del conto, bancomat, postepay, postamat, bancoposta, sportello automatico, cvv, cvc, paypal,
  satispay, revolut, intesa sanpaolo, banca intesa, unicredit, fineco, mediolanum, bnl, bper, credem, monte dei paschi, nexi, criptovalute, frase di recupero, cifre sul retro, numeri sul retro]
other_meanings: [gestore di password, gestore delle password, suggerimento della password, recupero password, codice della strada, codice civile, codice penale, allarme antincendio,
  numero della porta, numero dell'armadietto, porta usb, porta di rete, porta seriale, porta tcp]

public: [errore, guasto, anomalia, postale, avviamento postale, fiscale, prefisso, sconto, promozionale, colore, vernice, prodotto, modello, a barre, sorgente, tributo, ateco, catastale,
  tracciamento, spedizione, prenotazione, ricambio, di serie, seriale, dell'ordine, ordine, fattura, riferimento, articolo, catalogo, cartuccia, inchiostro, batteria, batterie, lampadina, filtro,
  sacchetti, taglia, misura, prezzo, preventivo, peso, larghezza, altezza, potenza, temperatura, numero di telefono, numero di cellulare, volo, aeroporto, treno, autobus, corso, classe, lotto,
  versione, polizza, contatore, biglietto, pacco, consegna, gomme, pneumatici, piastrelle, motore, sveglia, nome, canale, velocità, anno, garanzia, scontrino, cliente, telecomando]
numbered: [cap, stanza, interno, civico, indirizzo, viale, piazza, targa, chilometraggio, lettura, affitto, costa, costano, costato, costata, linea, matricola, utente]
units: [millimetri, centimetri, metri, chilometri, pollici, chili, grammi, euro, watt, gradi, per cento, secondi, minuti, ore, giorni, settimane, mesi, anni, volte, caratteri, lettere, cifre, parole]

being: [è, e', é, era, sono, sarà, sara, sarebbe, dovrebbe essere, diventa, è diventata, è diventato, resta, rimane, corrisponde a]
# "È" typed without its accent, which is also "and".
bare_being: [e]
past: [era]
having: []
towards: [in, a, con, come, per]
changing: [cambia, cambiato, cambiata, cambiare, imposta, impostato, impostata, reimposta, reimpostato, aggiorna, aggiornato, metti, messo, modificato, salva, salvato, memorizza, ricorda, ricordati,
  annota, segna, segnati, ricorda che, ricordati che]
fillers: [asterisco, cancelletto, ora, adesso, ancora, sempre, semplicemente, solo, proprio, attualmente, in realtà, ehm, tipo, anche, stata, stato, comunque, invece, usa, uso, usiamo, la seguente, il seguente]
naming: [come]
belonging: [di, d', del, dello, della, dell', dei, degli, delle, per, per il, per la, per lo, per l', per i, per gli, per le, al, alla, all', sul, sulla, nel, nella, a, in, da, qui, qua, nuova, nuovo, attuale,
  che uso, che usiamo, wifi]
it: [che, quella, quello]
joining: [e, ed, ma, però, perché, perche, quindi, quando, se, che, poi, o, oppure, anche se]
pairing: [e, o]
unlocking: [disinserire, disinserisci, disinserisce, disinserisco, disattivare, disattiva, disattivo, sbloccare, sblocca, sblocco, aprire, apre, apri, apro, entrare, entra, entri, entro, entriamo, accedere, accedi, accedo, accede, loggarsi, loggo, collegarsi, collegarti, connettersi, connetterti,
  togliere l'antifurto, togliere l'allarme, levare l'antifurto, levare l'allarme, staccare l'antifurto, staccare l'allarme, spegnere l'antifurto, spegnere l'allarme, inserire l'antifurto, inserire l'allarme,
  mettere l'antifurto, mettere l'allarme, togli l'antifurto, togli l'allarme, spegni l'antifurto, spegni l'allarme, sblocchi]
signing_in: [accedere, accedi, accedo, accede, entrare, entro, entri, entra, entriamo, loggarsi, loggo, collegarsi, collegarti, connettersi, connetterti]
means: [con, con il, con la, col, usando, facendo, mettendo, scrivendo, fai, fare, si fa, faccio, metti, mettere, si mette, metto, scrivi, scrivere, serve, ci vuole]
entering: [digita, digitare, digiti, digito, inserisci, componi, premi, batti, digitando, comporre, premere, premendo, schiaccia, schiacciare, battere]
keeping: [ricorda, ricordati, ricorda che, ricordati che, annota, segna, segnati, memorizza, salva, che, dimentica, per favore]

asking: [qual, qual', quale, dove, dov', chi, com', cosa, cos']
indefinite: [un, uno, una, un', ogni, qualsiasi, qualunque]
determiners: [il, lo, la, l', i, gli, le, un, uno, una, un', mio, mia, miei, mie, nostro, nostra, tuo, tua, suo, sua, loro, questo, questa, quel]
pronouns: [io, noi, tu, voi, lui, lei, mi, ti, ci, si, me]
placing: [in, nel, nello, nella, nell', nei, nelle, su, sul, sullo, sulla, sull', sui, sotto, dietro, dentro, sopra, accanto, vicino, con, di, del, della, dell', a, al, alla]
openers: [non, mai, troppo, molto, così, davvero, veramente, abbastanza, piuttosto, un po', probabilmente, qualcosa, niente, nulla, scritta, scritto, salvata, salvato, stampata, stampato, attaccata, annotata,
  segnata, nascosta, uguale, la stessa, lo stesso, quella, quello, di nuovo, ieri, domani, già, più, meno, diversa, diverso, impossibile, almeno, da, usata, composta, fatta, formata, indicata, riportata, sensibile]
remarks: [sbagliata, sbagliato, giusta, giusto, corretta, corretto, errata, errato, valida, valido, scaduta, scaduto, debole, forte, robusta, lunga, lungo, corta, corto, segreta, segreto, privata, privato, sicura,
  sicuro, richiesta, necessaria, obbligatoria, obbligatorio, vuota, sconosciuta, persa, dimenticata, nuova, nuovo, vecchia, vecchio, facile, difficile, rotto, rotta, ok, buona, importante, rifiutata, accettata,
  compromessa, condivisa, lento, lenta, veloce, instabile, pessimo, gratis, gratuito, aperto, aperta, spento, acceso, morto, giù, pronta, semplice, complicata, complessa, ridicola, stupida, inutile, riservata, ovvia,
  disattivato, attivo, migliore, peggiore, disponibile, mia, tua, nostra, minuscola, maiuscola, numerica, casuale, unica, temporanea, provvisoria, protetta, protetto, rubata, bloccata, bloccato, personale]
endings: [ata, ato, ita, ito, uta, uto, ando, endo, mente, abile, ibile, issima, issimo]
descriptions: [nome, nomi, compleanno, data, anniversario, numero, numeri, stessa, solita, predefinita, casino, incubo, problema, guaio, cosa, mistero, scherzo, indirizzo, via, parola, parole, lettere,
  caratteri, idea, etichetta, adesivo, iniziali, targa, contrario, sempre]
closers: []
trailers: [tutto minuscolo, tutta minuscola, tutto in minuscolo, in minuscolo, tutto maiuscolo, in maiuscolo, tutto attaccato, tutta attaccata, senza spazi, con la maiuscola, per favore, per piacere, grazie,
  ricordalo, ricordatelo, ricordala, ricordatela, salvalo, salvala, segnatelo, segnatela, memorizzala, non dimenticarlo, non dimenticarla, non dirlo, mi raccomando, d'ora in poi, per ora, ora, adesso, oggi, ok, credo, mi pare]

digits: {zero: "0", uno: "1", due: "2", tre: "3", quattro: "4", cinque: "5", sei: "6", sette: "7", otto: "8", nove: "9",
  dieci: "10", undici: "11", dodici: "12", tredici: "13", quattordici: "14", quindici: "15", sedici: "16", diciassette: "17",
  diciotto: "18", diciannove: "19", venti: "20", ventuno: "21", ventidue: "22", ventitré: "23", ventitre: "23",
  ventiquattro: "24", venticinque: "25", ventisei: "26", ventisette: "27", ventotto: "28", ventinove: "29", trenta: "30",
  trentuno: "31", trentadue: "32", trentatré: "33", trentatre: "33", trentaquattro: "34", trentacinque: "35", trentasei: "36",
  trentasette: "37", trentotto: "38", trentanove: "39", quaranta: "40", quarantuno: "41", quarantadue: "42", quarantatré: "43",
  quarantatre: "43", quarantaquattro: "44", quarantacinque: "45", quarantasei: "46", quarantasette: "47", quarantotto: "48",
  quarantanove: "49", cinquanta: "50", cinquantuno: "51", cinquantadue: "52", cinquantatré: "53", cinquantatre: "53",
  cinquantaquattro: "54", cinquantacinque: "55", cinquantasei: "56", cinquantasette: "57", cinquantotto: "58",
  cinquantanove: "59", sessanta: "60", sessantuno: "61", sessantadue: "62", sessantatré: "63", sessantatre: "63",
  sessantaquattro: "64", sessantacinque: "65", sessantasei: "66", sessantasette: "67", sessantotto: "68", sessantanove: "69",
  settanta: "70", settantuno: "71", settantadue: "72", settantatré: "73", settantatre: "73", settantaquattro: "74",
  settantacinque: "75", settantasei: "76", settantasette: "77", settantotto: "78", settantanove: "79", ottanta: "80",
  ottantuno: "81", ottantadue: "82", ottantatré: "83", ottantatre: "83", ottantaquattro: "84", ottantacinque: "85",
  ottantasei: "86", ottantasette: "87", ottantotto: "88", ottantanove: "89", novanta: "90", novantuno: "91", novantadue: "92",
  novantatré: "93", novantatre: "93", novantaquattro: "94", novantacinque: "95", novantasei: "96", novantasette: "97",
  novantotto: "98", novantanove: "99", cento: "00", cent: "00", mila: "000", duecento: "200", trecento: "300", quattrocento: "400", cinquecento: "500",
  seicento: "600", settecento: "700", ottocento: "800", novecento: "900", mille: "000", duemila: "2000", tremila: "3000",
  quattromila: "4000", cinquemila: "5000", seimila: "6000", settemila: "7000", ottomila: "8000", novemila: "9000"}
repeats: {doppio: 2, doppia: 2, triplo: 3}
