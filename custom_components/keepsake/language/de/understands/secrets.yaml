# A word that ends in one of these is read as two, so "Garagencode" is a code of the garage. The lists
# therefore also have the forms that a word takes in a compound: "Garagen", "Sicherheits".
compounds: [passwort, paßwort, passwörter, passwoerter, passworter, kennwort, kennwörter, kennwoerter, kennworter, code, codes, kode, pin, kombination, geheimzahl, geheimnummer, nummer, schloss, schlosses, tresor, safe, tür, tuer, tur, türe, tuere, ture, wlan, karte, login, zugangsdaten, token]

passwords: [passwort, passworts, passwortes, passwörter, passwoerter, passworter, kennwort, kennworts, kennwörter, kennwoerter, kennworter, codewort, geheimwort, losungswort, passphrase, pw, pwd, wlan schlüssel, wlan schluessel, wlan schlussel, wifi schlüssel, wifi schluessel, wifi schlussel, wpa schlüssel, wpa schluessel, wpa schlussel, wpa2 schlüssel, wpa2 schluessel, wpa2 schlussel,
  netzwerkschlüssel, netzwerkschluessel, netzwerkschlussel, netzschlüssel, netzschluessel, netzschlussel, sicherheitsschlüssel, sicherheitsschluessel, sicherheitsschlussel, netzwerksicherheitsschlüssel, netzwerksicherheitsschluessel, netzwerksicherheitsschlussel, api schlüssel, api schluessel, api schlussel, zugangsschlüssel, zugangsschluessel, zugangsschlussel, zugriffsschlüssel, zugriffsschluessel, zugriffsschlussel, lizenzschlüssel, lizenzschluessel, lizenzschlussel, wiederherstellungsschlüssel, wiederherstellungsschluessel, wiederherstellungsschlussel, privater schlüssel, privater schluessel, privater schlussel,
  private schlüssel, private schluessel, private schlussel, zugriffstoken, wiederherstellungsphrase, sicherheitsantwort, sicherheitsfrage, geheimfrage]
named_before: [passwort, kennwort, pw]
pins: [pin, pins, pin code, pin nummer, geheimzahl, geheimzahlen, geheimnummer, geheimcode, zahlencode, zahlenkombination, puk, tan, prüfziffer, pruefziffer, prufziffer, prüfnummer, pruefnummer, prufnummer, kartenprüfnummer, kartenpruefnummer, kartenprufnummer, cvv, cvc]
codes: [code, codes, kode, kombination, kombi, token]
locks: [schloss, schlosses, schlösser, schloesser, schlosser, zahlenschloss, vorhängeschloss, vorhaengeschloss, vorhangeschloss, tresor, tresors, safe, safes, schlüsselkasten, schluesselkasten, schlusselkasten, schlüsselbox, schluesselbox, schlusselbox, schlüsselsafe, schluesselsafe, schlusselsafe, schlüsseltresor, schluesseltresor, schlusseltresor, tastenfeld, codeschloss, geldkassette,
  geldautomat, geldautomaten, bankomat, bancomat, paketbox, paketkasten, alarmanlage, alarmanlagen, alarmsystem, sperrbildschirm, bildschirmsperre, türöffner, tueroeffner, turoffner, garagenöffner, garagenoeffner, garagenoffner, wegfahrsperre]
doors: [alarm, tür, tuer, tur, türe, tuere, ture, türen, tueren, turen, tor, tors, tores, garage, garagen, garagentor, garagentors, gartentor, hoftor, schuppen, gartenhaus, spind, schließfach, schranke, koffer, keller, fahrradraum, lager, eingang, eingangs, tiefgarage]
clocks: [alarm]
networks: [wlan, wlans, wifi, hotspot, funknetz]
guest_networks: [gäste wlan, gaeste wlan, gaste wlan, gast wlan, gäste wifi, gaeste wifi, gaste wifi, gästenetz, gaestenetz, gastenetz, gastnetz, gästenetzwerk, gaestenetzwerk, gastenetzwerk, gastzugang, wlan für gäste, wlan fuer gaeste, wlan fur gaste]
passes: [schlüssel, schluessel, schlussel, key, pass]
users: [admin, benutzer, benutzername, nutzer, nutzername, user, login, konto]
logins: [login, logins, zugangsdaten, anmeldedaten, logindaten, zugang]
cards: [karte, karten, kreditkarte, kreditkarten, ec karte, ec karten, girocard, bankkarte, bankomatkarte, debitkarte, visa, mastercard, maestro]
guarded: [sicherheits, zugangs, zutritts, entsperr, sperr, freischalt, bestätigungs, bestaetigungs, bestatigungs, verifizierungs, anmelde, einmal, wiederherstellungs, backup, master, geheim, geheime, geheimer, sim, sim karte, haus, wohnung, wohnungs,
  büro, buero, buro, fitnessstudio, handy, handys, smartphone, natel, telefon, tablet, ipad, iphone, laptop, computer, rechner, mailbox, bank, banking, online banking, kindersicherung, jugendschutz, fahrrad, rad, velo, briefkasten, aufzug, lift, entsperren]
keys: [nummer, nummern, nr, zahl, zahlen, ziffern, zahlenfolge]

banks: [bank, banking, online banking, onlinebanking, geldautomat, geldautomaten, bankomat, bancomat, girokonto, sparkonto, bankkonto, konto, tagesgeld, depot, tan, prüfziffer, pruefziffer, prufziffer, prüfnummer, pruefnummer, prufnummer, kartenprüfnummer, kartenpruefnummer, kartenprufnummer, cvv, cvc, paypal, twint, klarna,
  sparkasse, sparkassen, volksbank, raiffeisen, raiffeisenbank, sparda, postbank, commerzbank, comdirect, dkb, diba, targobank, bawag, erste bank, ubs, postfinance, kantonalbank, trade republic, krypto, bitcoin, wiederherstellungsphrase]
other_meanings: [chopin, sd karte, speicherkarte, kundenkarte, büchereikarte, bibliothekskarte, landkarte, postkarte, speisekarte, eintrittskarte, fahrkarte, visitenkarte, geburtstagskarte, grafikkarte, monatskarte,
  passwort manager, passwort hinweis, türnummer, spindnummer, farbkombination, tastenkombination, gefrierkombination, kühl gefrier kombination, schloss neuschwanstein, schloss schönbrunn]

public: [fehler, status, störung, stoerung, storung, störungs, stoerungs, storungs, postleitzahl, plz, vorwahl, länder, laender, lander, rabatt, gutschein, aktions, farb, farbe, produkt, modell, strich, quell, steuer, sendungs, buchungs, serien, bestell, bestellung, rechnung, rechnungs,
  referenz, artikel, teile, patrone, batterie, batterien, größe, groeße, große, preis, kostet, kosten, gekostet, gewicht, breite, höhe, hoehe, hohe, leistung, temperatur, telefonnummer, handynummer, rufnummer, hausnummer, flug, zug, kurs, versicherungs,
  mitglieds, zähler, zaehler, zahler, zählerstand, zaehlerstand, zahlerstand, lieferung, reifen, kanal, geschwindigkeit, jahr, baujahr, garantie, kunden, durchwahl, vertrags, netzwerkname, wlan name, gebaut, erbaut]
numbered: [zimmer, raum, adresse, straße, postfach, kennzeichen, kilometerstand, kontonummer, miete, linie, benutzername, anschrift]
units: [millimeter, zentimeter, meter, kilometer, kilo, gramm, euro, franken, watt, volt, grad, prozent, uhr, sekunden, minuten, stunden, tage, tagen, wochen, monate, monaten, jahre, jahren, zeichen, buchstaben, stellen, stellig, wörter, liter, mbit]

being: [ist, sind, war, lautet, lauten, lautete, heißt, hieß, wäre, waere, bleibt, isch, "'s"]
past: [war]
having: ["'s"]
towards: [auf, zu, in, als]
changing: [ändere, aendere, andere, änder, aender, ander, ändern, aendern, andern, geändert, geaendert, geandert, setze, setz, setzen, gesetzt, zurückgesetzt, zurueckgesetzt, zuruckgesetzt, stell, stelle, gestellt, eingestellt, umgestellt, aktualisiere, aktualisiert, gewechselt, speicher, speichere, speichern, gespeichert,
  merk dir, merke dir, notier, notiere]
choosing: [habe ich, hab ich, haben wir, nehme ich, nehmen wir, benutze ich, benutzen wir]
fillers: [klein geschrieben, kleingeschrieben, groß geschrieben, großgeschrieben, alles klein, zusammengeschrieben, in einem wort, habe ich, hab ich, haben wir, nehme ich, nehmen wir, benutze ich, benutzen wir, stern, raute, übrigens, uebrigens, ubrigens, jetzt, nun, ab jetzt, ab sofort, ab heute, einfach, immer noch, weiterhin, eigentlich, aktuell, momentan, zurzeit, äh, aeh, ah, ähm, aehm, ahm, also, halt, nämlich, naemlich, namlich, wurde, wird, hat, habe, auch, wieder, doch, ja, folgendes, wie folgt]
naming: [als]
belonging: [für, fuer, fur, fürs, fuers, furs, für das, fuer das, fur das, für den, fuer den, fur den, für die, fuer die, fur die, von, vom, von der, von dem, des, der, zum, zur, zu, am, an, im, in, beim, bei, auf, auf dem, auf der, in der, in dem, hier, oben, unten, meines, meiner, unseres, unserer]
it: [es, er, sie]
joining: [und, aber, weil, denn, wenn, falls, dann, oder, obwohl, damit, sondern]
pairing: [und, oder]
unlocking: [entschärfen, entschaerfen, entscharfen, entschärfe, entschaerfe, entscharfe, entschärft, entschaerft, entscharft, entsperren, entsperre, entsperrt, entsperrst, entriegeln, entriegelt, aufschließen, aufsperren, öffnen, oeffnen, offnen, öffne, oeffne, offne, öffnet, oeffnet, offnet, öffnest, oeffnest, offnest, geöffnet, geoeffnet, geoffnet, geht auf, geht mit, aufmachen, reinkommen, reinzukommen, kommst, kommt man,
  einloggen, anmelden, logge, melde dich, deaktivieren, deaktiviert, deaktivierst, unscharf, aufgeht, aufgehen, aufmacht, aufschließt, aufsperrt, reinkommt]
signing_in: [einloggen, anmelden, logge, melde dich]
means: [mit, geht mit, mit der, mit dem]
entering: [tippe, tipp, gib, eingeben, eintippen, drücke, drück, gibst du, tippst du]
keeping: [merk dir, merke dir, merken, notier, notiere, speicher, speichere, vergiss nicht, vergiss, dass, bitte]
# After one of these the verb comes last, behind the value.
subordinating: [dass, daß, weil]

asking: [was, ob, wo, warum, wieso, wie, wer, welches, welcher]
indefinite: [ein, eine, einen, jedes, jeder, kein, keine]
determiners: [der, die, das, den, dem, ein, eine, mein, meine, meinem, meinen, unser, unsere, unserem, unseren, dein, deine, sein, seine, ihr, ihre, euer, dieses, dieser, diese]
pronouns: [ich, wir, du, er, sie, es, mir, mich, dir, uns, ihm, man]
placing: [auf, auf dem, auf der, auf einem, in der, in dem, in meinem, in meiner, in, im, am, an, unter, hinter, neben, bei, beim, mit, über, hinten, unten, vorne]
openers: [steht, liegt, klebt, kennt, weiß nur, funktioniert, geht, stimmt, nicht, nichts, kein, keine, nie, zu, viel zu, sehr, so, echt, wirklich, ziemlich, ganz, total, recht, immer, wahrscheinlich, vermutlich, wohl, nur, etwas, irgendwo, irgendwas, schon, noch, leider, bereits, gestern, morgen, seit,
  aufgeschrieben, notiert, aufgedruckt, versteckt, hinterlegt, dasselbe, derselbe, gleich, gleiche, anders, länger, mehr, weniger, mindestens, ohne, offenbar, anscheinend, bestimmt, sicher nicht, ein bisschen, kaum, gerade, heute, bald, dort, da,
  vergessen, eingeben, zurücksetzen, teilen, sagen, geben, worden, werden,
  erneuern, wechseln, aktualisieren, anzeigen, zeigen, vorlesen, nennen, verraten, aufschreiben, notieren, suchen, raussuchen, heraussuchen, finden, gefunden, nachschauen, nachsehen, erfragen, fragen, anfordern, besorgen,
  schicken, senden, geschickt, weitergeben, mitteilen, ausdrucken, drucken, aufhängen, löschen, gelöscht, entfernen, erstellen, anlegen, einrichten, festlegen, vergeben, ausdenken, generieren, wiederherstellen, prüfen, testen,
  eintragen, hinterlegen, sichern, mitnehmen, mitbringen, eingegeben, fehlt, klappt, läuft, gilt, passt, nervt, benötigt, gesucht, hilfe, liste, regeln, abfrage, eingabe, schutz]
remarks: [falsch, richtig, korrekt, ungültig, ungueltig, ungultig, gültig, gueltig, gultig, abgelaufen, schwach, stark, lang, kurz, geheim, privat, sicher, unsicher, nötig, noetig, notig, erforderlich, notwendig, leer, unbekannt, bekannt, verloren, neu, alt, leicht, schwer, schwierig, kaputt, ok, okay,
  gut, schlecht, wichtig, nervig, gesperrt, geknackt, gehackt, gestohlen, weg, aus, an, langsam, schnell, lahm, instabil, stabil, mies, super, toll, kostenlos, offen, tot, ausgefallen, gestört, gestoert, gestort, down, offline, online, kompliziert, blöd, bloed, blod, dumm,
  unverändert, unveraendert, unverandert, vertraulich, optional, aktiv, aktiviert, deaktiviert, ausgeschaltet, eingeschaltet, besser, schlechter, kürzer, kuerzer, kurzer, verfügbar, verfuegbar, verfugbar, meins, zufällig, zufaellig, zufallig, verschlüsselt, verschluesselt, verschlusselt, geschützt, geschuetzt, geschutzt, egal, in ordnung, überlastet, ueberlastet, uberlastet, verbunden]
endings: [lich, ig, isch, bar, los, iert, end]
descriptions: [name, namen, geburtstag, geburtsdatum, datum, hochzeitstag, nummer, übliche, alte, standard, problem, katastrophe, witz, zumutung, adresse, postleitzahl, straße, wort, wörter, buchstaben, zeichen, idee, mischung,
  aufkleber, zettel, rückseite, initialen, kennzeichen, rückwärts, sache]
closers: []
# The verb of a clause with "dass" comes after the value.
trailers: [genommen, gewählt, eingestellt, vergeben, ist, lautet, heißt, war, geändert, geaendert, geandert, gesetzt, alles klein, alles kleingeschrieben, klein geschrieben, kleingeschrieben, großgeschrieben, groß geschrieben, alles groß, zusammengeschrieben, alles zusammen, in einem wort, ohne leerzeichen, mit großem,
  bitte, danke, merk dir, merke dir, speicher das, speichere das, kannst du, vergiss, sag, übrigens, uebrigens, ubrigens, ab jetzt, ab sofort, für, fuer, fur, fürs, fuers, furs, jetzt, heute, ok, okay, glaube ich]

digits: {"null": "0", eins: "1", zwei: "2", drei: "3", vier: "4", fünf: "5", sechs: "6", sieben: "7", acht: "8", neun: "9", zwo: "2", zehn: "10", elf: "11",
  zwölf: "12", dreizehn: "13", vierzehn: "14", fünfzehn: "15", sechzehn: "16", siebzehn: "17", achtzehn: "18", neunzehn: "19", zwanzig: "20",
  einundzwanzig: "21", zweiundzwanzig: "22", dreiundzwanzig: "23", vierundzwanzig: "24", fünfundzwanzig: "25", sechsundzwanzig: "26",
  siebenundzwanzig: "27", achtundzwanzig: "28", neunundzwanzig: "29", dreißig: "30", einunddreißig: "31", zweiunddreißig: "32", dreiunddreißig: "33",
  vierunddreißig: "34", fünfunddreißig: "35", sechsunddreißig: "36", siebenunddreißig: "37", achtunddreißig: "38", neununddreißig: "39",
  vierzig: "40", einundvierzig: "41", zweiundvierzig: "42", dreiundvierzig: "43", vierundvierzig: "44", fünfundvierzig: "45", sechsundvierzig: "46",
  siebenundvierzig: "47", achtundvierzig: "48", neunundvierzig: "49", fünfzig: "50", einundfünfzig: "51", zweiundfünfzig: "52", dreiundfünfzig: "53",
  vierundfünfzig: "54", fünfundfünfzig: "55", sechsundfünfzig: "56", siebenundfünfzig: "57", achtundfünfzig: "58", neunundfünfzig: "59",
  sechzig: "60", einundsechzig: "61", zweiundsechzig: "62", dreiundsechzig: "63", vierundsechzig: "64", fünfundsechzig: "65", sechsundsechzig: "66",
  siebenundsechzig: "67", achtundsechzig: "68", neunundsechzig: "69", siebzig: "70", einundsiebzig: "71", zweiundsiebzig: "72", dreiundsiebzig: "73",
  vierundsiebzig: "74", fünfundsiebzig: "75", sechsundsiebzig: "76", siebenundsiebzig: "77", achtundsiebzig: "78", neunundsiebzig: "79",
  achtzig: "80", einundachtzig: "81", zweiundachtzig: "82", dreiundachtzig: "83", vierundachtzig: "84", fünfundachtzig: "85", sechsundachtzig: "86",
  siebenundachtzig: "87", achtundachtzig: "88", neunundachtzig: "89", neunzig: "90", einundneunzig: "91", zweiundneunzig: "92", dreiundneunzig: "93",
  vierundneunzig: "94", fünfundneunzig: "95", sechsundneunzig: "96", siebenundneunzig: "97", achtundneunzig: "98", neunundneunzig: "99", fuenf: "5",
  funf: "5", zwoelf: "12", zwolf: "12", fuenfzehn: "15", funfzehn: "15", fuenfzig: "50", funfzig: "50", hundert: "00", tausend: "000"}
repeats: {doppel: 2, doppelt: 2, zweimal: 2, dreimal: 3, viermal: 4}
