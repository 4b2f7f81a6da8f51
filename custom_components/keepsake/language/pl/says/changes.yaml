settings: "Zmieniono ustawienia Keepsake: {names}"
from_to: "{name}, z {before} na {after}"
separator: "; "
other_setting: inne ustawienie
decimal_mark: ","
values:
  "on": "włączone"
  "off": "wyłączone"
  unset: nieustawione
files:
  soul: Zmieniła się osobowość asystenta
  users: Zmieniły się profile domowników
  insights: Zmieniły się nawyki, wzorce lub otwarte sprawy
  guidelines: Zmieniły się zasady domu
  monitored_entities: Zmieniła się lista obserwowanych urządzeń
  rules: Ręcznie zmieniono wyuczone polecenia
  reminders: Ręcznie zmieniono przypomnienia
  banks: Ręcznie zmieniono wspomnienia
  daily: Ręcznie zmieniono dziennik dnia
  archive: Ręcznie zmieniono dziennik wcześniejszego dnia
  other: Ręcznie zmieniono plik w folderze pamięci
