answer: "Eu lembro: {facts}."
unknown: "Não sei. Se você me pedir para lembrar, eu guardo."
guests: "O modo visitas está ligado, então não vou ler lembranças aqui."
earlier: "Antes era {text}, de {since} até {until}."
earlier_that_day: "Antes era {text}, até {until}."
changed:
  household: "Quer que eu guarde isso para todos em casa, no lugar de {old}?"
  private: "Quer que eu guarde isso no lugar de {old}?"
shared_instead: "Pronto. Todos em casa podem me perguntar, e isso substitui {old}."
told: "Você me contou {text}, e só você pode me perguntar sobre isso."
who: "Quem está falando?"
labelled: "Certo. Anotei que foi {name} quem disse."
sentences:
  name:
    - "[oi] ([eu] sou [eu]|[aqui] é|aqui quem fala é|meu nome é|me chamo) [o|a] {name}"
    - "(o|a) {name}"
