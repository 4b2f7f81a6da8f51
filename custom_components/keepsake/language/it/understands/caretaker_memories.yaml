water:
  names: [rubinetto generale, rubinetto centrale, rubinetto principale, rubinetto di arresto, rubinetto d'arresto, valvola generale,
    valvola principale, valvola di arresto, valvola di intercettazione, chiave d'arresto, chiave di arresto, contatore dell'acqua, acqua centrale]
  things: [acqua, perdita, allagamento, tubo, tubi, tubatura]
  cues: [chiudere, chiude, chiudi, chiusura, staccare, stacca, togliere, valvola, leva, manopola, generale, saracinesca, arresto, scoppia]
  unless: [gas, gasolio, gpl, bombola, corrente, elettricità, luce]
plumber:
  names: [idraulico]
gas:
  things: [gas, gpl, metano, bombola]
  cues: [chiudere, chiude, chiudi, chiusura, staccare, valvola, leva, manopola, rubinetto, contatore, emergenza, pronto intervento, tecnico]
fire:
  names: [estintore, estintori, coperta antincendio, scala antincendio, uscita di emergenza, uscita di sicurezza]
  things: [incendio, fuoco]
  cues: [ritrovo, raccolta, fuga, uscita, scappare]
cold:
  names: [quadro elettrico, salvavita, interruttore generale, magnetotermico]
  things: [congelatore, freezer, frigo, frigorifero]
  cues: [fusibile, interruttore, scatta, salta, riparazione, riparare, garanzia, assistenza, tecnico, presa, spina, guarnizione, guasto, insulina, medicine, farmaci]
neighbour:
  things: [vicino di casa, vicina, vicini, il vicino, dirimpettaio, dirimpettaia, portinaio, portinaia]
  cues: [chiamare, chiama, telefono, numero, controllare, controlla, emergenza, occhio, occhiata]
visitor:
  names: [donna delle pulizie, signora delle pulizie, impresa di pulizie, colf, domestica, governante, giardiniere, dog sitter, cat sitter,
    baby sitter, babysitter, tata, badante, entra da sola, entra da solo, passa da casa, viene a pulire, viene a casa]
  unless: [aspirapolvere, robot, forno, scarico]
weekdays: [[lunedì, feriali], [martedì, feriali], [mercoledì, feriali], [giovedì, feriali], [venerdì, feriali],
  [sabato, weekend, fine settimana], [domenica, weekend, fine settimana]]
