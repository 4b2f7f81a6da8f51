done: "Klaar."
looked: "Ik heb het opgezocht, maar de assistent had er niets over te zeggen."
unsure: "De assistent brak af terwijl die ermee bezig was, dus ik weet niet of het is gebeurd."
nothing_done: "Het lukte de assistent niet om zijn hulpmiddelen te gebruiken, dus er is niets gedaan."
partly_done: "De assistent heeft een deel gedaan, maar de rest lukte niet."
failed: "Dat is niet gelukt: {reason}."
failed_for: "Dat is niet gelukt voor {target}: {reason}."
reasons:
  argument: "ik vond bij het verzoek niets wat ik kan doen of bereiken"
  permission: "dat mag ik niet"
  environment: "het apparaat of de dienst meldde een fout"
  network: "het apparaat of de dienst antwoordde niet"
  result: "het pakte niet uit zoals gevraagd"
corrections:
  saved: "Voor de duidelijkheid: ik heb dat niet opgeslagen. Zeg “onthoud dat …”, dan doe ik het."
  forgotten: "Voor de duidelijkheid: ik heb niets uit mijn geheugen gewist. Zeg “vergeet …”, dan doe ik het."
  created: "Voor de duidelijkheid: ik heb niets aangemaakt of ingesteld."
  operated: "Voor de duidelijkheid: ik heb niets in huis veranderd."
  reminded: "Voor de duidelijkheid: ik heb geen herinnering gezet. Zeg “herinner me om … uur aan …”, dan doe ik het."
  changed: "Voor de duidelijkheid: ik heb niets veranderd."
log:
  tool: "Het hulpmiddel {tool} is mislukt: {failure}"
  agent: "{agent} antwoordde niet: {failure}"
  failures:
    argument: een verkeerd argument
    permission: geen toestemming
    environment: een fout aan die kant
    network: een netwerkprobleem
    result: een onbruikbaar resultaat
