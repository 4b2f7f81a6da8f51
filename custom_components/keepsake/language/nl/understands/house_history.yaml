cues: [wanneer, wat, waarom, waardoor, wie, hoe, welk, heeft, iets, laatst, laagste, hoogste, gemiddeld, minim, maxim]
variants: []

rules:
  opening: "[he|hey|hoi|ok|oke|zeg|eh|ehm|en|nou|oh] [keepsake] [(kun|kan|wil|kunt) (je|u) [me|mij] [even] (vertellen|zeggen|nakijken|opzoeken)|(vertel|zeg) [me|mij] [eens]|weet (je|jij|u) [ook|misschien]|enig idee|ik vraag me af|ik wil [graag] weten|kijk [eens|even]]"
  closing: "(alsjeblieft|alstublieft|bedankt|dank je|dan|ook alweer|precies|in totaal|eigenlijk|tot nu toe)"
  it: "{name:subject}"
  who: "(<it>|ik{self=1})"
  # With a participle "is" asks about the past. With a bare state it is `present`.
  aux: "(is|zijn|ben|heeft|hebben|heb|was|waren|werd|werden|had)"
  # Verbs that need a particle: "ging … aan", "stond … open".
  light: "(was|waren|ging[en]|stond[en]|sprong[en]|sloeg|viel|bleef|bleven|kwam[en]|zat|brandde[n]|(is|zijn|ben|gaat|gaan|staat|staan|komt|zit){present=1})"
  last: "(voor het laatst|[voor] de laatste keer|het laatst|laatst)"
  adverbs: "[nou|eigenlijk|precies|ook alweer|al|nog|net|zojuist|ineens|opeens|plots|vanzelf|in totaal|weer] [<last>]"
  when: "(wanneer|[om] hoe laat|hoelaat|[op] welke dag|om welk uur|hoe lang geleden)"
  what_was: "(wat (was|waren|is)|hoe hoog was)"
  someone: "(ik|we|wij|je|jij|[er] iemand)"
  tail: "(gegaan|gezet|gedaan|gestaan|geweest|gesprongen|geslagen|gebleven|gelaten|gezeten|gekomen|ging[en]|stond[en]|kwam[en])"
  particle: "(aan{verb=on}|uit{verb=off}|open{verb=open}|(dicht|toe){verb=close}|op slot{verb=lock}|van [het] slot{verb=unlock}|af{verb=detect})"
  state: "(<particle>|(in gebruik|bezig|actief){verb=run}|(klaar|gereed){verb=finish}|(thuis|terug|binnen|naar huis){verb=arrive}|([van huis] weg|de deur uit|van huis){verb=leave})"
  does:
    - "<state><tail>"
    - "(ingeschakeld|gebrand){verb=on}|(uitgeschakeld|uitgevallen){verb=off}"
    - "(gedraaid|gelopen|gestart|begonnen|gebruikt|gewerkt|ge[stof]zogen|gestofzuigd|schoongemaakt|gemaaid|verwarmd|gekoeld|gespeeld){verb=run}"
    - "(gestopt|afgelopen|geeindigd){verb=finish}"
    - "(geopend{verb=open}|gesloten{verb=close}|ontgrendeld{verb=unlock}|(vergrendeld|afgesloten){verb=lock}|ingeschakeld{verb=arm}|uitgeschakeld{verb=disarm}) [geweest]"
    - "(geactiveerd|ingedrukt|gegaan|[beweging|iets|iemand] (gedetecteerd|gezien|waargenomen)){verb=detect}"
    - "(aangekomen|gearriveerd){verb=arrive}|[van huis] vertrokken{verb=leave}"
  past:
    - "(draaide[n]|liep[en]|startte[n]|begon[nen]|werkte[n]|maaide|speelde){verb=run}|(stopte[n]|eindigde[n]){verb=finish}|brandde[n]{verb=on}"
    - "opende[n]{verb=open}|sloot{verb=close}|(ging|rinkelde){verb=detect}|(vertrok[ken]){verb=leave}|arriveerde[n]{verb=arrive}"
  plain:
    - "<aux> <who> <adverbs> <does> [<last>]"
    - "<light> <who> <adverbs> <state> [<last>]"
    - "<aux> <someone> <adverbs> <it> <adverbs> <does>"
    - "(deed|deden|zette[n]|liet[en]) <someone> <it> <adverbs> <particle>"
    - "<past> <who> <adverbs>"
    - "(draait|loopt|werkt){verb=run}{present=1} <it> <adverbs>"
    - "brand(t|en){verb=on}{present=1} <it> <adverbs>"
    - "<who> <adverbs> (<does> [<aux>]|<aux> <does>|<state><light>|<past>)"
  motion:
    - "<aux> er <adverbs> <it> [<last>] [geweest|gedetecteerd|gezien|waargenomen]{verb=detect}"
    - "<aux> er <adverbs> <it> (gedetecteerd|gezien|waargenomen) (in|op|bij) <it>{verb=detect}"
  event: "(<plain>|<motion>)"
  measure: "((temperatuur|temperaturen){measure=temperature}|[lucht]vochtigheid{measure=humidity}|vermogen{measure=power}|co2 [waarde|gehalte|niveau]{measure=carbon_dioxide})"
  quantity: "(<measure> [[in|van|op|bij|voor] <it>]|<it> <measure>|[waarde|stand|meting] (van|voor) <it>|<it>) [was|geweest|gemeten]"
  low: "(laagste|minimum|minimale|koudste)"
  high: "(hoogste|maximum|maximale|warmste|heetste|piek)"
  got: "(was|werd|is) (het [in|op] <it>|<it>) [geweest|geworden]"
  resource: "((energie|stroom|elektriciteit|kwh|kilowattuur){measure=energy}|water{measure=water}|gas{measure=gas})"
  use: "(verbruikt|gebruikt|verstookt|gemeten)"
  used: "(verbruikte[n]|gebruikte[n])"
  home: "(thuis|in [en om] [het] huis|hier){home=1}"
  hours: "((minuut|minuten){hours=0.0166667}|(uur|uren){hours=1}|(dag[en]|etmaal){hours=24}|(week|weken){hours=168}|maand[en]{hours=720})"
  past_span: "(afgelopen|laatste|voorbije)"

recent:
  - "[in|over|tijdens|gedurende|van] [de|het] <past_span> ({1..999:amount}|paar{amount=3}) <hours>"
  - "[in|over|tijdens|gedurende|van] (de|het) <past_span> <hours>"
  - "afgelopen uur{hours=1}"
since: ["sinds"]
period_padding: ["tot nu toe|tot dusver"]
while_out:
  - "(terwijl|toen|sinds) (ik|we|wij) (weg|niet thuis|van huis|er niet|op vakantie|op (het|mijn) werk|aan het werk|buitenshuis) (was|waren|ben|zijn)"
  - "sinds (ik|we|wij) (wegging[en]|vertrok[ken]|(ben|zijn) (vertrokken|weggegaan)|(vertrokken|weggegaan) (ben|zijn))"
  - "(in|tijdens) (mijn|onze) afwezigheid"

questions:
  since:
    - "(hoe lang|hoelang) (is|zijn|ben|staat|staan|zit) <who> [nu] [al] <state>"
    - "(hoe lang|hoelang) ((draait|loopt){verb=run}|brand(t|en){verb=on}) <it> [nu] [al]"
    - "(hoe lang|hoelang) <who> al <state>(is|zijn|staat|staan)"
    - "sinds (wanneer|hoe laat) <plain>"
    - "(hoe lang|hoelang) is het geleden dat <plain>"
  when:
    - "<when> <event>"
    - "(wanneer|wat) (was|is) de laatste keer dat <event>"
    - "[de] laatste keer dat <event>"
    - "<when> was de laatste <it>{verb=detect}"
  why:
    - "(waarom|waardoor|hoezo|hoe komt het dat) <plain> [vanzelf|uit zichzelf]"
    - "(wie|wat|welke automatisering) (heeft|had|deed|zette|liet) <it> <adverbs> (<does>|<particle>)"
    - "(wie|wat|welke automatisering) <past> <it>"
    - "(wie|wat|welke automatisering) <it> (<does> heeft|heeft <does>)"
  count:
    - "hoeveel (keer|maal) <event>"
  often:
    - "hoe (vaak|dikwijls) <event>"
  duration:
    - "(hoe lang|hoelang|hoeveel (uur|uren|minuten|tijd)) <plain>"
    - "(hoe lang|hoelang) (duurde <it>|deed <it> erover|heeft <it> (geduurd|erover gedaan)){verb=run}"
  lowest:
    - "[<what_was>] [de|het] <low><quantity>"
    - "hoe (koud{measure=temperature}|droog{measure=humidity}|laag) <got>"
  highest:
    - "[<what_was>] [de|het] <high><quantity>"
    - "hoe ((warm|heet){measure=temperature}|vochtig{measure=humidity}|hoog) <got>"
  range:
    - "[<what_was>] [de|het] (<low> en [de] <high>|<high> en [de] <low>)<quantity>"
  mean:
    - "[<what_was>] [de|het] gemiddelde <quantity>"
    - "hoe (warm|koud){measure=temperature} was het (gemiddeld [in|op] <it>|[in|op] <it> gemiddeld)"
  used:
    - "hoeveel <resource> (heeft|hebben|heb|is|werd) [we|wij|ik|er|het huis|[er door] <it>] [al] <use>"
    - "hoeveel <resource> <used> [we|wij|ik|het huis|<it>]"
    - "hoeveel <resource> (we|ik|<it>) (<use> (heeft|hebben|heb)|(heeft|hebben|heb) <use>)"
    - "hoeveel (heeft <it> [al] <use>|<used> <it>){measure=energy}"
    - "<what_was> [het|ons|mijn] (<resource>|{measure=energy})(verbruik|gebruik) [(van|voor) <it>]"
  happened:
    - "(wat is er|is er [nog] iets [bijzonders|vreemds|belangrijks|geks]) [allemaal] ([<home>|in <it>] [allemaal] (gebeurd|voorgevallen)|gebeurd (<home>|in <it>))"
    - "wat gebeurde er [allemaal] [<home>|in <it>]"
    - "(wat (heb ik|hebben we)|(heb ik|hebben we) iets) [<home>] gemist [<home>]"

name_fillers: [de, het, een, mijn, onze, ons, in, van, op, bij, alle, er]
# "En" also joins the parts of a compound, so plurals are listed instead.
plural_ending: ""
kinds:
  light: [licht, lichten, lamp, lampen, lampje, verlichting]
  heating: [verwarming, cv, centrale verwarming, kachel, radiator, ketel, cv ketel, chauffage, warmtepomp]
  cooling: [airco, airconditioning, koeling]
  thermostat: [thermostaat]
  fan: [ventilator, ventilatie, afzuiging]
  door: [deur, deuren]
  window: [raam, ramen, venster]
  garage: [garage, garagedeur, garagepoort]
  blind: [rolluik, rolluiken, gordijn, gordijnen, jaloezieën, rolgordijn, zonwering, jaloezie, zonnescherm]
  lock: [slot, sloten, deurslot]
  vacuum: [stofzuiger, robotstofzuiger]
  lawn_mower: [maaier, grasmaaier, robotmaaier]
  tv: [tv, televisie]
  motion: [beweging, bewegingssensor, bewegingsmelder]
  doorbell: [deurbel, bel]
  smoke: [rookmelder, rookalarm, brandalarm]
  alarm_control_panel: [alarm, inbraakalarm, alarmsysteem]
  temperature: [temperatuur]
  humidity: [luchtvochtigheid, vochtigheid]
device_parts:
  [
    status, toestand, bedrijfsstatus, programmastatus, huidige status, actief, bezig, draait, vermogen, huidig vermogen,
    verbruik, stroomverbruik, huidig verbruik, energie, totale energie, energie vandaag, energieverbruik, meter,
    stekker, stekker vermogen, stekker energie, stopcontact, schakelaar, sensor, contact, contactsensor, bezetting,
    power, energy, state, plug,
  ]
resting_words:
  [
    uit, inactief, gereed, klaar, gestopt, einde, afgelopen, voltooid, schoon, vuil, leeg, geen, nee, niet, uitgesteld,
    gepland, wachten, wacht, rust, slaapstand, afgebroken, geannuleerd, opladen, uitgeschakeld,
  ]
paused_words: [pauze, gepauzeerd, fout, storing, onderbroken]
