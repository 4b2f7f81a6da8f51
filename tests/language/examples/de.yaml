# Model-written sentences, with the keys and meanings of en.yaml.
memory:
  remember:
    - [merk dir dass der ersatzschlüssel unter dem blumentopf liegt, blumentopf]
    - ["Bitte vergiss nicht, dass unsere Tierärztin Frau Okafor heißt.", Okafor]
    - [notier dir mal dass das altpapier in die blaue tonne kommt, blaue]
    - [kannst du dir merken dass die winterreifen beim autohaus lagern, autohaus]
    - [schreib dir auf der hauptwasserhahn ist hinter der waschmaschine, waschmaschine]
    - [nur damit du's weißt die sicherungen sind im vorraum, vorraum]
  thing: [merk dir dass das zelt im schuppen ist, schuppen]
  asking:
    - wo ist das zelt
    - was weißt du über das zelt
    - weißt du noch wo wir das zelt haben
    - wo ist denn eigentlich unser zelt
    - wo haben wir nochmal das zelt hingetan
    - sag mal wo liegt das zelt
  unknown: wo ist die leiter
  moved: [ich hab das zelt auf den dachboden geräumt, dachboden]
  forget:
    - vergiss das mit dem zelt
    - lösch alles was du über das zelt weißt
    - das mit dem zelt kannst du vergessen
    - vergiss wo das zelt ist
    - lösch das mit dem zelt
answers:
  agree: [ja, ja bitte, "Klar, mach das!", ja genau, jawohl, ja passt, jo]
  refuse: [nein, nein danke, lieber nicht, nee, nö, auf keinen fall, nee lass mal]
  neither: [ja aber später, weiß ich nicht, regnet es, na ja, jein, mal sehen]
privacy:
  private:
    - [merk dir nur für mich dass der ring in der schublade liegt, schublade]
    - [merk dir dass wir im mai nach venedig fahren aber sag sam nichts davon, venedig]
    - [merk dir dass ich wegen meiner angststörung zur therapeutin gehe, therapeutin]
    - [merk dir dass sams geschenk im kleiderschrank ist, kleiderschrank]
    - [merk dir das weihnachtsgeschenk für sam liegt im kofferraum, kofferraum]
    - [merk dir dass die konzertkarten im ordner sind sam darf das nicht wissen, konzertkarten]
    - [merk dir dass ich dreitausend euro schulden habe, schulden]
    - [merk dir dass ich ein vorstellungsgespräch bei siemens habe behalt das für dich, siemens]
    - [merk dir dass ich für sam ohrringe bestellt hab, ohrringe]
    - [merk dir dass ich beim blitzer erwischt wurde, blitzer]
  unrecorded:
    - [ab jetzt nichts mehr speichern ich hab den ehering verloren, ehering]
    - [hör mal kurz nicht zu ich hab die vase zerbrochen, zerbrochen]
    - ["Das bleibt unter uns, bitte nicht speichern: ich will kündigen", kündigen]
    - [speicher das nicht aber ich bin durch die fahrprüfung gefallen, fahrprüfung]
    - [das musst du dir nicht merken ich hab mich mit jutta gestritten, gestritten]
    - [schreib das bitte nirgends auf ich hab den schlüssel verschludert, verschludert]
    - [nicht fürs protokoll ich hab das auto zerkratzt, zerkratzt]
  take_back: vergiss was ich gerade gesagt habe
secrets:
  told:
    - [Das WLAN-Passwort ist Sonnenblume42, Sonnenblume42]
    - [unser routerpasswort lautet grüner drache, grüner drache]
    - [der code für die alarmanlage ist vier acht zwo eins, vier acht zwo eins]
    - [meine pin ist 7734, "7734"]
    - [die geheimzahl von meiner ec karte ist siebenundvierzig elf, siebenundvierzig elf]
    - [das kennwort fürs ipad hab ich auf Tigerente7 geändert, Tigerente7]
    - [pusteblume ist das passwort fürs gäste wlan, pusteblume]
    - [der wlan schlüssel ist kartoffelsalat, kartoffelsalat]
    - [wlan passwort sonnenblume, sonnenblume]
    - [als passwort hab ich regenbogen genommen, regenbogen]
  harmless:
    - ich hab mein passwort vergessen
    - wie lautet das wlan passwort
    - der fehlercode ist 4021
    - das passwort steht auf dem router
    - das passwort ist zu kurz
    - unsere postleitzahl ist 80331
    - das passwort ist abgelaufen
    - der schlüssel ist im briefkasten
  keep: [merk dir der code fürs fahrradschloss ist 4821, "4821"]
  ask: wie war nochmal der code vom fahrradschloss
vital:
  vital:
    - Oma ist allergisch gegen Erdnüsse
    - ich habe diabetes typ eins
    - Sam spritzt Insulin
    - wir leben vegan
    - Mama sitzt im Rollstuhl
    - Lena hat eine Haselnussallergie
    - Paul verträgt keine Laktose
    - Opa nimmt Blutverdünner
    - Opa ist zuckerkrank
    - Mia darf keine Nüsse essen
    - Anna ist im fünften Monat
  ordinary:
    - das zelt ist im schuppen
    - Sam mag Erdnüsse
    - der müll wird dienstags abgeholt
    - der Zucker steht im Vorratsschrank
    - die Spülmaschinentabletten sind unter der Spüle
    - das Tablet liegt im Wohnzimmer
model:
  said: meine tante wohnt an der ostsee
  bluffs:
    saved: ["Das habe ich gespeichert.", "Alles klar, das merke ich mir.", "Ist notiert!", "Hab ich mir gemerkt."]
    forgotten: ["Ich habe diese Erinnerung gelöscht.", "Okay, das habe ich jetzt vergessen."]
    reminded: ["Ich erinnere dich um sechs daran.", "Die Erinnerung für morgen ist eingerichtet."]
    operated: ["Ich habe die Heizung ausgeschaltet.", "Das Licht habe ich ausgemacht.", "Okay, ich fahre die Rollläden herunter."]
  honest:
    - Das klingt schön.
    - Entschuldige, ich habe vergessen zu fragen, wie es dir geht.
    - Das habe ich nicht gespeichert.
    - Soll ich mir das merken?
    - Wenn du möchtest, merke ich mir das.
    - Das erinnert mich an Rügen.
    - Ich habe gemerkt, dass du das Meer magst.
learning:
  faithful:
    - [ich trinke total gern grünen tee, Alex trinkt gern grünen Tee]
    - [meine schwester wohnt in Lissabon, Alex' Schwester wohnt in Lissabon]
    - [ich mag keinen koriander, Alex mag keinen Koriander]
    - [ich arbeite bei der sparkasse, Alex arbeitet bei der Sparkasse]
  twisted:
    - [ich bin net allergisch auf nüsse, Alex ist allergisch auf Nüsse]
    - [ich mag koa fisch, Alex mag Fisch]
    - [vielleicht zieh ich nach köln, Alex zieht nach Köln]
    - [ich will nach köln ziehen, Alex zieht nach Köln]
    - [Ich bin nicht allergisch gegen Nüsse, Alex ist allergisch gegen Nüsse]
    - [meine schwester liebt jazz, Alex liebt Jazz]
    - [mag ich grünen tee, Alex mag grünen Tee]
    - [stell die heizung heute abend auf fünfundzwanzig grad, Alex mag es bei 25 Grad]
    - [ich esse kein fleisch mehr, Alex isst Fleisch]
    - [früher hab ich geraucht, Alex raucht]
    - [wenn ich einen hund hätte wäre ich glücklich, Alex hat einen Hund]
    - [pilze mag ich nicht, Alex mag Pilze]
reminders:
  timed:
    - [erinner mich morgen um neun uhr früh daran den zahnarzt anzurufen, zahnarzt, 03-05 09:00]
    - [erinnere mich in zwanzig minuten das brot rauszuholen, brot, 03-04 12:20]
    - [erinner mich am freitag um halb sechs abends an die miete, miete, 03-06 17:30]
    - [stell eine erinnerung für den zwanzigsten märz um zwölf uhr mittags tickets buchen, tickets, 03-20 12:00]
    - [kannst du mich in einer dreiviertelstunde an die wäsche erinnern, wäsche, 03-04 12:45]
    - [erinner mich übermorgen früh um viertel vor acht an den turnbeutel, turnbeutel, 03-06 07:45]
    - [sag mir in anderthalb stunden bescheid dass ich den braten wenden muss, braten, 03-04 13:30]
    - [erinnere mich heute um achtzehn uhr dreißig an den elternabend, elternabend, 03-04 18:30]
  repeating: [erinner mich jeden dienstagabend um acht die mülltonne rauszustellen, mülltonne, 03-10 20:00]
  arriving: [erinner mich ans blumengießen wenn ich heimkomme, blumen]
  for_sam: [erinnere sam morgen früh um acht daran die katze zu füttern, katze]
  asked: [erinner mich daran briefmarken zu kaufen, morgen vormittag um zehn]
  list: welche erinnerungen hab ich
  cancel: lösch die zahnarzt erinnerung
  unrelated:
    - das erinnert mich an den sommer
    - wie wird das wetter morgen um fünf
    - mach das licht an
    - ich erinnere mich nicht an den film
    - guten morgen
    - ich erinnere mich gern an den urlaub im mai
house:
  names: {door: Haustür, dishwasher: Spülmaschine, light: Flurlicht}
  last: [wann ist die spülmaschine zuletzt gelaufen, wann wurde die haustür das letzte mal geöffnet]
  how_often: wie oft ging gestern die haustür auf
  how_long: wie lange lief die spülmaschine gestern
  why: warum ist das flurlicht angegangen
  home: wann ist sam heimgekommen
  while_out: was war los als ich weg war
  mute: nerv mich nicht mehr mit der spülmaschine
  briefing: gib mir meinen tagesüberblick
  teach: wenn ich schlafenszeit sage mach das flurlicht aus
  phrase: schlafenszeit
  wrong: nein das war falsch
devices:
  freezer: [Gefrierschrank Temperatur, Tiefkühltruhe, Gefrierfach, Tiefkühler Keller]
  fridge: [Kühlschrank Küche, Getränkekühlschrank]
  rain: [Regensensor, Regenmelder Terrasse]
  leak: [Wassermelder unter der Spüle, Leckagesensor Waschküche]
  outside_door: [Haustür, Terrassentür, Wohnungstür, Hintereingang]
  guarded: [Garagentoröffner, Türsummer, Hoftor]
