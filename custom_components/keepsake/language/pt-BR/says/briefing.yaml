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
guests: "Vou guardar o resumo enquanto houver visitas em casa."
