title:
  create: Dodaj automatyzację „{name}”
  update: Zmień automatyzację „{name}”
  enable: Włącz automatyzację „{name}”
  disable: Wyłącz automatyzację „{name}”
  remove: Usuń automatyzację „{name}”
summary:
  create: "{new}"
  update: "Od teraz:\n{new}\n\nDo tej pory:\n{old}"
  enable: "To znów będzie się działo:\n{new}"
  disable: "To ustanie do ponownego włączenia:\n{old}"
  remove: "To nie będzie się już działo:\n{old}"
  unreadable: (Home Assistant nie rozumie tej automatyzacji w obecnej postaci.)
  hidden: (Dotyczy encji, które nie są udostępnione w Assist.)
undo:
  create: Przycisk Cofnij w Decyzjach w panelu Keepsake usuwa ją z powrotem.
  update: Przycisk Cofnij w Decyzjach w panelu Keepsake przywraca poprzednią wersję.
  enable: Przycisk Cofnij w Decyzjach w panelu Keepsake znów ją wyłącza.
  disable: Przycisk Cofnij w Decyzjach w panelu Keepsake znów ją włącza.
  remove: Przycisk Cofnij w Decyzjach w panelu Keepsake ją przywraca.
needs_include: >-
  Zacznie działać, gdy w configuration.yaml znajdzie się wiersz, który wczytuje automatyzacje Keepsake.
  Keepsake może go dodać za ciebie: Ustawienia → System → Naprawy.
list:
  help: Pokaż lub zmień moje automatyzacje
  none: Nie zajmuję się jeszcze żadną automatyzacją. Powiedz mi, co i kiedy ma się dziać.
  heading: "Automatyzacje, którymi się zajmuję:"
  enabled: "{name} (włączona)"
  disabled: "{name} (wyłączona)"
  unloaded: "{name} (niewczytana)"
  usage: "Żeby którąś przełączyć lub usunąć: /automations enable, disable albo remove, a potem jej nazwa. Żeby dodać nową lub zmienić treść, po prostu mi powiedz."
warning:
  sensitive: To wpływa na bezpieczeństwo domu ({names}). Sprawdź to uważnie. Nie można tego zatwierdzić głosem.
  unknown_reach: O działaniu decyduje szablon, więc może ono objąć także zamki i alarmy. Nie można tego zatwierdzić głosem.
  open_target: "O tym, na co działa, decyduje szablon, więc może to być cokolwiek z tych rzeczy: {kinds}."
  duplicate: Automatyzacja „{name}” robi już to samo mniej więcej w tej samej chwili.
  own_loop: Zmienia encję {entity}, która ją też wyzwala, więc może w kółko uruchamiać samą siebie.
  loop: Wyzwala automatyzację „{name}”, która wyzwala ją z powrotem przez encję {entity}. Mogą się zapętlić.
  conflict: Automatyzacja „{name}” mniej więcej w tej samej chwili robi z encją {entity} coś innego.
  reversed: Wyzwala automatyzację „{name}”, która od razu przestawia encję {entity} z powrotem.
  shared: Automatyzacja „{name}” też steruje encją {entity}, ale odwrotnie. Jedna może cofać działanie drugiej.
policy:
  action: Zasady domu nie pozwalają na akcję {name}.
  trigger: Zasady domu nie pozwalają na wyzwalacze typu {name}.
  entity: Zasady domu nie pozwalają automatyzacjom używać encji {name}.
  event: Zasady domu nie pozwalają wywoływać zdarzeń.
  templated: Zasady domu nie pozwalają, by szablon wybierał akcję, skrypt lub scenę. Podaj nazwę albo wpisz przed szablonem nieszkodliwą domenę, na przykład light.turn_ lub notify.
  unreadable: Nie umiem odczytać jej kroków, więc nie mogę ich sprawdzić.
  through: "W „{name}”: {breach}"
refused:
  no_config: "Brakuje `config`: podaj wyzwalacze i akcje automatyzacji."
  no_id: "Brakuje `id`: podaj identyfikator lub nazwę automatyzacji."
  not_a_mapping: "`config` musi być automatyzacją z `triggers` i `actions`, jako mapowanie, YAML lub JSON."
  several: "`config` zawiera kilka automatyzacji. Proponuj po jednej."
  syntax: "`config` to ani YAML, ani JSON ({detail})."
  tag: "`config` nie może używać znaczników YAML, takich jak {tag}."
  too_large: "`config` ma ponad 64 KB, licząc z rozwiniętymi aliasami."
  too_deep: "`config` ma ponad 20 poziomów zagnieżdżenia."
  repeated_key: "`config` podaje `{name}` dwa razy w jednym miejscu."
  value: "`config` zawiera wartość niedozwoloną w automatyzacji: {value}"
  masked: "`config` zawiera {mask} w miejscu ukrytego kodu lub hasła. Podaj prawdziwą wartość."
  blueprint: Schematy mogą się zmienić po zatwierdzeniu. Wypisz wyzwalacze i akcje.
  empty: Automatyzacja potrzebuje co najmniej jednego wyzwalacza i jednej akcji.
  invalid: "Home Assistant odrzuca tę automatyzację: {detail}"
  try: "{problem} Podobne: {close}"
  no_entity: Nie ma encji {name}.
  no_exposed_entity: Żadna encja {name} nie jest udostępniona w Assist.
  no_action: Nie ma akcji {name}.
  no_device_id: Nie ma urządzenia {name}.
  no_area_id: Nie ma obszaru o identyfikatorze {name}.
  no_floor_id: Nie ma piętra o identyfikatorze {name}.
  no_label_id: Nie ma etykiety o identyfikatorze {name}.
  no_state: "Encja {name} nigdy nie ma stanu „{state}”. Możliwe stany: {possible}"
  reaches_hidden: Cel akcji {action} może obejmować encje, które nie są udostępnione w Assist. Wymień encje po kolei.
  reads_hidden: "Szablon {template} mógłby odczytać encje, które nie są udostępnione w Assist. Wpisz identyfikator każdej encji, na przykład states('sensor.outside')."
  hears_hidden: Ten wyzwalacz zdarzenia odbierałby też encje, które nie są udostępnione w Assist. Użyj wyzwalacza stanu.
  wrong_domain: "Akcja {action} nie działa na encję {name}. Użyj {right}."
  nothing_there: W celu akcji {action} nie ma niczego, na co mogłaby zadziałać.
  bad_data: "Akcja {action} by się nie powiodła: {detail}"
  not_ours: "Nie zajmuję się automatyzacją „{name}”, a automatyzacji domowników nigdy nie zmieniam. Moje to między innymi: {close}"
  none_yet: Nie zajmuję się jeszcze żadną automatyzacją, a automatyzacji domowników nigdy nie zmieniam.
  ambiguous: "Kilka automatyzacji nazywa się „{name}”. Podaj identyfikator: {close}"
  unchanged: Automatyzacja już dokładnie tak wygląda.
  exists: Ta automatyzacja została w międzyczasie dodana.
  gone: Tej automatyzacji już nie ma.
  uses_hidden: Automatyzacja „{name}” używa encji, które nie są udostępnione asystentowi. Zmień ją akcją keepsake.manage_automations albo cofnij w panelu Keepsake.
  already_enabled: Automatyzacja „{name}” jest już włączona.
  already_disabled: Automatyzacja „{name}” jest już wyłączona.
  changed_since: Ktoś ją w międzyczasie edytował, a cudzych zmian nie nadpisuję.
  not_loaded: Home Assistant nie wczytał tej automatyzacji.
  still_loaded: Home Assistant nadal ma automatyzację o tym identyfikatorze, z innego pliku.
  reload_failed: Home Assistant nie zdołał przeładować automatyzacji ({detail}).
  file_broken: "Nie można odczytać pliku {file} ({detail}). Zostawiam go bez zmian."
  file_not_a_list: "Plik {file} musi być listą automatyzacji, z których każda zaczyna się od myślnika. Zostawiam go bez zmian."
  file_entangled: Inne wpisy w pliku {file} zależą od tego lub mają ten sam identyfikator. Edytuj go ręcznie.
  file_too_large: "Plik {file} miałby ponad 2 MB."
  file_unwritable: "Nie można zapisać pliku {file} ({detail})."
  config_broken: "W konfiguracji jest już błąd, więc zostawiam ją bez zmian: {detail}"
  config_rejected: "Sprawdzenie konfiguracji się nie powiodło, więc plik configuration.yaml wrócił do poprzedniej postaci: {detail}"
  config_unusual: "Nie mogę bezpiecznie nic dopisać do tego configuration.yaml. Dodaj ten wiersz samodzielnie: {line}"
backtest:
  ran: W ciągu {period} uruchomiłaby się {times}.
  ran_by_hand: W ciągu {period} uruchomiłaby się {times}, z czego {by_hand} w odstępie do 10 minut od chwili, gdy ktoś zrobił to ręcznie.
  ran_alone: W ciągu {period} uruchomiłaby się {times}, ani razu w odstępie do 10 minut od chwili, gdy ktoś zrobił to ręcznie.
  never: W ciągu {period} nie uruchomiłaby się ani razu.
  at_most: W ciągu {period} zostałaby wyzwolona {times}, ale nie wiem, czy jej warunki były spełnione.
  unsure: Poza tym zostałaby wyzwolona {times} w chwilach, gdy nie wiem, czy jej warunki były spełnione.
  days: {one: ostatniego dnia, other: "ostatnich {count} dni"}
  hours: tych kilku godzin zapisanej historii
  times: {one: raz, other: "{count} razy"}
  impossible: Nie udało się jej sprawdzić na historii.
  no_history: Nie udało się jej sprawdzić na historii, bo żadna nie jest zapisana.
  too_much: Nie udało się jej sprawdzić na historii, bo dotyczy zbyt wielu zmian.
  no_trigger: Tego wyzwalacza nie da się odtworzyć, więc się nie liczy ({trigger}).
  no_condition: Tego warunku nie da się odtworzyć ({condition}).
  not_recorded: To, co musi wiedzieć o encji {name}, nie jest zapisywane.
  own_effect: Zmienia też encję {name}, którą odczytuje. Próba opiera się na tym, co naprawdę się stało.
  overlap: Podczas czekania pomija wyzwalacze, więc mogła uruchamiać się rzadziej.
describe:
  when: "Kiedy: {triggers}"
  only_if: "Tylko jeśli: {conditions}"
  then: "Wtedy:"
  name: "{action}: {triggers}"
  never: nigdy, bo wszystkie wyzwalacze są wyłączone
  starts_on: Włącza się przy każdym starcie Home Assistanta, nawet jeśli ktoś ją wyłączył.
  starts_off: Wyłącza się przy każdym starcie Home Assistanta.
  variables: "Zmienne: {values}"
  trigger_variables: "Zmienne wyzwalaczy: {values}"
  also: "Inne ustawienia: {values}"
  mode:
    restart: Wyzwolona w trakcie działania przerywa i zaczyna od nowa.
    queued: Jeśli zostanie wyzwolona w trakcie działania, nowe uruchomienie czeka na swoją kolej (łącznie najwyżej {max}).
    parallel: Jeśli zostanie wyzwolona w trakcie działania, uruchomienia biegną równolegle (najwyżej {max}).
  disabled: wyłączone, więc pomijane
  enabled_if: pomijane, chyba że {conditions}
  despite_errors: kontynuuj nawet po błędzie
  timeout:
    go_on: najwyżej {value}, potem mimo to kontynuuj
    stop: najwyżej {value}, a potem zakończ
  state_of: stan encji {subject}
  value_template: wynik szablonu {attribute} dla encji {subject}
  compare:
    eq: "{subject} ma wartość {value}"
    ne: "{subject} nie ma wartości {value}"
    gt: "{subject} ma wartość powyżej {value}"
    gteq: "{subject} ma wartość co najmniej {value}"
    lt: "{subject} ma wartość poniżej {value}"
    lteq: "{subject} ma wartość najwyżej {value}"
    available: "encja {subject} jest dostępna"
    hour: bieżąca godzina
    whole: bez części dziesiętnej
    fallback: gdy brak liczby, liczy się jako {value}
  or: " lub "
  or_clause: "; lub "
  quote: „{text}”
  with_settings: "{text} ({settings})"
  attribute: "{attribute} encji {subject}"
  lasting: "{text} przez {duration}"
  on_days: "{text}, gdy jest {days}"
  weekdays: [poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela]
  hours: {one: 1 godzinę, few: "{amount} godziny", many: "{amount} godzin", other: "{amount} godziny"}
  minutes: {one: 1 minutę, few: "{amount} minuty", many: "{amount} minut", other: "{amount} minuty"}
  seconds: {one: 1 sekundę, few: "{amount} sekundy", many: "{amount} sekund", other: "{amount} sekundy"}
  sunrise: wschód słońca
  sunset: zachód słońca
  earlier: "{event} ({duration} wcześniej)"
  later: "{event} ({duration} później)"
  limit_above: powyżej {above}
  limit_below: poniżej {below}
  limit_above_below: między {above} a {below}
  trigger:
    anything: "{subject} zmienia się w jakikolwiek sposób, nawet w szczególe"
    becomes: staje się prawdą, że {conditions}
    sun: "{moment}"
    time: o {times}
    state: "{subject} zmienia stan"
    from: "{text} z {states}"
    not_from: "{text} z innego niż {states}"
    to: "{text} na {states}"
    not_to: "{text} na inny niż {states}"
    numeric: "{subject} osiąga wartość {limits}"
    sentence: ktoś mówi {commands}
    template: szablon {template} staje się prawdziwy
    enter: "{subject} wchodzi do strefy {zone}"
    leave: "{subject} opuszcza strefę {zone}"
    start: Home Assistant się uruchamia
    shutdown: Home Assistant się zatrzymuje
    other: zadziała wyzwalacz {kind}
    other_of: zadziała wyzwalacz {kind} ({subject})
  condition:
    always: zawsze
    and: ({conditions})
    or: ({conditions})
    not: nieprawda, że ({conditions})
    state: {one: "{subject} ma stan {states}", other: "{subject} mają stan {states}"}
    numeric: "{subject} ma wartość {limits}"
    after: jest później niż {after}
    before: jest wcześniej niż {before}
    between: jest później niż {after} i wcześniej niż {before}
    days: jest {days}
    template: szablon {template} jest prawdziwy
    trigger: zadziałał wyzwalacz {ids}
    zone: "{subject} jest w strefie {zone}"
    is_up: słońce jest nad horyzontem
    is_set: słońce jest pod horyzontem
    other: warunek {kind} jest spełniony
    other_of: warunek {kind} jest spełniony ({subject})
  kind:
    time_pattern: czas pasuje do wzorca
    turned_on: "{subject} włącza się"
    turned_off: "{subject} wyłącza się"
    is_on: "{subject} ma stan włączony"
    is_off: "{subject} ma stan wyłączony"
    opened: "{subject} otwiera się"
    closed: "{subject} zamyka się"
  target:
    device_id: urządzenie {name}
    area_id: obszar {name}
    floor_id: piętro {name}
    label_id: etykieta {name}
    everything: cały dom
    templated: to, co wybierze szablon {template}
    any_of: "cokolwiek z: {target}"
    limited: "{kind} ({target})"
  domain:
    light: światła
    switch: przełączniki
    fan: wentylatory
    cover: rolety i bramy
    lock: zamki
    valve: zawory
    alarm_control_panel: alarmy
    climate: termostaty
    media_player: odtwarzacze
    homeassistant: wszystko
  step:
    if: "Jeśli {conditions}:"
    otherwise: "W przeciwnym razie:"
    choose: "Wykonaj pierwsze, co pasuje:"
    parallel: "Jednocześnie:"
    sequence: "Po kolei:"
    repeat_count: "Powtórz {value} razy:"
    repeat_for_each: "Dla każdego z {value}:"
    repeat_while: "Powtarzaj, dopóki {value}:"
    repeat_until: "Powtarzaj do chwili, gdy {value}:"
    condition: Kontynuuj, tylko jeśli {conditions}
    delay: Czekaj {value}
    wait_for_trigger: "Czekaj na to: {value}"
    wait_template: Czekaj do chwili, gdy {value}
    variables: Ustaw zmienne ({value})
    unknown: Wykonaj krok innego rodzaju
    event: Wywołaj zdarzenie {value}
    stop: Zakończ
    set_conversation_response: Odpowiedz {value}
  action:
    plain: Wykonaj akcję {action}
    aimed: "Wykonaj akcję {action}, cel: {target}"
    templated: Wykonaj akcję, którą wybierze szablon {action}
    notify: "Wyślij {message} do: {target}"
    templated_on: "Wykonaj akcję, którą wybierze szablon {action}, cel: {target}"
    script: Uruchom skrypt {target}
  verb:
    turn_on: "Włącz: {target}"
    turn_off: "Wyłącz: {target}"
    toggle: "Przełącz: {target}"
    scene_turn_on: Aktywuj scenę {target}
    script_turn_on: Uruchom skrypt {target}, nie czekając na niego
    open_cover: "Otwórz: {target}"
    close_cover: "Zamknij: {target}"
    open_valve: "Otwórz: {target}"
    close_valve: "Zamknij: {target}"
    lock_open: "Zwolnij zatrzask: {target}"
    lock: "Zablokuj: {target}"
    unlock: "Odblokuj: {target}"
    alarm_disarm: "Rozbrój: {target}"
    alarm_arm_away: "Uzbrój w trybie poza domem: {target}"
    alarm_arm_home: "Uzbrój w trybie w domu: {target}"
    alarm_arm_night: "Uzbrój na noc: {target}"
    press: "Naciśnij: {target}"
    media_play: "Odtwarzaj: {target}"
    media_pause: "Wstrzymaj: {target}"
    set_temperature: "Ustaw: {target}"
    set_hvac_mode: "Ustaw: {target}"
    set_cover_position: "Ustaw: {target}"
    set_value: "Ustaw: {target}"
    select_option: "Ustaw: {target}"
    volume_set: "Ustaw: {target}"
  setting:
    brightness_pct: jasność {value}%
    temperature: na {value}°
    position: pozycja {value}%
    brightness: jasność {value} z 255
    transition: płynnie przez {value} s
    rgb_color: kolor {value} jako czerwony, zielony i niebieski
    color_name: kolor {value}
    color_temp_kelvin: temperatura barwowa {value} K
    volume_level: głośność {value} z 1
