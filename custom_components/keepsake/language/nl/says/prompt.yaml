vital_cut:
  one: "1 cruciaal feit past niet in de prompt, en is alleen met zoeken te vinden."
  other: "{count} cruciale feiten passen niet in de prompt, en zijn alleen met zoeken te vinden."
window_remedy: "Het contextvenster van de agent laat Keepsake {tokens} tokens over. Vergroot het in de opties van de agent of op de server, of stel minder entiteiten beschikbaar."
