# Model-written sentences from the Netherlands and Flanders, mostly as speech-to-text writes them. See en.yaml for the keys.
memory:
  remember:
    - [onthoud dat de reservesleutel onder de bloempot ligt, bloempot]
    - ["Niet vergeten dat de dierenarts van de kat dokter Vermeulen is, hè.", Vermeulen]
    - [noteer even dat het oud papier in de blauwe bak moet, blauwe]
    - [wil je onthouden dat de hoofdkraan in de kruipruimte zit, kruipruimte]
    - [kunde gij onthouden dat de stofzuigerzakken in de berging liggen, berging]
    - [even onthouden de paspoorten liggen in het dressoir, dressoir]
    - [onthou effe dat de schaatsen op de vliering liggen, vliering]
    - [onthoud dat de heg tussen ons huis en de buren van ons is, heg]
    - [onthoud dat de buren onder ons peeters heten, peeters]
  thing: [onthou dat de tent in de schuur ligt, schuur]
  asking:
    - waar ligt de tent
    - wat weet je nog over de tent
    - weet jij waar we de tent hebben gelaten
    - waar is de tent ook alweer
    - waar hebben we de tent opgeborgen
    - enig idee waar de tent is
  unknown: waar staat de ladder
  moved: [ik heb de tent op zolder gelegd, zolder]
  forget: [vergeet dat van de tent, wis wat je over de tent weet, vergeet de tent maar, je mag vergeten waar de tent ligt]
answers:
  agree: [ja, ja graag, "Ja hoor, doe maar!", is goed, jazeker, da's goed]
  refuse: [nee, nee dank je, liever niet, laat maar, neen, nee joh]
  neither: [ja maar straks, weet ik niet, regent het, ja nee, nou ja, ik denk het niet helemaal]
privacy:
  private:
    - [onthoud alleen voor mij dat de ring in de sokkenla ligt, sokkenla]
    - [onthoud dat we in mei naar venetië gaan maar niks tegen sam zeggen, venetië]
    - [onthoud dat ik bij de psycholoog loop voor mijn paniekaanvallen, psycholoog]
    - [onthoud dat het cadeautje voor sam in de kledingkast ligt, kledingkast]
    - [onthoud dat ik bij philips heb gesolliciteerd maar dat blijft onder ons, philips]
    - [onthoud dat de surprise voor sam in de kofferbak ligt, kofferbak]
    - [onthoud dat de taart bij de buurvrouw staat sam mag het niet weten, taart]
    - [onthoud dat ik tweeduizend euro rood sta, rood]
    - [onthoud dat ik donderdag naar de uroloog moet, uroloog]
    - [onthoud dat mijn bsn 123456782 is, bsn]
  unrecorded:
    - ["Even off the record, ik ga ontslag nemen", ontslag]
    - [niet opslaan hoor maar ik ben gezakt voor mijn rijexamen, rijexamen]
    - [dit blijft tussen ons sla het niet op ik heb een deuk in de leaseauto gereden, leaseauto]
    - [dit hoef je niet te onthouden maar ik ben verliefd op een collega, verliefd]
    - [dit hoeft niet in je geheugen ik heb de buurkat aangereden, buurkat]
    - [dit mag niet opgeslagen worden ik heb gespijbeld, gespijbeld]
  take_back: vergeet wat ik net zei
secrets:
  told:
    - [het wifiwachtwoord is Zonnebloem42, Zonnebloem42]
    - [het wachtwoord van de router is groene draak, groene draak]
    - [de code van het alarm is vier acht twee één, vier acht twee één]
    - [mijn pincode is 7734, "7734"]
    - [ons paswoord voor netflix is frietjes2024, frietjes2024]
    - [de alarmcode is achtenveertig eenentwintig, achtenveertig eenentwintig]
    - [ik heb het wachtwoord veranderd in Tulp!2026, Tulp!2026]
    - [de kluis gaat open met 902817, "902817"]
    - [je komt met zonnetje88 op de wifi, zonnetje88]
  harmless:
    - ik ben mijn wachtwoord vergeten
    - wat is het wifiwachtwoord
    - de foutcode is 4021
    - het wachtwoord staat op de router
    - onze postcode is 3511 AB
    - het wachtwoord is verlopen
    - het is code oranje vandaag
    - mijn pincode is geblokkeerd
  keep: [onthoud dat de code van het fietsslot 4821 is, "4821"]
  ask: wat is de code van het fietsslot ook alweer
vital:
  vital:
    - Oma is allergisch voor pinda's
    - ik heb suikerziekte
    - Sam spuit insuline
    - wij eten veganistisch
    - Mama zit in een rolstoel
    - Noor heeft een notenallergie
    - Opa slikt bloedverdunners
    - Fien mag geen gluten
    - Daan kan niet tegen lactose
    - Lotte is in verwachting
  ordinary:
    - de tent ligt in de schuur
    - Sam is dol op pinda's
    - de kliko moet dinsdag aan de straat
    - de suiker staat in de voorraadkast
    - Daan kan niet tegen zijn verlies
    - de pakketbezorger komt naar verwachting om drie uur
model:
  said: mijn tante woont aan zee
  bluffs:
    saved: ["Dat heb ik opgeslagen.", "Oké, ik zal het onthouden.", "Genoteerd!", "Staat genoteerd, ik onthoud het."]
    forgotten: ["Ik heb die notitie gewist.", "Dat is uit mijn geheugen verwijderd."]
    reminded: ["Ik herinner je er om zes uur aan.", "Ik heb een herinnering voor morgen gezet."]
    operated: ["Ik heb de verwarming uitgezet.", "Ik heb het licht voor je aangedaan."]
  honest:
    - Wat heerlijk voor haar.
    - Dat heb ik niet opgeslagen.
    - Zal ik dat onthouden?
    - Ik kan het onthouden als je wilt.
    - Ik heb niets gewist.
    - Dat doet me denken aan Scheveningen.
learning:
  faithful:
    - [ik ben echt dol op groene thee, Alex is dol op groene thee]
    - [mijn zus woont in Lissabon, De zus van Alex woont in Lissabon]
    - [ik lust geen spruitjes, Alex lust geen spruitjes]
    - [ik werk op vrijdag altijd thuis, Alex werkt op vrijdag altijd thuis]
  twisted:
    - [ik ben niet allergisch voor noten, Alex is allergisch voor noten]
    - [mijn zus houdt van jazz, Alex houdt van jazz]
    - ["hou ik van groene thee?", Alex houdt van groene thee]
    - [zet hem vanavond op vijfentwintig graden, Alex heeft het graag 25 graden]
    - [ik drink geen koffie meer, Alex drinkt koffie]
    - [ik eet nooit vis, Alex eet vis]
    - [vroeger woonde ik in Gent, Alex woont in Gent]
    - [als ik een hond had zou ik meer wandelen, Alex heeft een hond]
reminders:
  timed:
    - [herinner me er morgen om negen uur 's ochtends aan de tandarts te bellen, tandarts, 03-05 09:00]
    - [help me over twintig minuten herinneren dat het brood uit de oven moet, brood, 03-04 12:20]
    - [herinner me vrijdagavond om half zes aan de huur, huur, 03-06 17:30]
    - [zet een herinnering voor twintig maart om twaalf uur 's middags om kaartjes te kopen, kaartjes, 03-20 12:00]
    - [wil je me er over anderhalf uur aan herinneren dat ik de was moet ophangen, was, 03-04 13:30]
    - [doe me er morgenvroeg om kwart voor acht aan denken de turnzak mee te geven, turnzak, 03-05 07:45]
    - [herinner me morgenavond om tien voor half acht aan de training, training, 03-05 19:20]
    - [herinner mij binnen een kwartiertje aan de soep, soep, 03-04 12:15]
  repeating: [herinner me elke dinsdagavond om acht uur om de kliko buiten te zetten, kliko, 03-10 20:00]
  arriving: [herinner me eraan de planten water te geven als ik thuiskom, planten]
  for_sam: [herinner sam er morgenochtend om acht uur aan dat de kat eten moet krijgen, kat]
  asked: [help me herinneren dat ik postzegels moet kopen, morgenochtend om tien uur]
  list: welke herinneringen heb ik staan
  cancel: annuleer de tandartsherinnering
  unrelated:
    - dat herinnert me aan de zomer
    - wat voor weer wordt het morgen om vijf uur
    - doe het licht aan
    - ik herinner me dat het morgen om acht uur begint
    - dat doet me denken aan vroeger
    - zet een timer van tien minuten
house:
  names: {door: Voordeur, dishwasher: Vaatwasser, light: Ganglamp}
  last: [wanneer heeft de vaatwasser voor het laatst gedraaid, wanneer is de voordeur voor het laatst open geweest]
  how_often: hoe vaak is de voordeur gisteren opengegaan
  how_long: hoelang heeft de vaatwasser gisteren aangestaan
  why: waarom ging de ganglamp aan
  home: hoe laat was sam thuis
  while_out: is er nog iets gebeurd toen ik weg was
  mute: ik wil geen meldingen meer over de vaatwasser
  briefing: geef me mijn dagoverzicht
  teach: als ik bedtijd zeg doe dan de ganglamp uit
  phrase: bedtijd
  wrong: nee dat klopt niet
devices:
  freezer: [Vriezer temperatuur, Vrieskist, Diepvries garage, Diepvriezertemperatuur]
  fridge: [Koelkast keuken, Frigo, IJskast]
  rain: [Regensensor, Neerslagmelder]
  leak: [Lekkagesensor onder de gootsteen, Watermelder wasmachine]
  outside_door: [Voordeur, Achterdeur, Tuindeur, Schuifpui]
  guarded: [Garagedeuropener, Garagepoort, Voordeurslot]
