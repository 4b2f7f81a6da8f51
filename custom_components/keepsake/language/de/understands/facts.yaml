# "Der Schlüssel zum Keller" is two phrases, and a compound is one word.
head_first: false
plural: ""
same_endings: ""
verb_form: "(t|en)$"
own_verb: "^(habe|hab|bin)$"
participle: "ge\\w+(t|en)$|iert$"
roles:
  grammar: >-
    wir, uns, du, dir, dich, man, sich, kann, kannst, können, könntest, muss, müssen, darf, soll, sollen, für, fürs, von, vom, aus, als, ab, hin, her, raus, rein, weg, los, zurück, wieder, da, dort, hier, dann, denn, doch, mal, noch, nochmal, noch mal,
    gleich, schon, eigentlich, wirklich, sehr, ganz, ziemlich, nur, immer, meistens, normalerweise, alle, jeden, jede, jedes, beide, bitte, hey, hallo, ok, okay, äh, ähm, also, keepsake, genau, bloß, überhaupt, übrigens, ja,
    zurzeit, derzeit, momentan, gerade, sag, sage, sagen, weißt, weiß, wissen, erinnerst, danke, worden, pro, dass, statt, dran, drin, so
  article: der, die, das, den, dem, des, unser, unsere, unseren, unserem, unserer, unseres, sein, seine, seinen, seinem, seiner, ihr, ihre, ihren, ihrem, ihrer, dein, deine, dieser, diese, dieses, diesen, diesem
  indefinite: ein, eine, einen, einem, einer, eines, etwas, es gibt, gibt es
  # Every noun has a capital, so after one of these a capital shows no name.
  noun_lead: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, kein, keine, keinen, mein, meine, meinen, meinem, meiner, unser, unsere, unseren, unserem, unserer, sein, seine, seinen, seinem, seiner,
    ihr, ihre, ihren, ihrem, ihrer, im, ins, am, ans, beim, zum, zur, vom, aufs, fürs, unterm, hinterm, welche, welcher, welches, welchen, gern, gerne
  pronoun: es, er, sie, ihn, ihm, ihnen
  of: "'s"
  self: ich, mich, mir
  own: mein, meine, meinen, meinem, meiner, meines
  clause: und, aber, oder, weil, wenn, falls, außer, sondern, obwohl
  negation: nicht, nich, net, ned, nöd, nid, nix, nimmer, koa, koan, kei, nie, niemals, kein, keine, keinen, keinem, keiner, nichts
  being: ist, sind, bin, war, waren, wird, werden, wurde, wurden, heißt, heißen, heiße, lautet, beträgt, fällig
  past: war, waren, lag, lagen, hieß
  does: tut, tun
  having: hat, habe, hab, haben, hast, hatte, hatten
  keeping: >-
    liegt, liegen, lag, lagen, steht, stehen, stand, steckt, stecken, befindet, befinden, gehört, gehören, aufbewahren, bewahre, bewahren, bewahrt, aufbewahrt, lagern, lagert, gelagert, finde, finden, findet, gefunden, gelegt, hingelegt, gestellt, hingestellt,
    getan, hingetan, gelassen, verstaut, versteckt, geräumt, gepackt, gesteckt, abgelegt, geblieben, geht, gehe, gehen
  placing: wohnt, wohne, wohnen, lebt, lebe, leben, hängt, hängen, gehängt, sitzt, parkt, parke, parken, geparkt
  holding: leihen, leiht, geliehen, ausgeliehen, verliehen, geborgt
  weak: >-
    liefert, geliefert, nimmt, nehme, nehmen, genommen, braucht, brauche, brauchen, bekommt, bekomme, bekommen, kriegt, benutzt, benutze, benutzen, verwendet, verwenden, kommt, komme, kommen, gekommen, trägt, trage, tragen, kaufe, kauft, kaufen, gekauft,
    bestellt, bestellen, läuft, findet statt, abgeholt, holt, holen, geleert, zahlt, zahle, zahlen, bezahlt, gibt, gegeben, bringt, gebracht, beginnt, beginnen, fängt, startet, passt, passen, eingestellt, macht, mache, machen, gemacht, kümmert, besucht
  buying: kaufe, kauft, kaufen, gekauft, bestellt, bestellen
  verb: >-
    mag, mögen, magst, liebt, liebe, lieben, bevorzugt, bevorzuge, hasst, hasse, isst, esse, essen, gegessen, frisst, fressen, trinkt, trinke, trinken, arbeitet, arbeite, arbeiten, unterrichtet, spielt, spiele, spielen, fährt, fahre, fahren, schläft, schlafe, schlafen,
    kocht, backt, putzt, geputzt, gereinigt, wäscht, gewaschen, repariert, gewartet, mäht, gemäht, schneidet, geschnitten, gestrichen, verlängert, läuft ab, abläuft, endet, öffnet, schließt, ruft, füttert, gefüttert, füttern, studiert, lernt, lerne, liest, lese, schaut, hört, höre,
    will, möchte, kostet, kosten, wiegt, wiege, misst, versichert, gebaut, verkauft, schwimmt, singt, geheiratet, geboren, geschickt, eingebaut, spricht, spreche, gesagt, verloren, verträgt, vertrage, meidet, gewechselt, getauscht, geprüft, schuldet, schulde, gegossen, entkalkt
  liking: mag, mögen, liebt, liebe, lieben, hasst, hasse
  place: in, im, ins, unter, unterm, hinter, hinterm, neben, über, oberhalb, unterhalb, zwischen, gegenüber, in der nähe, bei, beim
  near: auf, aufs, an, am, ans, mit, zu, zum, zur, nach, vor, durch, gegen
  spot: >-
    schuppen, gartenhaus, dachboden, speicher, estrich, garage, carport, keller, küche, flur, diele, gang, vorzimmer, schlafzimmer, bad, badezimmer, arbeitszimmer, büro, kinderzimmer, wohnzimmer, gästezimmer, esszimmer, zimmer, garten, hof,
    speisekammer, abstellkammer, abstellraum, hauswirtschaftsraum, waschküche, wintergarten, treppe, stiege, oben, unten, balkon, terrasse, gewächshaus, werkstatt, scheune, schublade, küchenschublade, schreibtischschublade, lade, schrank, küchenschrank,
    kleiderschrank, flurschrank, schuhschrank, badschrank, kasten, regal, bücherregal, nachttisch, kommode, sideboard, schreibtisch, tisch, küchentisch, bett, sofa, couch, spüle, waschbecken, kühlschrank, gefrierschrank, kiste, karton, schachtel, box, dose, glas,
    tasche, handtasche, korb, schale, topf, blumentopf, tresor, safe, ordner, mappe, matte, fußmatte, haken, schlüsselbrett, garderobe, tür, haustür, fensterbank, auto, kofferraum, handschuhfach, einfahrt, straße, gasse, koffer, rucksack, werkzeugkasten, truhe, spind, wand, boden, fach, nagel
  day: >-
    montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag, montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags, werktags, wochenende, morgen, heute, gestern, januar, jänner, februar, märz, april, mai, juni, juli, august,
    september, oktober, november, dezember, jeden tag, täglich, heiligabend, silvester
  period: tag, woche, monat, jahr, wöchentlich, monatlich, jährlich, sommer, winter, frühling, frühjahr, herbst, halbjahr, quartal
  daypart: morgens, früh, vormittag, vormittags, mittags, nachmittag, nachmittags, abend, abends, nacht, nachts, jeden morgen, am morgen
  clock: mittag, mitternacht, uhr, viertel nach, viertel vor, dreiviertel
  clock_lead: um, bis, halb, gegen
  clock_unit: uhr
  day_lead: am
  day_unit: ""
  number: >-
    null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, einundzwanzig, zweiundzwanzig, dreiundzwanzig, vierundzwanzig, fünfundzwanzig,
    dreißig, sechsunddreißig, siebenunddreißig, achtunddreißig, neununddreißig, vierzig, einundvierzig, zweiundvierzig, dreiundvierzig, vierundvierzig, fünfundvierzig, fünfzig, sechzig, siebzig, achtzig, neunzig, hundert, tausend, halbe, einmal, zweimal, dreimal, dutzend
  ordinal: >-
    erste, ersten, zweite, zweiten, dritte, dritten, vierte, vierten, fünfte, fünften, sechsten, siebten, achten, neunten, zehnten, elften, zwölften, dreizehnten, vierzehnten, fünfzehnten, sechzehnten, siebzehnten, achtzehnten, neunzehnten, zwanzigsten, dreißigsten,
    letzte, letzten, nächste, nächsten
  unit: bar, grad, tasse, löffel, mg, ml, gramm, kg, kilo, pfund, euro, franken, cent, liter, zoll, cm, mm, zentimeter, meter, kilometer, watt, volt, prozent
  size: klein, mittel, groß, xl, xs, xxl
  generic: >-
    größe, name, namen, nummer, zeit, uhrzeit, datum, abholung, training, probe, unterricht, stunde, kurs, verein, termin, frist, anbieter, firma, tarif, marke, sorte, art, typ, zeug, sache, sachen, ding, rechnung, person, platz, ort
  optional: haus, zuhause, familie, haushalt, alte, alten, übliche, normale, aktuelle, aktuellen, neue, neuen, nächste, nächsten, gern, gerne, am liebsten
  modifier: schwarz, stark, süß, nebenan, gut, toll, nett, schlecht, teuer, billig, spät, krank, freundlich, langsam, kaputt, schmutzig, neu, alt, groß, breit, lang, hoch, gern, gerne, am liebsten
  kin: >-
    mama, mami, mutter, mutti, papa, papi, vater, eltern, frau, ehefrau, mann, ehemann, partner, partnerin, sohn, tochter, kind, kinder, baby, bruder, schwester, oma, omi, großmutter, opa, großvater,
    mamas, papas, omas, opas, enkel, enkelin, tante, onkel, cousin, cousine, nichte, neffe, freundin, freund, schwiegermutter, schwiegervater, schwager, schwägerin
  job: >-
    zahnarzt, zahnärztin, arzt, ärztin, hausarzt, hausärztin, tierarzt, tierärztin, kinderarzt, kinderärztin, augenarzt, frauenärztin, klempner, installateur, elektriker, mechaniker, putzfrau, putzhilfe, reinigungskraft, gärtner, babysitter, babysitterin, tagesmutter,
    lehrer, lehrerin, klassenlehrer, klassenlehrerin, erzieherin, trainer, trainerin, vermieter, vermieterin, hausmeister, hausverwaltung, steuerberater, steuerberaterin, anwalt, anwältin, friseur, friseurin, physiotherapeut, optiker, apotheke, chef, chefin, pfarrer,
    nachbar, nachbarin, handwerker, therapeut, therapeutin, schornsteinfeger, hebamme
  naming: name, namen, heißt, heißen, heiße, umbenannt
  business: bank, laden, geschäft, supermarkt, apotheke, krankenhaus, klinik, praxis, netz, firma, werkstatt, fitnessstudio, krankenkasse
  single: >-
    lieblingsfarbe, lieblingsessen, lieblingsgericht, lieblingsgetränk, lieblingsfilm, lieblingsbuch, lieblingstier, lieblingsrestaurant, beste, bester, name, heißt, adresse, farbe, internet, strom, versicherung, bank, schule, job, tarif, anbieter,
    stromanbieter, internetanbieter, krankenkasse, schuhgröße, telefonnummer, handynummer
  now: jetzt, nun, inzwischen, mittlerweile, neuerdings, ab jetzt, ab sofort, von nun an, dieses jahr, neu, neue, neuer, neues, neuen
  changed: >-
    umgezogen, gezogen, umgeräumt, umgestellt, geändert, gewechselt, getauscht, ersetzt, verschoben, verlegt, vorverlegt, verlängert, erneuert, umbenannt, erhöht, gesenkt, reduziert, verdoppelt, halbiert,
    gestiegen, gesunken, übernommen, stattdessen, zurückgegeben, zurückgebracht, angefangen
  fetched: zurück, gebracht, gegeben, geholt, genommen, mitgenommen, zurückbekommen, gefunden
  ended: nicht mehr, nicht länger, mehr, aufgehört, aufgegeben, gekündigt, abgesagt, abgemeldet, in rente, verkauft, weggeworfen, entsorgt, beendet, gestorben, abgesetzt
  category: >-
    essen, gericht, futter, obst, gemüse, getränk, medikament, medikamente, dosis, dosierung, mannschaft, verein, sport, instrument, fach, sprache, stadt, land, schule, farbe, modell, geschmack, rasse, temperatur, einstellung, druck, beruf, preis
  numbered: ""
  title: dr, doktor, herr, herrn
  becomes: auf, zu, zum, zur, nach
  over: nicht mehr, nicht länger, mehr, aufgehört, aufgegeben
  returned: zurück, zurückgegeben, zurückgebracht, zurückbekommen
  with_negation: mehr
  living: wohnt, wohne, wohnen, lebt, lebe, leben
  relocated: umgezogen, gezogen
  adding: auch, außerdem, ebenfalls, zusätzlich, noch ein, noch eine, noch einen, weitere, weiterer, weiteres, manchmal
  unreal: werde, würde, würden, wäre, wären, hätte, könnte, sollte, sollten, vielleicht, eventuell, wenn, falls, will, wollen, möchte, möchten, plane, planen, überlege, überlegen, stell dir vor, angenommen, lass uns, bitte, geträumt, fast, beinahe
  hedge: glaube, denke, dachte, vermute, schätze, wahrscheinlich, vermutlich, angeblich, anscheinend, wohl, sagt, sagte, meint, hoffe, hoffentlich
  passing: heute, gestern, letzte nacht, vorerst, erstmal, fürs erste, diese woche, dieses wochenende, übers wochenende, diesmal, kurz, für eine weile, im moment, gerade, vorübergehend, ausnahmsweise
  latest: zuletzt, das letzte mal, zum letzten mal, letztes mal
  earlier: vorher, früher, davor, zuvor, ursprünglich, bisher
  asks: >-
    wo, wohin, woher, wer, wen, wem, wessen, wann, was, welche, welcher, welches, welchen, welchem, was für, wie, wie viel, wieviel, wie viele, wie oft, wie groß, wie breit, wie lang, wie lange, wie hoch, wie alt, wie teuer, wie schwer, wogegen, worauf, womit,
    um wie viel uhr, um wieviel uhr, wie viel uhr, welche uhrzeit, welcher tag, welchem tag, welchen tag, welchen tagen, welchem wochentag, welches datum, welchem datum, welchem monat, welche größe
  wants_place: wo, wohin, woher
  wants_person: wer, wen, wem, wessen
  wants_time: wann, wie oft
  wants_day: welcher tag, welchem tag, welchen tag, welchen tagen, welchem wochentag, welches datum, welchem datum, welchem monat, datum
  wants_clock: um wie viel uhr, um wieviel uhr, wie viel uhr, welche uhrzeit
  wants_number: ""
  wants_amount: wie viel, wieviel, wie viele, wie lang, wie lange, wie alt, wie teuer, wie schwer, nummer
  quantity: wie viel, wieviel, wie viele, wie lang, wie lange, wie teuer
  wants_size: welche größe, wie groß, wie breit, wie hoch, größe, maße
  wants_phone: telefonnummer, handynummer, rufnummer
  wants_name: name, namen, heißt, heißen, heiße, firma, anbieter
  wants_thing: was, was für, wie, welche, welcher, welches, welchen, welchem, wogegen, worauf, womit
  timer: timer
  house: >-
    zeit, uhrzeit, uhr, spät, datum, tag, heute, morgen, wetter, vorhersage, draußen, drinnen, temperatur, luftfeuchtigkeit, timer, übrig, licht, lichter, lampe, lampen, schalter, ventilator, tür, türen, fenster,
    schloss, abgeschlossen, verriegelt, rollladen, rollläden, rollo, jalousie, jalousien, vorhang, sensor, sensoren, gerät, geräte, thermostat, heizung, batterie, batterien, akku, akkustand, zustand, status, helligkeit,
    lautstärke, läuft, lied, offen, geöffnet, geschlossen, eingeschaltet, ausgeschaltet, eingestellt, zuhause, hause, haus, warm, heiß, kalt, bewegung, leistung, position, geschwindigkeit, liste, einkaufsliste, wert, aktuelle, personen, minuten, grad
same:
  - mag, mögen, magst, liebt, liebe, bevorzugt, bevorzuge
  - hasst, hasse
  - endet, läuft ab, abläuft, ablauf
  - leihen, leiht, geliehen, ausgeliehen, verliehen, geborgt
  - beginnt, fängt, startet, anfang
  - angst, fürchtet
  - repariert, gewartet, wartung, reparatur
  - unterrichtet, lehrer, lehrerin
  - putzt, geputzt, gereinigt
  - putzfrau, putzhilfe, reinigungskraft, haushaltshilfe
  - babysitter, babysitterin, kindermädchen
  - geburtstag, geboren, geburtsdatum
  - hochzeitstag, geheiratet
  - isst, esse, gegessen, frisst, fressen, füttert, gefüttert
  - trinkt, trinke, getrunken
  - fährt, fahre, gefahren
  - spielt, spiele, gespielt
  - arbeitet, arbeite
  - wohnt, wohne, lebt, lebe
  - schläft, schlafe
  - trägt, trage
  - nimmt, nehme, genommen
  - kommt, komme, gekommen
  - braucht, brauche
  - kauft, kaufe, gekauft
  - verträgt, vertrage
  - gewechselt, getauscht, ausgetauscht
  - mäht, gemäht
  - abgeholt, geleert, abholung, leerung
  - kostet, preis, gebühr, beitrag
  - allergie, allergisch
  - alter, jahre alt
  - versichert, versicherung
  - internet, wlan, wifi, dsl, glasfaser
  - internetanbieter, provider
  - stromanbieter, stromversorger, energieversorger
  - handy, smartphone, telefon, natel
  - müll, abfall, mist, kehricht, müllabfuhr, mülltonne
  - altpapier, papiertonne, papiermüll, blaue tonne
  - biomüll, biotonne
  - restmüll, restmülltonne, schwarze tonne, graue tonne
  - gelber sack, gelbe säcke, gelbe tonne
  - fernseher, tv, glotze
  - kühlschrank, eiskasten
  - gefrierschrank, gefriertruhe, tiefkühler, tiefkühltruhe
  - sofa, couch
  - reifen, pneu
  - nachbar, nachbarin
  - auto, wagen, pkw
  - fahrrad, rad, velo
  - dachboden, speicher, estrich
  - wohnzimmer, stube
  - toilette, klo, wc
  - bad, badezimmer
  - flur, diele, gang, vorzimmer
  - schrank, kasten
  - schublade, lade
  - treppe, stiege
  - staubsauger, sauger
  - kinderwagen, buggy
  - ersatzschlüssel, zweitschlüssel, reserveschlüssel
  - pass, reisepass, pässe, reisepässe
  - ausweis, personalausweis, perso
  - impfpass, impfausweis, impfbuch
  - ladekabel, ladegerät
  - sicherungskasten, stromkasten, verteilerkasten, sicherungen
  - haupthahn, hauptwasserhahn, absperrhahn, absperrventil, wasserhaupthahn
  - heizung, therme, heizkessel
  - spülmaschine, geschirrspüler
  - weihnachtsdeko, weihnachtsschmuck, christbaumschmuck, weihnachtsdekoration
  - foto, bild
  - medikament, medizin, tablette, pille
  - arzt, ärztin, hausarzt, hausärztin, doktor, dr
  - zahnarzt, zahnärztin
  - tierarzt, tierärztin
  - kinderarzt, kinderärztin
  - friseur, friseurin, frisör, coiffeur
  - vermieter, vermieterin
  - klempner, installateur, spengler
  - schornsteinfeger, kaminkehrer, rauchfangkehrer, kaminfeger
  - tüv, hauptuntersuchung, pickerl, mfk
  - kennzeichen, nummernschild
  - telefonnummer, handynummer, rufnummer, nummer
  - uni, universität, hochschule
  - kita, kindergarten, krippe
  - mama, mami, mutter, mutti, mamas
  - papa, papi, vater, vati, papas
  - oma, omi, großmutter, omas
  - opa, opi, großvater, opas
  - frau, ehefrau
  - mann, ehemann
  - kind, kinder
  - benzin, sprit, kraftstoff
  - unterlagen, dokumente, papiere
  - geschenk, präsent
  - anwalt, anwältin, rechtsanwalt
  - werkzeugkasten, werkzeugkiste, werkzeugkoffer
  - schirm, regenschirm
  - chef, chefin
  - trainer, trainerin
  - anleitung, bedienungsanleitung, gebrauchsanweisung, handbuch
  - garantie, gewährleistung
  - samstag, sonnabend, samstags
  - januar, jänner
  - lieblingsessen, lieblingsgericht, leibgericht, lieblingsspeise
  - schwimmen, schwimmt, schwimmkurs, schwimmunterricht, schwimmtraining
  - fußball, fußballtraining
  - klavier, klavierunterricht, klavierstunde
includes:
  - farbe = rot, orange, gelb, grün, blau, lila, rosa, pink, braun, schwarz, weiß, grau, türkis, beige, silber, gestrichen, lieblingsfarbe
  - essen = isst, esse, lieblingsessen
  - futter = frisst, trockenfutter, nassfutter, katzenfutter, hundefutter
  - druck = bar, reifendruck
  - preis = €, euro, franken
  - größe = schuhgröße, kleidergröße
  - kraftstoff = diesel, super
  - auto = tüv
  - kaffee = cappuccino, espresso, latte, milchkaffee, melange
  - tee = earl grey, grüntee, kamillentee, pfefferminztee, rooibos
  - arzt = kinderarzt
  - allergie = nussallergie, erdnussallergie, pollenallergie, heuschnupfen
  - termin = zahnarzttermin, arzttermin, friseurtermin
  - haustier = hund, katze, kater, kaninchen, hamster, meerschweinchen
  - hund = welpe, hündin
  - katze = kater, kätzchen
  - instrument = klavier, geige, gitarre, cello, flöte, blockflöte, schlagzeug, trompete, klarinette
  - sport = fußball, tennis, handball, turnen, hockey, basketball, volleyball, golf, judo
  - wein = riesling, merlot, burgunder, rotwein, weißwein, veltliner
  - bier = pils, weizen, helles, kölsch
  - blume = rose, tulpe, lilie, pfingstrose, sonnenblume, orchidee
  - rasse = labrador, retriever, dackel, terrier, pudel, collie, beagle, schäferhund
  - sprache = französisch, spanisch, englisch, italienisch, latein, türkisch
  - schule = grundschule, gymnasium, realschule, gesamtschule, volksschule
  - adresse = straße, gasse, allee
