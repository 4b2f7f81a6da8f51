sentences:
  list:
    - "[<please>] (liste|lista|listar|mostre|mostra|mostrar) os (alertas|avisos|itens) silenciados"
    - "o que (está|esta|foi) silenciado"
    - "o que (eu silenciei|você silenciou)"
    - "quais (alertas|avisos) estão silenciados"
  that:
    - "[<please>] (pare|para|parar) de [me|nos] (avisar|falar|alertar) (sobre isso|disso) [<thanks>]"
  unmute:
    - "[<please>] (volte|volta|voltar) a [me|nos] (avisar|falar|alertar) (sobre|da|do|das|dos|de) {text} [<thanks>]"
    - "[<please>] [me] (avise|avisa) (sobre|da|do|das|dos) {text} (de novo|novamente)"
    - "[<please>] (reative|reativar) [os] (alertas|avisos) (sobre|da|do|das|dos|de) {text}"
    - "[<please>] (reative|reativar) todos os (alertas|avisos)"
  snooze:
    - "[<please>] ((pare|para|parar) de [me|nos] (avisar|falar|alertar)|não [me|nos] (avise|fale|alerte)) (sobre|da|do|das|dos|de) {text} (hoje|por hoje|por um dia|até amanhã)"
  mute:
    - "[<please>] (pare|para|parar) de [me|nos] (avisar|falar|alertar|notificar) (sobre|da|do|das|dos|de) {text} [<thanks>]"
    - "[<please>] não [me|nos] (avise|fale|alerte|notifique) [mais] (sobre|da|do|das|dos|de) {text} [<thanks>]"
    - "[<please>] (silencie|silenciar) [os] (alertas|avisos) (sobre|da|do|das|dos|de) {text}"
fillers: [o, a, os, as, de, da, do, meu, minha, nosso, nossa, sensor, contato, estado]
everything: [tudo]
topics:
  update: [atualizações]
  low_battery: [baterias, baterias fracas, pilhas]
  error: [erros]
  unusual_hour: [atividade incomum, horários incomuns]
