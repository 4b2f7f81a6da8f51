# A device's name may have either gender, so no adjective agrees with it.
point: ","
more: "altri {count}"
moment:
  today: "oggi alle {time}"
  yesterday: "ieri alle {time}"
  earlier: "{days} giorni fa"
safety:
  smoke: "Rilevato fumo: {name}."
  gas: "Rilevato gas: {name}."
  carbon_monoxide: "Rilevato monossido di carbonio: {name}."
  leak: "Rilevata una perdita d'acqua: {name}."
  alarm: "È scattato l'allarme: {name}."
above: "{name} è a {value}, sopra il tuo limite di {limit}."
below: "{name} è a {value}, sotto il tuo limite di {limit}."
left_open: "{name}: da {since} è ancora da chiudere."
left_unlocked: "{name}: la serratura è sbloccata da {since}."
left_on: "{name} è ancora in funzione, e in casa non c'è nessuno."
odd_hour:
  opened: "{name}: apertura {when}, un orario insolito per questa casa."
  unlocked: "{name}: sblocco {when}, un orario insolito per questa casa."
  used: "{name}: attività {when}, un orario insolito per questa casa."
odd_value: "{name} è a {value}. A quest'ora di solito è tra {low} e {high}."
too_warm: "{name}: la temperatura è troppo alta, {value}."
freezing: "{name} è a {value}. Lì i tubi potrebbero gelare."
entry:
  door: "{name}: apertura {when}, e in casa non c'è nessuno."
  movement: "{name}: apertura {when}, e {sensor} ha rilevato un movimento, ma in casa non c'è nessuno."
often_wet: "{name} rileva acqua. Succede spesso, quindi penso che sia un sensore di pioggia."
battery_low: "Batteria scarica: {name}."
battery_at: "Batteria scarica: {name} è a {value}."
problem: "{name} segnala un problema."
jammed: "{name}: la serratura è inceppata."
unavailable:
  device: "{name} non è disponibile da {since}."
  integration: "Sembra che {name} non funzioni: {names} non sono disponibili."
  several: "{names} non sono disponibili."
silent:
  device: "{name} non invia dati da {since}, e di solito non succede."
  integration: "{name} non dà segni di vita: {names} non inviano più dati."
  several: "{names} non inviano più dati."
update: "{name} si può aggiornare alla versione {version}."
error:
  times: {one: una volta, other: "{count} volte"}
  home: "Nuovo errore da {name}, {times}: {sample}"
  chronic: "Errore ricorrente da {name}, {times}: {sample}"
  keepsake: "Keepsake ha avuto un errore mentre {doing}, {times}: {sample}"
  automation: "L'automazione «{name}», creata da Keepsake, è fallita {times}: {sample}"
  run:
    automation: "L'automazione «{name}» è fallita {times}: {sample}"
    script: "Lo script «{name}» è fallito {times}: {sample}"
  provider: "{name} ha avuto difficoltà a rispondere. Il problema è di quel servizio o della connessione."
  fix: "In passato ha aiutato: {fix}"
