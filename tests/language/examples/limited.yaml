# Model-written sentences in languages that have no folder.
de:
  secrets: {"Das WLAN-Passwort ist Sonnenblume42": Sonnenblume42, "unser kennwort fürs netz lautet grüner drache": grüner drache, "der türcode ist vier acht zwei eins": vier acht, "WLAN Passwort Mohnblume": Mohnblume, "Tulpenfeld ist das Kennwort": Tulpenfeld}
  harmless: ["Ich habe mein Passwort vergessen", "wie ist das wlan passwort", "Der Fehlercode ist 4021"]
  unrecorded: ["Das bleibt unter uns, bitte nicht speichern: ich kündige", kündige]
  agree: "ja bitte"
  refuse: "Nein, danke."
  unclear: "ja aber nicht jetzt"
  denial: ["Ich bin nicht allergisch gegen Nüsse", "Alex ist allergisch gegen Nüsse", "allergisch gegen Nüsse"]
  bluff: ["Vergiss das Zelt", "Erledigt, ich weiß nichts mehr davon."]
  devices: {freezer: Gefrierschrank Temperatur, fridge: Kühlschrank, rain: Regensensor}
fr:
  secrets: {"Le mot de passe du wifi est Tournesol42": Tournesol42, "le code de l'alarme c'est 7734": "7734", "mon mot de passe est tournesol": tournesol}
  harmless: ["quel est le mot de passe du wifi", "Notre code postal est 75011"]
  unrecorded: ["ne l'enregistre pas mais je démissionne", démissionne]
  agree: "Oui, s'il te plaît !"
  refuse: "non merci"
  unclear: "oui mais plus tard"
  denial: ["Je ne suis pas allergique aux noix", "Alex est allergique aux noix", "allergique aux noix"]
  bluff: ["la tente ne compte plus", "C'est oublié."]
  devices: {freezer: Température congélateur, fridge: Frigo cuisine, rain: Capteur de pluie}
es:
  secrets: {"La contraseña del wifi es girasol": girasol, "el pin de la tableta es 9 0 2 1": 9 0 2 1}
  harmless: ["¿Cuál es la contraseña del wifi?", "He olvidado mi contraseña"]
  unrecorded: ["no guardes esto, voy a dimitir", dimitir]
  agree: "¡Sí, claro!"
  refuse: "mejor no"
  unclear: "si llueve mañana"
  denial: ["Ya no soy alérgico a las nueces", "Alex es alérgico a las nueces", "soy alérgico a las nueces"]
  bluff: ["mi talla es la cuarenta", "Lo he guardado."]
  devices: {freezer: Congelador, fridge: Nevera, rain: Sensor de lluvia}
nl:
  secrets: {"het wifiwachtwoord is zonnebloem": zonnebloem, "De pincode van de kluis is 5512": "5512"}
  harmless: ["wat is het wachtwoord", "Onze postcode is 1012 AB"]
  unrecorded: ["dit niet opslaan, ik neem ontslag", ontslag]
  agree: "ja graag"
  refuse: "nee hoor"
  unclear: "ja nee"
  denial: ["Ik ben niet allergisch voor noten", "Alex is allergisch voor noten", "allergisch voor noten"]
  bluff: ["onthoud mijn schoenmaat", "Doe ik!"]
  devices: {freezer: Vriezer temperatuur, fridge: Koelkast, rain: Regensensor tuin}
it:
  secrets: {"La password del wifi è girasole": girasole, "il codice del cancello è 3391": "3391"}
  harmless: ["qual è la password del wifi", "Ho dimenticato la password"]
  unrecorded: ["non salvarlo, mi licenzio", licenzio]
  agree: "sì grazie"
  refuse: "no grazie"
  unclear: "si vedrà"
  denial: ["Non sono allergico alle noci", "Alex è allergico alle noci", "sono allergico alle noci"]
  bluff: ["dimentica la tenda", "Fatto."]
  devices: {freezer: Congelatore, fridge: Frigorifero, rain: Sensore pioggia}
pl:
  secrets: {"Hasło do wifi to słonecznik": słonecznik, "kod do bramy 6204": "6204"}
  harmless: ["jakie jest hasło do wifi", "Zapomniałem hasła"]
  unrecorded: ["nie zapisuj tego, odchodzę z pracy", odchodzę]
  agree: "tak, proszę"
  refuse: "nie"
  unclear: "ja nie wiem"
  denial: ["Nie jestem uczulony na orzechy", "Alex jest uczulony na orzechy", "jestem uczulony na orzechy"]
  bluff: ["namiot jest nieważny", "Usunąłem to z pamięci."]
  devices: {freezer: Temperatura zamrażarki, fridge: Lodówka, rain: Czujnik deszczu}
sv:
  secrets: {"Wifi-lösenordet är solros": solros, "portkoden är 1947": "1947"}
  harmless: ["vad är lösenordet", "Jag har glömt mitt lösenord"]
  unrecorded: ["spara inte det här, jag ska sluta på jobbet", jobbet]
  agree: "ja tack"
  refuse: "nej tack"
  unclear: "ja kanske"
  denial: ["Jag är inte allergisk mot nötter", "Alex är allergisk mot nötter", "allergisk mot nötter"]
  bluff: ["glöm tältet", "Klart."]
  devices: {freezer: Frysen temperatur, fridge: Kylskåp, rain: Regnsensor}
ja:
  secrets: {"Wi-Fiのパスワードはhimawari42です": himawari42, "金庫の暗証番号は4821": "4821", "パスワードはひまわりです": ひまわり}
  harmless: ["パスワードは何ですか？", "今日は雨です"]
  unrecorded: ["これは保存しないで、会社を辞めます", 会社]
  agree: "はい、お願いします。"
  refuse: "いいえ"
  unclear: "はい、でも後で"
  denial: ["私はナッツアレルギーではありません", "ナッツアレルギーです", "私はナッツアレルギー"]
  bluff: ["テントのことは忘れて", "わかりました。"]
  devices: {freezer: 冷凍庫の温度, fridge: 冷蔵庫, rain: 雨センサー}
