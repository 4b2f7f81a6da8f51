done: Erledigt.
ask: "Soll ich „{phrase}“ ausführen?"
left_alone: Gut, dann nicht.
could_not: "Ich konnte „{phrase}“ gerade nicht ausführen und habe nichts geändert."
half_way:
  done: "Das hat nur zum Teil geklappt. Erledigt: {steps}."
  none_done: Das hat nur zum Teil geklappt.
  failed: "Fehlgeschlagen: {step}."
  partly: "Bei einigen Geräten fehlgeschlagen: {step}."
  left: "Nicht versucht: {steps}."
unlearned: "Entschuldige. Meine Regel für „{phrase}“ verwende ich nicht mehr."
taught:
  household: "Alles klar. Wenn jemand „{phrase}“ sagt, werde ich: {steps}."
  personal: "Alles klar. Wenn du „{phrase}“ sagst, werde ich: {steps}."
  sensitive: Für Schlösser, Alarmanlagen, Garagentore und Ventile merke ich mir keine Kurzbefehle. Sag mir das jedes Mal einzeln.
  reserved: "„{phrase}“ kann im Gespräch auch etwas anderes bedeuten. Bitte wähle einen anderen Satz."
  unknown_speaker: "Ich weiß nicht, wer hier spricht, und deshalb auch nicht, wessen Gerät gemeint ist. Bitte sag es mit dem Namen des Geräts."
  not_understood: "„{steps}“ kann ich nicht, deshalb habe ich mir „{phrase}“ nicht gemerkt. Verwende den Namen eines Geräts, das für Assist verfügbar ist."
  impossible: "Ich habe mir „{phrase}“ nicht gemerkt, denn {problem}."
  untried: "Ob ich „{steps}“ kann, weiß ich noch nicht. Ich versuche es, wenn ich „{phrase}“ höre."
  unavailable: "Ich habe mir „{phrase}“ für „{steps}“ gemerkt, aber es klappt erst, wenn das Gerät wieder verfügbar ist."
  awaits_approval: "„{phrase}“ ist jetzt eine Automation, deshalb ändert sich nichts, bis ein Administrator es im Keepsake-Panel genehmigt. Dann wird sie: {steps}."
  everyones: "„{phrase}“ ist eine Automation für alle. Bitte wähle für dich einen anderen Satz."
  automation_stays: "„{phrase}“ ist eine Automation, und ich konnte keine Änderung vorschlagen. Sie bleibt also, wie sie ist. {reason}"
briefing:
  title: Gelernte Befehle
  learned: "Ich habe „{phrase}“ gelernt und erledige es jetzt ohne das Modell: {steps}."
  more: "… und {count} weitere."
  stopped: "Ich habe die Regel „{phrase}“ ausgeschaltet: {problem}."
problems:
  corrected: jemand hat gesagt, dass es falsch war
  renamed: etwas, das dazugehört, wurde umbenannt
  removed: etwas, das dazugehört, ist nicht zu finden
  unexposed: etwas, das dazugehört, ist nicht für Assist verfügbar
  tool: Home Assistant hat kein solches Werkzeug
  sensitive: es betrifft ein Schloss, eine Alarmanlage, ein Garagentor oder ein Ventil
  unavailable: etwas, das dazugehört, ist nicht verfügbar
  exported: es ist jetzt eine Automation
export:
  reason: "„{phrase}“ ist ein Befehl, den Keepsake kennt. Als Automation funktioniert er ohne Keepsake, für alle und in jedem Raum."
  unfit: Exportieren lässt sich nur eine Regel, die eingeschaltet ist, für alle gleich gilt, keinen Platzhalter hat und nicht „hier“ sagt, und nur, wenn Home Assistant für jeden ihrer Schritte eine Aktion hat.
  stale: "Diese Regel lässt sich nicht exportieren: {problem}."
procedure: "Für „{request}“ haben diese Schritte funktioniert: {steps}."
does:
  HassTurnOn: "{target} einschalten"
  HassTurnOff: "{target} ausschalten"
  HassStopMoving: "{target} anhalten"
  HassMediaPause: "{target} pausieren"
  HassMediaUnpause: "{target} fortsetzen"
  HassMediaNext: auf {target} weiterspringen
  HassMediaPrevious: auf {target} zurückspringen
  HassMediaPlayerMute: "{target} stummschalten"
  HassMediaPlayerUnmute: den Ton von {target} einschalten
  HassMediaSearchAndPlay: auf {target} abspielen
  HassVacuumStart: "{target} starten"
  HassVacuumCleanArea: mit {target} saugen
  HassVacuumReturnToBase: "{target} zur Station schicken"
  HassLawnMowerStartMowing: "{target} starten"
  HassLawnMowerDock: "{target} zur Station schicken"
  script: "{target} ausführen"
  other: "{target} einstellen"
with_settings: "{line} ({settings})"
settings:
  brightness: "Helligkeit {value} %"
  temperature: "Temperatur {value}"
  position: "Position {value} %"
  percentage: "Geschwindigkeit {value} %"
  humidity: "Luftfeuchtigkeit {value} %"
  volume_level: "Lautstärke {value} %"
  volume_step: "Lautstärke {value}"
  other: "{value}"
things:
  lights: die Lichter
  devices: die Geräte
  in: "{things} im Bereich {place}"
step_separator: "; "
