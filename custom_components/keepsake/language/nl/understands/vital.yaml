# These are tried on facts in every language, so Dutch words that are ordinary elsewhere are left out.
kinds:
  allergy: >-
    hooikoorts, netelroos, galbulten, huiduitslag, uitslag van, gevoelig voor, reageert op, reageer op, reageert slecht, zwelt op, opgezwollen, benauwd, zwelling, jeuk, bultjes,
    kan niet tegen, kan er niet tegen, verdraagt geen, verdraag geen, verdraagt, verdragen, coeliakie, sulfiet, adrenalinepen
  condition: >-
    aandoening, chronisch, chronische, lijdt aan, lijd aan, herstelt van, geopereerd, transplantatie, dialyse, gezwel, bloedsuiker, bloedsuikerspiegel, suikerpatiënt, bloeddruk, trombose, bloedgroep, bloedarmoede,
    hartaanval, hartinfarct, hartfalen, hartproblemen, hartklachten, hartpatiënt, hartruis, hartklep, hartkloppingen, zwak hart, beroerte, herseninfarct, hersenbloeding, hersenschudding, toevallen, stuipen, koortsstuipen,
    duizelig, flauwvallen, valt flauw, slaapapneu, apneu, zuurstof, eczeem, jicht, reuma, artrose, crohn, prikkelbare darm, maagzuur, maagzweer, galstenen, nierstenen, nierfalen, nieren, schildklier, prostaat, katheter,
    heeft ms, heb ms, dementie, dement, dementerend, geheugenverlies, ischias, rugpijn, rugklachten, slechte rug, slechte knie, botontkalking, glaucoom, staar, oorsuizen, gordelroos, ptss, bipolair, depressie, depressief,
    paniekaanval, paniekaanvallen, verslaafd, alcoholist, slaapwandelt, wagenziek, zeeziek, verslikt, niet reanimeren
  medicine: >-
    medicijn, medicijnen, medicatie, medicament, medicamenten, geneesmiddel, geneesmiddelen, aan de pil, haar pil, zijn pil, mijn pil, een pilletje, pillen, pilletje, dosis, dosering, injectie, injecties, slikt, slik, inhalator, pufje, vernevelaar, oogdruppels, zetpil,
    bloedverdunner, betablokker, plaspil, plaspillen, slaappil, slaappillen, antibiotica, antibioticum, antidepressiva, pijnstiller, insuline, aspirine, morfine, prednison, acenocoumarol, sintrom, fenprocoumon, marcoumar, dafalgan,
    euthyrox, methylfenidaat, rilatine, melatonine, foliumzuur
  diet: >-
    dieet, veganist, veganistisch, vegetarisch, vegetariër, plantaardig, glutenvrij, lactosevrij, zuivelvrij, notenvrij, suikervrij, koosjer, moslim, moslima, joods, hindoe, koolhydraatarm, zoutarm, zoutloos, natriumarm, vetarm,
    geheelonthouder, eet geen, eten geen, eet nooit, eet alleen, niet eten, niet mag eten, drinkt geen, drink geen, drinkt nooit, drink nooit, niet drinken, mag geen, mogen geen, niet hebben, gepureerd, sondevoeding, giftig voor
  pregnancy: >-
    in verwachting, uitgerekend, verwacht een baby, verwachten een baby, krijgt een baby, krijgen een baby, verloskundige, vroedvrouw, kraamzorg, kraamtijd, bevallen van, bevalling, borstvoeding, keizersnede, prematuur
  access: >-
    rolstoel, looprek, wandelstok, krukken, scootmobiel, traplift, tillift, drempelvrij, gehandicapt, invalide, mindervalide, bedlegerig, slecht ter been, kunstheup, kunstknie, nieuwe heup, nieuwe knie, valrisico, is doof, ben doof, doof is, doof aan,
    slechthorend, hardhorend, gehoorapparaat, hoorapparaat, hoortoestel, gehoorverlies, gebarentaal, liplezen, ondertiteling, ben blind, blind is, blind aan, kleurenblind, slechtziend, geleidehond, hulphond, stottert, prikkelgevoelig,
    overprikkeld, beperking, mantelzorger, thuiszorg
beginnings: >-
  anafyla, overgevoelig, astma, suikerziek, zwanger, gediagnos, voorgeschreven, medicijn, rolstoel, hartritme, bloeddruk, schildklier, verlam, auto immuun, anticoncept, slapeloos, gluten, lactose, koemelk, kanker
endings: >-
  allergie, allergieen, allergisch, intolerantie, intolerant, ziekte, stoornis, syndroom, aandoening, kanker, ontsteking, operatie, verslaving, fobie, ectomie, opathie, medicatie, medicijnen, dieet,
  cilline, mycine, statine, formine, prazol, parine, thiazide
pairs:
  - - >-
      geen, niet, nooit, vermijd, vermijdt, vermijden, zonder, gestopt, verboden, oppassen, ziek, misselijk, overgeven, jeukt, krampen, buikpijn, maag, ziekenhuis, gevaarlijk, dodelijk, dokter, huisarts
    - >-
      noot, noten, nootjes, pinda, pindakaas, cashewnoten, amandelen, walnoten, hazelnoten, sesam, schaaldieren, schelpdieren, zeevruchten, garnalen, mosselen, vis, ei, eieren, melk, zuivel, kaas, tarwe, soja, vlees,
      varkensvlees, rundvlees, spek, gelatine, ui, uien, knoflook, suiker, snoep, koolhydraten, zout, alcohol, wijn, bier, cafeine, grapefruit, pompelmoes, kiwi, aardbeien, honing, mosterd, selderij, pittig, latex, pollen,
      wespen, wespensteek, bijensteek, parfum
  - - kan niet, kan geen, kan slecht, moeite, moeilijk, nauwelijks, amper, hulp nodig, mag niet, niet meer, slecht, slechte, zwak, zwakke, niet goed
    - >-
      lopen, loopt, stappen, traplopen, trappen, trap, tillen, bukken, knielen, horen, hoort, gehoor, zien, ziet, zicht, lezen, praten, slikken, kauwen, ademen, zwemmen, evenwicht, alleen zijn, alleen blijven,
      heup, knie, schouder, longen
  - - neem, neemt, nemen, innemen, krijgt, spuit, gebruikt
    - >-
      per dag, daags, dagelijks, elke ochtend, elke avond, iedere ochtend, iedere avond, voor het slapen, voor het slapengaan, bij het eten, bij het ontbijt, voor het ontbijt, na het eten, nuchter, nuchtere maag,
      eenheden, druppels, tablet, tabletten, pleister, voor zijn, voor haar, tegen
harmless: >-
  neemt de, neem de, vaatwastabletten, chloortabletten, koffiecapsule, cooperatie, in goede conditie, kan niet tegen zijn verlies, kan niet tegen haar verlies, kan niet tegen mijn verlies, kan niet tegen verliezen, kan niet tegen kritiek,
  kan niet tegen kietelen, kan niet tegen rommel, kan niet tegen een grapje, niet eten op, niet eten in
serving:
  drink: '\b(koffie|thee|espresso|cappuccino|chocomel|chocolademelk|limonade|sap)\b'
  taste: '\b(suiker(vrij)?|melk|honing)\b|\b(neemt?|drinkt?)(?=\s(\w+\s){0,3}(koffie|thee|espresso|cappuccino)\b)(?!\s(geen|nooit))'
  need: '\b(kan|mag|mogen|moet|vermijdt?|verboden|dokter|huisarts|ziek|misselijk|maag|buikpijn|krampen|jeuk|ziekenhuis|gevaarlijk|bloed\w*|omdat|want|vanwege|baby)\b'
