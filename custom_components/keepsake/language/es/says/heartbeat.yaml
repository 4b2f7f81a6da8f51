stopped: "De acuerdo, no volveré a sacar ese tema."
nothing_to_stop: "No he sacado ningún tema últimamente. Para borrar un recuerdo, di «olvida …»."
templates:
  goal:
    - "Por cierto, hace $days días que no sé nada de «$text». Me encantaría saber cómo va."
    - "Estaba pensando en el objetivo «$text». Cuéntame si hay novedades."
  experience:
    - "Eso me recuerda algo de otra ocasión: «$text»."
  moment:
    - "Todavía me gusta recordar cuando me dijiste «$text»."
  topic:
    - "Por cierto, últimamente el tema «$text» ha salido en $days días distintos. Aquí estoy si quieres hablarlo."
