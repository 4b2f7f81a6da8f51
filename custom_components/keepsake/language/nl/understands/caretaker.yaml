sentences:
  list:
    - "[<please>] (toon|noem|laat) [<me>] [de|mijn|alle] gedempte (meldingen|apparaten|dingen) [zien]"
    - "(wat|welke meldingen) (heb ik|hebben we|heb je) [allemaal] (gedempt|uitgezet|gesnoozed)"
    - "(wat is|wat staat|welke meldingen zijn) [er] [allemaal] gedempt"
    - "(waarover|waar) (vertel|meld|zeg) je [<me>] (niets|niks) [meer] [over]"
  that:
    - "[<please>] (stop met [<me>] (daarover|hierover) [te] (waarschuwen|melden|vertellen)|(meld|vertel) [<me>] (dat|dit) niet meer|waarschuw <me> (daar|hier) niet meer (voor|over)) [<thanks>]"
  unmute:
    - "[<please>] (vertel|waarschuw|informeer) <me> [maar] (weer|opnieuw) (over|voor) {text} [<thanks>]"
    - "[<please>] (geef|stuur) [<me>] (weer|opnieuw) meldingen (over|van|voor) {text} [<thanks>]"
    - "[<please>] zet [de] meldingen (over|van|voor) {text} weer aan [<thanks>]"
    - "[<please>] (hef alle dempingen op|(wis|verwijder) alle dempingen)"
  snooze:
    - "[<please>] (vertel|waarschuw|meld|zeg|zeur) [<me>] (vandaag|een dag|tot morgen) (niet|niets|niks) [meer] (over|voor) {text} [<thanks>]"
    - "[<please>] (snooze|sluimer) [de] (melding|meldingen) (over|van|voor) {text} [[voor] een dag]"
    - "[<please>] (vandaag|tot morgen) geen meldingen [meer] (over|van|voor) {text} [<thanks>]"
  mute:
    - "[<please>] (stop met|hou op met|houd op met) [<me>] [te] (vertellen|waarschuwen|melden|zeuren|meldingen) (over|voor|van) {text} [<thanks>]"
    - "[<please>] (vertel|waarschuw|informeer|meld|zeur) [<me>] (niet|niets|niks|nooit) [meer|langer] (over|voor) {text} [<thanks>]"
    - "[<please>] ((hou|houd) [nou|nu] [eens|maar] op|(zeg (niets|niks)|begin niet) meer) over {text} [<thanks>]"
    - "[<please>] ik (wil|hoef) (niets|niks|geen meldingen) [meer] ([te] horen (over|van) {text}|(over|van) {text} [[te] horen])"
    - "[<please>] (demp [de] (melding|meldingen)|[stuur|geef] [<me>] geen meldingen meer) (over|van|voor) {text} [<thanks>]"
    - "[<please>] zet [de] meldingen (over|van|voor) {text} uit [<thanks>]"
fillers: [de, het, een, mijn, onze, ons, alle, van, in, sensor, contact, status, toestand]
everything: [alles, alle, alle meldingen]
topics:
  update: [updates, software updates, software-updates, firmware updates, firmware-updates]
  low_battery: [batterijen, lege batterijen, bijna lege batterijen, accu's]
  error: [fouten, foutmeldingen]
  unusual_hour: [ongewone activiteit, ongebruikelijke activiteit, ongewone tijden]
