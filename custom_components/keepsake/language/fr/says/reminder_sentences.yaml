ask:
  time: "Pour quand est ce rappel ?"
  text: "Que doit dire le rappel ?"
  message: "Quel est le message ?"
  delay: "Dois-je attendre et le transmettre {time} ? Sinon, j'envoie tout le message maintenant. Oui ou non ?"
