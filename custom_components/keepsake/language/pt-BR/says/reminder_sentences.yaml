ask:
  time: "Para quando é o lembrete?"
  text: "O que o lembrete deve dizer?"
  message: "Qual é o recado?"
  delay: "Devo esperar e entregar {time}? Se não, envio o recado inteiro agora. Sim ou não?"
