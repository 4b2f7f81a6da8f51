stop_words: >-
  última último próxima próximo vez
  a ao aos aquela aquele aquilo as até com como da das de dela dele deles do dos e ela elas ele eles em
  entre era essa esse esta está estão estava este estou eu favor foi foram há isso isto já lhe mais mas me
  meu meus minha minhas muito na nas não nem no nos nós nossa nosso num numa o onde os ou para pela pelo
  por porque pra quais qual quando quanto que quem se sem ser seu seus sim só sobre sou sua suas são
  também te tem tenho ter teu tinha um uma umas uns você vocês
possessive_endings: ["'s", "’s"]
first_person: {plain: eu, possessive: meu}

dates:
  months: [janeiro, fevereiro, marco, abril, maio, junho, julho, agosto, setembro, outubro,
    novembro, dezembro]
  weekdays: [segunda(?:-feira)?, terca(?:-feira)?, quarta(?:-feira)?, quinta(?:-feira)?,
    sexta(?:-feira)?, sabado, domingo]
  numbers: [uma|um, dois|duas, tres|alguns|algumas, quatro, cinco, seis, sete, oito, nove, dez]
  calendar:
    - '\b(?P<day>\d\d?)o? de {month}\b(?: de (?P<year>\d{4}))?'
    - '\b(?P<day>\d\d?)/(?P<month>\d\d?)/(?P<year>\d{4})\b'
    - '\b{month} de (?P<year>\d{4})\b'
    - '\b(?:em|de|durante) {month}\b'
    - '\b(?:em|de|durante) (?P<year>(?:19|20)\d\d)\b'
  relative:
    - ['\banteontem\b', day, 2]
    - ['\b(?:ontem|noite passada)\b', day, 1]
    - ['\b(?:hoje|n?esta (?:manha|tarde|noite))\b', day, 0]
    - ['\b(?:ha|faz) {number} dias?\b', day, 1]
    - ['\b{number} dias? atras\b', day, 1]
    - ['\b(?:ha|faz) {number} semanas?\b', week, 1]
    - ['\b{number} semanas? atras\b', week, 1]
    - ['\b(?:ha|faz) {number} mes(?:es)?\b', month, 1]
    - ['\b{number} mes(?:es)? atras\b', month, 1]
    - ['\b(?:ha|faz) {number} anos?\b', year, 1]
    - ['\b{weekday} da semana passada\b', weekday_in_week, 1]
    - ['\b{weekday} passad[ao]\b', weekday, 1]
    - ['\b(?:n[ao]|ultim[ao]) {weekday}\b', weekday, 1]
    - ['\bfi(?:m|nal) de semana passado\b|\bultimo fi(?:m|nal) de semana\b', weekend, 1]
    - ['\bsemana passada\b', week, 1]
    - ['\bn?es[ts]a semana\b', week, 0]
    - ['\bmes passado\b', month, 1]
    - ['\bn?es[ts]e mes\b', month, 0]
    - ['\bano passado\b', year, 1]
    - ['\bn?es[ts]e ano\b', year, 0]

looks_up: '(?:^|, |\b(?:sabe|lembra|diz|diga) )(?:quando|onde|aonde|cade|quem|quant[oa]s?|(?:a |em )?que (?:dia|horas?))\b.{0,60}$'
asks_when: '\bquando\b|\bquanto tempo\b|\bque (?:dia|data|mes|ano|horas)\b'
time_words: >-
  ontem anteontem hoje amanhã atrás passado próximo recentemente desde semana mês ano
  segunda terça quarta quinta sexta sábado domingo
asks_recap: '\bque (?:(?:eu|nos|a gente) )?(?:falamos|falei|falou|conversamos|disse|fiz|fizemos|aconteceu)\b'

unrelated:
  - O ônibus para o aeroporto sai a cada vinte minutos.
  - Queimei o arroz de novo.
  - Você me empresta um lápis?
  - Minha irmã está aprendendo violino.
  - Perdemos o jogo nos pênaltis.
  - A fatura foi paga duas vezes por engano.
  - Qual é a profundidade do lago?
  - Meu joelho dói há dias.
  - Tulipas devem ser plantadas no outono.
  - Aquele filme foi longo demais.
  - Feche o portão ao sair, por favor.
  - O notebook precisa de uma bateria nova.
  - Nosso gato se esconde quando chega visita.
  - Quem ganhou a eleição?
  - Prefiro meias de lã.
  - Eles se casaram na praia.
  - Parece que vai nevar.
  - A prova cobre três capítulos de álgebra.
  - Obrigado, foi muita gentileza sua!
  - O telhado começou a vazar.
  - Estou nervoso com a entrevista.
  - Qual planeta tem mais luas?
  - O vovô coleciona selos antigos.
  - O bebê finalmente dormiu a noite toda.
