unchanged: "Ahora no se ha guardado ni borrado nada."
not_a_yes: "No lo he tomado como un sí. Puedes pedirlo otra vez o hacerlo en el panel de Keepsake."
secret: "Eso parece una contraseña o un código, así que no lo he guardado ni transmitido."
title: "Keepsake está limitado en uno de tus idiomas"
notice: |-
  Keepsake solo conoce unas pocas palabras del idioma «{language}»: sí y no, las contraseñas y «no guardes esto». Tu modelo sigue hablando en ese idioma, pero los mensajes del propio Keepsake están en inglés.

  Por seguridad, Keepsake guarda tus propias palabras, las mantiene en privado hasta que las compartas y no reemplaza ningún recuerdo sin preguntar. Para recordar, olvidar y poner recordatorios en este idioma hace falta un modelo. Puedes ver y cambiar todos los recuerdos en el panel de Keepsake.
