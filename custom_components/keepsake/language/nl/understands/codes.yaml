words:
  compounds: [wachtwoord, paswoord, pincode, code, combinatie]
  kinds: [wachtwoord, paswoord, wachtzin, ww, code, pincode, pin, cijfercode, toegangscode, combinatie, cijfercombinatie, sleutel, geheim, cijfers, inlog,
    login, inloggegevens, password]
  kinds_plural: [wachtwoorden, paswoorden, codes, pincodes, combinaties, geheimen]
  asking: [wat, welke, welk, hoe luidt, vertel me, vertel mij, geef me, geef mij, zeg, lees, toon, laat me zien, stuur me, nodig, vergeten, kwijt, weet je,
    weet jij, weet u, ken je, heb je, mag ik, kan ik, weet niet meer, herhaal, zoek op, ook alweer, kun je me, kan je me, wil je me]
  keeping: [onthoud dat, onthou dat, onthoud het, onthoud dit, onthouden dat, onthouden, sla op, sla dat op, sla het op, opslaan, noteer, bewaar, bewaren, als geheim,
    schrijf op, schrijf dat op]
  listing: [noem, lijst, overzicht]
  forgetting: [vergeet, verwijder, wis, schrap, verwijderen, wissen]
  allowing: [deel, delen, laat, mag, mogen, kan, kunnen, geef, vertel, toegang, beschikbaar]
  withdrawing: [stop, intrekken, trek, privé, prive, niet, niet meer, niet langer, geen, niemand, alleen ik, alleen voor mij, enkel voor mij, verberg]
  everyone: [iedereen, het gezin, het hele gezin, het huishouden, de familie, de hele familie, het hele huis, ons allemaal, de anderen]
  other: [waar, waarom, wanneer, hoe, wie, nooit, verander, veranderen, wijzig, wijzigen, reset, resetten, vergeet niet, herinner me, als ik, moet ik]
  being: [is, zijn, is nu, luidt]
  having: ["'s"]
  joining: [en, maar, want, omdat]
  small: [de, het, een, mijn, "m'n", onze, ons, je, jouw, uw, u, jij, me, mij, ik, we, wij, dit, dat, die, deze, voor, van, aan, op, in, bij, met, uit, over,
    om, te, als, was, ben, heb, hebt, heeft, weet, weten, kennen, kom, komt, kunt, horen, zien, gebruiken, vragen, krijgen, hebben, geven, vertellen, zeggen, zou, wil, kun je, kan je, wil je,
    alsjeblieft, alstublieft, aub, graag, bedankt, dank je, hoi, hé, hey, ok, oké, oke, oh, eh, ehm, dus, nou, even, eens, ook, nog, weer, alweer, meer, nu, nieuwe, huidige,
    eigenlijk, vandaag, keepsake, onthoud, onthou, opgeslagen, bewaard, sla, schrijf, veilig, gedeeld, anders, alle, allemaal, er, thuis, nummer, veranderd, gewijzigd, sorry, snel, voortaan]
same:
  wifi: [wlan, internet, netwerk, wifi netwerk, draadloos netwerk]
  fiets: [fietsslot]
  sleutelkluis: [sleutelkluisje, sleutelkastje]
  kluis: [kluisje, brandkast]
  slot: [hangslot, cijferslot]
  alarm: [inbraakalarm, alarmsysteem, alarminstallatie]
  garage: [garagedeur, garagepoort]
