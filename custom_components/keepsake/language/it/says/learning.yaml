prompt:
  fits: "Le regole di casa e la personalità entrano nel prompt."
  cut:
    one: "1 riga delle regole di casa o della personalità non entra nel prompt e viene tralasciata."
    other: "{count} righe delle regole di casa o della personalità non entrano nel prompt e vengono tralasciate."
  remedy: "Aumenta lo spazio nel prompt nelle opzioni di Keepsake, oppure accorcia guidelines.json e soul.json."
