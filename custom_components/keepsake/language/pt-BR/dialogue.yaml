too_long: "Isso é longo demais para mim. Use menos de 16.000 caracteres."
no_answer: "Não consigo falar com o assistente agora. Ainda posso guardar, lembrar e esquecer coisas para você."
excuses:
  secret: "Não vou guardar isso, porque parece uma senha ou um código. Minha memória fica em arquivos comuns; o lugar seguro é um gerenciador de senhas."
  unknown_memory: "Essa lembrança não existe mais."
  already_replaced: "Essa lembrança já foi substituída."
  disk_full: "Não consegui salvar, porque o disco está cheio."
  read_only: "Não consegui salvar, porque o disco é somente leitura."
  other: "Não consegui fazer isso. Veja o motivo em Configurações → Reparos no Home Assistant."
