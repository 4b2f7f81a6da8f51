title:
  evening: "Resumo do dia"
  morning: "Resumo da manhã"
quiet:
  evening: "Um dia tranquilo em casa: nenhuma novidade."
  morning: "Bom dia. Não há nada marcado nem vencendo hoje."
nothing: "Nada mais aconteceu hoje."
more: "e mais {count}"
headings:
  heads_up: "Fique de olho"
  to_do: "A fazer"
  dates: "Datas para lembrar"
  calendar: "Na agenda"
  weather: "Tempo"
  lists: "Nas suas listas"
  unread: "Faltou neste resumo"
  errors: "O que deu errado"
  events: "Pela casa"
  memories: "Novo na minha memória"
  open: "Ainda pendente"
event: "{text} ({time})"
changes: "{name}: {count} mudanças, a última para {state} às {time}"
repeated: {one: "{text}", other: "{text}, {count} vezes"}
overdue: {one: "{text} (venceu ontem)", other: "{text} (venceu há {count} dias)"}
due_today: "{text} (vence hoje)"
due_in: {one: "{text} (vence amanhã)", other: "{text} (vence em {count} dias)"}
spoken: {gap: " ", stop: ".", ends: [".", "!", "?", "…"]}
dates:
  today: "Hoje: {text}"
  tomorrow: "Amanhã: {text}"
  in_days: "Em {count} dias: {text}"
  month: "Em {month}: {text}"
all_clear: |
  \btudo\s((está|esta|estava|segue|parece|correu|continua|funcionando|correndo|em\scasa|por\saqui)\s)*(bem|cert(o|inho)|ok|tranquilo|calmo|normal(mente)?|em\s(ordem|paz|dia)|sob\scontrole)\b
  |\bnada\s((de|está)\s)?(errado|anormal|pendente|urgente|(a|para)\s(relatar|fazer|se\spreocupar)|(que\s)?(precis[ae]|exi[gj][ae]|requer))
  |\b(nenhuma?|sem|não\s(há|houve))\s(problemas?|pendências?|alertas?|falhas?)\b
guests: "Vou guardar o resumo enquanto houver visitas em casa."
sentences:
  morning:
    - "[<please>] [[me] (dê|de|dá|da|dar|diga|diz|dizer|leia|lê|ler|passe|passa|passar|mostre|mostra|faça|faz)|dê-me|[eu] quero [ouvir]|qual [é]] [o|um] [meu|nosso] (resumo|briefing) (da manhã|matinal) [<thanks>]"
    - "[<please>] como (vai ser|será|está) [o] meu dia [hoje] [<thanks>]"
  evening:
    - "[<please>] [[me] (dê|de|dá|da|dar|diga|diz|dizer|leia|lê|ler|passe|passa|passar|mostre|mostra|faça|faz)|dê-me|[eu] quero [ouvir]|qual [é]] [o|um] [meu|nosso] (resumo|briefing) (da noite|noturno) [<thanks>]"
    - "[<please>] como (vai ser|será|está) [o] meu dia amanhã [<thanks>]"
  now:
    - "[<please>] [[me] (dê|de|dá|da|dar|diga|diz|dizer|leia|lê|ler|passe|passa|passar|mostre|mostra|faça|faz)|dê-me|[eu] quero [ouvir]|qual [é]] [o|um] ((meu|nosso) resumo|[meu|nosso] (briefing|(resumo|briefing) (do dia|diário|de hoje))) [<thanks>]"
