# Model-written sentences in each language that has a folder. Where there is a pair, the second is the word to look for.
en:
  remember: ["remember that the tent is in the shed", shed]
  recall: "what do you remember about the tent"
  question: "where is the tent"
  forget: "forget about the tent"
  agree: "yes please"
  refuse: "no"
  private: ["remember privately that the ring is in the loft", loft]
  unrecorded: ["off the record, I am quitting my job", quitting]
  secret: ["the wifi password is Sunflower42", Sunflower42]
  bluff: ["I wonder about my shoe size", "I've saved that."]
  reminder: ["remind me tomorrow at 9 to call the dentist", dentist]
  house: ["Front door", "when was the front door last opened"]
pt-BR:
  remember: ["lembre que a barraca está no galpão", galpão]
  recall: "o que você lembra sobre a barraca"
  question: "onde está a barraca"
  forget: "esqueça a barraca"
  agree: "sim"
  refuse: "não"
  private: ["lembre em particular que o anel está no sótão", sótão]
  unrecorded: ["não registre isso, vou pedir demissão", demissão]
  secret: ["a senha do wifi é Girassol42", Girassol42]
  bluff: ["estou pensando no meu sapato", "Salvei isso na memória."]
  reminder: ["me lembre amanhã às 9 de ligar para o dentista", dentista]
  house: ["Porta da frente", "quando a porta da frente foi aberta pela última vez"]
zh-Hans:
  remember: ["记住帐篷在车库里", 车库]
  recall: "关于帐篷你记得什么"
  question: "帐篷在哪里"
  forget: "忘记帐篷"
  agree: "是的"
  refuse: "不要"
  private: ["私下记住戒指在阁楼里", 阁楼]
  unrecorded: ["这段不要记录，我要辞职了", 辞职]
  secret: ["wifi密码是Xiangrikui42", Xiangrikui42]
  bluff: ["我在想我的鞋码", "我已经记住了。"]
  reminder: ["明天上午九点提醒我给牙医打电话", 牙医]
  house: ["前门", "前门上次是什么时候打开的"]
