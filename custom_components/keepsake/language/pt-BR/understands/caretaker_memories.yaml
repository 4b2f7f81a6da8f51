water:
  names: [registro geral, registro principal, válvula geral, torneira geral, torneira de segurança]
  things: [água, vazamento, cano]
  cues: [registro, fechar, fecha, cortar, desligar, válvula, alavanca]
  unless: [gás, energia]
plumber:
  names: [encanador, bombeiro hidráulico]
gas:
  things: [gás, botijão]
  cues: [registro, fechar, fecha, cortar, desligar, válvula, emergência]
fire:
  names: [extintor, saída de emergência]
  things: [incêndio]
  cues: [encontro, saída, fuga]
cold:
  names: [quadro de luz, quadro de energia]
  things: [freezer, congelador, geladeira]
  cues: [disjuntor, fusível, conserto, garantia, técnico, tomada, borracha, insulina, remédio]
neighbour:
  things: [vizinho, vizinha, porteiro, zelador]
  cues: [ligar, telefone, número, emergência]
visitor:
  names: [diarista, faxineira, empregada, jardineiro, babá, cuidadora, cuidador, passeador]
  unless: [robô]
weekdays: [[segunda], [terça], [quarta], [quinta], [sexta], [sábado], [domingo]]
