done: Fatto.
ask: "Eseguo «{phrase}»?"
left_alone: Va bene, non lo faccio.
could_not: "Adesso non ho potuto eseguire «{phrase}», e non ho cambiato nulla."
half_way:
  done: "Ha funzionato solo in parte. Fatto: {steps}."
  none_done: Ha funzionato solo in parte.
  failed: "Non riuscito: {step}."
  partly: "Non riuscito per alcuni dispositivi: {step}."
  left: "Non tentato: {steps}."
unlearned: "Scusa. Ho smesso di usare la mia regola per «{phrase}»."
taught:
  household: "Ho capito. Quando qualcuno dice «{phrase}», ci penso io a {steps}."
  personal: "Ho capito. Quando dici «{phrase}», ci penso io a {steps}."
  sensitive: Non tengo scorciatoie per serrature, allarmi, porte del garage o valvole. Per quelli chiedimelo ogni volta.
  reserved: "In una conversazione «{phrase}» può voler dire altro, quindi scegli un'altra frase."
  unknown_speaker: "Qui non so chi sta parlando, quindi non so di chi sia. Dillo con il nome del dispositivo."
  not_understood: "Non so eseguire «{steps}», quindi non ho salvato «{phrase}». Usa il nome di un dispositivo esposto ad Assist."
  impossible: "Non ho salvato «{phrase}», perché {problem}."
  untried: "Non so ancora se posso eseguire «{steps}». Ci proverò quando sentirò «{phrase}»."
  unavailable: "Ho salvato «{phrase}» per «{steps}», ma non funzionerà finché il dispositivo non torna disponibile."
  awaits_approval: "Ora «{phrase}» è un'automazione, quindi non cambia nulla finché un amministratore non approva nel pannello di Keepsake. Da allora dovrà: {steps}."
  everyones: "«{phrase}» è un'automazione per tutti, quindi scegli un'altra frase per te."
  automation_stays: "«{phrase}» è un'automazione e non ho potuto chiedere di modificarla, quindi resta com'è. {reason}"
briefing:
  title: Comandi appresi
  learned: "Ho imparato «{phrase}» e ora lo eseguo senza il modello: {steps}."
  more: "…e altri {count}."
  stopped: "Ho disattivato la regola «{phrase}»: {problem}."
problems:
  corrected: qualcuno ha detto che era sbagliata
  renamed: qualcosa che usa ha cambiato nome
  removed: qualcosa che usa non si trova
  unexposed: qualcosa che usa non è esposto ad Assist
  tool: Home Assistant non ha quello strumento
  sensitive: tocca una serratura, un allarme, la porta di un garage o una valvola
  unavailable: qualcosa che usa non è disponibile
  exported: ora è un'automazione
export:
  reason: "«{phrase}» è un comando che Keepsake conosce. Come automazione funziona senza Keepsake, per tutti e in ogni stanza."
  unfit: Si può esportare solo una regola attiva, uguale per tutti, senza parti variabili e che non dice «qui», e solo se Home Assistant ha un'azione per ogni suo passaggio.
  stale: "Questa regola non si può esportare: {problem}."
procedure: "Per «{request}» hanno funzionato questi passaggi: {steps}."
does:
  HassTurnOn: accendere {target}
  HassTurnOff: spegnere {target}
  HassStopMoving: fermare {target}
  HassMediaPause: mettere in pausa {target}
  HassMediaUnpause: far ripartire {target}
  HassMediaNext: andare avanti su {target}
  HassMediaPrevious: tornare indietro su {target}
  HassMediaPlayerMute: silenziare {target}
  HassMediaPlayerUnmute: riattivare l'audio di {target}
  HassMediaSearchAndPlay: riprodurre su {target}
  HassVacuumStart: avviare {target}
  HassVacuumCleanArea: pulire con {target}
  HassVacuumReturnToBase: rimandare alla base {target}
  HassLawnMowerStartMowing: avviare {target}
  HassLawnMowerDock: rimandare alla base {target}
  script: eseguire {target}
  other: impostare {target}
with_settings: "{line} ({settings})"
settings:
  brightness: "luminosità {value}%"
  temperature: "temperatura {value}"
  position: "posizione {value}%"
  percentage: "velocità {value}%"
  humidity: "umidità {value}%"
  volume_level: "volume {value}%"
  volume_step: "volume {value}"
  other: "{value}"
things:
  lights: le luci
  devices: i dispositivi
  in: "{things} in {place}"
step_separator: "; "
