prompt:
  fits: "Hausregeln und Persönlichkeit passen in den Prompt."
  cut:
    one: "1 Zeile der Hausregeln oder der Persönlichkeit passt nicht in den Prompt und wird weggelassen."
    other: "{count} Zeilen der Hausregeln oder der Persönlichkeit passen nicht in den Prompt und werden weggelassen."
  remedy: "Erhöhe das Prompt-Budget in den Optionen von Keepsake oder kürze guidelines.json und soul.json."
