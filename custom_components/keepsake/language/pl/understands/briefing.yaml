all_clear: |
  \bwszystko(\s(inne|w\sdomu|pozostałe))?(\s(jest|było|działa|działało|wygląda|przebiega|przebiegło|poszło|wydaje\ssię(\sbyć)?))?
  \s(w\s(\w+\s)?porządku|dobrze|ok|okej|gra|w\snormie|normalnie|prawidłowo|poprawnie|sprawnie|gładko|pod\skontrolą|jak\s(należy|trzeba)|bez\szarzutu)\b
  |\bnic\s(\w+\s)?(nie\s(wymaga|czeka)|się\snie\s(dzieje|działo|stało)|złego|pilnego|niepokojącego|niezwykłego|nietypowego|do\s(zgłoszenia|zrobienia))
  |\b(brak|bez|żadnych|nie\s(ma|było|wykryto))\s(\w+\s)?(problemów|usterek|awarii|alertów|ostrzeżeń|powodów\sdo)\b
  |\bw\sdomu\s((jest|było|panuje|panował)\s)?(spok(ój|ojnie)|w\sporządku)|\bwszystkie\s\w+\sdziała(ją|ły)\b
sentences:
  morning:
    - "[<please>] [(daj|podaj|przeczytaj|pokaż|powiedz|zrób) [mi|nam]|poproszę [o]|chcę [usłyszeć]|<can> [mi] (podać|przeczytać|pokazać)] [moje|mój|dzisiejsze|dzisiejszy] ((poranne|poranny) (podsumowanie|raport|briefing|przegląd)|(podsumowanie|raport|briefing) (poranne|poranny)) [<thanks>]"
    - "[<please>] (jak (wygląda|zapowiada się) (mój|dzisiejszy) dzień|co (mnie|nas) (dziś|dzisiaj) czeka|co (mam|mamy) (dziś|dzisiaj|na dziś|na dzisiaj) w (planie|planach)) [<thanks>]"
  evening:
    - "[<please>] [(daj|podaj|przeczytaj|pokaż|powiedz|zrób) [mi|nam]|poproszę [o]|chcę [usłyszeć]|<can> [mi] (podać|przeczytać|pokazać)] [moje|mój|dzisiejsze|dzisiejszy] ((wieczorne|wieczorny) (podsumowanie|raport|briefing|przegląd)|(podsumowanie|raport|briefing) (wieczorne|wieczorny)) [<thanks>]"
    - "[<please>] (jak (wygląda|zapowiada się) (jutro|jutrzejszy dzień)|co (mnie|nas) (jutro czeka|czeka jutro)) [<thanks>]"
  now:
    - "[<please>] [(daj|podaj|przeczytaj|pokaż|powiedz|zrób) [mi|nam]|poproszę [o]|chcę [usłyszeć]|<can> [mi] (podać|przeczytać|pokazać)|co jest w|jakie jest] [moje|mój] (briefing|podsumowani(e|u) dnia|raport (dnia|dzienny)|(dzisiejsze|dzienne|codzienne) podsumowanie|(dzisiejszy|dzienny) (raport|briefing)) [teraz|na dziś|na dzisiaj] [<thanks>]"
    - "[<please>] ((daj|podaj|przeczytaj|pokaż) [mi|nam] [moje]|poproszę [o]) podsumowanie [<thanks>]"
    - "[<please>] podsumuj [mi|nam] [dzisiejszy|ten] dzień [<thanks>]"
