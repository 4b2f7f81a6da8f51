all_clear: |
  \btodo(\slo\sdemás)?(\sen\s(la\s)?casa)?(\s(está|estuvo|ha\sestado|va|fue|sigue|parece(\sestar)?|marcha|funciona))?\s(muy\s)?(bien|en\sorden|en\scalma|tranquilo|normal|correcto|correctamente|perfecto|bajo\scontrol|con\snormalidad)\b
  |\bnada\s(más\s)?(que\s(informar|reportar|destacar|hacer|señalar|requiera)|de\s(qué|lo\sque)\spreocupar\w*|raro|inusual|urgente|pendiente|destacable|fuera\sde\slo\s(normal|común)|requiere|necesita)\b
  |\b(sin|no\s(hay|hubo|ha\shabido)|ningún|ninguna)\s(\w+\s)?(problemas?|incidencias?|incidentes?|novedad(es)?|alertas?|fallos?|fallas?)\b
  |\bcasa\s(está|sigue|estuvo)\s(bien|en\sorden|tranquila)
sentences:
  morning:
    - "[<please>] [dame|deme|dime|decime|léeme|muéstrame|dar[me]|me das|quiero|cuál es] [el|mi|un] (resumen|informe|parte|reporte) (de (la|esta) mañana|matutino|matinal) [<thanks>]"
    - "[<please>] (cómo (viene|pinta|se presenta) (mi|el) día [de hoy|hoy]|qué me espera hoy) [<thanks>]"
  evening:
    - "[<please>] [dame|deme|dime|decime|léeme|muéstrame|dar[me]|me das|quiero|cuál es] [el|mi|un] (resumen|informe|parte|reporte) (de (la|esta) (noche|tarde)|nocturno|vespertino) [<thanks>]"
    - "[<please>] (cómo (viene|pinta|se presenta) [el día de] mañana|qué me espera mañana) [<thanks>]"
  now:
    - "[<please>] [dame|danos|deme|dime|decime|léeme|muéstrame|hazme|dar[me]|me das|quiero|cuál es] [el|mi|un] (resumen|informe|parte|reporte) (diario|del día [de hoy]|de hoy) [<thanks>]"
    - "[<please>] [dame|danos|deme|léeme|dar[me]|me das|quiero] (el|mi) resumen [<thanks>]"
    - "[<please>] [cuéntame|contame|dime|decime] (cómo|qué tal) (va|ha ido|fue|estuvo) el día en casa [<thanks>]"
    - "[<please>] (ponme|poneme|ponnos|ponerme) al día [<thanks>]"
