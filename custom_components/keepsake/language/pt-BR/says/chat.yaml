help: "Escreva como se estivesse falando comigo. Experimente “Lembre que a chave reserva fica no galpão”."
commands:
  briefing: o dia até agora
  status: como a casa e eu estamos
  memories: as últimas lembranças, ou as de um assunto que você acrescentar
  goals: as metas em aberto
  help: esta lista
known: "Conheço você como {name}. O que você diz aqui é só seu."
unknown: "Ainda não sei quem você é. O que você diz aqui é privado desta conta do Telegram e passa a ser seu quando ela for vinculada. Um administrador pode vincular você em Configurações → Reparos no Home Assistant."
in_group: "Isto é um grupo, então só uso o que a casa toda pode saber."
problem: "Algo na casa precisa de atenção. Veja mais em /briefing."
no_problem: "Não sei de nada errado na casa."
agent: "As respostas vêm de {agent}."
agent_away: "{agent} está indisponível, mas ainda consigo lembrar, consultar e esquecer."
memories: {one: "1 lembrança", other: "{count} lembranças"}
goals: {one: "1 meta em aberto", other: "{count} metas em aberto"}
paused: "Estou em pausa, então não começo nada por conta própria."
repairs:
  one: "Há 1 pendência em Configurações → Reparos."
  other: "Há {count} pendências em Configurações → Reparos."
latest: "As últimas lembranças:"
found: "Eu lembro:"
no_memories: "Ainda não lembro de nada."
no_goals: "Não há metas em aberto."
due: "prazo {date}"
private: privada
inferred: dedução minha
too_many: "Ainda estou respondendo às suas mensagens anteriores, então pulei esta. Envie de novo daqui a pouco."
failed: "Algo deu errado e não consegui responder. Tente de novo."
interrupted: "O Home Assistant parou antes de eu responder à sua última mensagem. Se você pediu algo, confira se foi feito e, se não, envie de novo."
unknown_command: "Não conheço esse comando. /help lista os meus."
unreadable: "Só consigo ler textos e legendas e ouvir mensagens de voz."
voice:
  no_engine: "Ainda não consigo ouvir mensagens de voz. Um administrador pode escolher um serviço de fala para texto em Configurações → Assistentes de voz."
  too_long: "Essa mensagem de voz é longa demais para mim. Grave menos de {minutes} minutos."
  unclear: "Não consegui entender essa mensagem de voz. Tente de novo ou escreva."
late:
  question: "Você enviou isto em {when}, e só chegou a mim agora: “{text}”\n\nAinda quer?"
  go: "Sim, pode seguir"
  drop: "Não"
  going_ahead: "Vou seguir."
  dropped: "Certo, deixei de lado."
  expired: "Isso não está mais pendente. Envie de novo se ainda quiser."
  not_yours: "Só quem enviou pode responder a isso."
