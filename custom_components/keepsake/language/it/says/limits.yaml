unchanged: "Adesso non è stato salvato né cancellato nulla."
not_a_yes: "Non l'ho preso per un sì. Puoi chiedermelo di nuovo, o farlo dal pannello di Keepsake."
secret: "Sembra una password o un codice, quindi non l'ho salvato né inoltrato."
title: "Keepsake è limitato in una delle tue lingue"
notice: |-
  Della lingua «{language}» Keepsake conosce solo poche parole: sì e no, le password e «non salvarlo». Il tuo modello continua a parlarla, ma i messaggi di Keepsake sono in inglese.

  Per prudenza, Keepsake salva le tue parole esatte, le tiene private finché non le condividi e non sostituisce nessun ricordo senza chiedere. In questa lingua serve un modello per ricordare, dimenticare e impostare promemoria. Puoi vedere e modificare ogni ricordo nel pannello di Keepsake.
