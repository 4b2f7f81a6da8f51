causes:
  too_deep: "elenchi e oggetti sono annidati per più di {detail} livelli"
  cells: "questa riga ha più celle dell'intestazione. Metti tra virgolette doppie i testi che contengono una virgola o un punto e virgola"
  quote: "una cella che comincia con le virgolette doppie non le chiude, oppure è davvero troppo lunga"
  other_list: "l'elenco {detail} resterebbe escluso. Metti tutte le note in un solo elenco, chiamato memories"
  mixed: "questo è JSON, ma prima c'è dell'altro testo. Lascia nel file solo il JSON"
