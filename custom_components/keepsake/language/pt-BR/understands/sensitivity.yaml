self: "eu"
lists:
  kin: |
    mãe|mamãe|pai|papai|pais|esposa|mulher|marido|filh[oa]s?|bebê|crianças?|irmão?s?|avós?|vovó|vó|ti[oa]|prim[oa]|sobrinh[oa]|net[oa]|sogr[oa]
    |namorad[oa]|amig[oa]|vizinh[oa]|chefe|família|cachorr[oa]|gat[oa]
  others: (mais\s+)?ninguém|todo\s+mundo|([oa]s?\s+)?((meus?|minhas?)\s+)?\w+
  to: a|ao|aos|para|pra|pras|pro|pros|com|perto\s+d[oae]s?|na\s+frente\s+d[oae]s?
  negation: não|nunca|ninguém|nem|sem|jamais|nada|evit[ae]
  telling: |
    cont(a|e|ar|ei|em|ou)|fal(a|e|ar|ei)|dig[ao]|diz|dizer|coment\w+|mencion\w+|compartilh\w+|espalh\w+|revel\w+|divulg\w+|repass\w+|mostr[ae]r?|avis[ae]r?
    |sab(e|em|er|endo)|saibam?|soubesse|descobr\w+|descubr\w+|desconfi\w+|suspeit\w+|sonh[ae]r?|ouvir|ouça|imagina|ideia|vaz[ae]r|escapar|palavra|pio|abr[ae]\s+(a\s+boca|o\s+bico)
  hidden: (em\s+|um\s+|nosso\s+|como\s+)?(segred(o|inho)|sigilo(so)?|privad[oa]|particular|confidencial|pessoal|secret[oa])|<between_us>|(só\s+)?(pra|para|com)\s+(você|vc|ti|si)|só\s+(pra|para)\s+mim
  between_us: ((só|cá|aqui)\s+)?entre\s+(nós(\s+dois)?|a\s+gente|(eu|mim)\s+e\s+você|você\s+e\s+eu)
  glue: e|mas|ah|oh|ok|tá|viu|hein|né|só|então|aliás|olha|ainda|por\s+favor|por\s+enquanto|obrigad[oa]|na\s+verdade|porque|que|pode|beleza
  health: |
    saúde|médic[oa]s?|medica\w+|remédios?|comprimidos?|pílulas?|doses?|\d+\s?mg|diagn\w+|sintomas?|doen\w+|transtorno|síndrome|dor|dores|dói|infec\w+|caroço|nódulo|tumor
    |câncer|químio\w*|biópsia|exames?|ressonância|ultrassom|tomografia|mamografia|cirurgia|opera(r|ção|d[oa])|hospital|clínica|consulta|dentista|tratamento|\w*terap\w+|psi[cq]\w+
    |sangue|pressão|colesterol|glicose|grávida|gravidez|engravid\w+|aborto|fertil\w+|menstrua\w+|menopausa|anticoncepcional|al[eé]rg\w+|intoleran\w+|asma\w*|\w*diab[eé]t\w+
    |epilep\w+|celíac[oa]|enxaquecas?|insônia|hiv|dst|covid|hérnia|\w*depress\w+|deprimid[oa]|ansi\w+|pânico|tdah|autis\w+|bipolar|vício|viciad[oa]|alcoól\w+|sóbri[oa]|fum(o|ar|ando)
    |insulina|antibiótico|inje[çt]\w+|vacina\w*|hormônio|peso|engord\w+|emagre\w+|dieta|coração|cardíac[oa]|rim|rins|fígado|tireoide|próstata|joelho|coluna|hiperten\w+
    |(?!limite|convite)\w{3,}(ite|ose|emia|ectomia|oscopia|ologista|patia|algia|statina|pril|olol|azol|cilina|oxetina|tralina|pam|formina|artana)
  money: |
    dinheiro|grana|salário|renda|ganh(o|ei|a)|pag(o|uei|ar|amento)|bônus|aumento|devo|devendo|deve|dívidas?|endividad[oa]|empréstimo|emprestado|financ\w+|crédito|cartão|fatura|banco
    |poupança|economi\w+|aposentadoria|invest\w+|ações|bitcoin|cripto\w*|herança|herdei|imposto|aluguel|gast(o|ei)|apost\w+|loteria|reais|saldo|cheque\s+especial|nome\s+(está\s+|tá\s+)?sujo
    |no\s+vermelho|demi[ts]\w+|entrevista|emprego|multa\w*|mil
  intimate: divórcio|divorciar|separar|amante|em\s+casamento|noivado|aliança|gay|lésbica|advogad[oa]|menti|traí|cpf|rg|número\s+d[oa]\s+((meu|minha)\s+)?(passaporte|identidade|cnh)
  occasion: aniversário|natal|dia\s+d[oa]s\s+\w+|bodas|formatura|casamento
  activity: |
    que|de|[oa]s?|uma?|dois|duas|três|\d+|meu|minha|aulas?|reunião|treino|ioga|yoga|academia|futebol|inglês|natação|ensaio|plantão|folga|café|chá|leite|banho|água|suco|filhos|visita
  chore: |
    (mud|coloqu|guard|deix|bot|lev|troqu|troc|consert|arrum|limp|lav|regu|estacion|instal|pint|plant|tranqu|lig|deslig|carreg|cozinh|emprest|pendur|abastec|aliment|remarqu|trabalh|us|cheg|vôl|hóqu)u?(ei|ando)\b
patterns:
  harmless: |
    \b(estrada|rua|escola|aula|professora?|vaga|praia)\s+(é\s+)?(particular|privada)\b|\b(ingrediente|receita)\s+secret[oa]\b|\bsegredo\s+d[oa]\b|\b(eu\s+)?não\s+sei\b
    |\b(gat|cachorr)[oa]\s+(\w+\s+){0,2}esconde\b|\bpapel\s+de\s+presente\b|\bfoi\s+(um\s+)?presente\s+d\w+|\bnão\s+(se\s+)?esque\w+|\b[an]?a\s+privada\b|\b(a|na|da)\s+conta\s+de\b|\bpanela\s+de\s+pressão\b|\bnão\s+sabe\s+(?!(diss|de|d[oa]|que|ainda|nada))\w+[aei]r\b
  aside: |
    \b(mantenha|mantém|manter|guard[ae]r?|deix[ae]r?|marc?(a|que)|fica|fique|salv[ae])\s+((isso|isto)\s+)?<hidden>\b
    |\b(não|nunca|nem)\s+(vai\s+|vá\s+|pode\s+|é\s+(pra|para)\s+)?(cont(a|e|ar)|fal(a|e|ar)|diga|diz|coment(a|e|ar)|mencion[ae]|compartilh[ae]|espalh[ae]|revel[ae])
      ((\s+(isso|isto|nada))?\s+<to>\s+<others>|\s+(isso|isto|nada)|(?=\W*$))(\s+não)?\b
    |\b((isso|isto)\s+)?é\s+(um\s+|uma\s+)?(segredo|confidencial|sigiloso|surpresa(?!\s+p))\b|(\b(isso|isto)\s+|(?<=[,.;]\s))é\s+(privado|particular|pessoal)\b
    |(?<!\bé\s)\b((isso\s+)?(fica\s+)?<between_us>|(só|apenas)\s+(para|pra)\s+mim|em\s+(particular|segredo|sigilo|privado))\b
    |\b(isso\s+fica\s+<between_us>|bico\s+(calado|fechado)|boca\s+(fechada|de\s+siri)|nem\s+um\s+pio|psiu|(isso\s+)?(morre|não\s+sai\s+d)\s?aqui)\b
  unaware: |
    \bninguém\s+(mais\s+)?((pode|deve|precisa)\s+(saber|descobrir)|sabe)(\s+disso)?\b
    |\b([oa]s?\s+)?((meu|minha)\s+)?\w+\s+(ainda\s+)?não\s+((pode|deve|precisa)m?\s+(saber|descobrir|desconfiar|ficar\s+sabendo)|sabem?)(\s+disso)?\b
    |\bnão\s+quero\s+que\s+<others>\s+(saibam?|descubram?)\b
  secrecy: |
    \b(segred\w+|secret(o|a|amente)|sigil\w+|surpre\w+|privad[oa]|privacidade|particular|confiden\w+|discri?e?[tç]\w+|vergonha|presentes?|presentinho|presentear|lembrancinha|escond\w+
      |na\s+(surdina|moita|miúda|encolha)|abafa|só\s+(eu|você|nós|a\s+gente)|se\s+(\w+\s+){1,2}perguntar|fi[cq]\w+\s+(quiet|calad)[oa]|é\s+pessoal|assunto\s+meu|coisa\s+minha|sete\s+chaves|<between_us>)\b
    |\b<negation>\s+(\w+\s+){0,6}?<telling>\b|\bda\s+conta\s+de\s+ninguém\b
    |\b(compr\w+|encomend\w+|reserv\w+|vou\s+dar|planej\w+|organiz\w+)\b.{0,60}\b(de|para|pra|pro|no)\s+(\w+\s+){0,2}<occasion>\b
  instruction: |
    \b(mantenha|mantém|deix[ae]|marque|trate)\s+(isso|isto)\b
    |([,.;:(–—]\s*|\b(mas|por\s+favor)\s+)(não|nunca)\s+
      (?!(mex|us|for[çc]|abr|fech|lig|deslig|coloq|coloc|lav|com[ae]\b|beb|estacion|tranq|tranc|reg[au]|compr|jog|apert|gost|tem|é\b|está|funcion|precis|n?[oa]s?\b|em\b|\d))\w
  own_news: |
    \b(?!<chore>)(\w{3,}ei|perdi|bati|vendi|comi|bebi|conheci|decidi|escolhi|consegui|dormi|menti)\b
    |\b(estou|tô|ando)\s+(?!<chore>)(\w+ndo|apaixonad[oa]|triste)\b|\b(pretendo|vou\s+(pedir|sair|largar|dar|fazer\s+uma))\b
  gift: \b(colar|anel|aliança|brincos?|pulseira|joias?|relógio|perfume|flores|bombons|ingressos?|bolsa)\s+(\w+\s+){0,2}(pro|pra|para\s+[oa])\s+(?!\w+r\b)\w
  first_person: |
    \b(eu|meus?|minhas?|mim|me|sou|estou|tô|tenho|tive|fui|fiz|faço|vou|tomo|uso|sofro|devo|ganho|recebo|pago|gasto|peso|sinto|ando|preciso|perdi|recebi|descobri|pedi|fumo|\w{3,}ei)\b
  someone_else: \b(meus?|minhas?)\s+<kin>\b|\b(eu\s+)?(acho|quero)\s+que\b|\b(eu\s+)?(guardei|coloquei|deixei|mudei)(?=\s+[oa]s?\s+(?!meu|minha))|\b(para|pra)\s+mim\b
  own_matter: \b(<health>|<money>|<intimate>)\b|[$€]\s?\d
  own_state: |
    \b(tenho|tomo|(estou|tô)\s+(com|tomando)|(comecei\s+a|parei\s+de)\s+tomar|eu\s+(tem|toma))\s+(?!<activity>\b|_)[a-z]|\bsofro\b
    |\b(comprei|encomendei|reservei|vou\s+dar)\b.{0,50}\b(para|pra|pro)\s+([oa]\s+)?(_|el[ea]\b|<kin>\b|(?-i:[A-Z]))
  pointing_back: \b(d?isso|isto|aquilo|o\s+que\s+eu)\b|^\W*(\w+\W+){0,5}\w*$
  last_aside: (^\W{0,6}|[\s,.;:!(–—-]{1,6})(<glue>\b[\s,]*){0,4}(<aside>|<unaware>)([\s,]+<glue>\b){0,4}\W*$
  first_aside: ^\W*(<glue>\b[\s,]*){0,4}<aside>(\W+(mas|que)\s+|\s*[,.;:–—]\s*|\s+(?=eu\b))
  inner_aside: \s?[,(–—]\s?(<glue>\s+){0,2}<aside>\s*[,)–—]\s*
