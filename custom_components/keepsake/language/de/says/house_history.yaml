# Every `did` follows "ist", and every `was` follows "war", so that a time can stand between the two.
verbs:
  "on": {did: angegangen, didnt: nicht angegangen, was: an, wasnt: nicht an, is: an}
  "off": {did: ausgegangen, didnt: nicht ausgegangen, was: aus, wasnt: nicht aus, is: aus}
  run: {did: gelaufen, didnt: nicht gelaufen, was: in Betrieb, wasnt: nicht in Betrieb, is: in Betrieb}
  finish: {did: fertig geworden, didnt: nicht fertig geworden, was: im Leerlauf, wasnt: nicht im Leerlauf, is: im Leerlauf}
  open: {did: geöffnet worden, didnt: nicht geöffnet worden, was: offen, wasnt: nicht offen, is: offen}
  close: {did: geschlossen worden, didnt: nicht geschlossen worden, was: geschlossen, wasnt: nicht geschlossen, is: geschlossen}
  unlock: {did: aufgeschlossen worden, didnt: nicht aufgeschlossen worden, was: aufgeschlossen, wasnt: nicht aufgeschlossen, is: aufgeschlossen}
  lock: {did: abgeschlossen worden, didnt: nicht abgeschlossen worden, was: abgeschlossen, wasnt: nicht abgeschlossen, is: abgeschlossen}
  arm: {did: scharf geschaltet worden, didnt: nicht scharf geschaltet worden, was: scharf, wasnt: nicht scharf, is: scharf}
  disarm: {did: unscharf geschaltet worden, didnt: nicht unscharf geschaltet worden, was: unscharf, wasnt: nicht unscharf, is: unscharf}
  arrive: {did: nach Hause gekommen, didnt: nicht nach Hause gekommen, was: zu Hause, wasnt: nicht zu Hause, is: zu Hause}
  leave: {did: aus dem Haus gegangen, didnt: nicht aus dem Haus gegangen, was: unterwegs, wasnt: nicht unterwegs, is: unterwegs}
  detect: {did: ausgelöst worden, didnt: nicht ausgelöst worden, was: ausgelöst, wasnt: nicht ausgelöst, is: ausgelöst}
  clear: {did: zur Ruhe gekommen, didnt: nicht zur Ruhe gekommen, was: ruhig, wasnt: nicht ruhig, is: ruhig}
  happen: {did: ausgelöst worden, didnt: nicht ausgelöst worden, was: ausgelöst, wasnt: nicht ausgelöst, is: ausgelöst}

causes:
  automation: "die Automation „{name}“"
  unnamed_automation: eine Automation
  script: "das Skript „{name}“"
  scene: "die Szene „{name}“"
  person: "{name}, über Home Assistant"
  command: ein Befehl in Home Assistant ohne Benutzer, etwa ein Sprachbefehl
  device: das Gerät selbst oder jemand an dessen Schalter oder App
  reconnected: das Gerät selbst, als es wieder online ging
  by_hand: eine Person, keine Automation
  unknown: unbekannt
  through: "{cause}, mit dem Skript „{name}“"
  triggered: "{cause}, ausgelöst durch {trigger}"
  started: "{cause}, gestartet von {name}"
triggers:
  state: "den Wechsel von {name} zu {state}"
  entity: "{name}"
  hidden: etwas, das für den Assistenten nicht verfügbar ist
  time: die Uhrzeit
  sunrise: den Sonnenaufgang
  sunset: den Sonnenuntergang
  sun: den Sonnenstand
  start: den Start von Home Assistant
  template: ein Template
  message: eine Nachricht eines anderen Systems
  event: ein Ereignis, etwa einen Tastendruck
  tag: das Scannen eines Tags
  calendar: einen Kalender

say:
  last: "{name} ist zuletzt {when} {did}."
  at: "{name} ist {when} {did}."
  lasted: "Das dauerte {length} und endete {when}."
  still: "Der Zustand ist noch immer: {is}."
  ongoing: "{name} ist schon {length} {is}. Das begann {when}."
  all_along: "{name} ist {is}, so weit die Aufzeichnungen zurückreichen. Sie beginnen {when}."
  not_since: "{name} ist in der aufgezeichneten Zeit {didnt}. Die Aufzeichnungen beginnen {when}, und was davor war, weiß ich nicht."
  count: "{name} ist {period} {times} {did}."
  count_and_last: "{name} ist {times} {did}, zuletzt {when}."
  duration: "{name} war {period} {length} {was}."
  overall: "Zusammen waren es {period} {length}, gezählt, solange es für mindestens eines galt."
  never_did: "{name} ist {period} {didnt}."
  never_was: "{name} war {period} {wasnt}."
  why: "{name} ist {when} {did}. Die Ursache war {cause}."
  why_unknown: "{name} ist {when} {did}. Die Ursache kenne ich nicht."
  lowest: "Der niedrigste Wert von {name} war {amount}, {when}."
  highest: "Der höchste Wert von {name} war {amount}, {when}."
  mean: "{name} lag {period} im Schnitt bei {amount}."
  used: "{name} hat {period} {amount} gemessen."
  more: {one: Es gibt noch einen Eintrag., other: "Es gibt noch {count} weitere."}
  more_happened: {one: Dazu kam eine Kleinigkeit., other: "Dazu kamen {count} Kleinigkeiten."}
  alarm: "{name} hat {when} Alarm gegeben."
  note: "Vermerkt {when}: {text}."
  quiet: "Es ist nichts Besonderes passiert ({period})."
  absence: "Du bist {left} gegangen und {back} nach Hause gekommen."
  absence_ongoing: "Du bist {left} gegangen."
  guests: "Solange der Gästemodus an ist, erzähle ich hier nicht, was im Haus geschehen ist."
  no_absence: "Ich habe keinen Eintrag dazu, dass du da unterwegs warst."
  no_person: "Ich kann nicht sagen, wann du unterwegs warst, weil ich nicht weiß, wer fragt."
  not_here: "Wann du kommst und gehst, sage ich nicht, wo andere mithören können. Frag mich privat."
  known_from: "Die vollständigen Aufzeichnungen beginnen erst {when}, deshalb weiß ich nicht alles, was davor war."
  from_notes: "Das stammt aus meinen eigenen Notizen, die Lücken haben können."
  from_hours: "Das stammt aus der stündlichen Statistik und ist deshalb nur ungefähr."
  offline: "{name} war {length} nicht verfügbar, und über diese Zeit weiß ich nichts."
  unknown: "Das weiß ich nicht. Für diese Zeit gibt es keine Aufzeichnung von {name}."
  not_recorded: "Das weiß ich nicht, weil Home Assistant den Verlauf von {name} nicht aufzeichnet."
  nothing_known: "Das weiß ich nicht. Für diese Zeit gibt es keine Aufzeichnung."
  in_area: "{name} ({area})"
  today: heute
  past_week: in den letzten 7 Tagen
  while_out: während deiner Abwesenheit
  roughly: "{when} (auf eine Stunde genau)"
  twice: zweimal
  times: {one: einmal, other: "{count}-mal"}
  seconds: {one: 1 Sekunde, other: "{count} Sekunden"}
  minutes: {one: 1 Minute, other: "{count} Minuten"}
  hours: {one: 1 Stunde, other: "{count} Stunden"}
  days: {one: 1 Tag, other: "{count} Tage"}
  length_joiner: " "
  decimal_mark: ","
