# Dutch writes compounds as one word: "wifiwachtwoord", "fietsslotcode".
compounds: [wachtwoord, wachtwoorden, paswoord, pincode, code, codes, combinatie]
passwords: [wachtwoord, wachtwoorden, paswoord, paswoorden, wachtzin, ww, password, wifi wachtwoord, wifi paswoord, wpa sleutel, wpa2 sleutel, netwerksleutel,
  beveiligingssleutel, api sleutel, toegangssleutel, geheime sleutel, privésleutel, herstelsleutel, licentiesleutel, toegangstoken, herstelzin, geheim woord, codewoord,
  geheime antwoord, veiligheidswoord, beveiligingsvraag, geheime vraag, veiligheidsvraag]
pins: [pin, pincode, pincodes, pinnummer, toegangscode, cijfercode, beveiligingscode, veiligheidscode, ontgrendelcode, inlogcode, verificatiecode, geheime code, alarmcode, kluiscode,
  deurcode, cvv, cvc, puk, pukcode, geheim nummer, cijfers op de achterkant]
codes: [code, codes, combinatie, cijfercombinatie, token]
locks: [slot, sloten, hangslot, cijferslot, fietsslot, kettingslot, deurslot, slim slot, slimme slot, kluis, kluisje, sleutelkluis, sleutelkluisje, sleutelkastje, brandkast, codepaneel,
  codeklavier, keypad, geldkistje, pinautomaat, geldautomaat, pakketbox, pakketkluis, inbraakalarm, alarmsysteem, alarminstallatie, alarmpaneel, beveiligingssysteem,
  schermvergrendeling, garageopener, startonderbreker]
doors: [alarm, deur, deuren, voordeur, achterdeur, garagedeur, garagepoort, poort, tuinpoort, hek, tuinhek, garage, schuur, berging, tuinhuis, locker, slagboom, intercom, parlofoon, koffer,
  fietsenstalling, fietsenhok, opslagbox, ingang, portiek]
clocks: [alarm]
networks: [wifi, wlan, hotspot, wifi netwerk, draadloos netwerk]
guest_networks: [gastenwifi, gastwifi, gastnetwerk, gastennetwerk, wifi voor gasten, wifi voor de gasten, bezoekerswifi]
passes: [sleutel, key]
users: [gebruiker, gebruikersnaam, login, account]
logins: [login, inlog, inloggegevens, logingegevens, aanmeldgegevens]
cards: [kaart, creditcard, kredietkaart, bankkaart, bankpas, pinpas, betaalpas, betaalkaart, kaartnummer, creditcardnummer, visa, mastercard, maestro, bancontact]
guarded: [beveiliging, beveiligings, toegang, toegangs, gebouw, ontgrendel, verificatie, inlog, sim, simkaart, pas, pasje, kaart, huis, flat, appartement, kantoor, sportschool, zwembad, telefoon, gsm, mobiel,
  tablet, ipad, iphone, laptop, voicemail, bank, ouderlijk toezicht, kinderslot, herstel, eenmalige, 2fa, digid, itsme, geheime, binnen te komen, fiets, brievenbus, lift, paneel]
keys: [staat op, ingesteld op, nummer, nummers, nr, cijfers, reeks]

banks: [bank, bankieren, internetbankieren, bankapp, bankrekening, spaarrekening, betaalrekening, zichtrekening, geldautomaat, pinautomaat, cvv, cvc, paypal, ing, rabobank, rabo, abn, abn amro, sns, asn,
  regiobank, triodos, bunq, knab, kbc, belfius, argenta, bnp, fortis, crelan, degiro, bitvavo, crypto, herstelzin, cijfers op de achterkant]
other_meanings: [bibliotheekkaart, sd kaart, geheugenkaart, klantenkaart, powerbank, voedselbank, op de bank, onder de bank, achter de bank, naast de bank, wachtwoordmanager, wachtwoordbeheerder,
  wachtwoordhint, wachtwoordkluis, rookalarm, brandalarm, huisnummer, deurnummer, kluisnummer, tot slot, code rood, code oranje, code geel]

public: [fout, foutcode, foutmelding, storing, storings, storingscode, statuscode, postcode, netnummer, landcode, kortings, kortingscode, actiecode, cadeaucode, dresscode, kleur, kleurcode, verf, ral, productcode, artikel,
  artikelcode, artikelnummer, streepjescode, barcode, qr code, broncode, belasting, trackingcode, track en trace, boekings, boekingscode, boeking, reserverings, bic, onderdeel, serienummer, bestelling, bestelcode, bestelnummer,
  factuur, referentie, kenmerk, inkt, batterij, batterijen, lamp, stofzuigerzakken, maat, prijs, kost, kostte, offerte, gewicht, breedte, hoogte, vermogen, temperatuur, telefoonnummer, vlucht, trein, cursus,
  versie, polis, polisnummer, lidnummer, meterstand, pakket, bezorging, banden, tegel, naam, kanaal, snelheid, jaar, bouwjaar, garantie, kassabon, klantnummer, afstandsbediening, wekker]
numbered: [kamer, adres, huisnummer, postbus, kenteken, nummerplaat, kilometerstand, rekening, huur, budget, kosten, lijn, gebruikersnaam]
units: [millimeter, centimeter, meter, kilometer, kilo, gram, euro, watt, volt, graden, procent, uur, seconden, minuten, dagen, weken, maanden, jaar, keer, tekens, letters, cijfers, woorden, lang]

being: [is, was, zijn, luidt, wordt, blijft, moet zijn, zal zijn, dat is, die is]
past: [was]
having: []
towards: [naar, in, op, om]
changing: [verander, veranderd, wijzig, gewijzigd, aangepast, ingesteld, stel, zet, gezet, reset, gereset, maak, bewaar, opgeslagen, onthoud, onthou, noteer]
fillers: [sterretje, hekje, trouwens, nu, gewoon, nog, nog steeds, eigenlijk, momenteel, voortaan, tegenwoordig, vanaf nu, eh, ehm, uh, dus, ook, weer, namelijk]
naming: [als]
belonging: [van, voor, voor de, op, bij, in, aan, hier, daar, boven, beneden, thuis, vandaag, deze week, deze maand, om]
it: [die, dat, het is, dat is, die is]
joining: [en, maar, omdat, want, dus, wanneer, dan, of, tenzij, hoewel, zodat]
pairing: [en, of]
unlocking: [op de wifi, op het wifi, ontgrendel, ontgrendelt, ontgrendelen, open, opent, openen, openmaken, open te maken, uitschakelen, uitzetten, schakel, schakelt, uit te zetten, deactiveer, deactiveert, binnen, binnenkomen, binnen te komen, inloggen, log in, log, aanmelden,
  opengaat, opengaan, openmaakt, binnenkomt, inlogt]
signing_in: [op de wifi, op het wifi, inloggen, log in, log, aanmelden]
means: [met]
entering: [toets, typ, tik, voer, toets je, typ je, tik je, druk]
keeping: [onthoud, onthou, onthoud dat, onthou dat, onthouden dat, noteer dat, vergeet niet, dat, noteer, bewaar, vergeet, alsjeblieft]

asking: [wat, waar, waarom, hoe, wie, welk, welke]
indefinite: [een, elk, elke, ieder, iedere, geen]
determiners: [de, het, een, mijn, "m'n", onze, ons, je, jouw, uw, haar, hun, dit, dat, deze, die]
pronouns: [ik, we, wij, je, jij, u, hij, zij, ze, me, mij, hem, hen]
placing: [op, in, bij, onder, achter, naast, aan, met, van, boven, onderop, achterop]
openers: [en, of, niet, geen, nooit, te, heel, erg, zo, echt, nogal, best, vrij, altijd, waarschijnlijk, alleen, al, over, iets, ergens, niets, niks, opgeschreven, opgeslagen, bewaard, geprint, geplakt, verstopt, hetzelfde,
  dezelfde, gisteren, morgen, hoofdlettergevoelig, veel te, een beetje, zeker, meestal, vaak, blijkbaar, meer, minder, veel, zonder, onmogelijk, een van, minstens, minimaal, anders, bekend, gebaseerd, gebruikt,
  staat, ligt, hangt, zit, moet, moeten, kan, mag, heeft, werkt, klopt, verloopt, vernieuwen, opzoeken, opvragen, doorgeven, sturen, delen, aanpassen, instellen, onthouden, opschrijven, vragen, zoeken, weten, geven, doet, er, wel, toch, even, helaas, pas, net, vorige, door]
remarks: [fout, verkeerd, goed, juist, onjuist, correct, ongeldig, geldig, verlopen, zwak, sterk, lang, kort, geheim, privé, prive, veilig, onveilig, verplicht, nodig, vereist, leeg, onbekend, kwijt, zoek, vergeten, nieuw,
  oud, makkelijk, gemakkelijk, moeilijk, lastig, verstuurd, kapot, stuk, prima, ok, oké, slecht, belangrijk, irritant, geweigerd, geaccepteerd, gelekt, uitgelekt, gedeeld, uit, weg, terug, traag, langzaam, snel, waardeloos,
  gratis, open, klaar, simpel, eenvoudig, ingewikkeld, belachelijk, stom, ongewijzigd, vertrouwelijk, beter, slechter, langer, korter, sterker, offline, online, beschikbaar, tijdelijk, beveiligd, versleuteld, gehackt,
  gestolen, geblokkeerd, willekeurig, uniek, veranderen, wijzigen, resetten, invoeren, invullen, opgezocht, instabiel, uitgevallen]
endings: [lijk, baar, loos, isch, eerd]
descriptions: [naam, namen, verjaardag, geboortedatum, datum, trouwdag, trouwdatum, nummer, standaard, ramp, drama, zooitje, gedoe, probleem, nachtmerrie, ding, raadsel, grap, adres, postcode, straat, straatnaam, woord, woorden,
  letters, tekens, idee, mix, reden, sticker, etiket, briefje, initialen, kenteken, achterstevoren, geheim]
closers: []
named_before: [wachtwoord, paswoord]
# After these, the "is" comes behind the value.
subordinating: [dat, onthoud dat, onthou dat, onthouden dat, noteer dat]
trailers: [is, luidt, was, wordt, allemaal kleine letters, alles klein, kleine letters, in kleine letters, met kleine letters, hoofdletters, in hoofdletters, aan elkaar, alles aan elkaar, zonder spaties, met een hoofdletter, met hoofdletter,
  alsjeblieft, alstublieft, bedankt, dank je, onthoud dat, onthoud het, sla dat op, noteer dat, kun je, wil je, vergeet niet, niet vergeten, trouwens, voor het geval, vanaf nu, voorlopig, voor de, nu, vandaag, gisteren,
  deze week, ok, oké, denk ik, geworden, hoor]

repeats: {dubbel: 2, dubbele: 2, driedubbel: 3}
digits: {één: "1", nul: "0", een: "1", twee: "2", drie: "3", vier: "4", vijf: "5", zes: "6", zeven: "7", acht: "8", negen: "9", tien: "10", elf: "11",
  twaalf: "12", dertien: "13", veertien: "14", vijftien: "15", zestien: "16", zeventien: "17", achttien: "18", negentien: "19", twintig: "20",
  eenentwintig: "21", tweeëntwintig: "22", tweeentwintig: "22", drieëntwintig: "23", drieentwintig: "23", vierentwintig: "24", vijfentwintig: "25",
  zesentwintig: "26", zevenentwintig: "27", achtentwintig: "28", negenentwintig: "29", dertig: "30", eenendertig: "31", tweeëndertig: "32",
  tweeendertig: "32", drieëndertig: "33", drieendertig: "33", vierendertig: "34", vijfendertig: "35", zesendertig: "36", zevenendertig: "37",
  achtendertig: "38", negenendertig: "39", veertig: "40", eenenveertig: "41", tweeënveertig: "42", tweeenveertig: "42", drieënveertig: "43",
  drieenveertig: "43", vierenveertig: "44", vijfenveertig: "45", zesenveertig: "46", zevenenveertig: "47", achtenveertig: "48", negenenveertig: "49",
  vijftig: "50", eenenvijftig: "51", tweeënvijftig: "52", tweeenvijftig: "52", drieënvijftig: "53", drieenvijftig: "53", vierenvijftig: "54",
  vijfenvijftig: "55", zesenvijftig: "56", zevenenvijftig: "57", achtenvijftig: "58", negenenvijftig: "59", zestig: "60", eenenzestig: "61",
  tweeënzestig: "62", tweeenzestig: "62", drieënzestig: "63", drieenzestig: "63", vierenzestig: "64", vijfenzestig: "65", zesenzestig: "66",
  zevenenzestig: "67", achtenzestig: "68", negenenzestig: "69", zeventig: "70", eenenzeventig: "71", tweeënzeventig: "72", tweeenzeventig: "72",
  drieënzeventig: "73", drieenzeventig: "73", vierenzeventig: "74", vijfenzeventig: "75", zesenzeventig: "76", zevenenzeventig: "77",
  achtenzeventig: "78", negenenzeventig: "79", tachtig: "80", eenentachtig: "81", tweeëntachtig: "82", tweeentachtig: "82", drieëntachtig: "83",
  drieentachtig: "83", vierentachtig: "84", vijfentachtig: "85", zesentachtig: "86", zevenentachtig: "87", achtentachtig: "88", negenentachtig: "89",
  negentig: "90", eenennegentig: "91", tweeënnegentig: "92", tweeennegentig: "92", drieënnegentig: "93", drieennegentig: "93", vierennegentig: "94",
  vijfennegentig: "95", zesennegentig: "96", zevenennegentig: "97", achtennegentig: "98", negenennegentig: "99", honderd: "00", duizend: "000",
  tweehonderd: "200", driehonderd: "300", vierhonderd: "400", vijfhonderd: "500", zeshonderd: "600", zevenhonderd: "700", achthonderd: "800",
  negenhonderd: "900", elfhonderd: "1100", twaalfhonderd: "1200", dertienhonderd: "1300", veertienhonderd: "1400", vijftienhonderd: "1500",
  zestienhonderd: "1600", zeventienhonderd: "1700", achttienhonderd: "1800", negentienhonderd: "1900", tweeduizend: "2000", drieduizend: "3000",
  vierduizend: "4000", vijfduizend: "5000", zesduizend: "6000", zevenduizend: "7000", achtduizend: "8000", negenduizend: "9000"}
