filler: [il, lo, la, l, i, gli, le, un, uno, una, è, sono, sta, stanno, si trova, si trovano, che, davvero, proprio, molto, tanto, tantissimo, sempre, di solito, ora, adesso, ancora,
  anche, nostro, nostra, nostri, nostre, noi, io, teniamo, per favore, in realtà, di]
same:
  mi piace: [mi piacciono, a me piace, a me piacciono, adoro, amo]
  piace: [piacciono]
  ama: [adora]
  non mi piace: [non mi piacciono, odio, detesto, non sopporto]
  odia: [detesta, non sopporta]
  in: [nel, nello, nella, nell, nei, negli, nelle, dentro]
  su: [sul, sullo, sulla, sull, sui, sugli, sulle]
  di: [del, dello, della, dell, dei, degli, delle]
  gradi: [grado]
first_person: [mi piace, non mi piace, mi, me, io, mio, mia, miei, mie, ho, sto, preferisco, prendo, bevo, mangio, vado, faccio, voglio, devo, posso, soffro, vivo, abito, dormo,
  sono allergico, sono allergica, sono intollerante]
places: [in, su, sotto, dietro, accanto, vicino, sopra]
being: [è, sono, sta, stanno, si trova, si trovano]
