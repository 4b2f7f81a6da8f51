small_words: [o, a, os, as, um, uma, meu, minha, nosso, nossa, de, do, da, dos, das, para, pra, em, "no", na, e, sobre, aquele, novamente, lembrete]
repeat_words: [cada, todo, toda, uma vez, mente, " em "]
home_words: [casa]
kin:
  - [pai, papai, painho, father, dad]
  - [mãe, mamãe, mainha, mother, mum, mom]
  - [esposa, mulher, wife]
  - [marido, esposo, husband]
  - [namorada]
  - [namorado]
  - [filho, son]
  - [filha, daughter]
  - [irmão, brother]
  - [irmã, sister]
  # Without their accents, these two are one word.
  - [vovô, vovó, avô, avó, vô, vó]
kin_facts:
  anyones: ["{kin} é {name}", "o {kin} é o {name}", "a {kin} é a {name}", "o {kin} é {name}", "a {kin} é {name}", "{name} é o {kin}", "{name} é a {kin}", "o {name} é o {kin}", "a {name} é a {kin}", "o {kin} se chama {name}", "a {kin} se chama {name}"]
  own: ["{name} é meu {kin}", "{name} é minha {kin}", "o {name} é meu {kin}", "a {name} é minha {kin}", "meu {kin} é {name}", "meu {kin} é o {name}", "minha {kin} é {name}", "minha {kin} é a {name}", "meu {kin} se chama {name}", "minha {kin} se chama {name}"]
own_states:
  finished: [concluído, concluída, finalizado, finalizada, terminado, terminada, pronto, pronta, parado, parada, desligado, desligada]
  started: [lavando, secando, funcionando, ligado, ligada]
  charged: [carregado, carregada]
