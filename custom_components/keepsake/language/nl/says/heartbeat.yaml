stopped: "Goed, daar begin ik niet meer over."
nothing_to_stop: "Ik ben de laatste tijd nergens over begonnen. Wil je iets wissen, zeg dan “vergeet …”."
templates:
  goal:
    - "Trouwens, over “$text” heb ik al $days dagen niets gehoord. Ik hoor graag hoe het ermee gaat."
    - "Ik moest denken aan het doel “$text”. Laat het me weten als er nieuws is."
  experience:
    - "Dat doet me denken aan iets van eerder: “$text”."
  moment:
    - "Ik denk nog graag terug aan toen je me vertelde: “$text”."
  topic:
    - "Trouwens, “$text” kwam de laatste tijd op $days verschillende dagen ter sprake. Ik ben er als je erover wilt praten."
