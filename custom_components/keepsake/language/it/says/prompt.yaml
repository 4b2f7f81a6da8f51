vital_cut:
  one: "1 fatto vitale non entra nel prompt, e si trova solo con una ricerca."
  other: "{count} fatti vitali non entrano nel prompt, e si trovano solo con una ricerca."
window_remedy: "La finestra di contesto dell'agente lascia a Keepsake {tokens} token. Aumentala nelle opzioni dell'agente o sul suo server, oppure esponi meno entità."
