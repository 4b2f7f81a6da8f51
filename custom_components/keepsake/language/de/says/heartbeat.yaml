stopped: "Gut, das spreche ich nicht mehr an."
nothing_to_stop: "Ich habe in letzter Zeit nichts angesprochen. Um eine Notiz zu löschen, sag „Vergiss …“."
templates:
  goal:
    - "Übrigens, von „$text“ habe ich seit $days Tagen nichts gehört. Erzähl mir gern, wie es läuft."
    - "Ich musste an das Ziel „$text“ denken. Sag Bescheid, wenn es etwas Neues gibt."
  experience:
    - "Das erinnert mich an etwas von früher: „$text“."
  moment:
    - "Ich denke noch gern daran, wie du mir erzählt hast: „$text“."
  topic:
    - "Übrigens, das Thema „$text“ kam in letzter Zeit an $days verschiedenen Tagen auf. Ich bin da, wenn du darüber reden möchtest."
