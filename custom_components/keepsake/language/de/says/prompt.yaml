vital_cut:
  one: "1 lebenswichtiger Fakt passt nicht in den Prompt und wird nur bei einer Suche gefunden."
  other: "{count} lebenswichtige Fakten passen nicht in den Prompt und werden nur bei einer Suche gefunden."
window_remedy: "Das Kontextfenster des Agenten lässt Keepsake {tokens} Tokens. Vergrößere es in den Optionen des Agenten oder auf seinem Server, oder mach weniger Entitäten verfügbar."
