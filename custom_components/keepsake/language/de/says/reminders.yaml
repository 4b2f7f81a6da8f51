title: Erinnerung
briefing: Erinnerungen
someone: jemand
set:
  reminder:
    you: "Ich erinnere dich {when}: {text}."
    everyone: "Ich erinnere alle {when}: {text}."
    other: "Ich erinnere {name} {when}: {text}."
  message:
    you: "Ich sage es dir {when}: {text}."
    everyone: "Ich sage es allen {when}: {text}."
    other: "Ich sage es {name} {when}: {text}."
  counts_from_last: "Gezählt wird ab dem letzten Mal. Sag mir also Bescheid, wenn du es wieder gemacht hast."
  already_so: "Das ist gerade schon so, es gilt also für das nächste Mal."
  state_unknown: "Home Assistant weiß gerade nichts über {name}. Die Erinnerung kann erst kommen, wenn sich das ändert."
where:
  here: "Ich sage es hier an."
  here_or_phone: "Ich sage es hier an oder schicke es dir, wenn du unterwegs bist."
  targets: "Das geht an {targets}."
  notifications: "die Benachrichtigungen von Home Assistant"
  nowhere: "Mit {name} ist kein Handy und kein Chat verknüpft. Deshalb kann ich nur ansagen, dass etwas wartet, und es im Keepsake-Panel aufbewahren."
when:
  now: sofort
  over: schon fällig
  arrive_home: {you: "dann, wenn du nach Hause kommst", other: "dann, wenn {name} nach Hause kommt"}
  leave_home: {you: "dann, wenn du das Haus verlässt", other: "dann, wenn {name} das Haus verlässt"}
  arrive: {you: "dann, wenn du „{place}“ erreichst", other: "dann, wenn {name} „{place}“ erreicht"}
  leave: {you: "dann, wenn du „{place}“ verlässt", other: "dann, wenn {name} „{place}“ verlässt"}
  state: "dann, wenn {name} {state} ist"
  not_before: "{when}, aber frühestens {start}"
  device:
    "on": "dann, wenn {name} angeht"
    "off": "dann, wenn {name} ausgeht"
    open: "dann, wenn {name} geöffnet wird"
    closed: "dann, wenn {name} geschlossen wird"
    locked: "dann, wenn {name} abgeschlossen wird"
    unlocked: "dann, wenn {name} aufgeschlossen wird"
    started: "dann, wenn {name} startet"
    finished: "dann, wenn {name} fertig ist"
    charged: "dann, wenn {name} geladen ist"
delivered:
  reminder: {plain: "Erinnerung: {text}", from: "Erinnerung von {sender}: {text}"}
  message: {plain: "Nachricht: {text}", from: "Nachricht von {sender}: {text}"}
  again: "Es ist wieder so weit: {text}. Das letzte Mal war {day}."
  for: "Für {name}. {said}"
  late: "Das kommt verspätet: Es war {time} fällig."
  missed: "Das kommt verspätet: Es ist passiert, während Home Assistant aus war."
  removed: "Das, worauf diese Erinnerung gewartet hat, wurde aus Home Assistant entfernt."
  notice: "Für {name} wartet etwas. Öffne Keepsake oder frag „Gibt es Nachrichten für mich?“."
buttons:
  done: Erledigt
  snooze: Später
  finished: "Erledigt."
  snoozed: "Die Erinnerung kommt {when} noch einmal."
  gone: "Diese Erinnerung ist vorbei."
  not_yours: "Diese Erinnerung gehört jemand anderem."
line:
  own: "{text}, {when}"
  other: "{text}, für {name}, {when}"
  more: "und {count} weitere"
  separator: "; "
list: {one: "Es gibt eine Erinnerung: {reminders}.", other: "Es gibt {count} Erinnerungen: {reminders}."}
none: "Es gibt keine Erinnerungen."
none_such: "So eine Erinnerung finde ich nicht."
cancelled: "Ich habe {text} gelöscht."
cancelled_all: "Ich habe {count} Erinnerungen gelöscht."
moved: "{text} kommt jetzt {when}."
done:
  once: "Ich habe {text} als erledigt markiert."
  repeat: "Ich habe {text} als erledigt markiert. Die nächste Erinnerung kommt {when}."
dropped: "Gut, ich habe sie nicht erstellt."
messages:
  none: "Es gibt keine Nachrichten."
  more: "Frag noch einmal, um den Rest zu hören ({count})."
  only_shared: "Hier könnten andere mithören. Nach privaten Nachrichten fragst du am besten von deinem eigenen Handy oder Chat aus."
ask:
  who: "Wer ist „{name}“: {names}?"
  speaker: "Wer spricht gerade: {names}?"
  which: "Es gibt: {reminders}. Welche meinst du?"
  cancel_all: "Soll ich alle {count} Erinnerungen löschen?"
  share: "Das klingt privat, aber ich weiß nicht, wer spricht. Alle zu Hause könnten es also sehen und hören. Soll ich die Erinnerung trotzdem erstellen?"
  forget: "Ich habe die Erinnerung {text}. Soll ich sie endgültig vergessen?"
refused:
  unknown_device: "Ich sehe kein Gerät namens „{name}“. Es muss für Assist verfügbar sein."
  ambiguous_entity: "Mehrere Geräte heißen „{name}“, deshalb kann ich darauf nicht warten."
  reminder_unwatchable: "„{name}“ meldet das nicht, deshalb kann ich nicht darauf warten."
  unknown_place: "Ich weiß nicht, wo „{name}“ ist. Es muss eine Zone in Home Assistant sein."
  reminder_nobody: "In Home Assistant gibt es noch keine Personen, deshalb weiß ich nicht, wer das ist."
  reminder_secret: "Diese Erinnerung habe ich nicht erstellt, weil sie ein Passwort oder einen Code zu enthalten scheint. Sag es noch einmal ohne."
  reminder_clock: "Diese Erinnerung habe ich nicht erstellt, weil die Uhr von Home Assistant falsch zu gehen scheint. Mehr dazu unter Einstellungen → Reparaturen."
  reminder_passed: "Dieser Zeitpunkt ist vorbei, deshalb habe ich die Erinnerung nicht erstellt."
  reminder_never: "Diese Wiederholung würde nie eintreten, deshalb habe ich die Erinnerung nicht erstellt."
  reminders_too_fast: "Pro Stunde sind höchstens {limit} neue Erinnerungen möglich. Versuch es später noch einmal."
  too_many_reminders: "Für mehr als {limit} Erinnerungen ist kein Platz. Lösche zuerst einige."
  too_long: "Eine Erinnerung darf höchstens {limit} Zeichen haben."
  unknown_reminder: "Diese Erinnerung gibt es nicht mehr."
# "Mein" or "meine" would depend on the word.
kin_fact: "Mit {kin} meine ich {name}"
