title: Lembrete
briefing: Lembretes
someone: alguém
set:
  reminder:
    you: "Vou lembrar você {when}: {text}."
    everyone: "Vou lembrar todos {when}: {text}."
    other: "Vou lembrar {name} {when}: {text}."
  message:
    you: "Vou avisar você {when}: {text}."
    everyone: "Vou avisar todos {when}: {text}."
    other: "Vou avisar {name} {when}: {text}."
  counts_from_last: "O prazo conta a partir da última vez, então me diga quando fizer de novo."
  already_so: "Isso já é assim agora, então fica para a próxima vez."
  state_unknown: "O Home Assistant não tem notícias de {name} no momento, e o aviso só pode vir quando tiver."
where:
  here: "Vou falar aqui."
  here_or_phone: "Vou falar aqui, ou enviar para você se estiver fora."
  targets: "Vai chegar em {targets}."
  notifications: "notificações do Home Assistant"
  nowhere: "Nenhum celular ou chat está vinculado a {name}, então só posso avisar que há algo esperando e guardá-lo no painel do Keepsake."
when:
  now: agora mesmo
  over: já vencido
  arrive_home: {you: quando você chegar em casa, other: "quando {name} chegar em casa"}
  leave_home: {you: quando você sair de casa, other: "quando {name} sair de casa"}
  arrive: {you: "quando você chegar em {place}", other: "quando {name} chegar em {place}"}
  leave: {you: "quando você sair de {place}", other: "quando {name} sair de {place}"}
  state: "quando {name} estiver {state}"
  not_before: "{when}, mas não antes de {start}"
  device:
    "on": "quando {name} ligar"
    "off": "quando {name} desligar"
    open: "quando {name} abrir"
    closed: "quando {name} fechar"
    locked: "quando {name} trancar"
    unlocked: "quando {name} destrancar"
    started: "quando {name} começar"
    finished: "quando {name} terminar"
    charged: "quando {name} terminar de carregar"
delivered:
  reminder: {plain: "Lembrete: {text}", from: "Lembrete de {sender}: {text}"}
  message: {plain: "Recado: {text}", from: "Recado de {sender}: {text}"}
  again: "Está na hora de novo: {text}. A última vez foi {day}."
  for: "Para {name}. {said}"
  late: "Está atrasado: era para {time}."
  missed: "Está atrasado: aconteceu enquanto o Home Assistant estava desligado."
  removed: "O que este lembrete esperava foi removido do Home Assistant."
  notice: "Há algo esperando por {name}. Abra o Keepsake ou pergunte “tem recado para mim?”."
buttons:
  done: Feito
  snooze: Adiar
  finished: "Feito."
  snoozed: "Ele volta {when}."
  gone: "Este lembrete já terminou."
  not_yours: "Este lembrete é de outra pessoa."
line:
  own: "{text}, {when}"
  other: "{text}, para {name}, {when}"
  more: "e mais {count}"
  separator: "; "
list: {one: "Há um lembrete: {reminders}.", other: "Há {count} lembretes: {reminders}."}
none: "Não há lembretes."
none_such: "Não encontrei esse lembrete."
cancelled: "Cancelei {text}."
cancelled_all: "Cancelei {count} lembretes."
moved: "{text} agora vem {when}."
done:
  once: "Marquei {text} como feito."
  repeat: "Marquei {text} como feito. O próximo lembrete é {when}."
dropped: "Tudo bem, não criei o lembrete."
messages:
  none: "Não há recados."
  more: "Pergunte de novo para ouvir mais {count}."
  only_shared: "Outras pessoas podem ouvir aqui, então peça os particulares pelo seu celular ou chat."
ask:
  who: "Quem é “{name}”: {names}?"
  speaker: "Quem está falando: {names}?"
  which: "Há {reminders}. Qual deles?"
  cancel_all: "Devo cancelar todos os {count} lembretes?"
  share: "Isso parece particular, mas não sei quem está falando, então todos em casa poderiam ver e ouvir. Devo criar mesmo assim?"
  forget: "Tenho o lembrete {text}. Devo esquecê-lo de vez?"
refused:
  unknown_device: "Não vejo nenhum dispositivo chamado “{name}”. Ele precisa estar exposto ao Assist."
  ambiguous_entity: "Mais de um dispositivo se chama “{name}”, então não posso esperar por isso."
  reminder_unwatchable: "“{name}” não informa isso, então não posso esperar por isso."
  unknown_place: "Não sei onde fica “{name}”. Precisa ser uma zona do Home Assistant."
  reminder_nobody: "O Home Assistant ainda não tem pessoas, então não sei quem é."
  reminder_secret: "Não criei o lembrete, porque ele parece conter uma senha ou um código. Diga de novo sem isso."
  reminder_clock: "Não criei o lembrete, porque o relógio do Home Assistant parece errado. Veja Configurações → Reparos."
  reminder_passed: "Esse horário já passou, então não criei o lembrete."
  reminder_never: "Essa repetição nunca aconteceria, então não criei o lembrete."
  reminders_too_fast: "Não é possível criar mais de {limit} lembretes por hora. Tente mais tarde."
  too_many_reminders: "Não há espaço para mais de {limit} lembretes. Cancele alguns primeiro."
  too_long: "Um lembrete pode ter no máximo {limit} caracteres."
  unknown_reminder: "Esse lembrete não existe mais."
kin_fact: "{kin} é {name}"
