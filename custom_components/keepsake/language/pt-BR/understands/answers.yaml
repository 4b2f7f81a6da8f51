sentences:
  agree:
    - "(sim|claro|isso|ok|pode|confirmo|confirmar|aprovo|aprovar|com certeza) [por favor|pode|sim|mesmo|obrigado|obrigada|pode (esquecer|apagar|fazer|guardar|trocar|contar)]"
  refuse:
    - "(não|nao|cancela|cancelar|cancele|deixa|deixa pra lá|recuso|melhor não|prefiro que não|agora não|de jeito nenhum) [obrigado|obrigada|precisa|quero]"
