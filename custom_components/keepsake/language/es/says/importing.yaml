causes:
  too_deep: "las listas y los objetos tienen más de {detail} niveles de anidación"
  cells: "esta fila tiene más celdas que el encabezado. Pon entre comillas dobles los textos que lleven coma o punto y coma"
  quote: "una celda que empieza con comillas dobles no termina con ellas, o es demasiado larga"
  other_list: "la lista {detail} se quedaría fuera. Pon todas las notas en una sola lista, llamada memories"
  mixed: "esto es JSON, pero tiene otro texto delante. Deja solo el JSON en el archivo"
