# `did` follows "is", and `was` follows "was".
verbs:
  "on": {did: aangegaan, didnt: niet aangegaan, was: aan, wasnt: niet aan, is: aan}
  "off": {did: uitgegaan, didnt: niet uitgegaan, was: uit, wasnt: niet uit, is: uit}
  run: {did: gestart, didnt: niet gestart, was: bezig, wasnt: niet bezig, is: bezig}
  finish: {did: gestopt, didnt: niet gestopt, was: in rust, wasnt: niet in rust, is: in rust}
  open: {did: opengegaan, didnt: niet opengegaan, was: open, wasnt: niet open, is: open}
  close: {did: dichtgegaan, didnt: niet dichtgegaan, was: dicht, wasnt: niet dicht, is: dicht}
  unlock: {did: ontgrendeld, didnt: niet ontgrendeld, was: van het slot, wasnt: niet van het slot, is: van het slot}
  lock: {did: op slot gegaan, didnt: niet op slot gegaan, was: op slot, wasnt: niet op slot, is: op slot}
  arm: {did: ingeschakeld, didnt: niet ingeschakeld, was: ingeschakeld, wasnt: niet ingeschakeld, is: ingeschakeld}
  disarm: {did: uitgeschakeld, didnt: niet uitgeschakeld, was: uitgeschakeld, wasnt: niet uitgeschakeld, is: uitgeschakeld}
  arrive: {did: thuisgekomen, didnt: niet thuisgekomen, was: thuis, wasnt: niet thuis, is: thuis}
  leave: {did: vertrokken, didnt: niet vertrokken, was: weg, wasnt: niet weg, is: weg}
  detect: {did: afgegaan, didnt: niet afgegaan, was: actief, wasnt: niet actief, is: actief}
  clear: {did: tot rust gekomen, didnt: niet tot rust gekomen, was: in rust, wasnt: niet in rust, is: in rust}
  happen: {did: afgegaan, didnt: niet afgegaan, was: actief, wasnt: niet actief, is: actief}

causes:
  automation: "de automatisering “{name}”"
  unnamed_automation: een automatisering
  script: "het script “{name}”"
  scene: "de scène “{name}”"
  person: "{name}, via Home Assistant"
  command: een opdracht in Home Assistant zonder gebruiker, zoals een spraakopdracht
  device: het apparaat zelf, of iemand die de eigen schakelaar of app gebruikte
  reconnected: het apparaat zelf, toen het weer online kwam
  by_hand: iemand, en geen automatisering
  unknown: onbekend
  through: "{cause}, met het script “{name}”"
  triggered: "{cause}, in gang gezet door {trigger}"
  started: "{cause}, gestart door {name}"
triggers:
  state: "de verandering van {name} naar {state}"
  entity: "{name}"
  hidden: iets dat niet beschikbaar is voor de assistent
  time: het tijdstip
  sunrise: de zonsopkomst
  sunset: de zonsondergang
  sun: de stand van de zon
  start: het starten van Home Assistant
  template: een sjabloon
  message: een bericht van een ander systeem
  event: een gebeurtenis, zoals een druk op een knop
  tag: het scannen van een tag
  calendar: een agenda

say:
  last: "{name} is {when} voor het laatst {did}."
  at: "{name} is {when} {did}."
  lasted: "Dat duurde {length}, tot {when}."
  still: "Nu nog steeds {is}."
  ongoing: "{name} is al {length} {is}. Dat begon {when}."
  all_along: "{name} is al {is} zo ver als de gegevens teruggaan. Die beginnen {when}."
  not_since: "{name} is {didnt} in de tijd waarover gegevens zijn. Die beginnen {when}, en van daarvoor weet ik het niet."
  count: "{name} is {period} {times} {did}."
  count_and_last: "{name} is {times} {did}, het laatst {when}."
  duration: "{name} was {period} {length} {was}."
  overall: "Het was {period} {length}, als je de tijd telt waarin het voor minstens één gold."
  never_did: "{name} is {period} {didnt}."
  never_was: "{name} was {period} {wasnt}."
  why: "{name} is {when} {did}. De oorzaak was {cause}."
  why_unknown: "{name} is {when} {did}. Ik weet niet waardoor."
  lowest: "De laagste waarde van {name} was {amount}, {when}."
  highest: "De hoogste waarde van {name} was {amount}, {when}."
  mean: "{name} was {period} gemiddeld {amount}."
  used: "{name} heeft {period} {amount} gemeten."
  more: {one: Er is er nog één., other: "Er zijn er nog {count}."}
  more_happened: {one: Er was nog één kleinigheid., other: "Er waren nog {count} kleinigheden."}
  alarm: "{name} is {when} afgegaan."
  note: "Genoteerd, {when}: {text}."
  quiet: "Er is {period} niets bijzonders gebeurd."
  absence: "Je vertrok {left} en kwam {back} thuis."
  absence_ongoing: "Je vertrok {left}."
  guests: "Zolang de gastmodus aanstaat, vertel ik hier niet wat er in huis is gebeurd."
  no_absence: "Ik zie nergens dat je toen weg was."
  no_person: "Ik kan niet zeggen wanneer je weg was, want ik weet niet wie het vraagt."
  not_here: "Wanneer je komt en gaat, vertel ik niet waar anderen het kunnen horen. Vraag het me privé."
  known_from: "De volledige gegevens beginnen pas {when}, dus van daarvoor weet ik niet alles."
  from_notes: "Dat komt uit mijn eigen aantekeningen, en daar kan iets in ontbreken."
  from_hours: "Dat komt uit statistieken per uur, dus het is bij benadering."
  offline: "{name} was {length} niet beschikbaar, en over die tijd weet ik niets."
  unknown: "Dat weet ik niet. Er zijn voor die tijd geen gegevens van {name}."
  not_recorded: "Dat weet ik niet, want Home Assistant legt de geschiedenis van {name} niet vast."
  nothing_known: "Dat weet ik niet. Er zijn geen gegevens van die tijd."
  in_area: "{name} ({area})"
  today: vandaag
  past_week: in de afgelopen 7 dagen
  while_out: tijdens je afwezigheid
  roughly: "{when} (tot op een uur nauwkeurig)"
  twice: twee keer
  times: {one: één keer, other: "{count} keer"}
  seconds: {one: 1 seconde, other: "{count} seconden"}
  minutes: {one: 1 minuut, other: "{count} minuten"}
  hours: {one: 1 uur, other: "{count} uur"}
  days: {one: 1 dag, other: "{count} dagen"}
  length_joiner: " en "
  decimal_mark: ","
