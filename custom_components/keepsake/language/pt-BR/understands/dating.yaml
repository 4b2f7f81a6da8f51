patterns:
  relative: |
    \b(depois\sde\samanh[ãa]|anteontem|amanh[ãa]|ontem|hoje(?!\sem\sdia)
    |(n?[ao]\s)?(pr[óo]xim[ao]|n?es[st][ae])\s((segunda|ter[çc]a|quarta|quinta|sexta)(-feira)?|s[áa]bado|domingo|fim\sde\ssemana|semana|m[êe]s)
    |(n?[ao]\s)?((segunda|ter[çc]a|quarta|quinta|sexta)(-feira)?|s[áa]bado|domingo|semana|m[êe]s)\s(que\svem|passad[ao])
    |daqui\sa\s(\d+|uma?|dois|duas|tr[êe]s|quatro|cinco|dez|quinze)\s(dias?|semanas?))\b
  named: |
    \b(?!.*\b20\d\d\b)((no\s)?(dia\s)?\d\d?\sde\s(jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez)\w+
    |(n[ao]\s)?((segunda|ter[çc]a|quarta|quinta|sexta)(-feira)?|s[áa]bado|domingo)(?!\s(gaveta|prateleira|porta|via|dose)))\b
  event: '\b(vai|vão|vou|vamos)\s\w+[aei]r\b|\bvir[áa]\b|\b(consulta|voo|festa|entrevista|show|prova|exame|cirurgia|marcad[ao]|agendad[ao])\b'
  timed: '\b[àa]s\s(\d|duas|tr[êe]s|quatro|cinco|seis|sete|oito|nove|dez|onze)|\b(vem|chega|[àa]\s(tarde|noite))\b'
  routine: '\b(tod[ao]s?\s(dia|semana|m[êe]s|segunda|ter[çc]a|quarta|quinta|sexta|s[áa]bado|domingo|[ao]s\s)|sempre)(?!.*\b(amanh[ãa]|hoje)\b)'
  yearly: '\b(anivers[áa]rio|nasceu|faz\s\w*\s?anos)\b'
  lasting: '\b(a\spartir|desde|come[çc]a|tod[ao]s?|sempre|agora|muda|vence|renova|expira|al[ée]rgic[ao])\b'
  past: '\b(ontem|anteontem|passad[ao]|foi|fui|era|estava|veio|fez|fiz|pus|\w{3,}(ei|ou|eu|iu|aram))\b(?!.*\b(amanh[ãa]|que\svem)\b)'
  led: '\b(at[ée]|de|desde|para|pra)\s$'
