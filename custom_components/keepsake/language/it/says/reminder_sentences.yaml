ask:
  time: "Per quando è il promemoria?"
  text: "Che cosa devo ricordare?"
  message: "Qual è il messaggio?"
  delay: "Aspetto e lo consegno {time}? Altrimenti mando subito tutto il messaggio. Sì o no?"
