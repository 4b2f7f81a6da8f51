kinds:
  safety: alert bezpieczeństwa
  threshold: przekroczony próg
  left_open: pozostawione otwarte
  left_on: pozostawione włączone
  low_battery: słabe baterie
  freezing: blisko zamarzania
  entry: wejście do pustego domu
  too_warm: za ciepło
  problem: problemy
  unavailable: niedostępność
  integration_down: awarie
  silent: brak odczytów
  unusual_hour: aktywność o nietypowych porach
  unusual_value: nietypowe odczyty
  error: błędy
  own_error: błędy
  automation_error: błędy
  provider_outage: awarie
  update: aktualizacje
mute:
  kind: "{name} ({kind})"
  until: "{what}, odłożone (koniec: {time})"
chat:
  muted: "Nie będę już o tym mówić: {name}. Żeby to cofnąć, powiedz „znowu mów mi o …”."
  snoozed: "Przez dobę nie będę o tym wspominać: {name}."
  safety: "Nadal będę o tym mówić: {name}. Alertów bezpieczeństwa nie można wyciszyć."
  unmuted: "Znów będę o tym mówić: {name}."
  list: "Wyciszone: {mutes}."
  none: "Nic nie jest wyciszone."
guests: "Tryb gościa jest włączony, więc nie odczytuję tu wspomnień."
alert:
  memory: "Wiem od ciebie: {memory}"
  safety_title: "Alert bezpieczeństwa"
  more: "I jeszcze {count}, do zobaczenia w panelu Keepsake."
buttons:
  ok: "Rozumiem"
  snooze: "Odłóż na dzień"
  never: "Nie mów o tym"
  undo: "Cofnij"
pressed:
  noted: "Dobrze. Odezwę się tylko wtedy, gdy się pogorszy."
  snoozed: "Odłożone na dzień."
  which: "O czym mam nigdy nie wspominać?"
  muted: "Wyciszone: {what}."
  undone: "Wyciszenie cofnięte."
  stale: "Ten przycisk jest już nieaktualny."
  unsaved: "Nie udało się tego zapisać. Zajrzyj w Ustawienia → Naprawy."
briefing:
  attention: "Warto sprawdzić"
  earlier: "Wcześniej dzisiaj"
  over: "{name} ({kind}): powrót do normy o {time}."
  unusual: "Nietypowe"
  unusual_many: "Nietypowe o tej porze: {names}."
  health: "Kondycja"
  open: "Nadal otwarte: {names}."
  other_errors:
    one: "W logach jest jeszcze jeden błąd. Źródło: {names}."
    few: "W logach są jeszcze {count} błędy. Źródła: {names}."
    other: "W logach jest jeszcze {count} błędów. Źródła: {names}."
  updates: "Aktualizacje"
  updates_many: "Gotowe do instalacji: {names}."
# These follow "podczas".
doing:
  caretaker: sprawdzania domu
  briefing: pisania podsumowania
  weekly: przeglądu tygodnia
  habits: szukania nawyków
  approvals: wykonywania decyzji
  automations: zarządzania automatyzacją
  search: przeszukiwania pamięci
  recall: przeszukiwania pamięci
  dialogue: odpowiadania w rozmowie
  conversation: odpowiadania w rozmowie
  channels: wysyłania wiadomości
  panel: obsługi panelu
  memory: odczytu lub zapisu pamięci
  scheduler: zaplanowanego zadania
working: pracy
