files:
  well: "Todos os arquivos de memória podem ser lidos e gravados."
  broken: "{problems}"
  remedy: "Configurações → Reparos indica cada arquivo e linha, e diz o que fazer."
disk:
  well: "Há {free} MB livres."
  low: "Há só {free} MB livres."
  remedy: "Libere espaço em Configurações → Sistema → Armazenamento."
assist:
  well: "Um assistente de voz fala com o Keepsake."
  unused: "Nenhum assistente de voz fala com o Keepsake."
  remedy: "Em Configurações → Assistentes de voz, escolha o Keepsake como agente de conversa."
agent:
  well: "{name} está disponível."
  away: "{name} não existe ou está indisponível."
  remedy: "Verifique a integração do agente ou reconfigure o Keepsake com outro agente."
model:
  well: "Chamadas em segundo plano hoje: {count}."
  none: "Nenhum modelo trabalha em segundo plano, então os resumos usam o texto padrão."
  failing: "O modelo não deu uma resposta utilizável da última vez."
  remedy: "Verifique se o modelo está em execução ou reconfigure o Keepsake com uma entidade de tarefa de IA."
delivery:
  well: "Nenhuma mensagem está esperando."
  away: "Inexistente ou indisponível: {names}."
  waiting: "Mensagens esperando envio: {count}."
  remedy: "Verifique o bot do Telegram ou a integração de notificação, ou reconfigure para onde vão as mensagens."
  test: "Este é um teste do Keepsake. Os resumos e alertas chegarão aqui."
