prompt:
  fits: "Las normas y la personalidad caben en el prompt."
  cut:
    one: "1 línea de las normas o de la personalidad no cabe en el prompt y se omite."
    other: "{count} líneas de las normas o de la personalidad no caben en el prompt y se omiten."
  remedy: "Sube el límite del prompt en las opciones de Keepsake, o acorta guidelines.json y soul.json."
