done: "Feito."
looked: "Eu consultei, mas o assistente não disse nada a respeito."
unsure: "O assistente parou enquanto cuidava disso, então não sei dizer se aconteceu."
nothing_done: "O assistente não conseguiu usar as ferramentas, então nada foi feito."
partly_done: "O assistente fez uma parte e não conseguiu fazer o resto."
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
  reminded: "Só para esclarecer: não criei nenhum lembrete. Diga “me lembre de … às …” e eu crio."
  changed: "Só para esclarecer: não alterei nada."
log:
  tool: "A ferramenta {tool} falhou: {failure}"
  agent: "{agent} não respondeu: {failure}"
  failures:
    argument: um argumento inválido
    permission: falta de permissão
    environment: um erro do lado de lá
    network: um problema de rede
    result: um resultado inutilizável
