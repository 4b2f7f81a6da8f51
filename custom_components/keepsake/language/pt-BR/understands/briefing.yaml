all_clear: |
  \btudo\s((está|esta|estava|segue|parece|correu|continua|funcionando|correndo|em\scasa|por\saqui)\s)*(bem|cert(o|inho)|ok|tranquilo|calmo|normal(mente)?|em\s(ordem|paz|dia)|sob\scontrole)\b
  |\bnada\s((de|está)\s)?(errado|anormal|pendente|urgente|(a|para)\s(relatar|fazer|se\spreocupar)|(que\s)?(precis[ae]|exi[gj][ae]|requer))
  |\b(nenhuma?|sem|não\s(há|houve))\s(problemas?|pendências?|alertas?|falhas?)\b
sentences:
  morning:
    - "[<please>] [[me] (dê|de|dá|da|dar|diga|diz|dizer|leia|lê|ler|passe|passa|passar|mostre|mostra|faça|faz)|dê-me|[eu] quero [ouvir]|qual [é]] [o|um] [meu|nosso] (resumo|briefing) (da manhã|matinal) [<thanks>]"
    - "[<please>] como (vai ser|será|está) [o] meu dia [hoje] [<thanks>]"
  evening:
    - "[<please>] [[me] (dê|de|dá|da|dar|diga|diz|dizer|leia|lê|ler|passe|passa|passar|mostre|mostra|faça|faz)|dê-me|[eu] quero [ouvir]|qual [é]] [o|um] [meu|nosso] (resumo|briefing) (da noite|noturno) [<thanks>]"
    - "[<please>] como (vai ser|será|está) [o] meu dia amanhã [<thanks>]"
  now:
    - "[<please>] [[me] (dê|de|dá|da|dar|diga|diz|dizer|leia|lê|ler|passe|passa|passar|mostre|mostra|faça|faz)|dê-me|[eu] quero [ouvir]|qual [é]] [o|um] ((meu|nosso) resumo|[meu|nosso] (briefing|(resumo|briefing) (do dia|diário|de hoje))) [<thanks>]"
