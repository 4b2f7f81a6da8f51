fields:
  tone: Toon
  behavior_rules: Gedragsregels
  name: Naam
  mission: Missie
  values: Waarden
  habits: Gewoonten
  detected_patterns: Patronen
  pending_items: Open punten
  automation_suggestions: Suggesties
  response_style: Antwoordstijl
  preferred_temperature: Voorkeurstemperatuur
  interests: Interesses
  observed_patterns: Patronen
of_profile: "{field} ({name})"
changes:
  added: "{field}: “{after}” toegevoegd"
  removed: "{field}: “{before}” verwijderd"
  altered: "{field}: “{before}” werd “{after}”"
  fading: "Een gewoonte vervaagt: {after}"
  resumed: "Een gewoonte is terug: {after}"
  drifted: "Een gewoonte is verschoven: {after}"
  faded: "Vervaagd, omdat het niet meer ter sprake kwam: “{before}”"
  returned: "Weer in gebruik: “{after}”"
  merged: "Samengevoegd met een dubbele: “{before}”"
  merged_into: "Samengevoegd: “{before}” zei hetzelfde als “{after}”, en dat laatste blijft"
  restored: "Weer een eigen notitie: “{after}”"
  noted: "Toegevoegd aan de ervaring: “{after}”"
  withdrawn: "Uit de ervaring gehaald: “{before}”"
causes:
  first: De bestanden van voor de eerste weekevaluatie
  by_hand: Met de hand bewerkt
  weekly_compile: Weekevaluatie
  approval: Een beslissing over de persona
  rollback: "Teruggezet naar versie {restored}"
  undo: "Versie {undid} is ongedaan gemaakt"
summary:
  one: 1 wijziging
  other: "{count} wijzigingen"
record: "Versie {version}: {cause} ({summary})"
reasons:
  no_answer: Het model gaf geen bruikbaar antwoord voor dit deel van de week.
  unread: De week was te lang, dus de oudste items zijn niet gelezen.
  shape: Dit is geen geldige bewerking.
  out_of_reach: Alleen een persoon mag dit wijzigen.
  ownership: Dit zou iets van een bewoner naar iemand anders verplaatsen.
  size: De tekst is te lang, of er staan te veel bewerkingen in één antwoord.
  secret: De tekst bevat een wachtwoord, code of token.
  evidence: Het verwijst naar te weinig items van deze week.
  unsupported: Dit staat niet in de items waarnaar wordt verwezen.
  already_there: Dit staat al in het bestand.
  not_there: Er is niets dergelijks om te verwijderen.
  edited_by_hand: Iemand heeft dit zelf geschreven, gewijzigd of verwijderd, en die versie blijft staan.
  broken_file: Het bestand moet eerst worden hersteld. Zie Instellingen, Reparaties.
  too_many: Dit bestand is deze week al vaak genoeg bewerkt.
experience: "Gaat steeds mis: {problem}"
suggestion: "Automatiseer dit: {habit}"
why: "Een gewoonte: {habit} ({evidence})"
persona:
  why: Op basis van wat het huishouden deze week zei.
  invalid: Zo kan de persona niet worden gewijzigd.
  unwritable: soul.json kan pas worden gewijzigd als het is hersteld. Zie Instellingen, Reparaties.
  behavior_rules:
    title: Een nieuwe gedragsregel
    summary: "De assistent volgt deze regel voortaan in elk gesprek: “{text}”"
    undo: Maak deze beslissing ongedaan, of verwijder de regel uit soul.json.
  tone:
    title: Een nieuwe toon
    summary: "De toon die je voor de assistent hebt geschreven, wordt vervangen door: “{text}”"
    undo: Maak deze beslissing ongedaan, of bewerk de toon in soul.json.
contradiction:
  question: "Twee dingen die ik heb onthouden, spreken elkaar tegen.\nOuder: “{older}”\nNieuwer: “{newer}”\nWat klopt? Je kunt me ook vragen het verkeerde te vergeten."
  buttons: {older: Het oudere, newer: Het nieuwere, both: Allebei}
  chosen: "Dank je. Ik ga uit van “{text}”"
  kept: Goed, ik bewaar ze allebei.
  not_yours: Alleen degene van wie deze notities zijn, kan antwoorden.
  gone: Een van de twee is veranderd sinds ik het vroeg, dus ik heb ze zo gelaten.
report:
  title: Je week met Keepsake
  learned: "Geleerd:"
  changed: "Gewijzigd:"
  suggested: "Voorgesteld, en wacht op een beslissing:"
  failures: "Ging steeds mis:"
  failure: "{problem} ({times} keer)"
  more: "en nog {count}"
  undo: "Dit is versie {version}. In het Keepsake-paneel zie je elke wijziging, en kun je die terugdraaien."
  faded:
    one: Eén notitie is vervaagd, omdat ze niet meer ter sprake kwam.
    other: "{count} notities zijn vervaagd, omdat ze niet meer ter sprake kwamen."
  returned:
    one: Eén vervaagde notitie kwam weer ter sprake.
    other: "{count} vervaagde notities kwamen weer ter sprake."
  merged:
    one: Eén dubbele notitie is samengevoegd.
    other: "{count} dubbele notities zijn samengevoegd."
