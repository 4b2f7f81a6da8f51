sentences:
  waiting:
    - "[a] (co|czy coś|coś) [jeszcze] (czeka|oczekuje) [na (mnie|[moją] (decyzję|zgodę|akceptację)|[moje] zatwierdzenie)]"
    - "[<please>] (pokaż|wyświetl|wymień) [mi] [moje] [otwarte|oczekujące] (propozycje|decyzje)"
    - "(co|czy coś) (wymaga (zatwierdzenia|[mojej] (zgody|decyzji))|(jest|mam) do zatwierdzenia|(mam|trzeba|muszę) zatwierdzić)"
    - "[czy] (są|czekają) jakieś [otwarte|oczekujące] propozycje"
  undo:
    - "[<please>] (cofnij|wycofaj) (tę|tą|[moją] ostatnią) (automatyzację|zmianę [w] automatyzacji) [<thanks>]"
    - "[<please>] (cofnij|wycofaj) (to|[moje] ostatnie) zatwierdzenie [<thanks>]"
