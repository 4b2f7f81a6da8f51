words:
  # A word that ends in one of these is read as two: "Garagencode".
  compounds: [passwort, kennwort, code, kode, pin, kombination, schlüssel, schluessel, schlussel, schloss, geheimzahl, nummer, tor, tür, tuer, tur, safe, tresor]
  kinds: [passwort, kennwort, codewort, passphrase, pw, code, kode, zahlencode, zugangscode, pin, pin code, kombination, zahlenkombination, kombi, geheimzahl,
    geheimnummer, schlüssel, schluessel, schlussel, geheimnis, zugangsdaten, login]
  kinds_plural: [passwörter, passwoerter, passworter, kennwörter, kennwoerter, kennworter, codes, pins, kombinationen, geheimzahlen, geheimnisse]
  asking: [was, wie ist, wie war, wie lautet, wie lautete, wie heißt, wie geht, wie ging, welche, welcher, welches, welchen, sag mir, sage mir, sagen sie mir, sag mal, sag uns,
    gib mir, geben sie mir, nenn mir, nenne mir, verrat mir, verrate mir, zeig, zeige, lies, schick mir, brauche, brauch, bräuchte, braeuchte, brauchte, weißt du, wissen sie, kennst du, hast du,
    kannst du mir, könntest du mir, koenntest du mir, konntest du mir, können sie mir, koennen sie mir, konnen sie mir, kann ich, wiederhole, wiederhol, vergessen, ich vergesse]
  keeping: [merk dir, merke dir, merken sie sich, dir merken, bitte merken, speicher das, speichere das, speicher es, speichere es, speicher dir, speichere den,
    bitte speichern, notier dir, notiere dir, notier das, als geheimnis, schreib dir, bewahre, bewahr]
  listing: [liste, nenne, nenn, zähl, zaehl, zahl, zähle, zaehle, zahle]
  forgetting: [vergiss, vergessen sie, lösch, loesch, losch, lösche, loesche, losche, löschen, loeschen, loschen, entferne, entfern, entfernen]
  allowing: [teile, teil, teilen, darf, dürfen, duerfen, durfen, darfst, kann, können, koennen, konnen, soll, sollen, erlaube, erlaub, gib, sag, sage, verrate, verrat, frei, freigeben, zugriff, zugang]
  withdrawing: [nicht, nicht mehr, kein, keinen, niemand, niemandem, keiner, keinem, nur ich, nur mir, nur noch ich, nur noch mir, nur für mich, nur fuer mich, nur fur mich, nur noch für mich, nur noch fuer mich, nur noch fur mich,
    privat, entzieh, entziehe, entziehen, widerrufe, hör auf, hoer auf, hor auf, verbirg]
  everyone: [alle, allen, jeder, jedem, die familie, der familie, die ganze familie, der ganzen familie, dem haushalt, dem ganzen haushalt, uns alle, uns allen, die anderen, den anderen]
  other: [wo, warum, wieso, weshalb, wann, wie, wer, nie, ändere, aendere, andere, änder, aender, ander, ändern, aendern, andern, zurücksetzen, zuruecksetzen, zurucksetzen, vergiss nicht, nicht vergessen, erinnere mich, erinner mich, wenn, falls, soll ich]
  being: [ist, sind, lautet, lauten, heißt, ist jetzt, lautet jetzt, isch]
  having: ["'s"]
  joining: [und, aber, weil, denn]
  small: [der, die, das, den, dem, des, ein, eine, einen, mein, meine, meinen, meinem, meiner, meines, unser, unsere, unseren, unserem, unserer, unseres, dein, mir, mich, ich, wir, uns,
    du, dir, sie, es, dass, für, fuer, fur, fürs, fuers, furs, von, vom, zu, zum, zur, am, an, auf, im, in, mit, bei, als, war, hat, habe, hab, haben, wissen, kennen, erfahren, hören, hoeren, horen, bekommen, sagen, geben,
    nennen, verraten, vor, geht, öffnet, öffnest, entsperrst, man, kannst du, könntest du, koenntest du, konntest du, bitte, danke, hey, hallo, ok, okay, äh, aeh, ah, ähm, aehm, ahm, also, mal, doch, noch, nochmal, noch mal, auch, gleich, eigentlich, wieder, jetzt, ab jetzt,
    neu, neue, neues, neuer, neuen, aktuelle, aktuellen, heute, keepsake, merk, merke, merken, gemerkt, speicher, speichere, speichern, gespeichert, notiere, notier, sicher, geheim,
    zu hause, nummer, geändert, geaendert, geandert, kurz, schnell, mehr, übrigens, uebrigens, ubrigens, immer, ständig, staendig, standig, leider, schon, alles]
# The form that a word has in a compound counts as the word.
same:
  wifi: [wlan, internet, netzwerk, netz, wlan netz]
  fahrrad: [rad, velo, fahrrads, fahrrades, bike]
  garage: [garagen]
  schloss: [schlosses, zahlenschloss, vorhängeschloss, vorhaengeschloss, vorhangeschloss]
  alarm: [alarmanlage, alarmanlagen]
  tresor: [safe, tresors, safes]
  schlüsselkasten: [schlüsselbox, schluesselbox, schlusselbox, schlüsselsafe, schluesselsafe, schlusselsafe, schlüsseltresor, schluesseltresor, schlusseltresor]
  gast: [gäste, gaeste, gaste, gästen, gaesten, gasten, besucher]
  tür: [türe, tuere, ture]
  tor: [tors, tores]
  eingang: [eingangs]
