kinds:
  safety: veiligheidsmelding
  threshold: over de grens
  left_open: open laten staan
  left_on: aan laten staan
  low_battery: bijna lege batterijen
  freezing: rond het vriespunt
  entry: iemand in het lege huis
  too_warm: te warm
  problem: problemen
  unavailable: niet beschikbaar
  integration_down: storingen
  silent: meldt niets meer
  unusual_hour: activiteit op ongewone tijden
  unusual_value: ongewone metingen
  error: fouten
  own_error: fouten
  automation_error: fouten
  provider_outage: storingen
  update: updates
mute:
  kind: "{name} ({kind})"
  until: "{what}, gedempt tot {time}"
chat:
  muted: "Ik meld je niets meer over {name}. Wil je dat terugdraaien, zeg dan “vertel me weer over …”."
  snoozed: "Ik zeg een dag lang niets over {name}."
  safety: "Ik blijf je waarschuwen voor {name}: veiligheidsmeldingen kun je niet dempen."
  unmuted: "Je krijgt weer meldingen over {name}."
  list: "Gedempt: {mutes}."
  none: "Er is niets gedempt."
  # For the model, so it stays in English.
  hint: "No watched device has that name, so no alert was muted. Don't say that one was."
guests: "De gastmodus staat aan, dus ik lees hier niets uit mijn geheugen voor."
alert:
  memory: "Je hebt me verteld: {memory}"
  safety_title: "Veiligheidsmelding"
  more: "En nog {count}, te zien in het Keepsake-paneel."
buttons:
  ok: "Begrepen"
  snooze: "Dag uitstellen"
  never: "Nooit meer"
  undo: "Ongedaan maken"
pressed:
  noted: "Genoteerd. Ik meld het pas weer als het erger wordt."
  snoozed: "Een dag uitgesteld."
  which: "Welke moet ik nooit meer melden?"
  muted: "Gedempt: {what}."
  undone: "Niet meer gedempt."
  stale: "Die knop geldt niet meer."
  unsaved: "Ik kon dat niet opslaan. Kijk onder Instellingen → Reparaties."
briefing:
  attention: "Even naar kijken"
  earlier: "Eerder vandaag"
  over: "{name} ({kind}): om {time} weer normaal."
  unusual: "Anders dan anders"
  unusual_many: "Ongewoon voor het tijdstip: {names}."
  health: "Toestand"
  open: "Staat nog open: {names}."
  other_errors: {one: "Er staat nog één fout in het logboek, van {names}.", other: "Er staan nog {count} fouten in het logboek, van {names}."}
  updates: "Updates"
  updates_many: "Klaar om te installeren: {names}."
doing:
  caretaker: het controleren van het huis
  briefing: het schrijven van het overzicht
  weekly: het samenvatten van de week
  habits: het zoeken naar gewoonten
  approvals: het uitvoeren van een beslissing
  automations: het beheren van een automatisering
  search: het zoeken in het geheugen
  recall: het zoeken in het geheugen
  dialogue: het antwoorden in een gesprek
  conversation: het antwoorden in een gesprek
  channels: het versturen van een bericht
  panel: het tonen van het paneel
  memory: het lezen of opslaan van het geheugen
  scheduler: een geplande taak
working: het werk
