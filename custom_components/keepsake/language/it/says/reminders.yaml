title: Promemoria
briefing: Promemoria
someone: qualcuno
set:
  reminder:
    you: "Te lo ricordo {when}: {text}."
    everyone: "Lo ricordo a tutti {when}: {text}."
    other: "Lo ricordo a {name} {when}: {text}."
  message:
    you: "Te lo dico {when}: {text}."
    everyone: "Lo dico a tutti {when}: {text}."
    other: "Lo dico a {name} {when}: {text}."
  counts_from_last: "Si conta dall'ultima volta, quindi dimmi quando lo rifai."
  already_so: "È già così, quindi vale per la prossima volta."
  state_unknown: "Al momento Home Assistant non ha notizie di {name}, e il promemoria potrà arrivare solo quando ne avrà."
where:
  here: "Lo dirò qui."
  here_or_phone: "Lo dirò qui, oppure te lo mando se sei fuori."
  targets: "Arriverà tramite {targets}."
  notifications: "notifiche di Home Assistant"
  nowhere: "{name} non ha un telefono o una chat collegati, quindi posso solo annunciare che c'è qualcosa in attesa e tenerlo nel pannello di Keepsake."
when:
  now: subito
  over: già scaduto
  arrive_home: {you: quando torni a casa, other: "quando {name} torna a casa"}
  leave_home: {you: quando esci di casa, other: "quando {name} esce di casa"}
  arrive: {you: "quando arrivi nella zona {place}", other: "quando {name} arriva nella zona {place}"}
  leave: {you: "quando lasci la zona {place}", other: "quando {name} lascia la zona {place}"}
  state: "quando {name} passa a {state}"
  not_before: "{when}, ma non prima di {start}"
  device:
    "on": "quando {name} si accende"
    "off": "quando {name} si spegne"
    open: "quando {name} si apre"
    closed: "quando {name} si chiude"
    locked: "quando {name} si blocca"
    unlocked: "quando {name} si sblocca"
    started: "quando {name} parte"
    finished: "quando {name} ha finito"
    charged: "quando {name} ha finito di caricarsi"
delivered:
  reminder: {plain: "Promemoria: {text}", from: "Promemoria da {sender}: {text}"}
  message: {plain: "Messaggio: {text}", from: "Messaggio da {sender}: {text}"}
  again: "È di nuovo ora: {text}. L'ultima volta è stata {day}."
  for: "Per {name}. {said}"
  late: "Arriva in ritardo: era per {time}."
  missed: "Arriva in ritardo: è successo mentre Home Assistant era spento."
  removed: "Ciò che questo promemoria aspettava è stato rimosso da Home Assistant."
  notice: "C'è qualcosa in attesa per {name}. Apri Keepsake, o chiedi «ci sono messaggi per me?»."
buttons:
  done: Fatto
  snooze: Rimanda
  finished: "Fatto."
  snoozed: "Tornerà {when}."
  gone: "Questo promemoria è concluso."
  not_yours: "Questo promemoria è di qualcun altro."
line:
  own: "{text}, {when}"
  other: "{text}, per {name}, {when}"
  more: "e altri {count}"
  separator: "; "
list: {one: "C'è un promemoria: {reminders}.", other: "Ci sono {count} promemoria: {reminders}."}
none: "Non ci sono promemoria."
none_such: "Non trovo un promemoria così."
cancelled: "Ho annullato {text}."
cancelled_all: "Ho annullato {count} promemoria."
moved: "Ora {text} arriverà {when}."
done:
  once: "Ho segnato {text} come fatto."
  repeat: "Ho segnato {text} come fatto. Il prossimo promemoria è {when}."
dropped: "Va bene, non l'ho impostato."
messages:
  none: "Non ci sono messaggi."
  more: "Chiedimelo di nuovo per sentire il resto ({count})."
  only_shared: "Qui potrebbero ascoltare altri, quindi per quelli privati chiedi dal tuo telefono o dalla tua chat."
ask:
  who: "Chi è «{name}»: {names}?"
  speaker: "Chi sta parlando: {names}?"
  which: "Ci sono {reminders}. Quale intendi?"
  cancel_all: "Annullo tutti e {count} i promemoria?"
  share: "Sembra una cosa privata, ma non so chi sta parlando, quindi tutti in casa potrebbero vederla e sentirla. Lo imposto lo stesso?"
  forget: "Ho trovato il promemoria {text}. Lo dimentico per sempre?"
refused:
  unknown_device: "Non vedo un dispositivo chiamato «{name}». Deve essere esposto ad Assist."
  ambiguous_entity: "Più di un dispositivo si chiama «{name}», quindi non so quale aspettare."
  reminder_unwatchable: "«{name}» non lo segnala, quindi non posso aspettarlo."
  unknown_place: "Non so dove sia «{name}». Deve essere una zona di Home Assistant."
  reminder_nobody: "Home Assistant non ha ancora nessuna persona, quindi non so chi sia."
  reminder_secret: "Non l'ho impostato, perché sembra contenere una password o un codice. Ripetilo senza."
  reminder_clock: "Non l'ho impostato, perché l'orologio di Home Assistant sembra sbagliato. Trovi di più in Impostazioni → Riparazioni."
  reminder_passed: "Quell'orario è già passato, quindi non l'ho impostato."
  reminder_never: "Quella ripetizione non arriverebbe mai, quindi non l'ho impostato."
  reminders_too_fast: "Non si possono impostare più di {limit} promemoria all'ora. Riprova più tardi."
  too_many_reminders: "Non c'è spazio per più di {limit} promemoria. Prima annullane qualcuno."
  too_long: "Un promemoria può avere al massimo {limit} caratteri."
  unknown_reminder: "Quel promemoria non c'è più."
# "Mio" or "mia" would have to agree with the relative.
kin_fact: "Per me {kin} è {name}"
