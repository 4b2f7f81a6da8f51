stopped: "Dobrze, nie będę do tego wracać."
nothing_to_stop: "Ostatnio nie poruszam żadnego tematu. Żeby wymazać wspomnienie, powiedz „zapomnij o …”."
templates:
  goal:
    - "A przy okazji: o celu „$text” cisza od $days dni. Chętnie usłyszę, jak ci idzie."
    - "Przypomniał mi się cel „$text”. Daj znać, jeśli jest coś nowego."
  experience:
    - "To mi przypomina coś z przeszłości: „$text”."
  moment:
    - "Wciąż miło wspominam twoje słowa: „$text”."
  topic:
    - "A przy okazji: temat „$text” wracał ostatnio przez $days dni. Jeśli chcesz o tym pogadać, jestem tu."
