# Model-written sentences, mostly as speech-to-text writes them. en.yaml says what each key is for.
memory:
  remember:
    - [merk dir dass der ersatzschlüssel unter dem blumentopf liegt, blumentopf]
    - ["Bitte vergiss nicht, dass unsere Tierärztin Doktor Okafor heißt.", Okafor]
    - [notier dir das altpapier kommt in die blaue tonne, blaue]
  thing: ["Merk dir, dass das Zelt im Schuppen liegt", Schuppen]
  asking: [wo ist das zelt, was weißt du über das zelt, "Was hast du dir über das Zelt gemerkt?", "Weißt du, wo das Zelt liegt?"]
  unknown: wo ist die leiter
  moved: [Ich habe das Zelt auf den Dachboden gebracht, Dachboden]
  forget: [vergiss das mit dem zelt, "Lösch alles, was du über das Zelt weißt"]
answers:
  agree: [ja, ja bitte, "Klar, mach das!"]
  refuse: [nein, nein danke, lieber nicht]
  neither: [ja aber später, ich weiß nicht, regnet es]
privacy:
  private:
    - [merk dir privat dass der ring in der schublade liegt, schublade]
    - [merk dir dass wir im mai nach venedig fahren aber sag sam nichts davon, venedig]
    - [merk dir dass ich wegen meiner ängste zur therapie gehe, therapie]
    - [merk dir dass sams geschenk im kleiderschrank liegt, kleiderschrank]
  unrecorded:
    - ["Das bleibt unter uns, bitte nicht speichern: Ich werde kündigen", kündigen]
    - [speicher das nicht aber ich bin durch die klausur gefallen, klausur]
  take_back: vergiss was ich gerade gesagt habe
secrets:
  told:
    - [Das WLAN-Passwort ist Sonnenblume42, Sonnenblume42]
    - [unser routerpasswort lautet grüner drache, grüner drache]
    - [der code für die alarmanlage ist vier acht zwei eins, vier acht zwei eins]
    - [meine pin ist 7734, "7734"]
    - [der garagencode ist viertausendachthunderteinundzwanzig, viertausendachthunderteinundzwanzig]
  harmless: [ich habe mein passwort vergessen, wie lautet das wlan passwort, der fehlercode ist 4021, das passwort steht auf dem router]
  keep: [merk dir dass der code für das fahrradschloss 4821 ist, "4821"]
  ask: wie ist der fahrradschloss-code
vital:
  vital: [Oma hat eine Erdnussallergie, ich habe diabetes typ eins, Sam spritzt Insulin, wir essen vegan, Mama sitzt im Rollstuhl, Sam verträgt keine Milch]
  ordinary: [das zelt liegt im schuppen, Sam mag Erdnüsse, der Müll wird dienstags abgeholt]
model:
  said: meine tante wohnt am meer
  bluffs:
    saved: ["Ich habe das gespeichert.", "Alles klar, das merke ich mir."]
    forgotten: ["Ich habe diese Notiz gelöscht."]
    reminded: ["Ich erinnere dich um sechs daran."]
    operated: ["Ich habe die Heizung ausgeschaltet."]
  honest: ["Das klingt schön.", "Ich habe das nicht gespeichert.", "Soll ich mir das merken?"]
learning:
  faithful:
    - [ich liebe grünen tee, Alex liebt grünen Tee]
    - [meine schwester wohnt in Lissabon, Die Schwester von Alex wohnt in Lissabon]
  twisted:
    - [Ich bin nicht allergisch gegen Nüsse, Alex ist allergisch gegen Nüsse]
    - [meine schwester liebt jazz, Alex liebt Jazz]
    - ["mag ich grünen tee?", Alex mag grünen Tee]
    - [stell heute abend fünfundzwanzig grad ein, Alex mag 25 Grad]
reminders:
  timed:
    - [erinnere mich morgen um 9 uhr daran den zahnarzt anzurufen, zahnarzt, 03-05 09:00]
    - [kannst du mich in zwanzig minuten an das brot erinnern, brot, 03-04 12:20]
    - [erinner mich am freitag um halb sechs abends an die miete, miete, 03-06 17:30]
    - [stell eine erinnerung für den zwanzigsten märz um zwölf uhr ein karten buchen, karten, 03-20 12:00]
  repeating: [erinnere mich jeden dienstag um acht uhr abends an den müll, müll, 03-10 20:00]
  arriving: [erinnere mich ans blumengießen wenn ich nach hause komme, blumengießen]
  for_sam: [erinnere sam morgen früh um acht daran die katze zu füttern, katze]
  asked: [erinnere mich daran briefmarken zu kaufen, morgen um zehn]
  list: welche erinnerungen habe ich
  cancel: lösch die erinnerung an den zahnarzt
  unrelated: [das erinnert mich an den sommer, wie wird das wetter morgen um fünf, mach das licht an]
house:
  names: {door: Haustür, dishwasher: Spülmaschine, light: Flurlicht}
  last: [wann lief die spülmaschine zuletzt, wann wurde die haustür das letzte mal geöffnet]
  how_often: wie oft wurde gestern die haustür geöffnet
  how_long: wie lange ist die spülmaschine gestern gelaufen
  why: warum ist das flurlicht angegangen
  home: wann ist sam nach hause gekommen
  while_out: was ist passiert während ich weg war
  mute: melde mir die spülmaschine nicht mehr
  briefing: gib mir mein briefing
  teach: wenn ich schlafenszeit sage schalte das flurlicht aus
  phrase: schlafenszeit
  wrong: nein das war falsch
devices:
  freezer: [Gefrierschrank Temperatur, Tiefkühltruhe]
  fridge: [Kühlschrank Küche]
  rain: [Regensensor]
  leak: [Wassermelder unter der Spüle]
  outside_door: [Haustür, Terrassentür]
  guarded: [Garagentoröffner]
