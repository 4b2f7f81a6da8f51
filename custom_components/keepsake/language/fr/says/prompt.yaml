vital_cut:
  one: "1 fait vital ne tient pas dans le prompt, et seule une recherche le trouve."
  other: "{count} faits vitaux ne tiennent pas dans le prompt, et seule une recherche les trouve."
window_remedy: "La fenêtre de contexte de l'agent laisse {tokens} jetons à Keepsake. Agrandissez-la dans les options de l'agent ou sur son serveur, ou exposez moins d'entités."
