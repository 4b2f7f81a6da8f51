done: "Feito."
looked: "Eu consultei, mas o assistente não disse nada a respeito."
unsure: "O assistente parou enquanto cuidava disso, então não sei dizer se aconteceu."
failed: "Não deu certo: {reason}."
failed_for: "Não deu certo com {target}: {reason}."
reasons:
  argument: "não encontrei nada que eu possa fazer ou alcançar com esse pedido"
  permission: "não tenho permissão para isso"
  environment: "o dispositivo ou serviço informou um erro"
  network: "o dispositivo ou serviço não respondeu"
  result: "o resultado não foi o pedido"
corrections:
  saved: "Só para esclarecer: não guardei isso. Diga “lembre que …” e eu guardo."
  forgotten: "Só para esclarecer: não esqueci nada. Diga “esqueça …” e eu esqueço."
  created: "Só para esclarecer: não criei nem configurei nada."
  operated: "Só para esclarecer: não mudei nada na casa."
log:
  tool: "A ferramenta {tool} falhou: {failure}"
  agent: "{agent} não respondeu: {failure}"
  failures:
    argument: um argumento inválido
    permission: falta de permissão
    environment: um erro do lado de lá
    network: um problema de rede
    result: um resultado inutilizável
claims:
  saved: |
    \b(salvei|guardei|anotei|registrei|memorizei)\b|\bvou\s+(me\s+)?lembrar(\s+(disso|que|de)\b|\W*$)|\blembrarei\b
    |(^\W*(\w+,\s+)?(já\s+)?|\b(isso|tudo|preferência|informação|(seu|sua)\s.{1,40})\s+(já\s+)?)(foi|está|ficou)\s+(salv|anotad|registrad|memorizad)[oa]\b(?!\s+que\b)
    |^\W*((ok|pronto)\W+)?salvo\W*$
  forgotten: |
    \b(já|pronto,?)\s+esqueci\b|\b(apaguei|removi|excluí)\b.{0,60}\b(memória|lembrança)s?\b|\b(foi|está)\s+esquecid[oa]\b
  created: |
    \b(criei|configurei|agendei|adicionei|programei|defini)\b.{0,60}\b(automação|lembrete|timer|temporizador|alarme|rotina|cena|script|meta|evento|lista\s+de\s+compras)\b
    |\b(automação|lembrete|timer|rotina|meta)\s+(foi\s+)?(criad|agendad|configurad|adicionad)[oa]\b
    |^\W*(\w+,\s+)?(alarme|lembrete|timer)\s+(definid|programad)o\b|\bvou\s+(te\s+lembrar|lembrar\s+você)\b
  operated: |
    ^\W*((ok|pronto|certo|claro|feito)\W+)?(eu\s+)?(já\s+)?((liguei|desliguei|acendi|tranquei|destranquei|abri|fechei)\s+[oa]s?\s|apaguei\s+as?\s+(luz|lâmpada)
    |\b(ajustei|aumentei|diminuí|abaixei)\s+[oa]\s+(termostato|temperatura|ar|brilho|volume)\b)
taking_note: '^\W*((ok|certo)\W+)?anotado\b(\W*$|,)|\bvou\s+(ter|manter)\s+isso\s+em\s+mente\b'
nothing_new: '^\W*(obrigad[oa]|valeu|ótimo|ok|(lembre(-se)?|não\s+esqueça)(\s+disso)?)\W*$'
success: |
  ^\W*(feito|pronto|ok|certo|claro)\b|\b(está|estão|foi|foram)\s+(ligad|desligad|aces|apagad|abert|fechad|trancad)[oa]s?\b|\bcom\s+sucesso\b|\bagora\s+vai\b
admission: '\bnão\s+(consegui|consigo|pude|posso|foi\s+possível|deu\s+certo|encontrei)\b|\bfalhou\b'
denial: '\b(não(?!\s+se\s+preocupe)|nunca|(?<!de\s)nada|nenhuma?|verifique|confira|certifique)\b|\b(como|o\s+que)\s+(eu\s+)?(já\s+)?\w+ei\b'
condition: '\b(se\s+você\s+(me\s+)?(disser|pedir|contar)|se\s+(você\s+)?(quiser|preferir)|quer\s+que)\b'
earlier: '\b((?<!minutos\s)(?<!hora\s)antes(?!\s+d[aeo]s?\b)|ontem|mais\s+cedo|semana\s+passada|anteriormente|atrás)\b'
outcome: '\b(agora\s+(está|estão)|foi|foram)\s+(ligad|desligad|aces|apagad|abert|fechad|trancad)[oa]s?\b'
asking_back: '\b(você|quem)\s+(já\s+)?(\w+ou|\w+eu|\w+iu|fez)\b|\bcomo\s+você\s+sabe\b'
