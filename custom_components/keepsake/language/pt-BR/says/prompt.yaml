vital_cut:
  one: "1 fato vital não cabe no prompt, e só uma busca o encontra."
  other: "{count} fatos vitais não cabem no prompt, e só uma busca os encontra."
window_remedy: "A janela de contexto do agente deixa {tokens} tokens para o Keepsake. Aumente-a nas opções do agente ou no servidor dele, ou exponha menos entidades."
