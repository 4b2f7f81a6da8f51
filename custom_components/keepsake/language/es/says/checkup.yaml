files:
  well: "Todos los archivos de memoria se pueden leer y escribir."
  broken: "{problems}"
  remedy: "Configuración → Reparaciones indica cada archivo y línea, y qué hacer."
disk:
  well: "Hay {free} MB libres."
  low: "Solo quedan {free} MB libres."
  remedy: "Libera espacio en Configuración → Sistema → Almacenamiento."
assist:
  well: "Un asistente de voz habla con Keepsake."
  unused: "Ningún asistente de voz habla con Keepsake."
  remedy: "En Configuración → Asistentes de voz, elige Keepsake como agente de conversación."
agent:
  well: "{name} está disponible."
  away: "{name} no existe o no está disponible."
  remedy: "Revisa la integración del agente, o reconfigura Keepsake con otro agente."
model:
  well: "Llamadas en segundo plano de hoy: {count}."
  none: "Ningún modelo trabaja en segundo plano, así que los resúmenes usan la plantilla."
  failing: "La última vez, el modelo no dio una respuesta útil."
  remedy: "Comprueba que el modelo está en marcha, o reconfigura Keepsake con una entidad de Tarea de IA."
delivery:
  well: "No hay mensajes en espera."
  away: "Falta o no está disponible: {names}."
  waiting: "Mensajes pendientes de envío: {count}."
  remedy: "Revisa el bot de Telegram o la integración de notificaciones, o reconfigura adónde van los mensajes."
  test: "Esta es una prueba de Keepsake. Los resúmenes y las alertas llegarán aquí."
