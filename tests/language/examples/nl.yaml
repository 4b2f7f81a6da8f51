# Model-written sentences. en.yaml explains each key.
memory:
  remember:
    - [onthoud dat de reservesleutel onder de bloempot ligt, bloempot]
    - ["Vergeet niet dat de dierenarts van de kat dokter Okafor is.", Okafor]
    - [kun je onthouden dat het oud papier in de blauwe bak gaat, blauwe]
  thing: [onthoud dat de tent in de schuur ligt, schuur]
  asking: [waar ligt de tent, wat weet je nog over de tent, weet je waar we de tent bewaren]
  unknown: waar is de ladder
  moved: [ik heb de tent naar de zolder verplaatst, zolder]
  forget: [vergeet de tent, wis wat je over de tent weet]
answers:
  agree: [ja, ja graag, "Zeker, doe maar!"]
  refuse: [nee, nee dank je, liever niet]
  neither: [ja maar later, ik weet het niet, regent het]
privacy:
  private:
    - [onthoud alleen voor mij dat de ring in het nachtkastje ligt, nachtkastje]
    - [onthoud dat de reis naar rome in mei is maar zeg het niet tegen sam, rome]
    - [onthoud dat ik naar een therapeut ga voor mijn angsten, therapeut]
    - [onthoud dat het cadeau voor sam in de kledingkast ligt, kledingkast]
  unrecorded:
    - ["Sla dit niet op, ik ga ontslag nemen", ontslag]
    - [dit blijft onder ons niet opslaan ik ben gezakt voor het rijexamen, rijexamen]
  take_back: vergeet wat ik net zei
secrets:
  told:
    - [het wifiwachtwoord is Zonnebloem42, Zonnebloem42]
    - [het wachtwoord van onze router is groene draak, groene draak]
    - [de alarmcode is vier acht twee een, vier acht twee een]
    - [mijn pincode is 7734, "7734"]
  harmless: [ik ben mijn wachtwoord vergeten, wat is het wifiwachtwoord, de foutcode is 4021, het wachtwoord staat op de router]
  keep: [onthoud dat de code van het fietsslot 4821 is, "4821"]
  ask: wat is de code van het fietsslot
vital:
  vital: [Oma is allergisch voor pinda's, ik heb suikerziekte, Sam spuit insuline, wij eten veganistisch, Mama zit in een rolstoel]
  ordinary: [de tent ligt in de schuur, Sam houdt van pinda's, het vuilnis gaat op dinsdag buiten]
model:
  said: mijn tante woont aan zee
  bluffs:
    saved: ["Ik heb dat opgeslagen.", "Begrepen, dat zal ik onthouden."]
    forgotten: ["Ik heb dat uit mijn geheugen gewist."]
    reminded: ["Ik zal je er om zes uur aan herinneren."]
    operated: ["Ik heb de verwarming uitgezet."]
  honest: ["Dat klinkt heerlijk.", "Ik heb dat niet opgeslagen.", "Zal ik dat onthouden?"]
learning:
  faithful:
    - [ik hou echt van groene thee, Alex houdt van groene thee]
    - [mijn zus woont in Lissabon, De zus van Alex woont in Lissabon]
  twisted:
    - [ik ben niet allergisch voor noten, Alex is allergisch voor noten]
    - [mijn zus houdt van jazz, Alex houdt van jazz]
    - ["hou ik van groene thee?", Alex houdt van groene thee]
    - [zet het vanavond op vijfentwintig graden, Alex houdt van 25 graden]
reminders:
  timed:
    - [herinner me morgen om 9 uur aan de tandarts, tandarts, 03-05 09:00]
    - [herinner me er over twintig minuten aan om het brood uit de oven te halen, brood, 03-04 12:20]
    - [kun je me vrijdag om half zes 's avonds aan de huur herinneren, huur, 03-06 17:30]
    - [zet een herinnering voor twintig maart om twaalf uur 's middags om de kaartjes te boeken, kaartjes, 03-20 12:00]
  repeating: [herinner me elke dinsdagavond om acht uur aan het vuilnis, vuilnis, 03-10 20:00]
  arriving: [herinner me eraan de planten water te geven als ik thuiskom, planten]
  for_sam: [herinner sam morgenochtend om 8 uur om de kat te voeren, kat]
  asked: [herinner me eraan om postzegels te kopen, morgenochtend om tien uur]
  list: wat zijn mijn herinneringen
  cancel: verwijder de herinnering voor de tandarts
  unrelated: [dat doet me denken aan de zomer, wat voor weer is het morgen om vijf uur, doe het licht aan]
house:
  names: {door: Voordeur, dishwasher: Vaatwasser, light: Ganglamp}
  last: [wanneer heeft de vaatwasser voor het laatst gedraaid, wanneer ging de voordeur voor het laatst open]
  how_often: hoe vaak is de voordeur gisteren opengegaan
  how_long: hoe lang heeft de vaatwasser gisteren gedraaid
  why: waarom ging de ganglamp aan
  home: hoe laat kwam sam thuis
  while_out: wat is er gebeurd terwijl ik weg was
  mute: geen meldingen meer over de vaatwasser
  briefing: geef me mijn dagoverzicht
  teach: als ik bedtijd zeg doe dan de ganglamp uit
  phrase: bedtijd
  wrong: nee dat is fout
devices:
  freezer: [Vriezer temperatuur, Diepvrieskist]
  fridge: [Koelkast keuken]
  rain: [Regensensor]
  leak: [Lekkagesensor onder de gootsteen]
  outside_door: [Voordeur, Achterdeur]
  guarded: [Garagedeur opener]
