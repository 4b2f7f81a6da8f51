head_first: false
plural: ""
same_endings: ""
verb_form: "(t|de|te)$"
own_verb: "(?!)"
participle: "^\\w*ge\\w+(d|t|en)$"
roles:
  grammar: >-
    we, wij, je, jij, u, kan, kun, kunnen, moet, moeten, zal, zullen, van, voor, uit, over, om, te, af, weg, terug, weer, alweer, ook alweer, er, daar, hier, dan, even, eens, echt, heel, erg, nogal,
    alleen, altijd, meestal, gewoonlijk, normaal, nog, nog steeds, ooit, al, alle, elke, elk, iedere, ieder, andere, beide, alsjeblieft, alstublieft, hoi, hé, hey, ok, oké, oh, eh, nou, sorry, keepsake,
    enig, toevallig, ergens, ge, gij, precies, eigenlijk, toch, wel, momenteel, op dit moment, vertel, vertellen, weet, weten, idee, soort, merk, bedankt, via, per, het meest, zich, mee, heen, toe, dat
  article: de, het, onze, ons, haar, hun, jouw, uw, deze, dit, die, z'n
  indefinite: een, wat voor een, er is, er zijn, enkele, sommige
  pronoun: hij, zij, ze, hem, hen
  of: "'s"
  # What follows owns what came before: "de fiets van Sam".
  owner: van
  # At a question's end, these make "waar" ask for a thing: "waar is Sam allergisch voor".
  stranded: van, voor, mee, over, tegen
  self: ik, me, mij, mezelf
  own: mijn, m'n
  clause: en, maar, of, omdat, want, dus, als, tenzij, terwijl, totdat, behalve
  negation: niet, geen, nooit, niets, niks
  being: is, zijn, ben, bent, was, waren, heet, heten, genaamd, wordt, worden, werd
  past: was, waren, lag, lagen, stond, stonden
  does: doe, doet, doen, deed
  having: heb, hebt, heeft, hebben, had, hadden
  keeping: >-
    ligt, liggen, lag, lagen, gelegen, staat, staan, stond, stonden, zit, zitten, bewaar, bewaart, bewaren, bewaard, leg, legt, gelegd, neergelegd, gezet, neergezet, opgeborgen, opgeruimd, vinden, gevonden,
    gelaten, gebleven, ga, gaat, gaan, ging, hoort, horen, verstopt, gestopt, bevindt, bevinden, verplaatst, verlegd
  placing: woon, woont, wonen, hangt, hangen, opgehangen, parkeer, geparkeerd
  holding: leen, leent, lenen, geleend, uitgeleend
  weak: >-
    levert, leveren, regelt, neem, neemt, nemen, nodig, krijg, krijgt, krijgen, gebruik, gebruikt, gebruiken, kom, komt, komen, kwam, zie, ziet, draag, draagt, dragen, koop, koopt, kopen, kocht, gekocht, bestel, besteld,
    haal, haalt, halen, opgehaald, betaal, betaalt, betalen, betaald, geef, geeft, geven, breng, brengt, begint, beginnen, start, past, passen, slik, slikt, slikken, buiten gezet, buitengezet
  buying: koop, koopt, kopen, kocht, gekocht, bestel, besteld
  verb: >-
    hou, houd, houdt, houden, lust, haat, eet, eten, at, drink, drinkt, drinken, werk, werkt, werken, speel, speelt, spelen, rij, rijd, rijdt, rijden, slaap, slaapt, slapen, kook, kookt, bakt, poetst, wast, gewassen,
    schoongemaakt, repareert, gerepareerd, onderhouden, maait, gemaaid, geverfd, geschilderd, verlengd, verloopt, verlopen, vervalt, eindigt, loopt, afloopt, opent, sluit, arriveert, bezoekt, bel, belt, bellen, voert, gevoerd,
    steunt, volgt, studeert, leert, leest, kijkt, luistert, wil, willen, kost, kosten, weegt, meet, verzekerd, past op, maakt, gemaakt, gebouwd, verkocht, zwemt, zingt, getrouwd, geboren, gestuurd, geïnstalleerd,
    spreekt, zegt, verloren, vermijdt, vervangen, verschoond, gecontroleerd, geleegd, ontkalkt, traint, vindt
  liking: hou, houd, houdt, houden, lust, haat, graag
  place: in, binnenin, onder, onderin, bovenin, achterin, achter, naast, boven, bovenop, vlak bij, vlakbij, bij, buiten, tussen, tegenover, tegen
  near: "op, aan, met, naar, door"
  spot: >-
    schuur, schuurtje, berging, tuinhuis, zolder, vliering, garage, carport, kelder, keuken, bijkeuken, hal, gang, slaapkamer, badkamer, werkkamer, studeerkamer, kantoor, kinderkamer, logeerkamer, woonkamer, living, kamer, tuin,
    achtertuin, voortuin, voorraadkast, wasruimte, washok, serre, veranda, overloop, trap, trapkast, beneden, balkon, kas, werkplaats, la, lade, laatje, keukenla, keukenlade, bureaula, kast, kastje, keukenkastje, gangkast, meterkast,
    kledingkast, boekenkast, ladekast, nachtkastje, plank, dressoir, bureau, tafel, aanrecht, bed, zetel, gootsteen, wastafel, koelkast, frigo, vriezer, diepvries, doos, blik, pot, bloempot, tas, zak, mand, schaal, kluis, map,
    mat, deurmat, haak, haakje, rek, kapstok, deur, voordeur, achterdeur, vensterbank, auto, kofferbak, dashboardkastje, oprit, straat, laan, koffer, rugzak, gereedschapskist, kist, jaszak, muur, vloer, terras, krat, bak, spijker
  day: >-
    maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, werkdag, doordeweeks, weekend, morgen, vandaag, gisteren, vanavond, januari, februari, maart, april, mei, juni, juli, augustus, september,
    oktober, november, december, elke dag, dagelijks, kerst, kerstavond, maandagochtend, dinsdagochtend, woensdagochtend, donderdagochtend, vrijdagochtend, zaterdagochtend, zondagochtend,
    maandagmiddag, dinsdagmiddag, woensdagmiddag, donderdagmiddag, vrijdagmiddag, zaterdagmiddag, zondagmiddag, maandagavond, dinsdagavond, woensdagavond, donderdagavond, vrijdagavond, zaterdagavond, zondagavond
  period: dag, week, maand, jaar, wekelijks, maandelijks, jaarlijks, zomer, winter, lente, voorjaar, herfst, najaar
  daypart: ochtend, middag, namiddag, voormiddag, avond, nacht, s ochtends, s morgens, s middags, s avonds, s nachts
  clock: middernacht, kwart over, kwart voor
  clock_lead: om, tot, rond, half, na, vanaf
  clock_unit: uur
  day_lead: ""
  day_unit: e, ste
  number: >-
    nul, één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf, dertien, veertien, vijftien, zestien, zeventien, achttien, negentien, twintig, eenentwintig, tweeëntwintig, drieëntwintig,
    vierentwintig, vijfentwintig, zesentwintig, zevenentwintig, achtentwintig, negenentwintig, dertig, eenendertig, tweeëndertig, drieëndertig, vierendertig, vijfendertig, zesendertig, zevenendertig, achtendertig,
    negenendertig, veertig, eenenveertig, tweeënveertig, drieënveertig, vierenveertig, vijfenveertig, vijftig, zestig, zeventig, tachtig, negentig, honderd, duizend, half, halve, anderhalf, anderhalve, dozijn
  ordinal: eerste, tweede, derde, vierde, vijfde, zesde, zevende, achtste, negende, tiende, elfde, twaalfde, dertiende, veertiende, vijftiende, zestiende, zeventiende, achttiende, negentiende, twintigste, dertigste, laatste, volgende
  unit: bar, psi, graad, graden, kopje, schepje, mg, ml, gram, kg, kilo, pond, euro, liter, inch, cm, mm, centimeter, meter, kilometer, watt, volt, procent
  size: small, medium, large, xl, xs, xxl, eenpersoons, tweepersoons, kingsize
  generic: >-
    maat, naam, nummer, telefoonnummer, tijd, datum, ophaaldag, training, repetitie, les, lessen, club, afspraak, deadline, provider, leverancier, bedrijf, abonnement, polis, kopie, type, spullen, ding, dingen, bestelling,
    rekening, betaling, persoon, plek, plaats
  optional: huis, thuis, gezin, oude, gewone, vaste, huidige, nieuwe, volgende, dichtstbijzijnde
  modifier: goed, goede, leuk, leuke, mooi, mooie, slecht, duur, goedkoop, laat, vroeg, druk, ziek, aardig, traag, prima, kapot, vies, nieuw, nieuwe, oud, oude, groot, grote, breed, lang, hoog
  kin: >-
    mama, mam, moeder, papa, pap, vader, ouders, vrouw, man, partner, zoon, dochter, kind, kinderen, baby, broer, zus, oma, grootmoeder, opa, grootvader, kleinzoon, kleindochter, tante, oom, nonkel, neef, nicht,
    vriendin, vriend, schoonmoeder, schoonvader
  job: >-
    tandarts, dokter, huisarts, dierenarts, kinderarts, loodgieter, elektricien, monteur, schoonmaker, schoonmaakster, poetsvrouw, tuinman, oppas, babysit, gastouder, juf, meester, leraar, lerares, trainer, coach,
    huisbaas, verhuurder, makelaar, boekhouder, advocaat, notaris, kapper, kapster, fysio, fysiotherapeut, kinesist, opticien, apotheker, apotheek, baas, buurman, buurvrouw, buren, aannemer, klusjesman, therapeut, cardioloog
  naming: naam, heet, heten, genaamd, hernoemd
  business: bank, winkel, supermarkt, apotheek, drogist, ziekenhuis, kliniek, praktijk, netwerk, firma, sportschool
  single: favoriete, favoriet, beste, naam, heet, adres, kleur, lievelingskleur, lievelingseten, internet, stroom, verzekering, bank, school, baan, abonnement, provider, leverancier, schoenmaat, telefoonnummer
  now: nu, tegenwoordig, voortaan, vanaf nu, inmiddels, intussen, sinds kort, dit jaar, momenteel, nieuw, nieuwe
  changed: >-
    verplaatst, verlegd, verhuisd, veranderd, gewijzigd, gewisseld, geruild, vervangen, verzet, uitgesteld, verschoven, verlengd, hernoemd, overgeschilderd, verhoogd, verlaagd, verdubbeld, gehalveerd, gestegen, gedaald,
    overgenomen, in plaats daarvan, teruggebracht, teruggegeven, overgestapt, vervroegd, begonnen
  fetched: terug, gebracht, gegeven, opgehaald, meegenomen, teruggekregen, gevonden
  ended: niet meer, niet langer, meer, gestopt met, opgezegd, opgegeven, geannuleerd, met pensioen, verkocht, weggedaan, weggegooid, gesloten, afgelopen, overleden
  category: >-
    eten, maaltijd, gerecht, snack, fruit, groente, drank, drankje, medicijn, medicijnen, medicatie, dosis, dosering, team, sport, voetbal, instrument, vak, taal, stad, dorp, land, wijk, school, kleur, tint, model, smaak, ras,
    temperatuur, stand, druk, baan, beroep, prijs
  numbered: ""
  title: dr, dokter, meneer, mevrouw, dhr, mevr, juf, meester
  becomes: naar, door
  over: niet meer, niet langer, meer, gestopt met, opgegeven
  returned: terug, teruggebracht, teruggegeven, teruggekregen
  with_negation: meer
  living: woon, woont, wonen
  relocated: verhuisd
  adding: ook, eveneens, nog een, extra, daarnaast, soms
  unreal: zal, zullen, zou, zouden, misschien, wellicht, als, wou, wil, willen, van plan, overweeg, stel dat, stel je voor, laten we, alsjeblieft, droomde, bijna
  hedge: denk, dacht, geloof, vermoed, waarschijnlijk, blijkbaar, volgens, zei, zegt, hoorde, hoop
  passing: vandaag, vanavond, gisteren, vannacht, voorlopig, deze week, dit weekend, vanochtend, vanmorgen, deze keer, eventjes, een tijdje, op dit moment, tijdelijk
  latest: laatst, voor het laatst, de laatste keer
  earlier: eerder, vroeger, voorheen, hiervoor, daarvoor, eerst, oorspronkelijk
  asks: >-
    waar, wie, wiens, wanneer, wat, welk, welke, wat voor, hoe heet, hoe heten, hoeveel, hoe vaak, hoe groot, hoe breed, hoe lang, hoe hoog, hoe oud, hoe duur, welk merk, hoe laat, hoelaat, welke dag, welke dagen, welke avond, welke datum,
    welke maand, welke maat, waarvoor, waarvan, waarmee
  wants_place: waar
  wants_person: wie, wiens
  wants_time: wanneer, hoe vaak
  wants_day: welke dag, welke dagen, welke avond, welke datum, welke maand, datum
  wants_clock: hoe laat, hoelaat
  wants_number: ""
  wants_amount: hoeveel, hoe lang, hoe oud, hoe duur, nummer
  quantity: hoeveel, hoe lang
  wants_size: welke maat, hoe groot, hoe breed, hoe hoog, maat, afmetingen
  wants_phone: telefoonnummer, mobiele nummer, gsm nummer
  wants_name: naam, hoe heet, hoe heten, heet, heten, bedrijf, provider, leverancier
  wants_thing: welk merk, wat, welk, welke, wat voor, waarvoor, waarvan, waarmee
  timer: timer, timers
  house: >-
    tijd, datum, dag, vandaag, morgen, vanavond, weer, weerbericht, buiten, binnen, temperatuur, luchtvochtigheid, timer, timers, resterend, licht, lichten, lamp, lampen, verlichting, schakelaar, ventilator, deur, deuren, raam, ramen,
    slot, sloten, vergrendeld, ontgrendeld, rolluik, rolluiken, gordijn, gordijnen, sensor, sensoren, apparaat, apparaten, thermostaat, verwarming, batterij, batterijen, niveau, stand, status, helderheid,
    volume, speelt, liedje, open, dicht, gesloten, draait, ingesteld, thuis, huis, warm, koud, beweging, vermogen, positie, snelheid, lijst, boodschappenlijst, waarde, huidige, mensen, iedereen, minuten, graden
same:
  - hou, houd, houdt, houden, lust, graag, favoriete, favoriet, dol op, gek op, lekker
  - haat, hekel
  - eindigt, verloopt, verlopen, vervalt, afloopt, loopt, vervaldatum
  - verlengd, verlengen, verlenging, verloopt
  - leen, leent, lenen, geleend, uitgeleend
  - maait, maaien, gemaaid
  - begint, beginnen, start
  - gazon, gras, grasveld
  - repareert, gerepareerd, hersteld, onderhouden, onderhoud
  - juf, meester, leraar, lerares, leerkracht, docent
  - oppas, babysit, babysitter, past op
  - verjaardag, jarig, verjaart, geboren, geboortedatum
  - trouwdag, getrouwd, huwelijksverjaardag
  - geverfd, geschilderd, verf
  - eet, eten, at, voer, voert, gevoerd
  - drink, drinkt, drinken, dronk
  - rij, rijd, rijdt, rijden
  - woon, woont, wonen
  - werk, werkt, werken
  - speel, speelt, spelen
  - neem, neemt, nemen, slik, slikt, slikken
  - kom, komt, komen, kwam, arriveert
  - koop, koopt, kopen, kocht, gekocht
  - draag, draagt, dragen
  - kost, kosten, prijs, tarief
  - allergie, allergisch, allergieën
  - leeftijd, jaar oud
  - verzekerd, verzekering, verzekeraar
  - internet, wifi, glasvezel
  - stroom, elektriciteit, energie
  - mobiel, mobieltje, gsm, telefoon, smartphone
  - vuilnis, afval, vuilnisbak, kliko, container, huisvuil, restafval, vuilniszak
  - tv, televisie
  - afstandsbediening, zapper
  - koelkast, frigo, ijskast
  - vriezer, diepvries, diepvriezer
  - zetel, sofa, bankstel
  - zaklamp, zaklantaarn, pillamp
  - auto, wagen
  - fiets, velo
  - zolder, vliering
  - schuur, schuurtje, tuinhuis
  - woonkamer, living, huiskamer
  - toilet, wc
  - la, lade, laatje
  - kinderwagen, buggy
  - luier, pamper
  - koffer, valies
  - kabel, snoer
  - reservesleutel, reserve sleutel, extra sleutel
  - meterkast, zekeringkast, groepenkast, stoppenkast
  - hoofdkraan, stopkraan, afsluitkraan
  - airco, airconditioning
  - ketel, cv ketel, verwarmingsketel
  - magnetron, microgolf, microgolfoven
  - vaatwasser, afwasmachine
  - kerst, kerstmis
  - medicijn, medicijnen, medicatie, pil, pillen, tablet, geneesmiddel
  - dokter, huisarts, arts
  - fysio, fysiotherapeut, kinesist
  - kapper, kapster
  - huisbaas, verhuurder
  - schoonmaker, schoonmaakster, poetsvrouw, poetshulp, werkster
  - tuinman, hovenier
  - trainer, coach
  - kenteken, nummerplaat
  - apk, autokeuring
  - mama, mam, moeder, ma
  - papa, pap, vader, pa
  - oma, grootmoeder
  - opa, grootvader
  - oom, nonkel
  - kind, kinderen
  - flat, appartement
  - benzine, brandstof
  - document, papieren
  - cadeau, cadeautje, kado, geschenk
  - bbq, barbecue
  - grasmaaier, maaier, grasmachine
  - handleiding, gebruiksaanwijzing
  - sieraden, juwelen
  - paspoort, reispas
  - zwemt, zwemmen, zwemles
  - lievelingskleur, favoriete kleur
  - lievelingseten, lievelingsgerecht, favoriete eten, favoriete gerecht
includes:
  - kleur = rood, oranje, geel, groen, blauw, paars, roze, bruin, zwart, wit, grijs, beige, zilver, goud, turquoise, geverfd
  - eten = brokken, brokjes, natvoer
  - druk = bar, psi
  - kost = €, euro
  - brandstof = diesel
  - auto = apk, kenteken
  - huis = voordeur, achterdeur
  - sleutel = reservesleutel, huissleutel, autosleutel, fietssleutel
  - maat = schoenmaat, kledingmaat
  - koffie = latte, cappuccino, espresso, koffie verkeerd
  - thee = earl grey, rooibos, kamille
  - dokter = kinderarts
  - allergie = epipen, anafylaxie, notenallergie, pinda allergie
  - belasting = boekhouder
  - huisdier = hond, kat, poes, konijn, hamster, cavia, goudvis
  - hond = puppy, pup
  - kat = poes, kater, kitten
  - instrument = piano, viool, gitaar, cello, fluit, drums, trompet, klarinet
  - sport = voetbal, tennis, hockey, korfbal, basketbal, volleybal, judo, turnen
  - wijn = merlot, malbec, rioja, chardonnay, sauvignon, prosecco
  - bier = pils, tripel, witbier
  - bloem = roos, tulp, lelie, pioenroos, zonnebloem, narcis, orchidee
  - ras = labrador, retriever, teckel, poedel, beagle, herder
  - taal = frans, spaans, duits, engels, italiaans
  - adres = straat, laan, plein
