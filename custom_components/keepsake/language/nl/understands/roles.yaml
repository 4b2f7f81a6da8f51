freezer: [vriezer*, diepvries*, diepvriezer*, vrieskist*, vrieskast*, vriesvak*, vriesgedeelte]
fridge: [koelkast*, ijskast*, koelvak, koelgedeelte]
casing: [stekker, stopcontact, apparaattemperatuur, omgeving*, doeltemperatuur, streeftemperatuur, ingestelde, dauwpunt, gevoelstemperatuur,
  batterij, accu, koelvloeistof, verdamper, wijn*]
window: [raam, ramen, raamsensor, raamcontact, venster*, dakraam, dakvenster, keukenraam, slaapkamerraam, badkamerraam, zolderraam, kelderraam, kiepraam]
furniture: [kastdeur, kastje, kledingkast, voorraadkast, medicijnkast, meterkast, keukenkast, brievenbus, kliko, douchedeur, magnetron, microgolf*,
  vaatwasser, afwasmachine, wasmachine, droger, wasdroger, droogkast]
outside: [voordeur*, achterdeur*, zijdeur*, buitendeur*, tuindeur*, keukendeur*, terrasdeur*, balkondeur*, schuifpui*, schuifdeur*, garagedeur*,
  garagepoort*, schuurdeur*, ingang, inkom, poort, tuinpoort, tuinhek, schuur, tuin, terras, buiten, straat]
inside: [slaapkamer*, badkamer*, toiletdeur, kinderkamer*, babykamer*, werkkamer*, studeerkamer*, kantoor*, woonkamer*, binnendeur*, tussendeur*]
wet: [regen, regensensor, regenmeter, regenmelder, regenton, neerslag*, bodem*, potgrond, planten*, gazon, beregening, irrigatie, weerstation, drinkbak,
  waterbak, dauw, sproeier*, bladnat]
leak: [lekkage*, waterlek*, leksensor, lekdetect*, overstroming*, watermelder, wateroverlast]
detached: [poort, tuinpoort, tuinhek, hek, schuur*, garagedeur*, garagepoort*, tuinhuis*, berging, kippenhok*]
pet_door: [kattenluik*, hondenluik*, huisdierluik*]
outdoors: [buiten*, tuin, achtertuin, voortuin, tuinhuis*, terras, oprit, deurbel, straat, weerstation, zwembad*, vijver*, bodem*, broeikas, schuur*, poort]
pipes: [leiding*, waterleiding*, watermeter, hoofdkraan, ketel, kelder*, kruipruimte, zolder*, bijkeuken, wasruimte, washok, wasplaats, gootsteen, meterkast]
rooms: [keuken*, hal, overloop, kamer, kamertemperatuur, woonkamer*, slaapkamer*, eetkamer*, binnen, binnentemperatuur, boven, beneden, thermostaat]
