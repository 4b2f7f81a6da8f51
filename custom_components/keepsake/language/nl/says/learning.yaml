prompt:
  fits: "De richtlijnen en de persona passen in de prompt."
  cut:
    one: "1 regel van de richtlijnen of de persona past niet in de prompt, en wordt weggelaten."
    other: "{count} regels van de richtlijnen of de persona passen niet in de prompt, en worden weggelaten."
  remedy: "Verhoog het promptbudget in de opties van Keepsake, of maak guidelines.json en soul.json korter."
