title: Przypomnienie
briefing: Przypomnienia
someone: ktoś
# A name can't be declined, so it is the subject of its sentence.
set:
  reminder:
    you: "Przypomnę ci {when}: {text}."
    everyone: "Przypomnę wszystkim {when}: {text}."
    other: "{name} dostanie przypomnienie {when}: {text}."
  message:
    you: "Powiem ci {when}: {text}."
    everyone: "Powiem wszystkim {when}: {text}."
    other: "{name} dostanie wiadomość {when}: {text}."
  counts_from_last: "Liczę od ostatniego razu, więc powiedz mi, gdy znów to zrobisz."
  already_so: "Tak już jest, więc poczekam na następny raz."
  state_unknown: "Home Assistant nie zna teraz stanu encji {name}, a przypomnienie może przyjść dopiero, gdy go pozna."
where:
  here: "Powiem to tutaj."
  here_or_phone: "Powiem to tutaj albo wyślę ci, jeśli cię nie będzie."
  targets: "Trafi tutaj: {targets}."
  notifications: "powiadomienia Home Assistanta"
  nowhere: "{name} nie ma połączonego telefonu ani czatu, więc mogę tylko ogłosić, że coś czeka, i zachować to w panelu Keepsake."
when:
  now: od razu
  over: termin już minął
  arrive_home: {you: po twoim powrocie do domu, other: "wtedy, gdy {name} wróci do domu"}
  leave_home: {you: po twoim wyjściu z domu, other: "wtedy, gdy {name} wyjdzie z domu"}
  arrive: {you: "wtedy, gdy dotrzesz do strefy {place}", other: "wtedy, gdy {name} dotrze do strefy {place}"}
  leave: {you: "wtedy, gdy opuścisz strefę {place}", other: "wtedy, gdy {name} opuści strefę {place}"}
  state: "po zmianie stanu na {state} ({name})"
  not_before: "{when}, ale najwcześniej {start}"
  device:
    "on": "po włączeniu ({name})"
    "off": "po wyłączeniu ({name})"
    open: "po otwarciu ({name})"
    closed: "po zamknięciu ({name})"
    locked: "po zablokowaniu ({name})"
    unlocked: "po odblokowaniu ({name})"
    started: "wtedy, gdy {name} zacznie pracę"
    finished: "wtedy, gdy {name} skończy"
    charged: "wtedy, gdy {name} się naładuje"
delivered:
  reminder: {plain: "Przypomnienie: {text}", from: "{sender} przypomina: {text}"}
  message: {plain: "Wiadomość: {text}", from: "{sender} przekazuje: {text}"}
  again: "Znów na to pora: {text}. Ostatni raz był {day}."
  for: "{name}, to do ciebie. {said}"
  late: "To przychodzi z opóźnieniem: miało być {time}."
  missed: "To przychodzi z opóźnieniem: zdarzyło się, gdy Home Assistant był wyłączony."
  removed: "To, na co czekało to przypomnienie, zostało usunięte z Home Assistanta."
  notice: "{name}, coś na ciebie czeka. Otwórz Keepsake albo zapytaj „czy są dla mnie jakieś wiadomości?”."
buttons:
  done: Zrobione
  snooze: Odłóż
  finished: "Zrobione."
  snoozed: "Przypomnę ponownie {when}."
  gone: "To przypomnienie jest już nieaktualne."
  not_yours: "To przypomnienie kogoś innego."
line:
  own: "{text}, {when}"
  other: "{text}, dostanie je {name}, {when}"
  more: "i jeszcze {count}"
  separator: "; "
list: {one: "Jest jedno przypomnienie: {reminders}.", few: "Są {count} przypomnienia: {reminders}.", other: "Jest {count} przypomnień: {reminders}."}
none: "Nie ma żadnych przypomnień."
none_such: "Nie znajduję takiego przypomnienia."
cancelled: "Anulowano {text}."
cancelled_all: "Anulowano przypomnienia: {count}."
moved: "Przypomnienie {text} przyjdzie teraz {when}."
done:
  once: "Oznaczono {text} jako zrobione."
  repeat: "Oznaczono {text} jako zrobione. Następne przypomnienie {when}."
dropped: "Dobrze, nie ustawiam."
messages:
  none: "Nie ma żadnych wiadomości."
  more: "Zapytaj ponownie o pozostałe ({count})."
  only_shared: "Inni mogą tu słuchać, więc o prywatne zapytaj ze swojego telefonu lub czatu."
ask:
  who: "O kogo chodzi („{name}”): {names}?"
  speaker: "Kto mówi: {names}?"
  which: "Mam: {reminders}. O które chodzi?"
  cancel_all: "Czy mam anulować wszystkie przypomnienia ({count})?"
  share: "To brzmi prywatnie, ale nie wiem, kto mówi, więc każdy w domu mógłby to zobaczyć i usłyszeć. Czy mimo to ustawić?"
  forget: "Mam przypomnienie {text}. Czy mam o nim zapomnieć na zawsze?"
refused:
  unknown_device: "Nie widzę urządzenia „{name}”. Musi być udostępnione w Assist."
  ambiguous_entity: "Więcej niż jedno urządzenie nazywa się „{name}”, więc nie mogę na to czekać."
  reminder_unwatchable: "Urządzenie „{name}” tego nie zgłasza, więc nie mogę na to czekać."
  unknown_place: "Nie znam miejsca „{name}”. Musi to być strefa w Home Assistancie."
  reminder_nobody: "W Home Assistancie nie ma jeszcze żadnych osób, więc nie wiem, o kogo chodzi."
  reminder_secret: "Nie ustawiam tego, bo zawiera coś, co wygląda na hasło lub kod. Powiedz to jeszcze raz bez tego."
  reminder_clock: "Nie ustawiam tego, bo zegar Home Assistanta chyba źle chodzi. Więcej w Ustawienia → Naprawy."
  reminder_passed: "Ta pora już minęła, więc tego nie ustawiam."
  reminder_never: "Takie powtórzenie nigdy by nie nadeszło, więc tego nie ustawiam."
  reminders_too_fast: "Limit przypomnień na godzinę to {limit}. Spróbuj później."
  too_many_reminders: "Nie ma miejsca na więcej przypomnień (limit: {limit}). Najpierw anuluj któreś."
  too_long: "Przypomnienie może mieć najwyżej {limit} znaków."
  unknown_reminder: "Tego przypomnienia już nie ma."
kin_fact: "Dla mnie {kin} to {name}"
