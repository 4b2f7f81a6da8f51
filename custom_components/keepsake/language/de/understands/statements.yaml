roles:
  definite: der, die, das, den, dem, des, unser, unsere, unseren, unserem, unserer, seine, seinen, seinem, seiner, ihr, ihre, ihren, ihrem, ihrer, dieser, diese, dieses, diesem, 's
  indefinite: ein, eine, einen, einem, einer, einige, manche, ein paar, es gibt, etwas
  self: ich, mich, mir
  own: mein, meine, meinen, meinem, meiner, meines
  filler: >-
    wirklich, sehr, ziemlich, total, einfach, immer, meistens, normalerweise, noch, bitte, worden, wieder, zurück, wir, sich, gerade, zurzeit, derzeit, momentan, heute, jeden, jede, jedes, alle, übrigens, doch, ja, mal, schon
  change: jetzt, nun, eigentlich, stattdessen, inzwischen, mittlerweile, neuerdings, ab jetzt, ab sofort, von nun an, mehr
  ended: nicht mehr, nicht länger, aufgehört, aufgegeben, gekündigt
  adding: auch, außerdem, zusätzlich, ebenfalls, noch ein, noch eine, noch einen, zweite, zweiter, zweites, zweiten, weitere, weiterer, weiteres, manchmal
  negation: nicht, nich, net, ned, nöd, nid, nix, nimmer, koa, koan, kei, nie, niemals, kein, keine, keinen, keinem, keiner, nichts
  past: war, waren, früher, lag, lagen, stand, hieß
  being: >-
    ist, sind, bin, sein, wird, werden, wurde, wurden, liegt, liegen, steht, stehen, hängt, hängen, steckt, stecken, befindet, befinden, gehört, gehören, heißt, heißen, heiße, lautet, beträgt,
    aufbewahrt, geparkt, parkt, eingestellt, fällig
  keeping: bewahre, bewahren, bewahrt, lagere, lagern, lagert
  having: hat, habe, hab, haben
  relocating: gezogen, umgezogen
  moving: gelegt, gestellt, gehängt, gesteckt, gebracht, geräumt, umgeräumt, getan, gepackt, verstaut, gelassen, zurückgelegt, zurückgebracht, geliehen, ausgeliehen, verliehen, gegeben, umgestellt
  changing: geändert, verlängert, getauscht, gewechselt, verschoben, verlegt, vorverlegt, umbenannt, gestiegen, gesunken, erhöht, gesenkt, reduziert
  living: wohnt, wohne, wohnen, lebt, lebe, leben
  exclusive: arbeitet bei, arbeite bei, arbeitet als, arbeite als, arbeitet für, arbeite für, schläft im, schlafe im
  liking: mag, mögen, liebe, liebt, lieben, bevorzuge, bevorzugt, bevorzugen
  disliking: hasse, hasst, hassen, verabscheue, verabscheut
  verb: >-
    geht, gehe, gehen, kommt, komme, kommen, beginnt, beginnen, fängt, endet, enden, öffnet, schließt, nimmt, nehme, nehmen, will, möchte, braucht, brauche, brauchen, kostet, kosten, isst, esse, frisst,
    trinkt, trinke, trinken, trägt, trage, wiegt, wiege, fährt, fahre, fahren, bekommt, bekomme, läuft, arbeitet, arbeite, arbeiten, spielt, spiele, spielen, zahlt, zahle, zahlen, abgeholt, geleert,
    besucht, benutzt, benutze, schläft, schlafe, verträgt, vertrage, macht, mache
  place: in, im, ins, unter, unterm, hinter, hinterm, neben, über, oberhalb, unterhalb, zwischen
  link: auf, aufs, an, am, ans, bei, beim, mit, zu, zum, zur, für, um, nach, gegen, vor
  origin: aus
  joining: und, aber, oder, weil, wenn, falls, außer, während, denn, bis, bevor, nachdem, sondern
  weekday: >-
    montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag, montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags, werktags, wochenende, morgen
  month: januar, jänner, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember, sommer, winter, frühling, frühjahr, herbst
  clock: uhr, halb, mittag, mittags, mitternacht, morgens, früh, vormittag, vormittags, nachmittag, nachmittags, abend, abends, nacht, nachts
  number: eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, fünfzehn, achtzehn, neunzehn, zwanzig, einundzwanzig, zweiundzwanzig, dreißig, vierzig, fünfzig
  spot: >-
    schuppen, gartenhaus, dachboden, speicher, estrich, garage, carport, keller, küche, flur, diele, gang, vorzimmer, schlafzimmer, bad, badezimmer, arbeitszimmer, büro, kinderzimmer, wohnzimmer, gästezimmer, esszimmer, zimmer,
    garten, hof, speisekammer, abstellkammer, abstellraum, hauswirtschaftsraum, waschküche, wintergarten, treppe, stiege, oben, unten, balkon, terrasse, gewächshaus, werkstatt, scheune, schublade, küchenschublade, lade, schrank,
    küchenschrank, kleiderschrank, flurschrank, schuhschrank, kasten, regal, bücherregal, nachttisch, kommode, sideboard, schreibtisch, tisch, küchentisch, bank, bett, sofa, couch, spüle, waschbecken, kühlschrank, gefrierschrank,
    kiste, karton, schachtel, box, dose, glas, tasche, handtasche, korb, schale, topf, blumentopf, tresor, safe, ordner, mappe, matte, fußmatte, haken, schlüsselbrett, garderobe, tür, haustür, fensterbank,
    auto, kofferraum, handschuhfach, einfahrt, straße, koffer, rucksack, werkzeugkasten, truhe, spind, wand, briefkasten, nachbarn
  person: >-
    mama, mutter, papa, vater, frau, mann, partner, partnerin, sohn, tochter, kinder, kind, baby, bruder, schwester, oma, opa, tante, onkel, freund, freundin, nachbar, nachbarin, chef, chefin, er, sie, es
  attribute: >-
    name, nummer, telefonnummer, handynummer, adresse, größe, schuhgröße, kleidergröße, farbe, anbieter, stromanbieter, internetanbieter, kennzeichen, lieblingsfarbe, lieblingsessen, lieblingsgericht, lieblingsgetränk,
    lieblingsfilm, lieblingsbuch, lieblingstier, lieblingsband, lieblingstee, lieblingsrestaurant, lieblingsverein, lieblingspizza
  title: dr, doktor, herr
  new: neu, neue, neuer, neues, neuen
object_marker: ""
verb_ending: "(?<=[a-zäöüß]{3})(en|et|e|t)$"
# "Ich habe den Schlüssel in den Flur gelegt": the participle at the end is the verb.
verb_last: true
