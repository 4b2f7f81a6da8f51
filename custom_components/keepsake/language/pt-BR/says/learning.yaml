prompt:
  fits: "As diretrizes e a persona cabem no prompt."
  cut:
    one: "1 linha das diretrizes ou da persona não cabe no prompt e fica de fora."
    other: "{count} linhas das diretrizes ou da persona não cabem no prompt e ficam de fora."
  remedy: "Aumente o orçamento do prompt nas opções do Keepsake ou encurte guidelines.json e soul.json."
