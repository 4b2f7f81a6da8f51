# Model-written sentences in languages that have no folder.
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
