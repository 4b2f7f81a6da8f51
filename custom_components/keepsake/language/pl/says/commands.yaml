done: Gotowe.
ask: "Czy mam wykonać „{phrase}”?"
left_alone: Dobrze, nie zrobię tego.
could_not: "Nie udało się teraz wykonać „{phrase}”. Nic się nie zmieniło."
half_way:
  done: "Udało się tylko częściowo. Wykonane: {steps}."
  none_done: Udało się tylko częściowo.
  failed: "Nie udało się: {step}."
  partly: "Nie udało się dla części urządzeń: {step}."
  left: "Pominięte: {steps}."
unlearned: "Przepraszam. Nie używam już swojej reguły dla „{phrase}”."
taught:
  household: "Jasne. Gdy ktoś powie „{phrase}”, wykonam: {steps}."
  personal: "Jasne. Gdy powiesz „{phrase}”, wykonam: {steps}."
  sensitive: Nie tworzę skrótów do zamków, alarmów, bram garażowych ani zaworów. Proś mnie o to za każdym razem.
  reserved: "„{phrase}” może w rozmowie znaczyć coś innego, więc wybierz inne słowa."
  unknown_speaker: "Nie wiem, kto tu mówi, więc nie wiem, czyje to urządzenie. Powiedz to z jego nazwą."
  not_understood: "Nie umiem wykonać „{steps}”, więc nie zapisuję „{phrase}”. Użyj nazwy urządzenia udostępnionego w Assist."
  impossible: "Nie zapisuję „{phrase}”, bo {problem}."
  untried: "Nie wiem jeszcze, czy umiem wykonać „{steps}”. Spróbuję, gdy usłyszę „{phrase}”."
  unavailable: "„{phrase}” oznacza teraz „{steps}”, ale zadziała dopiero, gdy urządzenie znów będzie dostępne."
  awaits_approval: "„{phrase}” to teraz automatyzacja, więc nic się nie zmieni, dopóki administrator nie zatwierdzi tego w panelu Keepsake. Wtedy wykona: {steps}."
  everyones: "„{phrase}” to automatyzacja dla wszystkich, więc dla siebie wybierz inne słowa."
  automation_stays: "„{phrase}” to automatyzacja i nie udało się poprosić o jej zmianę, więc zostaje bez zmian. {reason}"
briefing:
  title: Wyuczone polecenia
  learned: "Znam już „{phrase}” i wykonuję to bez modelu: {steps}."
  more: "…i jeszcze {count}."
  stopped: "Reguła „{phrase}” została wyłączona: {problem}."
problems:
  corrected: ktoś powiedział, że działa źle
  renamed: zmieniono nazwę czegoś, czego używa
  removed: nie można znaleźć czegoś, czego używa
  unexposed: coś, czego używa, nie jest udostępnione w Assist
  tool: Home Assistant nie ma takiego narzędzia
  sensitive: dotyczy zamka, alarmu, bramy garażowej lub zaworu
  unavailable: coś, czego używa, jest niedostępne
  exported: jest teraz automatyzacją
export:
  reason: "„{phrase}” to polecenie, które zna Keepsake. Jako automatyzacja działa bez Keepsake, dla wszystkich i w każdym pomieszczeniu."
  unfit: Wyeksportować można tylko regułę, która jest włączona, taka sama dla wszystkich, nie ma zmiennej części ani słowa „tutaj”, i tylko jeśli Home Assistant ma akcję dla każdego jej kroku.
  stale: "Tej reguły nie można wyeksportować: {problem}."
procedure: "Przy prośbie „{request}” zadziałały te kroki: {steps}."
does:
  HassTurnOn: włącz {target}
  HassTurnOff: wyłącz {target}
  HassStopMoving: zatrzymaj {target}
  HassMediaPause: wstrzymaj {target}
  HassMediaUnpause: wznów {target}
  HassMediaNext: następny utwór ({target})
  HassMediaPrevious: poprzedni utwór ({target})
  HassMediaPlayerMute: wycisz {target}
  HassMediaPlayerUnmute: wyłącz wyciszenie ({target})
  HassMediaSearchAndPlay: odtwórz ({target})
  HassVacuumStart: uruchom {target}
  HassVacuumCleanArea: posprzątaj ({target})
  HassVacuumReturnToBase: odeślij do bazy {target}
  HassLawnMowerStartMowing: uruchom {target}
  HassLawnMowerDock: odeślij do bazy {target}
  script: uruchom {target}
  other: ustaw {target}
with_settings: "{line} ({settings})"
settings:
  brightness: "jasność {value}%"
  temperature: "temperatura {value}"
  position: "pozycja {value}%"
  percentage: "prędkość {value}%"
  humidity: "wilgotność {value}%"
  volume_level: "głośność {value}%"
  volume_step: "głośność {value}"
  other: "{value}"
things:
  lights: światła
  devices: urządzenia
  in: "{things} w obszarze {place}"
step_separator: "; "
