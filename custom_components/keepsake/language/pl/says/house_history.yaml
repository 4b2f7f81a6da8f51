# A name's gender is unknown, so these are impersonal, and the name stands before a colon.
verbs:
  "on": {did: włączono, didnt: nie włączano, was: włączone, wasnt: nie było włączone, is: włączone}
  "off": {did: wyłączono, didnt: nie wyłączano, was: wyłączone, wasnt: nie było wyłączone, is: wyłączone}
  run: {did: uruchomiono, didnt: nie uruchamiano, was: w użyciu, wasnt: brak pracy, is: w trakcie pracy}
  finish: {did: koniec pracy, didnt: nie zakończono pracy, was: bezczynność, wasnt: brak przerw w pracy, is: w spoczynku}
  open: {did: otwarto, didnt: nie otwierano, was: otwarte, wasnt: nie było otwarte, is: otwarte}
  close: {did: zamknięto, didnt: nie zamykano, was: zamknięte, wasnt: nie było zamknięte, is: zamknięte}
  unlock: {did: odblokowano, didnt: nie odblokowywano, was: odblokowane, wasnt: nie było odblokowane, is: odblokowane}
  lock: {did: zablokowano, didnt: nie blokowano, was: zablokowane, wasnt: nie było zablokowane, is: zablokowane}
  arm: {did: uzbrojono, didnt: nie uzbrajano, was: uzbrojone, wasnt: nie było uzbrojone, is: uzbrojone}
  disarm: {did: rozbrojono, didnt: nie rozbrajano, was: rozbrojone, wasnt: nie było rozbrojone, is: rozbrojone}
  arrive: {did: powrót do domu, didnt: nie było powrotu do domu, was: w domu, wasnt: ani chwili w domu, is: w domu}
  leave: {did: wyjście z domu, didnt: nie było wyjścia z domu, was: poza domem, wasnt: ani chwili poza domem, is: poza domem}
  detect: {did: wykryto coś, didnt: niczego nie wykryto, was: wykrywano coś, wasnt: niczego nie wykryto, is: w stanie wykrycia}
  clear: {did: koniec wykrycia, didnt: wykrycie nie ustało, was: spokój, wasnt: nie było spokoju, is: spokojnie}
  happen: {did: wyzwolono, didnt: nie wyzwalano, was: wyzwolone, wasnt: nie wyzwalano, is: wyzwolone}

causes:
  automation: "automatyzacja „{name}”"
  unnamed_automation: automatyzacja
  script: "skrypt „{name}”"
  scene: "scena „{name}”"
  person: "{name}, przez Home Assistanta"
  command: polecenie w Home Assistancie bez użytkownika, na przykład głosowe
  device: samo urządzenie albo ktoś, kto użył jego przełącznika lub aplikacji
  reconnected: samo urządzenie, po odzyskaniu łączności
  by_hand: człowiek, a nie automatyzacja
  unknown: nieznana
  through: "{cause}, za pomocą skryptu „{name}”"
  triggered: "{cause}, którą wyzwoliło to: {trigger}"
  started: "{cause}, uruchomienie: {name}"
triggers:
  state: "zmiana stanu encji {name} na {state}"
  entity: "{name}"
  hidden: coś, co nie jest udostępnione asystentowi
  time: pora dnia
  sunrise: wschód słońca
  sunset: zachód słońca
  sun: położenie słońca
  start: start Home Assistanta
  template: szablon
  message: wiadomość z innego systemu
  event: zdarzenie, na przykład naciśnięcie przycisku
  tag: zeskanowanie tagu
  calendar: kalendarz

say:
  last: "{name}: ostatnio {did} {when}."
  at: "{name}: {did} {when}."
  lasted: "Trwało to {length}, a skończyło się {when}."
  still: "Nadal jest {is}."
  ongoing: "{name}: {is} już przez {length}. Zaczęło się to {when}."
  all_along: "{name}: {is}, odkąd sięgają zapisy. Zaczynają się {when}."
  not_since: "{name}: {didnt} w czasie, który obejmują zapisy. Zaczynają się {when}, a co było wcześniej, nie wiem."
  count: "{name}: {period} {did} {times}."
  count_and_last: "{name}: {did} {times}, ostatnio {when}."
  duration: "{name}: {period} {was} przez {length}."
  overall: "Łącznie {period} trwało to {length}, licząc czas, gdy dotyczyło co najmniej jednego z nich."
  never_did: "{name}: {period} {didnt}."
  never_was: "{name}: {period} {wasnt}."
  why: "{name}: {did} {when}. Przyczyna: {cause}."
  why_unknown: "{name}: {did} {when}. Nie znam przyczyny."
  lowest: "{name}: najniższa wartość to {amount}, {when}."
  highest: "{name}: najwyższa wartość to {amount}, {when}."
  mean: "{name}: {period} średnio {amount}."
  used: "{name}: {period} zmierzono {amount}."
  more: {one: Jest jeszcze jedno., few: "Są jeszcze {count}.", other: "Jest jeszcze {count}."}
  more_happened: {one: Była też jedna drobniejsza rzecz., few: "Były też {count} drobniejsze rzeczy.", other: "Było też {count} drobniejszych rzeczy."}
  alarm: "{name}: alarm {when}."
  note: "Zanotowano {when}: {text}."
  quiet: "Nic ważnego się {period} nie wydarzyło."
  absence: "Wyjście z domu: {left}, powrót: {back}."
  absence_ongoing: "Wyjście z domu: {left}."
  guests: "W trybie gościa nie opowiadam tu historii domu."
  no_absence: "Nie mam zapisu, żeby cię wtedy nie było."
  no_person: "Nie wiem, kiedy cię nie było, bo nie wiem, kto pyta."
  not_here: "O twoich wyjściach i powrotach nie mówię tam, gdzie słyszą inni. Zapytaj mnie na osobności."
  known_from: "Pełne zapisy zaczynają się dopiero {when}, więc nie wiem wszystkiego o tym, co było wcześniej."
  from_notes: "To z moich notatek, w których mogą być luki."
  from_hours: "To ze statystyk godzinowych, więc w przybliżeniu."
  offline: "{name}: brak łączności przez {length}, więc o tym czasie nic nie wiem."
  unknown: "Nie wiem. Z tego czasu nie ma zapisów dla: {name}."
  not_recorded: "Nie wiem, bo Home Assistant nie zapisuje historii encji {name}."
  nothing_known: "Nie wiem. Z tego czasu nie ma zapisów."
  in_area: "{name} ({area})"
  today: dzisiaj
  past_week: w ciągu ostatnich 7 dni
  while_out: pod twoją nieobecność
  roughly: "{when}, z dokładnością do godziny"
  twice: dwa razy
  times: {one: raz, other: "{count} razy"}
  seconds: {one: 1 sekundę, few: "{count} sekundy", other: "{count} sekund"}
  minutes: {one: 1 minutę, few: "{count} minuty", other: "{count} minut"}
  hours: {one: 1 godzinę, few: "{count} godziny", other: "{count} godzin"}
  days: {one: 1 dzień, other: "{count} dni"}
  length_joiner: " i "
  decimal_mark: ","
