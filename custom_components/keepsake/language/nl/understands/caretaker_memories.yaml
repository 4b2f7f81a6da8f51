water:
  names: [hoofdkraan, stopkraan, afsluitkraan, hoofdwaterkraan, waterafsluiter, hoofdafsluiter, watermeter, watermeterput]
  things: [water, waterleiding, lek, lekkage, overstroming, leiding, watertoevoer]
  cues: [afsluiten, afsluiter, sluit, dichtdraaien, draai, dicht, kraan, hendel, klep, toevoer, gesprongen, uitzetten]
  unless: [gas, gasmeter, olie, stookolie, mazout, stroom, elektriciteit]
plumber:
  names: [loodgieter]
gas:
  names: [gaskraan, gasafsluiter, hoofdgaskraan]
  things: [gas, propaan, gasmeter, gaslek, gaslucht]
  cues: [afsluiten, afsluiter, sluit, dichtdraaien, dicht, kraan, hoofdkraan, hendel, noodnummer, storingsnummer, monteur]
fire:
  names: [brandblusser, blusser, blusdeken, branddeken, brandladder, vluchtladder, brandtrap, vluchtroute, nooduitgang]
  things: [brand]
  cues: [verzamelen, verzamelplaats, vluchten, uitgang, afspreken]
cold:
  names: [meterkast, zekeringkast, groepenkast, stoppenkast]
  things: [vriezer, diepvries, diepvriezer, vrieskist, koelkast, frigo]
  cues: [zekering, groep, aardlek, resetten, reparatie, garantie, monteur, stopcontact, stekker, rubber, storing, warm, insuline, medicijnen]
neighbour:
  things: [buren, buurman, buurvrouw]
  cues: [bel, bellen, telefoon, nummer, telefoonnummer, kijken, nood, noodgeval, oogje]
visitor:
  names: [schoonmaker, schoonmaakster, werkster, poetsvrouw, poetshulp, kuisvrouw, huishoudelijke hulp, tuinman, hovenier,
    uitlaatservice, hondenuitlater, oppas, babysit, thuiszorg, mantelzorger, komt langs, langskomt]
  unless: [stofzuiger, robot, oven, afvoer]
weekdays: [[maandag, maandagochtend, maandagmiddag, doordeweeks, werkdag], [dinsdag, dinsdagochtend, dinsdagmiddag, doordeweeks, werkdag],
  [woensdag, woensdagochtend, woensdagmiddag, doordeweeks, werkdag], [donderdag, donderdagochtend, donderdagmiddag, doordeweeks, werkdag],
  [vrijdag, vrijdagochtend, vrijdagmiddag, doordeweeks, werkdag], [zaterdag, zaterdagochtend, zaterdagmiddag, weekend],
  [zondag, zondagochtend, zondagmiddag, weekend]]
