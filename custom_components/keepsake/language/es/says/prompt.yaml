vital_cut:
  one: "1 dato vital no cabe en el prompt y solo se encuentra con una búsqueda."
  other: "{count} datos vitales no caben en el prompt y solo se encuentran con una búsqueda."
window_remedy: "La ventana de contexto del agente le deja {tokens} tokens a Keepsake. Amplíala en las opciones del agente o en su servidor, o expón menos entidades."
