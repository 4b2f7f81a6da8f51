settings: "Cambiaron los ajustes de Keepsake: {names}"
from_to: "{name}, de {before} a {after}"
separator: "; "
other_setting: otro ajuste
decimal_mark: ","
values:
  "on": activado
  "off": desactivado
  unset: sin definir
files:
  soul: Cambió la personalidad del asistente
  users: Cambiaron los perfiles de los residentes
  insights: Cambiaron los hábitos, los patrones o los asuntos pendientes
  guidelines: Cambiaron las normas de la casa
  monitored_entities: Cambió la lista de dispositivos vigilados
  rules: Se editaron a mano las órdenes aprendidas
  reminders: Se editaron a mano los recordatorios
  banks: Se editaron recuerdos a mano
  daily: Se editó a mano el diario de un día
  archive: Se editó a mano el diario de un día anterior
  other: Se editó a mano un archivo de la carpeta de memoria
