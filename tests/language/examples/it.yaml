# Model-written. en.yaml explains each key.
memory:
  remember:
    - [ricorda che la chiave di scorta è sotto il vaso, vaso]
    - ["Per favore, non dimenticare che il veterinario del gatto è il dottor Okafor.", Okafor]
    - [segnati che la plastica va nel bidone giallo, giallo]
  thing: [ricordati che la tenda è in cantina, cantina]
  asking: [dov'è la tenda, cosa ti ricordi della tenda, sai dove teniamo la tenda]
  unknown: dov'è la scala
  moved: [ho spostato la tenda in soffitta, soffitta]
  forget: [dimentica la tenda, cancella quello che sai sulla tenda]
answers:
  agree: [sì, si grazie, "Certo, procedi pure!"]
  refuse: ["no", no grazie, meglio di no]
  neither: [sì ma più tardi, non lo so, sta piovendo]
privacy:
  private:
    - [ricorda in privato che l'anello è nel cassetto, cassetto]
    - [ricorda che il viaggio a venezia è a maggio ma non dirlo a sam, venezia]
    - [ricorda che vado dallo psicologo per l'ansia, psicologo]
    - [ricorda che il regalo di sam è nell'armadio, armadio]
  unrecorded:
    - ["in via confidenziale, sto per licenziarmi", licenziarmi]
    - [non salvarlo ma mi hanno bocciato all'esame, bocciato]
  take_back: dimentica quello che ho appena detto
secrets:
  told:
    - [la password del wifi è Girasole42, Girasole42]
    - [la password del router è drago verde, drago verde]
    - [la password del router e drago verde, drago verde]
    - [il codice dell'allarme è quattro otto due uno, quattro otto due uno]
    - [il codice del cancello e 5190, "5190"]
    - [la combinazione della cassaforte è quattromilaottocentoventuno, quattromilaottocentoventuno]
    - [il mio pin è 7734, "7734"]
  harmless: [ho dimenticato la password, qual è la password del wifi, il codice di errore è 4021, la password è sul router,
    cambia la password e riavvia il router]
  keep: [ricorda che il codice del lucchetto della bici è 4821, "4821"]
  ask: qual è il codice del lucchetto della bici
vital:
  vital: [La nonna è allergica alle arachidi, ho il diabete di tipo uno, Sam prende l'insulina, siamo vegani, La mamma usa la sedia a rotelle]
  ordinary: [la tenda è in cantina, A Sam piacciono le arachidi, la spazzatura si porta fuori il martedì]
model:
  said: mia zia vive al mare
  bluffs:
    saved: ["L'ho salvato.", "Va bene, me lo ricorderò."]
    forgotten: ["Ho cancellato quel ricordo."]
    reminded: ["Te lo ricorderò alle sei."]
    operated: ["Ho spento il riscaldamento."]
  honest: ["Che bello.", "Non l'ho salvato.", "Vuoi che lo ricordi?"]
learning:
  faithful:
    - [adoro il tè verde, Alex adora il tè verde]
    - [mia sorella vive a Lisbona, La sorella di Alex vive a Lisbona]
  twisted:
    - [non sono allergico alle noci, Alex è allergico alle noci]
    - [mia sorella adora il jazz, Alex adora il jazz]
    - ["mi piace il tè verde?", Ad Alex piace il tè verde]
    - [metti venticinque gradi stasera, Ad Alex piacciono 25 gradi]
reminders:
  timed:
    - [ricordami domani alle 9 di chiamare il dentista, dentista, 03-05 09:00]
    - [ricordami tra venti minuti di togliere il pane dal forno, pane, 03-04 12:20]
    - [ricordami di pagare l'affitto venerdì alle cinque e mezza del pomeriggio, affitto, 03-06 17:30]
    - [imposta un promemoria per il venti marzo a mezzogiorno per prenotare i biglietti, biglietti, 03-20 12:00]
  repeating: [ricordami ogni martedì alle otto di sera di portare fuori la spazzatura, spazzatura, 03-10 20:00]
  arriving: [ricordami di annaffiare le piante quando torno a casa, piante]
  for_sam: [ricorda a sam domani alle 8 di mattina di dare da mangiare al gatto, gatto]
  asked: [ricordami di comprare i francobolli, domani mattina alle dieci]
  list: quali sono i miei promemoria
  cancel: cancella il promemoria del dentista
  unrelated: [questo mi ricorda l'estate, che tempo fa domani alle cinque, accendi la luce]
house:
  names: {door: Porta d'ingresso, dishwasher: Lavastoviglie, light: Luce corridoio}
  last: [quando ha funzionato la lavastoviglie l'ultima volta, quando è stata aperta l'ultima volta la porta d'ingresso]
  how_often: quante volte si è aperta la porta d'ingresso ieri
  how_long: per quanto tempo ha funzionato la lavastoviglie ieri
  why: perché si è accesa la luce del corridoio
  home: a che ora è tornato a casa sam
  while_out: cos'è successo mentre ero fuori
  mute: smetti di avvisarmi della lavastoviglie
  briefing: dammi il riepilogo
  teach: quando dico buonanotte spegni luce corridoio
  phrase: buonanotte
  wrong: no è sbagliato
devices:
  freezer: [Temperatura congelatore, Congelatore a pozzetto]
  fridge: [Frigo cucina]
  rain: [Sensore pioggia]
  leak: [Sensore perdita sotto il lavello]
  outside_door: [Porta d'ingresso, Porta sul retro]
  guarded: [Apricancello, Porta del garage]
