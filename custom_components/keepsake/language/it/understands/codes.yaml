words:
  kinds: [password, che codice, passphrase, pass, pw, pwd, psw, codice, pin, combinazione, chiave, segreto, cifre, credenziali, parola d'ordine, parola d'accesso,
    parola chiave, codice di accesso, codice d'accesso, codice segreto]
  kinds_plural: [codici, che codici, combinazioni, segreti, le password, quali password, che password, le mie password, i pin]
  asking: [qual, qual', quale, quali, qual è, qual'è, qual e, qual'e, qual era, com'è, com'era, cos'è, che codice, che codici, quali password, che password,
    dimmi, mi dici, mi dica, dirmi, dammi, mi dai, mi dia, darmi, ricordami, mi ricordi, ricordarmi, leggimi, leggi, mostrami, mostra,
    mandami, ripetimi, ripeti, mi serve, ho bisogno, ho dimenticato, ho scordato, mi sono dimenticato, mi sono dimenticata, mi sono scordato,
    mi sono scordata, non ricordo, non mi ricordo, non ricordo più, non mi ricordo più, non so, sai, ti ricordi, conosci, posso avere, vorrei, mi puoi dire, mi puoi dare]
  keeping: [ricorda che, ricordati che, ricordalo, ricordatelo, ricordatela, ricordala, salvalo, salvala, salva che, memorizzalo, memorizzala,
    memorizza che, annota che, annotalo, segnalo, segnatelo, segnatela, segna che, segnati che, tienilo a mente, tieni a mente, come segreto, custodisci, conserva]
  listing: [elenca, elencami, elenco, lista]
  forgetting: [dimentica, dimenticati, dimenticare, scorda, scordati, cancella, cancellare, elimina, eliminare, rimuovi]
  allowing: [condividi, condividere, permetti, consenti, autorizza, può, puo, possono, puoi dire, puoi dare, dai, dì, di', dillo, dilla, fai sapere, accesso]
  withdrawing: [smetti, revoca, togli, privato, privata, non, non più, nessuno, solo io, solo per me, solo a me, nascondi, ritira]
  everyone: [tutti, chiunque, tutta la famiglia, la famiglia, tutta la casa, tutti noi, gli altri, agli altri]
  other: [dove, dov', perché, perche, quando, come si, come faccio, come posso, chi, mai, cambia, cambiare, reimposta, reimpostare, non dimenticare, ricordami di, se, devo]
  being: [è, e', sono, ora è, adesso è, è diventato, è diventata]
  having: []
  joining: [e, ma, però, poiché]
  small: [il, lo, la, l', i, gli, le, un, uno, una, un', mio, mia, miei, mie, nostro, nostra, nostri, tuo, tua, mi, me, io, noi, tu, ti, ci, si, questo, questa,
    quello, quella, che, per, di, d', del, dello, della, dell', dei, degli, delle, a, ad, al, allo, alla, all', ai, alle, da, dal, dalla, in, nel, nella, nell',
    su, sul, sulla, con, come, era, ho, hai, ha, abbiamo, avere, sapere, conoscere, sentire, dire, dare, usare, aprire, apre, sblocca, sbloccare, facendo, mettendo, digitando, usando, entro, entra, entrare, accedo, fa, fai, fare, chiedere, puoi, potresti, per favore, per piacere,
    per cortesia, grazie, ehi, ciao, ok, okay, ah, oh, ehm, allora, senti, beh, solo, anche, ancora, di nuovo, ora, adesso, nuovo, nuova, attuale, più, piu, oggi, keepsake,
    ricorda, ricordati, ricordare, memorizza, memorizzato, memorizzati, salva, salvato, salvati, annota, segna, segnati, scrivi, tieni, in privato, al sicuro,
    in casa, voglio, numero, cambiato, cambiata, aggiorna, detto, scusa, c', già]
same:
  wifi: [wireless, wlan, internet, rete, rete wifi]
  bici: [bicicletta]
  allarme: [antifurto, allarme di casa]
  lucchetto: [catena]
  garage: [box, autorimessa]
  cassetta delle chiavi: [cassetta portachiavi, cassetta di sicurezza per le chiavi]
