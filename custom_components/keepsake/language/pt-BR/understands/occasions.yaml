hint: |
  \b(?:janeiro|fevereiro|mar[cç]o|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro|de\s(?:jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez)
  |(?:segunda|ter[cç]a|quarta|quinta|sexta|s[aá]bado|domingo)s?|amanh[aã]|hoje|ontem|natal|dia\s\d+|daqui\sa)\b|\d[/-]\d|\d\.\d\d?\.\d
words:
  yearly: ["aniversário[s]|niver|nasceu|nasci|nasceram|nascimento|faz anos|faço anos|(faz|faço|completa) {1..120:age} anos|bodas|casamos|casei|casou|casaram"]
  celebration: ["(festa|festinha|presente|bolo|jantar|almoço|cartão|viagem) (de|do|para o) aniversário"]
  renewal: ["vence[m]|vencer|vencimento|renova[m|r]|renovação|renovad(o|a)|expira[m]|validade|válid(o|a)|prazo", "(contrato|garantia|assinatura|aluguel) (termina|acaba)"]
  renews: ["renova[m]|renovação|é renovad(o|a)|(seguro|ipva|iptu|licenciamento|anuidade) [{name:what}] vence"]
  once: ["dentista|médic(o|a)|consulta|veterinári(o|a)|encanador|eletricista|técnico|entrega|encomenda|chega[m]|viaja[m]|visita|cirurgia|reserva|viagem|prova|exame"]
  ahead: ["marquei|marcou|marcamos|marcad(o|a)|agendei|agendou|agendad(o|a)|reservei|reservad(o|a)|adiad(o|a)|remarcad(o|a)|vai|vou"]
  limit: ["até|antes de"]
  over: ["costumava[m]|não [{name:what}] mais|cancelad(o|a)|cancelei|cancelou|desmarcad(o|a)|nunca"]
  lunar: ["lunar"]
