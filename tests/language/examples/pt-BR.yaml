# Model-written. en.yaml explains the keys.
memory:
  remember:
    - [lembra que a chave reserva fica embaixo do vaso, vaso]
    - ["Por favor, não esqueça que o veterinário da gata é o doutor Okafor.", Okafor]
    - [anota aí que o reciclável vai na lixeira azul, azul]
  thing: [lembre que a barraca está no galpão, galpão]
  asking: [cadê a barraca, o que você lembra sobre a barraca, você sabe onde a gente guarda a barraca]
  unknown: onde está a escada
  moved: [levei a barraca pro sótão, sótão]
  forget: [esquece a barraca, apaga o que você sabe sobre a barraca]
answers:
  agree: [sim, pode sim, "Claro, pode fazer!"]
  refuse: [não, não obrigada, melhor não]
  neither: [sim mas depois, não sei, está chovendo]
privacy:
  private:
    - [lembre em particular que o anel está na gaveta, gaveta]
    - [lembra que a viagem pra veneza é em maio mas não conta pro sam, veneza]
    - [lembra que eu faço terapia por causa da minha ansiedade, terapia]
    - [lembra que o presente do sam está no armário, armário]
  unrecorded:
    - ["não registre isso, vou pedir demissão", demissão]
    - [não salva isso mas eu reprovei no vestibular, vestibular]
  take_back: esquece o que eu acabei de falar
secrets:
  told:
    - [a senha do roteador e dragão azul, dragão azul]
    - [a senha do wifi é Girassol42, Girassol42]
    - [a senha do nosso roteador é dragão verde, dragão verde]
    - [o código do alarme é quatro oito dois um, quatro oito dois um]
    - [meu pin é 7734, "7734"]
  harmless: [esqueci minha senha, qual é a senha do wifi, o código de erro é 4021, a senha está no roteador]
  keep: [lembra que o código do cadeado da bicicleta é 4821, "4821"]
  ask: qual é o código do cadeado da bicicleta
vital:
  vital: [a vovó tem alergia a amendoim, tenho diabetes tipo um, Sam toma insulina, somos veganos, a mamãe usa cadeira de rodas]
  ordinary: [a barraca está no galpão, Sam gosta de amendoim, o lixo sai na terça]
model:
  said: minha tia mora perto do mar
  bluffs:
    saved: [Salvei isso na memória., "Pode deixar, vou me lembrar disso."]
    forgotten: [Apaguei essa memória.]
    reminded: [Vou te lembrar às seis.]
    operated: [Desliguei o aquecedor.]
  honest: [Que delícia de lugar., Não salvei isso., "Quer que eu guarde isso?"]
learning:
  faithful:
    - [eu adoro chá verde, Alex adora chá verde]
    - [minha irmã mora em Lisboa, A irmã de Alex mora em Lisboa]
  twisted:
    - [eu não tenho alergia a nozes, Alex tem alergia a nozes]
    - [minha irmã adora jazz, Alex adora jazz]
    - ["eu gosto de chá verde?", Alex gosta de chá verde]
    - [hoje à noite deixa em vinte e cinco graus, Alex gosta de 25 graus]
reminders:
  timed:
    - [me lembra amanhã às nove da manhã de ligar pro dentista, dentista, 03-05 09:00]
    - [me lembra daqui a vinte minutos de tirar o pão, pão, 03-04 12:20]
    - [me lembre de pagar o aluguel na sexta às cinco e meia da tarde, aluguel, 03-06 17:30]
    - [cria um lembrete pro dia vinte de março ao meio dia pra comprar os ingressos, ingressos, 03-20 12:00]
  repeating: [me lembra toda terça às oito da noite de pôr o lixo pra fora, lixo, 03-10 20:00]
  arriving: [me lembra de regar as plantas quando eu chegar em casa, plantas]
  for_sam: [lembra o sam amanhã às oito da manhã de dar comida pro gato, gato]
  asked: [me lembra de comprar selos, amanhã às dez da manhã]
  list: quais são os meus lembretes
  cancel: cancela o lembrete do dentista
  unrelated: [isso me lembra o verão, como fica o tempo amanhã às cinco, acende a luz]
house:
  names: {door: Porta da frente, dishwasher: Lava-louças, light: Luz do corredor}
  last: [quando a lava louças funcionou pela última vez, quando a porta da frente foi aberta pela última vez]
  how_often: quantas vezes a porta da frente abriu ontem
  how_long: quanto tempo a lava louças ficou ligada ontem
  why: por que a luz do corredor acendeu
  home: que horas o sam chegou em casa
  while_out: o que aconteceu enquanto eu estava fora
  mute: para de me avisar sobre a lava-louças
  briefing: me dá o meu resumo do dia
  teach: quando eu disser hora de dormir apague a luz do corredor
  phrase: hora de dormir
  wrong: não tá errado
devices:
  freezer: [Temperatura do freezer, Congelador]
  fridge: [Geladeira da cozinha]
  rain: [Sensor de chuva]
  leak: [Sensor de vazamento da pia]
  outside_door: [Porta da frente, Porta dos fundos]
  guarded: [Portão da garagem]
