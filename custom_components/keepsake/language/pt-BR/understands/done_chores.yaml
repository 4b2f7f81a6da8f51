verbs: |
  \b((troqu|sequ|lubrifiqu|verifiqu|chequ|regu|carregu|recarregu)ei|(troc|sec|lubrific|verific|chec|reg|carreg|recarreg)amos
  |(limp|lav|aspir|esvazi|descongel|desinfet|adub|cort|pod|apar|plant|replant|aliment|revis|calibr|afi|test|consert|arrum|pint|instal|renov|vacin|dedetiz)(ei|amos)
  |(varr|ench|abastec|desentup)(i|emos|imos)|substitu(í|i|ímos)|(dei|demos)\s(banho|comida|ração|vermífugo)|(tirei|tiramos)(?=\so\slixo)|(fiz|fizemos)(?=\s(a\s)?(faxina|revisão|limpeza|manutenção))
  |(?<=\bde\s)(trocar|limpar|lavar|regar|aspirar|esvaziar|cortar|podar|alimentar|consertar|encher|varrer|substituir|testar|adubar))\b
before: '^((eu|nós)\s)?((já|finalmente|também|acabei\sde|acabamos\sde)\s)*$'
after: '^\s(?!(isso|isto|ele|ela|tudo|de|para|pra|com|por)\b)\w'
other_talk: |
  [?,;:.]|\b(e|mas|porque|se|quando|ou|não|né|por|pelo|pela)\b
  |\b(ideia|planos?|assunto|cabelos?|dentes|rosto|mãos?|dedos?|e-?mails?|mensagens|temperatura|termostato|volume|canal|brilho|cor|modo|senha|código|nome|número|endereço)$
edges: '^((ei|ok|então|ah|olha)\W+)+|[\s.!]+$'
