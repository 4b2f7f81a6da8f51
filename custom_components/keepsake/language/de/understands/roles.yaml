# A star stands for the rest of a compound. "Bad", "Tor", "Box" and "Auto" are words of other languages too.
freezer: ["*gefrier*", "*tiefkühl*", "*tiefkuehl*", "*kühltruhe*", "*kuehltruhe*", "*eisfach*", "froster", "tk truhe", "tk schrank"]
fridge: ["*kühlschrank*", "*kuehlschrank*", "eiskasten*", "kühlfach*", "kuehlfach*", "kühlteil*", "kuehlteil*", "kühlgerät*", "kuehlgeraet*"]
casing: ["*steckdose*", "*stecker*", "gerätetemperatur", "geraetetemperatur", "umgebung*", "kompressor*", "soll", "sollwert*", "solltemperatur", "zieltemperatur", "taupunkt*", "gefühlt*", "gefuehlt*", "prozessor*",
  "akku*", "kühlmittel*", "kuehlmittel*", "verdampfer*", "wein*", "vorlauf*", "rücklauf*", "ruecklauf*"]
window: ["*fenster*", "dachluke*", "oberlicht*"]
furniture: ["*schrank*", "schublade*", "*briefkasten*", "postkasten*", "dusche", "duschtür*", "duschtuer*", "mikrowelle*", "backofen*", "backrohr*", "ofen*", "*spülmaschine*", "*spuelmaschine*", "geschirrspüler*", "geschirrspueler*", "waschmaschine*",
  "*trockner*", "speisekammer*", "*klappe*", "vitrine*", "kommode*"]
outside: ["haustür*", "haustuer*", "*eingang*", "wohnungstür*", "wohnungstuer*", "hintertür*", "hintertuer*", "vordertür*", "vordertuer*", "seitentür*", "seitentuer*", "nebentür*", "nebentuer*", "außentür*", "außentuer*", "terrassen*", "terrasse", "balkon*", "garten*", "garagen*", "hoftor*", "hoftür*", "hoftuer*",
  "einfahrt*", "schuppen*", "windfang*", "außen*", "draußen"]
inside: ["schlafzimmer*", "badezimmer*", "badtür*", "badtuer*", "gästebad*", "gaestebad*", "kinderzimmer*", "arbeitszimmer*", "büro*", "buero*", "wohnzimmer*", "gästezimmer*", "gaestezimmer*", "zimmertür*", "zimmertuer*", "innen*"]
wet: ["regen", "regensensor*", "regenmelder*", "regenmesser*", "regenwächter*", "regenwaechter*", "regenfühler*", "regenfuehler*", "regendetektor*", "regenerkennung*", "regenstatus", "regnet", "niederschlag*", "bodenfeucht*", "erdfeucht*",
  "*pflanze*", "blumen*", "rasen*", "hochbeet*", "bewässerung*", "bewaesserung*", "wetterstation*", "*napf*", "blattnässe*", "blattnaesse*", "blattfeucht*", "regentonne*"]
leak: ["leck*", "wasserleck*", "wassermelder*", "wasserschaden*", "wasseralarm*", "wasseraustritt*", "überschwemmung*", "ueberschwemmung*", "überflutung*", "ueberflutung*", "rohrbruch*"]
detached: ["garagen*", "gartentor*", "gartentür*", "gartentuer*", "hoftor*", "einfahrt*", "schuppen*", "gartenhaus*", "gartenhütte*", "gartenhuette*", "scheune*", "*hühnerstall*", "*huehnerstall*"]
pet_door: ["katzenklappe*", "hundeklappe*", "katzentür*", "katzentuer*", "haustierklappe*", "hühnerklappe*", "huehnerklappe*"]
outdoors: ["außen*", "draußen", "garten*", "vorgarten*", "balkon*", "terrasse*", "hof", "innenhof*", "einfahrt*", "carport*", "*klingel*", "straße*", "wetterstation*", "wettervorhersage*", "*teich*",
  "gewächshaus*", "gewaechshaus*", "schuppen*"]
pipes: ["*rohr", "*rohre", "*wasserleitung*", "wasserzähler*", "wasserzaehler*", "wasseruhr*", "haupthahn*", "hausanschluss*", "*keller*", "dachboden*", "heizraum*", "heizungsraum*", "technikraum*",
  "hauswirtschaftsraum*", "hwr", "waschküche*", "waschkueche*", "spüle", "spuele", "waschbecken*", "pumpenhaus*"]
rooms: ["küche*", "kueche*", "flur*", "diele", "*zimmer*", "stube", "treppenhaus*", "stiegenhaus*", "raumtemperatur", "obergeschoss*", "erdgeschoss*", "dachgeschoss*"]
