# The subject is mostly left out, so the usual verbs are here too.
first_person: >-
  io, me, mi, mio, mia, miei, mie, ho, sto, sono allergico, sono allergica, sono intollerante, sono nato, sono nata, sono vegetariano, sono vegetariana, amo, adoro, odio, detesto,
  preferisco, voglio, vorrei, posso, devo, faccio, vado, prendo, bevo, mangio, dormo, vivo, abito, soffro, sopporto, riesco, tifo, guido, tengo, esco, torno, ero, avevo, compio
relative_time: >-
  oggi, stasera, stanotte, stamattina, domani, dopodomani, ieri, giorni fa, mesi fa, anni fa, prossima settimana, settimana prossima, prossimo mese, mese prossimo, prossimo anno,
  anno prossimo, scorso, scorsa, questa settimana, questo weekend, questo mese, quest'anno, anni, mesi, settimane, attualmente, al momento, per ora, di recente, tra poco
