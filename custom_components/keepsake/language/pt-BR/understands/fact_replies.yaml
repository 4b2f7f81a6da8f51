sentences:
  name:
    - "[oi] ([eu] sou [eu]|[aqui] é|aqui quem fala é|meu nome é|me chamo) [o|a] {name}"
    - "(o|a) {name}"
