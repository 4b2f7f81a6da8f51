roles:
  definite: de, het, onze, ons, 's, haar, hun, die, dat, dit, deze, z'n
  indefinite: een, enkele, sommige, er, een van, de helft, een paar
  self: ik, me, mij, mezelf
  own: mijn, m'n
  filler: echt, heel, erg, nogal, gewoon, altijd, meestal, nog, nog steeds, alsjeblieft, weer, terug, zal, we, wij, momenteel, vandaag, elke, elk, iedere, alle, wel, zich, even
  change: nu, eigenlijk, tegenwoordig, voortaan, vanaf nu, inmiddels, intussen, meer, in plaats daarvan
  ended: niet meer, niet langer, gestopt met, opgegeven
  adding: ook, eveneens, nog een, tweede, extra, daarnaast, soms
  negation: niet, geen, nooit
  past: was, waren, lag, lagen, stond, stonden
  being: is, zijn, ben, bent, ligt, liggen, staat, staan, zit, zitten, hangt, hangen, hoort, horen, bevindt, bewaard, geparkeerd, heet, heten, ingesteld, wordt, worden
  keeping: bewaar, bewaart, bewaren
  having: heb, hebt, heeft, hebben
  relocating: verhuisd, verplaatst
  moving: gelegd, neergelegd, gezet, neergezet, gebracht, gestopt, verlegd, gehangen, opgehangen, opgeborgen, teruggelegd, teruggezet, uitgeleend, gegeven, gelaten
  changing: veranderd, gewijzigd, verlengd, geruild, gewisseld, verzet, uitgesteld, verschoven, vervroegd, hernoemd, gestegen, gedaald, verhoogd, verlaagd
  living: woon, woont, wonen
  exclusive: werk bij, werkt bij, werk voor, werkt voor, werk als, werkt als, rijd, rijdt, slaap in, slaapt in
  liking: hou van, houd van, houdt van, houden van, hou, houd, houdt, houden, dol op, gek op, fan van, lust
  disliking: haat, haten, een hekel aan
  verb: >-
    ga, gaat, gaan, kom, komt, komen, begint, beginnen, start, eindigt, opent, sluit, neem, neemt, slik, slikt, wil, willen, moet, moeten, kost, kosten, eet, eten,
    drink, drinkt, drinken, draag, draagt, weeg, weegt, vertrekt, arriveert, krijg, krijgt, loopt, werk, werkt, werken, speel, speelt, spelen, betaal, betaalt, betalen, verloopt, vervalt,
    opgehaald, bezoekt, gebruik, gebruikt, gebruiken, vind, vindt
  place: in, binnenin, onder, onderin, bovenin, achter, naast, boven, bovenop, vlak bij
  link: "op, aan, bij, met, naar, voor, om"
  origin: uit, vanuit
  joining: en, maar, of, omdat, want, als, wanneer, tenzij, behalve, terwijl, dus, tijdens, tot, na, voordat
  weekday: >-
    maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, maandagen, dinsdagen, woensdagen, donderdagen, vrijdagen, zaterdagen, zondagen, werkdagen, doordeweeks, weekend, morgen,
    maandagochtend, dinsdagochtend, woensdagochtend, donderdagochtend, vrijdagochtend, zaterdagochtend, zondagochtend, maandagmiddag, dinsdagmiddag, woensdagmiddag, donderdagmiddag,
    vrijdagmiddag, zaterdagmiddag, zondagmiddag, maandagavond, dinsdagavond, woensdagavond, donderdagavond, vrijdagavond, zaterdagavond, zondagavond
  month: januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december, zomer, winter, lente, herfst
  clock: uur, half, kwart, middernacht, ochtend, middag, avond, nacht, 's ochtends, 's morgens, 's middags, 's avonds, 's nachts
  number: één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf, vijftien, achttien, negentien, twintig, eenentwintig, tweeëntwintig, dertig
  spot: >-
    schuur, schuurtje, berging, tuinhuis, zolder, vliering, garage, kelder, keuken, bijkeuken, hal, gang, slaapkamer, badkamer, werkkamer, studeerkamer, kantoor, kinderkamer, logeerkamer, woonkamer, living, kamer,
    tuin, voorraadkast, wasruimte, washok, serre, veranda, overloop, trap, trapkast, beneden, balkon, kas, werkplaats, la, lade, laatje, keukenla, keukenlade, bureaula, kast, kastje, keukenkastje, gangkast, meterkast,
    kledingkast, boekenkast, ladekast, nachtkastje, plank, dressoir, bureau, tafel, aanrecht, bed, zetel, gootsteen, koelkast, frigo, vriezer, diepvries, doos, blik, pot, bloempot, tas, mand, schaal, kluis, map, mat,
    deurmat, haak, haakje, rek, kapstok, deur, voordeur, achterdeur, vensterbank, auto, kofferbak, dashboardkastje, oprit, straat, koffer, rugzak, gereedschapskist, kist, jaszak, muur, buren
  person: mama, moeder, papa, vader, vrouw, man, partner, zoon, dochter, kinderen, baby, broer, zus, oma, opa, tante, oom, vriend, vriendin, hij, zij, ze
  attribute: >-
    naam, nummer, telefoonnummer, adres, mailadres, favoriete, maat, schoenmaat, kledingmaat, kleur, lievelingskleur, lievelingseten, lievelingsgerecht, kenteken, provider, leverancier, energieleverancier
  title: dr, dokter, meneer, mevrouw, dhr, mevr
  new: nieuw, nieuwe
object_marker: ""
verb_last: true
verb_ending: "(?<=[a-z]{3})t$"
