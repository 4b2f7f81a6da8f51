follow_up: '^(e|mas)\b|\b(d?el[ea]s?|n?isso|disso|lá)\b|\bcomo\s+você\s+sabe\b'
activities: [beber, tomar, comer, jogar, ouvir]
light_words: >-
  gosto gosta adoro adora amo ama prefiro prefere curto curte odeio odeia detesto detesta fã favorito sempre nunca
  sou tenho tem quero quer usuário morador graus obrigado obrigada valeu legal ótimo
favourite: [favorito, favorita, preferido, preferida]
patterns:
  one_off: '\b(hoje(?!\s+em\s+dia)|quero\b.{0,40}\bagora|com\s+vontade|amanhã|(esta|essa|nesta)\s+(noite|tarde|manhã)|(desta|dessa|só\s+esta|só\s+essa)\s+vez|por\s+(enquanto|agora|ora)|neste\s+momento|só\s+agora)\b'
  lasting: '\b(sempre|nunca|geralmente|normalmente|tod[oa]s?\s+([oa]s\s+)?(dia|noite|vez|manhã)s?|a\s+partir\s+de|em\s+diante|costumo|descobri|alérgic[oa])\b'
  order: '^(por\s+favor\s+)?(deix[ae]|coloque|coloca|ponha|bota|escreva|mostre|toque)\b'
  standing: '^\W*(por\s+favor\W+)?(sempre|nunca|a\s+partir\s+de\s+(agora|hoje)|de\s+agora\s+em\s+diante)\b'
  aside: '\b(?:(?<!\bé\s)(?<=\w\s)porque|já\s+que|sabia\s+que)\s+((?:eu|meu|minha|sou|estou|tenho|gosto)\b[^?!,]*)'
  not_asked: '^o\s+que\s+eu\s.*\b(é|são)\b[^?]*$'
  stating: '\b(gosto|gostamos|prefiro|preferimos|adoro|odeio|detesto)\b'
  supposing: '^\W*e\s+se\b|\b(e\s+se\s+eu|quem\s+me\s+dera|imagin[ae]|suponha|finja|hipoteticamente|se\s+eu\s+(fosse|tivesse)|brincadeira)\b'
  qualifier: '\b(gostava|costumava|esposa|marido|mãe|pai|filh[oa]|irmão?|av[óô]|ti[oa]|amig[oa]|namorad[oa]|vizinh[oa]|chefe|cachorr[oa]|gat[oa])s?\b'
  personal: '\b(eu|me|mim|meus?|minhas?|sou|estou|tenho|gosto|prefiro|adoro|odeio|quero)\b'
  negation: '\b(não|nunca|nem|odeio|odeia|detesto|detesta|evito|evita)\b'
  asking: '^\W*((e|mas|ei|oi|então)\W+)*(quem|qual|quais|o\s+que|que|quando(?!\s+(eu|a\s+gente|era)\b)|onde|aonde|cadê|como(?!\s+(eu|muito)\b)|por\s+que|quant[oa]s?|será\s+que|você\s+(sabe|pode)|me\s+(diz|diga|fala))\b'
  long_question: '(\S+\s+){14}'
  courtesy: |
    ^\W*((sim|não|ok|tá|ta|bom|boa|bem|tudo|certo|claro|beleza|legal|ótimo|perfeito|valeu|muito|obrigad[oa]|por\s+favor|oi|olá|ei|tchau|dia|tarde|noite|hum+|ah|então|e|isso|pode|ser|entendi|talvez|deixa|keepsake)\b\W*)*$
  imperative: '^\W*((ok|ei|agora|e)\W+)*(me\s+)?((des)?lig(a|ue)|acend[ae]|apag(a|ue)|abr[ae]|fech[ae]|coloca|coloque|põe|bota|mud[ae]|troca|troque|toca|toque|aument[ae]|abaix[ae]|adicion[ae]|mand[ae]|mostr[ae]|sugir[ae]|faz|faça|ajud[ae]|cancel[ae]|passa)\b'
