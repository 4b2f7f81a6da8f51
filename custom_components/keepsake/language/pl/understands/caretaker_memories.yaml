water:
  names: [główny zawór, zawór główny, zawór odcinający, zawór wody, główny kurek, zawór przy wodomierzu]
  things: [woda, wyciek, zalanie, rura, wodomierz]
  cues: [zawór, kurek, zakręcić, zakręca, odciąć, odcina, zamknąć, zamyka, dźwignia, wajcha, pokrętło, dopływ, pęknie, wyłączyć]
  unless: [gaz, gazowy, olej, paliwo, prąd]
plumber:
  names: [hydraulik, pogotowie wodne, pogotowie hydrauliczne]
gas:
  things: [gaz, gazowy, gazowe, butla]
  cues: [zawór, kurek, zakręcić, zakręca, odciąć, odcina, zamknąć, zamyka, dźwignia, pogotowie, awaria, serwisant]
fire:
  names: [gaśnica, koc gaśniczy, droga ewakuacyjna, wyjście ewakuacyjne, drabinka ewakuacyjna]
  things: [pożar]
  cues: [zbiórka, spotykamy, uciekać, wyjście, ewakuacja]
cold:
  names: [skrzynka z bezpiecznikami, bezpieczniki, rozdzielnica]
  things: [zamrażarka, zamrażalnik, lodówka]
  cues: [bezpiecznik, korki, wybija, reset, naprawa, serwis, gwarancja, gniazdko, wtyczka, uszczelka, awaria, insulina, leki]
neighbour:
  things: [sąsiad, sąsiadka]
  cues: [zadzwonić, dzwonić, dzwoń, telefon, numer, sprawdzić, zajrzeć, awaria, pilnuje]
visitor:
  names: [sprzątaczka, sprząta, sprzątać, pani do sprzątania, gosposia, pomoc domowa, ogrodnik, niania, opiekunka, opiekun, wyprowadza psa,
    przychodzi, wpada, zagląda]
  unless: [odkurzacz, robot, piekarnik, paczka, rachunek]
weekdays: [[poniedziałek, dni robocze], [wtorek, dni robocze], [środa, dni robocze], [czwartek, dni robocze], [piątek, dni robocze],
  [sobota, weekend], [niedziela, weekend]]
