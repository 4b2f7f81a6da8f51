title: "Resumo do dia"
opening: "Este foi o dia em casa."
quiet: "Um dia tranquilo em casa: nada a relatar e nada pendente."
nothing: "Nada aconteceu hoje e nada está pendente."
more: "e mais {count}"
headings:
  errors: "O que deu errado"
  events: "Pela casa"
  conversations: "Sobre o que conversamos"
  memories: "Novo na minha memória"
  open: "Ainda pendente"
event: "{text} ({time})"
changes: "{name}: {count} mudanças, a última para {state} às {time}"
repeated: {one: "{text}", other: "{text}, {count} vezes"}
conversations: {one: "Uma conversa", other: "{count} conversas"}
overdue: {one: "{text} (venceu ontem)", other: "{text} (venceu há {count} dias)"}
due_today: "{text} (vence hoje)"
due_in: {one: "{text} (vence amanhã)", other: "{text} (vence em {count} dias)"}
