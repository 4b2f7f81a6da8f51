ask:
  time: "¿Para cuándo es el recordatorio?"
  text: "¿Qué debe decir el recordatorio?"
  message: "¿Cuál es el mensaje?"
  delay: "¿Espero y lo entrego {time}? Si no, envío ahora el mensaje entero. ¿Sí o no?"
